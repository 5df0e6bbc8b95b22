"""`blooddraw play`: straight to the table."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from blooddraw.cli.parsing import CommandError, add_command, require_terminal

if TYPE_CHECKING:
    from blooddraw.cli.parsing import Commands
    from blooddraw.storage.settings import Setup


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "go straight to a game", _run)
    parser.add_argument(
        "--rules", choices=("blood-draw", "clinic", "go-fish"), default="blood-draw"
    )
    parser.add_argument(
        "--end",
        choices=("last-set", "empty-pile"),
        help="when the game stops (default: empty-pile for go-fish, else last-set)",
    )
    parser.add_argument(
        "--name", action="append", default=[], help="a person's name; repeat it for each person"
    )
    parser.add_argument(
        "--bots", type=int, metavar="N", help="default: 2 against one person, else none"
    )
    parser.add_argument("--level", choices=("easy", "medium", "expert"), default="easy")
    parser.add_argument(
        "--hints", action=argparse.BooleanOptionalAction, help="default: as in the settings"
    )
    parser.add_argument(
        "--typing-tests", action="store_true", help="in clinic, show test results in place of types"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same number gives the same deal")


def _run(arguments: argparse.Namespace) -> int:
    setup = _setup_from(arguments)
    require_terminal()

    from msgspec.structs import replace

    from blooddraw.activities.local_table import LocalTable
    from blooddraw.ui.app import BloodDrawApp, run_app
    from blooddraw.ui.screens.table import TableScreen

    def table_screen(app: BloodDrawApp) -> TableScreen:
        if arguments.hints is not None:
            app.settings = replace(app.settings, hints=arguments.hints)
        table = LocalTable.start(setup, app.store, arguments.seed, app.students.current)
        return TableScreen(table, rematch=table.rematch)

    return run_app(table_screen)


def _setup_from(arguments: argparse.Namespace) -> Setup:
    from blooddraw.engine import RULES
    from blooddraw.storage.settings import Seat, Setup

    people = [Seat(name) for name in arguments.name or [""]]
    bots = 2 * (len(people) == 1) if arguments.bots is None else arguments.bots
    if bots < 0:
        raise CommandError(f"--bots needs a number from 0 up, not {bots}")
    if arguments.typing_tests and arguments.rules != "clinic":
        raise CommandError("--typing-tests goes with --rules clinic")
    try:
        RULES[arguments.rules].check_players(len(people) + bots)
    except ValueError as error:
        raise CommandError(f"{error} Change --bots or the number of --name options.") from None
    return Setup(
        game=arguments.rules,
        end=arguments.end,
        seats=(*people, *[Seat("", arguments.level)] * bots),
        typing_tests=arguments.typing_tests,
    )
