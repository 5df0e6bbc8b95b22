"""Every cell of the published tables, written out rather than computed."""

from collections import Counter
from fractions import Fraction

import pytest

from blooddraw.biology import (
    Antigen,
    BloodType,
    Match,
    can_give,
    can_give_plasma,
    child_groups,
    donors_for,
    forward_typing,
    match,
    patients_for,
    phenotype_chances,
    punnett_square,
    reverse_typing,
)

TYPES = ["O-", "O+", "A-", "A+", "B-", "B+", "AB-", "AB+"]
# A row for each patient, and a column for each donor.
RED_CELLS = {
    "O-": "y.......",
    "O+": "yy......",
    "A-": "y.y.....",
    "A+": "yyyy....",
    "B-": "y...y...",
    "B+": "yy..yy..",
    "AB-": "y.y.y.y.",
    "AB+": "yyyyyyyy",
}
PLASMA = {"O": "yyyy", "A": ".y.y", "B": "..yy", "AB": "...y"}
# Cells with anti-A, anti-B and anti-D, then plasma with A cells and B cells.
CLUMPS = {
    "O-": "...yy",
    "O+": "..yyy",
    "A-": "y...y",
    "A+": "y.y.y",
    "B-": ".y.y.",
    "B+": ".yyy.",
    "AB-": "yy...",
    "AB+": "yyy..",
}
CHILDREN = {
    "O O": "O",
    "O A": "O A",
    "O B": "O B",
    "O AB": "A B",
    "A A": "O A",
    "A B": "O A B AB",
    "A AB": "A B AB",
    "B B": "O B",
    "B AB": "A B AB",
    "AB AB": "A B AB",
}


def row(cells):
    return "".join("y" if cell else "." for cell in cells)


@pytest.mark.parametrize("patient", TYPES)
def test_red_cells(patient):
    found = row(can_give(BloodType(donor), BloodType(patient)) for donor in TYPES)
    assert found == RED_CELLS[patient]
    assert row(BloodType(d) in donors_for(BloodType(patient)) for d in TYPES) == found
    assert row(BloodType(patient) in patients_for(BloodType(d)) for d in TYPES) == found


def test_the_two_mismatches_are_counted_apart():
    found = Counter(match(donor, patient) for donor in BloodType for patient in BloodType)
    assert found == {Match.SAFE: 27, Match.ABO: 28, Match.RHD: 9}


@pytest.mark.parametrize("patient", BloodType)
@pytest.mark.parametrize("sign", "+-")
def test_plasma_ignores_rh(patient, sign):
    found = row(can_give_plasma(BloodType(group + sign), patient) for group in PLASMA)
    assert found == PLASMA[patient.group]


@pytest.mark.parametrize("sample", BloodType)
def test_typing(sample):
    results = [*forward_typing(sample).values(), *reverse_typing(sample).values()]
    assert row(results) == CLUMPS[str(sample)]


@pytest.mark.parametrize("kind", BloodType)
def test_nobody_starts_with_anti_d(kind):
    assert Antigen.D not in kind.antibodies
    assert BloodType.with_antigens(kind.antigens) is kind


@pytest.mark.parametrize("parents", CHILDREN)
def test_inheritance(parents):
    one, other = parents.split()
    assert child_groups(one, other) == child_groups(other, one) == set(CHILDREN[parents].split())


def test_punnett_squares():
    assert punnett_square("AO", "BO") == (("AB", "AO"), ("BO", "OO"))
    assert phenotype_chances("Dd", "Dd") == {"+": Fraction(3, 4), "-": Fraction(1, 4)}
    assert phenotype_chances("Dd", "dd")["-"] == Fraction(1, 2)
    with pytest.raises(ValueError, match="different genes"):
        punnett_square("AO", "Dd")
    with pytest.raises(ValueError, match="not a genotype"):
        punnett_square("AX", "AO")
