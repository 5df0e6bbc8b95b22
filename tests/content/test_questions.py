from collections import Counter
from typing import get_args

from blooddraw.learning.lessons import in_region
from blooddraw.learning.library import library
from blooddraw.learning.progress import SKILLS, Mistake


def questions():
    return library().questions.values()


def test_there_are_a_hundred_written_questions_across_the_skills():
    written = [question for question in questions() if question.options or question.order]
    assert len(written) >= 100
    counts = Counter(question.skill for question in questions() if not question.harder)
    assert min(counts[skill] for skill in SKILLS) >= 8


def test_each_question_rests_on_a_fact():
    assert [key for key, question in library().questions.items() if not question.facts] == []


def test_each_option_has_an_explanation_of_its_own():
    for question in questions():
        explanations = [option.why for option in question.options]
        assert all(explanations) and len(set(explanations)) == len(explanations), question.text


def test_each_named_mistake_is_caught_by_several_questions():
    caught = Counter(
        mistake
        for question in questions()
        for mistake in {option.mistake for option in question.options if not option.right}
    )
    assert min(caught[mistake] for mistake in get_args(Mistake)) >= 3


def test_the_length_of_an_answer_does_not_give_it_away():
    single = [q.options for q in questions() if sum(option.right for option in q.options) == 1]
    guessing = sum(1 / len(options) for options in single) / len(single)
    for pick in (max, min):
        score = 0.0
        for options in single:
            lengths = [len(in_region(option.text, "us")) for option in options]
            tied = [o for o, n in zip(options, lengths, strict=True) if n == pick(lengths)]
            score += sum(option.right for option in tied) / len(tied)
        print(pick.__name__, round(score / len(single), 2), "guessing", round(guessing, 2))
        assert score / len(single) < guessing + 0.1
