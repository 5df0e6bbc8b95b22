"""A small flow network, for asking whether cards can be shared out in a certain way."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable


class Network:
    def __init__(self) -> None:
        self._spare: defaultdict[Hashable, dict[Hashable, int]] = defaultdict(dict)

    def connect(self, start: Hashable, end: Hashable, capacity: int) -> None:
        self._spare[start][end] = capacity
        self._spare[end][start] = 0

    def flow(self, start: Hashable, end: Hashable) -> int:
        return self._spare[end][start]

    def push(self, start: Hashable, end: Hashable) -> int:
        """Send what fits along one path, and return how much that was."""
        came_from = self._search(start, end)
        if end not in came_from:
            return 0
        steps = []
        while end != start:
            steps.append((came_from[end], end))
            end = came_from[end]
        amount = min(self._spare[here][there] for here, there in steps)
        for here, there in steps:
            self._spare[here][there] -= amount
            self._spare[there][here] += amount
        return amount

    def can_use(self, start: Hashable, end: Hashable) -> bool:
        """Whether some flow of the present size runs along this edge."""
        if self.flow(start, end):
            return True
        return self._spare[start][end] > 0 and start in self._search(end, start)

    def must_use(self, start: Hashable, end: Hashable) -> bool:
        """Whether every flow of the present size runs along this edge."""
        stuck = self.flow(start, end)
        if not stuck:
            return False
        trial = Network()
        trial._spare.update((node, dict(edges)) for node, edges in self._spare.items())
        trial.connect(start, end, 0)
        while stuck > 0 and (moved := trial.push(start, end)):
            stuck -= moved
        return stuck > 0

    def _search(self, start: Hashable, end: Hashable) -> dict[Hashable, Hashable]:
        came_from = {start: start}
        waiting = [start]
        while waiting and end not in came_from:
            here = waiting.pop()
            for there, spare in self._spare[here].items():
                if spare and there not in came_from:
                    came_from[there] = here
                    waiting.append(there)
        return came_from
