"""All that one seat may know, and the moves that follow from it."""

from msgspec import Struct

from blooddraw.engine.cards import Card
from blooddraw.engine.clinic import Ward, all_deliveries, check_delivery
from blooddraw.engine.events import Event
from blooddraw.engine.moves import Ask, Deliver, IllegalMove, Move
from blooddraw.engine.rules import Rules


class View(Struct, frozen=True):
    rules: Rules
    #: None for an onlooker, who has no hand.
    seat: int | None
    turn: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    #: The sets that each seat has laid.
    sets: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    #: Empty until the game is over.
    winners: tuple[int, ...]
    ward: Ward
    #: The set that `turn` must deliver now, if any.
    delivering: str | None
    #: Every event so far, as this seat saw it.
    history: tuple[Event, ...]

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def my_turn(self) -> bool:
        return self.seat == self.turn and not self.over

    def held(self, set_name: str) -> tuple[Card, ...]:
        return tuple(card for card in self.hand if card.set == set_name)

    def laid_by(self, set_name: str) -> int | None:
        return next((seat for seat, sets in enumerate(self.sets) if set_name in sets), None)

    def legal_moves(self) -> list[Move]:
        if not self.my_turn:
            return []
        if self.delivering:
            return list(all_deliveries())
        return [
            Ask(target, wanted)
            for wanted in dict.fromkeys(card.set for card in self.hand)
            for target, size in enumerate(self.hand_sizes)
            if size and target != self.seat
        ]

    def check(self, move: Move) -> None:
        """Raise `IllegalMove` unless this seat may play the move now."""
        if self.over:
            raise IllegalMove("game-over")
        if not self.my_turn:
            raise IllegalMove("not-your-turn")
        if isinstance(move, Ask):
            self._check_ask(move)
        elif not isinstance(move, Deliver):
            raise IllegalMove("not-a-move")
        elif not self.delivering:
            raise IllegalMove("nothing-to-deliver")
        else:
            check_delivery(move)

    def _check_ask(self, ask: Ask) -> None:
        if self.delivering:
            raise IllegalMove("must-deliver")
        if type(ask.target) is not int or not 0 <= ask.target < self.players:
            raise IllegalMove("no-such-seat")
        if ask.target == self.seat:
            raise IllegalMove("ask-yourself")
        if not self.hand_sizes[ask.target]:
            raise IllegalMove("target-has-no-cards")
        if ask.wanted not in self.rules.deck.sets:
            raise IllegalMove("no-such-set")
        if not self.held(ask.wanted):
            down = self.laid_by(ask.wanted) is not None
            raise IllegalMove("set-is-down" if down else "set-not-held")
