from hypothesis import given
from hypothesis import strategies as st

from blooddraw.learning.progress import MISTAKES, SKILLS, Attempt, Mastery, tally, weakest_first
from blooddraw.learning.words import say

attempts = st.lists(st.builds(Attempt, st.sampled_from(SKILLS[:3]), st.booleans(), st.booleans()))


def standing(*results):
    return tally(Attempt("abo", bool(result)) for result in results).get("abo", Mastery())


def test_mastery_is_four_of_the_last_five():
    assert standing().level == "new"
    assert standing(1).level == "learning"
    assert standing(1, 1, 1).level == "close"
    assert standing(0, 0, 0, 1, 1, 0, 1, 1).level == "mastered"
    assert standing(1, 1, 1, 1, 1, 0, 0).level == "close"


@given(attempts)
def test_aided_answers_change_nothing_but_their_own_count(made):
    unaided = tally(attempt for attempt in made if not attempt.aided)
    for skill, mastery in tally(made).items():
        plain = unaided.get(skill, Mastery())
        assert (mastery.tries, mastery.right, mastery.recent) == (
            plain.tries,
            plain.right,
            plain.recent,
        )
        assert mastery.aided == sum(a.aided and a.skill == skill for a in made)


@given(attempts, attempts)
def test_tallying_in_parts_gives_the_same(first, second):
    assert tally(second, tally(first)) == tally(first + second)


def test_missed_skills_come_before_untried_ones_and_mastered_ones_last():
    mastery = {"abo": standing(1, 1, 1, 1), "typing": standing(1, 0, 0)}
    assert weakest_first(mastery, ["abo", "rh", "typing"]) == ["typing", "rh", "abo"]


def test_each_skill_and_mistake_has_its_own_words():
    words = [say(f"skills.name.{skill}") for skill in SKILLS]
    words += [
        say(f"skills.mistake.{m}.{part}") for m in MISTAKES for part in ("name", "truth", "example")
    ]
    assert len(set(words)) == len(words)
