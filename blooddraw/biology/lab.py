"""Typing tests. True means that the cells clump."""

from blooddraw.biology.blood_types import Antigen, BloodType


def forward_typing(sample: BloodType) -> dict[Antigen, bool]:
    """The sample's red cells mixed with anti-A, anti-B and anti-D."""
    return {antigen: antigen in sample.antigens for antigen in Antigen}


def reverse_typing(sample: BloodType) -> dict[Antigen, bool]:
    """The sample's plasma mixed with known A cells and B cells."""
    return {antigen: antigen in sample.antibodies for antigen in (Antigen.A, Antigen.B)}
