"""Facts, their sources and glossary terms, as YAML holds them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# A field of one of these types must name an entry that exists. The reader sees to that.
SourceId = Annotated[str, Meta(extra={"refers_to": "sources"})]
FactId = Annotated[str, Meta(extra={"refers_to": "facts"})]
TermId = Annotated[str, Meta(extra={"refers_to": "glossary"})]
QuestionId = Annotated[str, Meta(extra={"refers_to": "questions"})]
LessonId = Annotated[str, Meta(extra={"refers_to": "lessons"})]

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
    sources: tuple[SourceId, ...]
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
    facts: tuple[FactId, ...] = ()
