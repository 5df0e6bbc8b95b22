"""What a player can do, and why a move may be refused."""

from typing import Literal

from msgspec import Struct


class Ask(Struct, frozen=True, tag="ask"):
    target: int
    wanted: str


class Deliver(Struct, frozen=True, tag="deliver"):
    """The bed (0 to 3) for each of the O, A, B and AB bags. None is the fridge."""

    beds: tuple[int | None, ...]


Move = Ask | Deliver

Refusal = Literal[
    "game-over",
    "not-your-turn",
    "not-a-move",
    "must-deliver",
    "nothing-to-deliver",
    "no-such-seat",
    "ask-yourself",
    "target-has-no-cards",
    "no-such-set",
    "set-is-down",
    "set-not-held",
    "bad-beds",
    "bed-used-twice",
]

_EXPLANATIONS: dict[Refusal, str] = {
    "game-over": "The game is over.",
    "not-your-turn": "It is another player's turn.",
    "not-a-move": "A move is an Ask or a Deliver.",
    "must-deliver": "A finished set must be delivered before anyone asks again.",
    "nothing-to-deliver": "There is no set to deliver.",
    "no-such-seat": "Nobody sits in that seat.",
    "ask-yourself": "You cannot ask yourself.",
    "target-has-no-cards": "A player with no cards cannot be asked.",
    "no-such-set": "This deck has no such set.",
    "set-is-down": "That set is already on the table.",
    "set-not-held": "You must hold a card of the set that you ask for.",
    "bad-beds": "Each of the four bags needs a bed from 0 to 3, or None for the fridge.",
    "bed-used-twice": "Each bag must go to a different patient.",
}


class IllegalMove(ValueError):
    """The move was not played. `reason` is a stable name for the cause."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason: Refusal = reason

    def __str__(self) -> str:
        return _EXPLANATIONS[self.reason]
