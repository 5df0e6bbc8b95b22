import pytest
from hypothesis import given
from hypothesis import strategies as st

from blooddraw.activities.lookup import facts, search, terms
from blooddraw.learning.library import library


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("plasma", "plasma"),
        ("  ANTIBODIES ", "antibody"),
        ("anti d", "anti-d"),
        ("punn", "punnett-square"),
        ("agglutination", "clumping"),
        ("haemoglobin", "hemoglobin"),
        ("antigin", "antigen"),
        ("erythrocyte", "red-cell"),
        ("O-", "universal-red-cell-donor"),
    ],
)
def test_the_term_that_was_meant_comes_first(typed, first):
    assert search(terms("us"), typed)[0].id == first


def test_each_term_is_found_first_by_its_name():
    entries = terms("us")
    assert [search(entries, entry.heading)[0] for entry in entries] == entries


def test_every_typed_word_must_be_there():
    assert [entry.id for entry in search(facts("us"), "monkey 1940")] == ["rh-name"]
    assert search(facts("us"), "monkey fridge") == []
    assert search(facts("us"), "[/") == []


@pytest.mark.parametrize(("region", "other"), [("us", "uk"), ("uk", "us")])
def test_a_region_has_every_fact_but_those_of_the_other(region, other):
    expected = {key for key, fact in library().facts.items() if fact.region != other}
    assert {entry.id for entry in facts(region)} == expected


@given(st.text(max_size=30))
def test_any_search_gives_entries_from_the_list_once_each(typed):
    entries = terms("us")
    found = search(entries, typed)
    assert len(set(found)) == len(found) and set(found) <= set(entries)
