"""The draw for dealer."""

from collections.abc import Iterator

from blooddraw.engine.cards import Card, Deck
from blooddraw.engine.chance import Chance
from blooddraw.engine.events import DealerChosen, DrawRound


def draw_for_dealer(deck: Deck, players: int, seed: int) -> DealerChosen:
    """The highest number deals, and those tied for it draw again."""
    cards = _endless(deck, Chance("dealer", seed))
    seats = list(range(players))
    rounds: list[DrawRound] = []
    while len(seats) > 1:
        drawn = tuple((seat, next(cards)) for seat in seats)
        rounds.append(drawn)
        highest = max(card.number for _, card in drawn)
        seats = [seat for seat, card in drawn if card.number == highest]
    return DealerChosen(seats[0], tuple(rounds))


def _endless(deck: Deck, chance: Chance) -> Iterator[Card]:
    while True:
        yield from chance.shuffled(deck.cards)
