"""Who can receive what, for red cells and for plasma."""

from enum import Enum
from functools import cache

from blooddraw.biology.blood_types import Antigen, BloodType


class Match(Enum):
    """The two mismatches are kept apart because they are not equally dangerous."""

    SAFE = "safe"
    ABO = "abo"  # The patient already has the antibody.
    RHD = "rhd"  # Only D differs: the patient may go on to make anti-D.


@cache
def foreign_antigens(donor: BloodType, patient: BloodType) -> tuple[Antigen, ...]:
    """The antigens on the donor's red cells that the patient lacks."""
    return tuple(antigen for antigen in donor.antigens if antigen not in patient.antigens)


def match(donor: BloodType, patient: BloodType) -> Match:
    foreign = foreign_antigens(donor, patient)
    if not foreign:
        return Match.SAFE
    return Match.RHD if foreign == (Antigen.D,) else Match.ABO


def can_give(donor: BloodType, patient: BloodType) -> bool:
    """Whether the donor's red cells suit the patient."""
    return not foreign_antigens(donor, patient)


def donors_for(patient: BloodType) -> tuple[BloodType, ...]:
    return tuple(donor for donor in BloodType if can_give(donor, patient))


def patients_for(donor: BloodType) -> tuple[BloodType, ...]:
    return tuple(patient for patient in BloodType if can_give(donor, patient))


def plasma_conflicts(donor: BloodType, patient: BloodType) -> tuple[Antigen, ...]:
    """The patient's antigens that antibodies in the donor's plasma would attack."""
    return tuple(antigen for antigen in donor.antibodies if antigen in patient.antigens)


def can_give_plasma(donor: BloodType, patient: BloodType) -> bool:
    return not plasma_conflicts(donor, patient)
