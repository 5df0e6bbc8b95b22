"""The simple school model of inheritance. It has real exceptions and is no parentage test."""

from collections import Counter
from fractions import Fraction

ABO_GENOTYPES = ("AA", "AO", "BB", "BO", "AB", "OO")
RH_GENOTYPES = ("DD", "Dd", "dd")

_ALLELE_ORDER = "ABODd"


def phenotype(genotype: str) -> str:
    """The group (`O`, `A`, `B`, `AB`) or the sign (`+`, `-`) that a pair of alleles shows."""
    genotype = _in_order(genotype)
    if genotype in RH_GENOTYPES:
        return "+" if "D" in genotype else "-"
    return "".join(allele for allele in "AB" if allele in genotype) or "O"


def punnett_square(side: str, top: str) -> tuple[tuple[str, ...], ...]:
    """Children's genotypes: a row for each allele of `side`, a column for each of `top`."""
    if (_in_order(side) in RH_GENOTYPES) != (_in_order(top) in RH_GENOTYPES):
        raise ValueError(f"{side} and {top} are genotypes of different genes.")
    return tuple(tuple(_in_order(row + column) for column in top) for row in side)


def phenotype_chances(one: str, other: str) -> dict[str, Fraction]:
    counts = Counter(phenotype(child) for row in punnett_square(one, other) for child in row)
    return {shown: Fraction(count, 4) for shown, count in counts.items()}


def child_groups(one: str, other: str) -> frozenset[str]:
    """The ABO groups expected in children of parents with these two groups."""
    return frozenset(
        group
        for first in _genotypes_of(one)
        for second in _genotypes_of(other)
        for group in phenotype_chances(first, second)
    )


def _genotypes_of(group: str) -> list[str]:
    genotypes = [genotype for genotype in ABO_GENOTYPES if phenotype(genotype) == group]
    if not genotypes:
        raise ValueError(f"{group!r} is not an ABO group. The groups are O, A, B and AB.")
    return genotypes


def _in_order(genotype: str) -> str:
    ordered = "".join(sorted(genotype, key=_ALLELE_ORDER.find))
    if ordered not in ABO_GENOTYPES + RH_GENOTYPES:
        known = ", ".join(ABO_GENOTYPES + RH_GENOTYPES)
        raise ValueError(f"{genotype!r} is not a genotype. The genotypes are {known}.")
    return ordered
