"""A lesson's stacked game: how it is dealt, and the move that each beat stands for."""

from blooddraw.engine import RULES, Ask, Game, Move, View
from blooddraw.engine.chance import Chance
from blooddraw.engine.clinic import best_deliveries
from blooddraw.learning.lessons import Beat, ScriptedGame

STUDENT = 0


def deal(script: ScriptedGame) -> Game:
    """The last bot deals, so the student gets the first card and plays first."""
    rules = RULES[script.rules]
    top = [card for one_each in zip(*script.hands, strict=True) for card in one_each]
    top += script.pile
    rest = Chance("scripted").shuffled(card for card in rules.deck.cards if str(card) not in top)
    players = len(script.hands)
    return Game(rules, players, dealer=players - 1, deck=[*top, *rest], wards=script.wards)


def mover(script: ScriptedGame, beat: Beat) -> int:
    return _seat(script, beat.by) if beat.by else STUDENT


def scripted_move(script: ScriptedGame, beat: Beat, view: View) -> Move | None:
    """None if the coach only speaks, or if there is no set for the beat to deliver."""
    if beat.ask:
        usual = STUDENT if beat.by else STUDENT + 1
        return Ask(_seat(script, beat.player) if beat.player else usual, beat.ask)
    if beat.deliver and view.delivering:
        return best_deliveries(view.delivering, view.ward)[0]
    return None


def _seat(script: ScriptedGame, bot: str) -> int:
    return script.bots.index(bot) + 1
