import pytest
from hypothesis import given
from hypothesis import strategies as st

from blooddraw.biology import BloodType

WRITTEN = {
    "O-": ["o neg", "0-", "O\u2212", "O\u2013", "O \u2014", "o\u2011", "O-negative", "O -ve", "O⁻"],
    "A+": ["A Rh+", "a pos.", "A-positive", "Type A positive", "A RhD positive", "A(+)", "Ａ＋"],
    "AB+": ["AB positive", " ab+ ", "A B +", "blood group AB plus", "AB+ve", "\ufeffAB+\r\n"],
    "B-": [
        "B Rh-",
        "b rh negative",
        "B Rh(D) neg",
        "B rhesus negative",
        "B Rh-negative",
        "B minus",
    ],
    "B+": ["B Rh-positive", "B\u00a0+"],
}


@pytest.mark.parametrize(("text", "kind"), [(t, k) for k, texts in WRITTEN.items() for t in texts])
def test_reads_types_as_people_write_them(text, kind):
    assert BloodType.parse(text) is BloodType(kind)


@pytest.mark.parametrize("text", ["", "A", "+", "C+", "A+-", "A-+", "BA+", "7A+", "O pos neg"])
def test_never_guesses(text):
    with pytest.raises(ValueError, match="is not a blood type"):
        BloodType.parse(text)


@given(st.sampled_from(BloodType))
def test_reads_what_it_writes(kind):
    assert BloodType.parse(str(kind)) is kind
