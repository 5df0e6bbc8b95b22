"""What a seat can be sure of: true however the cards that it cannot see may lie."""

from itertools import pairwise

from blooddraw.coach.flow import Network
from blooddraw.coach.memory import Memory
from blooddraw.engine import View
from blooddraw.engine.cards import SET_SIZE

_UNSEEN, _PILE, _PLACED = "unseen", "pile", "placed"


class Deduction:
    """Each way to share the unseen cards among hands and pile is one flow through a network."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._network = _share_out(memory)

    def holders(self, set_name: str) -> tuple[int, ...]:
        """The other seats that surely hold a card of the set."""
        return tuple(seat for seat in self._memory.others() if self.holds(seat, set_name))

    def lacking(self, set_name: str) -> tuple[int, ...]:
        """The other seats that cannot hold one. That is all of them once the set is down."""
        return tuple(seat for seat in self._memory.others() if self.lacks(seat, set_name))

    def holds(self, seat: int, set_name: str) -> bool:
        if self._memory.known[seat][set_name]:
            return True
        room = self._memory.room[seat][set_name]
        return room > 0 and self._network.must_use(set_name, (seat, room))

    def lacks(self, seat: int, set_name: str) -> bool:
        if self._memory.known[seat][set_name]:
            return False
        room = self._memory.room[seat][set_name]
        return not room or not self._network.can_use(set_name, (seat, room))


def deduce(view: View) -> Deduction:
    return Deduction(Memory(view))


def _share_out(memory: Memory) -> Network:
    """The node `(seat, n)` stands for that seat's newest `n` unknown cards."""
    network = Network()
    unplaced = memory.unplaced()
    for seat in memory.others():
        rooms = {name: room for name, room in memory.room[seat].items() if room}
        for newer, older in pairwise(sorted({0, *rooms.values()})):
            if newer:
                network.connect((seat, older), (seat, newer), newer)
            network.connect((seat, older), _PLACED, older - newer)
        for name, room in rooms.items():
            # A fourth card would have put the set on the table.
            network.connect(name, (seat, room), SET_SIZE - 1 - memory.known[seat][name])
    network.connect(_PILE, _PLACED, memory.view.pile_size)
    for name, count in unplaced.items():
        network.connect(_UNSEEN, name, count)
        network.connect(name, _PILE, count)
    while network.push(_UNSEEN, _PLACED):
        pass
    return network
