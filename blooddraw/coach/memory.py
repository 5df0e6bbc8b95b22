"""What the whole table has learned about each hand, from public events alone."""

from typing import Literal

from blooddraw.engine import Ask, View
from blooddraw.engine import events as ev
from blooddraw.engine.cards import SET_SIZE

#: How the table last learned that a seat holds a set.
Clue = Literal["asked", "collected", "showed"]


class Memory:
    """Each table here is indexed by seat and then by set. The viewer is a seat like any other.

    A hand is some `known` cards and some `unknown` ones. Saying "none" rules a set out for every
    card held then, so the cards that may be of a set are always the newest: `room` counts them.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.sets = view.rules.deck.sets
        seats = range(view.players)
        self.unknown = [0 for _ in seats]
        self.known = [dict.fromkeys(self.sets, 0) for _ in seats]
        self.room = [dict.fromkeys(self.sets, 0) for _ in seats]
        self.clue: list[dict[str, Clue]] = [{} for _ in seats]
        #: Cards drawn since the seat last showed that it had none of a set, if it ever has.
        self.drawn_since: list[dict[str, int]] = [{} for _ in seats]
        self.down: set[str] = set()
        self._wanted = ""
        for before, event in zip((None, *view.history), view.history, strict=False):
            self._see(event, before)

    def will_succeed(self, ask: Ask) -> bool:
        return self.known[ask.target][ask.wanted] > 0

    def will_fail(self, ask: Ask) -> bool:
        return not self.will_succeed(ask) and not self.room[ask.target][ask.wanted]

    def others(self) -> list[int]:
        return [seat for seat in range(self.view.players) if seat != self.view.seat]

    def unplaced(self) -> dict[str, int]:
        """For each set in play, how many of its cards the viewer cannot place."""
        others = self.others()
        counts = {
            name: SET_SIZE - sum(self.known[seat][name] for seat in others)
            for name in self.sets
            if name not in self.down
        }
        for card in self.view.hand:
            counts[card.set] -= 1
        return counts

    def _see(self, event: ev.Event, before: ev.Event | None) -> None:
        if isinstance(event, ev.Drew):
            for name in self.drawn_since[event.seat]:
                self.drawn_since[event.seat][name] += event.count
        match event:
            case ev.Asked():
                self._wanted = event.wanted
                self._hear_ask(event)
            case ev.Refused():
                self._rule_out(event.seat, event.wanted)
            case ev.HandedOver():
                self._give_up(event.seat, self._wanted, len(event.cards))
                self._gain(event.asker, self._wanted, len(event.cards), "collected")
            case ev.Drew(shown=True):
                self._gain(event.seat, self._wanted, event.count, "showed")
            case ev.Drew(why="miss") if self.view.rules.lucky_draw == "drew-wanted":
                self._draw(event.seat, event.count, unless=self._wanted)
            case ev.Drew() | ev.Dealt():
                self._draw(event.seat, event.count)
            case ev.SetLaid():
                if isinstance(before, ev.Drew) and before.why == "miss" and not before.shown:
                    self._identify(event.seat, event.set, newest=True)
                self._give_up(event.seat, event.set, SET_SIZE)
                self.down.add(event.set)
                for seat in range(self.view.players):
                    self._rule_out(seat, event.set)

    def _hear_ask(self, ask: ev.Asked) -> None:
        if not self.known[ask.seat][ask.wanted]:
            self._identify(ask.seat, ask.wanted)
        self.clue[ask.seat][ask.wanted] = "asked"

    def _gain(self, seat: int, name: str, count: int, clue: Clue) -> None:
        self.known[seat][name] += count
        self.clue[seat][name] = clue

    def _give_up(self, seat: int, name: str, count: int) -> None:
        for _ in range(count - self.known[seat][name]):
            self._identify(seat, name)
        self._rule_out(seat, name)

    def _draw(self, seat: int, count: int, unless: str | None = None) -> None:
        self.unknown[seat] += count
        room = self.room[seat]
        for name in self.sets:
            # Skipping a card while older ones still count would break "always the newest".
            if name not in self.down and (name != unless or room[name]):
                room[name] += count

    def _identify(self, seat: int, name: str, newest: bool = False) -> None:
        """One unknown card turns out to be of this set.

        Taking it to be the oldest that fits leaves every possible hand possible.
        """
        room = self.room[seat]
        age = 1 if newest else room[name]
        for other, cards in room.items():
            if cards >= age:
                room[other] = cards - 1
        self.unknown[seat] -= 1
        self.known[seat][name] += 1

    def _rule_out(self, seat: int, name: str) -> None:
        self.known[seat][name] = self.room[seat][name] = self.drawn_since[seat][name] = 0
