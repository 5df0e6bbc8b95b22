"""The option that swaps the full screen for plain lines."""

from blooddraw.cli.parsing import Parser


def add_plain_option(parser: Parser) -> None:
    parser.add_argument(
        "--plain", action="store_true", help="line-by-line text, for a screen reader or a pipe"
    )
