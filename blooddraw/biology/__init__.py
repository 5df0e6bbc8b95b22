"""Blood types and everything that follows from them, as pure functions."""

from blooddraw.biology.blood_types import GROUPS, Antigen, BloodType
from blooddraw.biology.compatibility import (
    Match,
    can_give,
    can_give_plasma,
    donors_for,
    foreign_antigens,
    match,
    patients_for,
    plasma_conflicts,
)
from blooddraw.biology.inheritance import (
    ABO_GENOTYPES,
    RH_GENOTYPES,
    child_groups,
    phenotype,
    phenotype_chances,
    punnett_square,
)
from blooddraw.biology.lab import forward_typing, reverse_typing

__all__ = [
    "ABO_GENOTYPES",
    "GROUPS",
    "RH_GENOTYPES",
    "Antigen",
    "BloodType",
    "Match",
    "can_give",
    "can_give_plasma",
    "child_groups",
    "donors_for",
    "foreign_antigens",
    "forward_typing",
    "match",
    "patients_for",
    "phenotype",
    "phenotype_chances",
    "plasma_conflicts",
    "punnett_square",
    "reverse_typing",
]
