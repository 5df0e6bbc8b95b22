import pytest

from blooddraw.cli import main


@pytest.mark.parametrize(
    ("address", "cause"), [("lab:port", "not look like an address"), ("127.0.0.1:8000", "browser")]
)
def test_a_bad_address_or_no_terminal_gives_one_line(capsys, address, cause):
    assert main(["join", address]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
