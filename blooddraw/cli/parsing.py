"""What every command shares: its common options and its one-line errors."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeAlias


class CommandError(Exception):
    """Ends the command with this message on one line, and no traceback."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see '{self.prog} --help')")


if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[Parser]


def add_content_option(parser: Parser) -> None:
    # With no default, the option may stand before or after the command's name.
    parser.add_argument(
        "--content",
        type=Path,
        metavar="FOLDER",
        default=argparse.SUPPRESS,
        help="lay a teacher's pack of YAML files over the built-in content",
    )


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> Parser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    add_content_option(parser)
    return parser


def require_terminal(instead: str = "") -> None:
    """`instead` is a sentence that names another way, if the command has one."""
    attached = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not attached or os.environ.get("TERM") == "dumb":
        raise CommandError(f"the full-screen app needs a terminal window. {instead}".strip())
