"""What a seat can work out, what it should ask, and the bots. All of it sees views only."""

from blooddraw.coach.advice import Advice, advise
from blooddraw.coach.bots import LEVELS, Bot, make_bot
from blooddraw.coach.deduction import Deduction, deduce
from blooddraw.coach.reasons import Reason

__all__ = ["LEVELS", "Advice", "Bot", "Deduction", "Reason", "advise", "deduce", "make_bot"]
