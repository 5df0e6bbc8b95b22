"""How likely each seat is to hold each set, where nothing is certain."""

from dataclasses import dataclass

from blooddraw.coach.memory import Memory
from blooddraw.engine import View
from blooddraw.engine import events as ev
from blooddraw.engine.cards import SET_SIZE

_ROUNDS = 8
_TINY = 1e-9
#: Odds that a player takes every sure thing: at the start, and the least and most believed.
_KEEN_AT_FIRST, _KEEN_LEAST, _KEEN_MOST = 0.5, 0.02, 50.0


@dataclass
class Batch:
    """Unknown cards that were drawn together."""

    #: A fraction, once a card has turned up that may or may not have been one of these.
    cards: float
    possible: set[str]
    #: Sets that the owner could have asked for with no risk while holding these, and did not.
    passed_up: set[str]


class Reading(Memory):
    """A memory that also weighs clues which prove nothing."""

    def __init__(self, view: View) -> None:
        self.batches: list[list[Batch]] = [[] for _ in range(view.players)]
        self._keen_odds = [_KEEN_AT_FIRST] * view.players
        super().__init__(view)

    def keen(self, seat: int) -> float:
        """How far to trust that this player takes a sure thing whenever there is one."""
        return self._keen_odds[seat] / (1 + self._keen_odds[seat])

    def fit(self, seat: int, batch: Batch, name: str) -> float:
        if name not in batch.possible:
            return 0.0
        return 1 - self.keen(seat) if name in batch.passed_up else 1.0

    def _hear_ask(self, ask: ev.Asked) -> None:
        on_offer = {
            name
            for seat, known in enumerate(self.known)
            if seat != ask.seat
            for name, count in known.items()
            if count
        }
        odds = self._keen_odds[ask.seat] * self._sign_of_keenness(ask, on_offer)
        self._keen_odds[ask.seat] = min(max(odds, _KEEN_LEAST), _KEEN_MOST)
        super()._hear_ask(ask)
        if not self.known[ask.target][ask.wanted]:
            for batch in self.batches[ask.seat]:
                batch.passed_up |= on_offer

    def _sign_of_keenness(self, ask: ev.Asked, on_offer: set[str]) -> float:
        """How many times likelier this ask is from a keen player than from a random one."""
        known = self.known[ask.seat]
        if not self.known[ask.target][ask.wanted]:
            careless = not self.room[ask.target][ask.wanted] or any(known[s] for s in on_offer)
            return 0.2 if careless else 0.9
        if known[ask.wanted]:
            return 4.0
        fitting = [batch for batch in self.batches[ask.seat] if ask.wanted in batch.possible]
        fresh = sum(batch.cards for batch in fitting if ask.wanted not in batch.passed_up)
        share = fresh / (sum(batch.cards for batch in fitting) + _TINY)
        return min(0.2 + 4.0 * self.view.players * share, 4.0)

    def _draw(self, seat: int, count: int, unless: str | None = None) -> None:
        super()._draw(seat, count, unless)
        self.batches[seat].append(Batch(count, set(self.sets) - self.down - {unless}, set()))

    def _identify(self, seat: int, name: str, newest: bool = False) -> None:
        super()._identify(seat, name, newest)
        batches = self.batches[seat]
        if newest:
            batches.pop()
            return
        weights = [b.cards * self.fit(seat, b, name) / max(len(b.possible), 1) for b in batches]
        total = sum(weights) + _TINY
        for batch, weight in zip(batches, weights, strict=True):
            batch.cards = max(batch.cards - weight / total, 0.0)
        scale = self.unknown[seat] / (sum(batch.cards for batch in batches) + _TINY)
        for batch in batches:
            batch.cards *= scale

    def _rule_out(self, seat: int, name: str) -> None:
        super()._rule_out(seat, name)
        for batch in self.batches[seat]:
            batch.possible.discard(name)


class Odds:
    """Spreads the unseen cards over the batches and the pile, until each has its right size."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.unplaced = reading.unplaced()
        self._pile = reading.view.players
        names = [name for name, count in self.unplaced.items() if count]
        rows = [
            (seat, batch.cards, [reading.fit(seat, batch, name) for name in names])
            for seat in reading.others()
            for batch in reading.batches[seat]
            if batch.cards > 0.001
        ]
        rows.append((self._pile, reading.view.pile_size, [1.0] * len(names)))
        pulls = [1.0] * len(names)
        self._shares: dict[str, list[float]] = {}
        for _ in range(_ROUNDS):
            spread = [[0.0] * len(names) for _ in range(self._pile + 1)]
            for place, cards, fits in rows:
                weights = [fit * pull for fit, pull in zip(fits, pulls, strict=True)]
                scale = cards / (sum(weights) + _TINY)
                spread[place] = [a + b * scale for a, b in zip(spread[place], weights, strict=True)]
            self._trim_full_sets(names, spread)
            for column, name in enumerate(names):
                total = sum(place[column] for place in spread) + _TINY
                pulls[column] *= min(self.unplaced[name] / total, 10.0)
                self._shares[name] = [place[column] / total for place in spread]

    def share(self, seat: int, name: str) -> float:
        """The chance that any one unplaced card of the set is with this seat."""
        return self._shares[name][seat] if self.unplaced[name] else 0.0

    def pile_share(self, name: str) -> float:
        return self.share(self._pile, name)

    def chance(self, seat: int, name: str) -> float:
        """The chance that the seat holds a set of which the viewer has a card."""
        if self.reading.known[seat][name]:
            return 1.0
        share = self.share(seat, name)
        room = max(self.reading.room[seat][name], 1)
        none = 1.0
        for elsewhere in range(self.unplaced[name]):
            # Each card found elsewhere leaves one place fewer for the next.
            none *= max(1 - share / max(1 - elsewhere * share / room, _TINY), 0.0)
        return 1 - none

    def _trim_full_sets(self, names: list[str], spread: list[list[float]]) -> None:
        """No hand holds all four cards of a set, so take out the cases in which one would."""
        for column, name in enumerate(names):
            count = self.unplaced[name]
            total = sum(place[column] for place in spread) + _TINY
            for seat in self.reading.others():
                if self.reading.known[seat][name] + count == SET_SIZE:
                    share = spread[seat][column] / total
                    spread[seat][column] *= 1 - share ** (count - 1)
