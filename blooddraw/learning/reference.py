"""Facts, their sources and glossary terms, as YAML holds them."""

from typing import Literal

from msgspec import Struct

Region = Literal["us", "uk"]
Topic = Literal[
    "blood",
    "abo",
    "rh",
    "typing",
    "transfusion",
    "donation",
    "pregnancy",
    "plasma",
    "inheritance",
    "world",
    "history",
    "myths",
]


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    url: str = ""


class Fact(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    topic: Topic
    sources: tuple[str, ...]
    #: Shown only in this region. None is everywhere.
    region: Region | None = None
    #: Short enough, and clear enough alone, to show when a set is finished.
    at_table: bool = False


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    #: Also the term's tooltip, so it is short.
    meaning: str
    #: Other spellings and forms that mean this term in a text.
    also: tuple[str, ...] = ()
    more: str = ""
    #: The facts that support it. Words of the card game need none.
    facts: tuple[str, ...] = ()
