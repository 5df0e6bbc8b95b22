"""Choosing between unfinished games."""

from __future__ import annotations

import time

from textual.app import ComposeResult

from blooddraw.activities.notices import describe_saved
from blooddraw.learning.words import say
from blooddraw.storage.games import SavedGame, SaveFile
from blooddraw.ui.screens.page import Dialog
from blooddraw.ui.widgets.menu import Menu, MenuItem


class SavedGamesDialog(Dialog[SaveFile]):
    DEFAULT_CSS = "SavedGamesDialog Menu { max-height: 14; }"

    def __init__(self, games: list[tuple[SavedGame, SaveFile]]) -> None:
        super().__init__()
        self.title = say("home.which_game")
        self._games = games

    def compose_body(self) -> ComposeResult:
        yield Menu(
            [
                MenuItem(
                    str(index),
                    time.strftime("%Y-%m-%d %H:%M", time.localtime(game.saved_at)),
                    describe_saved(game),
                )
                for index, (game, _) in enumerate(self._games)
            ]
        )

    def on_menu_chosen(self, message: Menu.Chosen) -> None:
        self.close(self._games[int(message.item)][1])
