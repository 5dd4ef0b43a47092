import html
import re

import pytest

from oversix.exercises import bank, bridge, whist
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.feedback import ROOM, SHORT, feedback, in_brief
from oversix.exercises.study.skills import SKILLS


def shown_and_folded(mark):
    parts = str(feedback(mark)).partition("</strong>")[2].partition("<details")[::2]
    return [" ".join(html.unescape(re.sub(r"<[^>]+>", " ", part)).split()) for part in parts]


def test_a_reason_is_cut_only_where_a_sentence_or_clause_ends():
    assert in_brief("One. Two. Three and more.", 12) == ("One. Two.", "Three and more.")
    assert in_brief("It can fall; you then go down.", 20) == ("It can fall.", "You then go down.")
    assert in_brief("It loses 1.5 points a hand.", 15) == ("", "It loses 1.5 points a hand.")


def test_a_wrong_score_shows_the_right_one_and_folds_the_cure():
    mark = whist.Score("4NT", books=11).mark("5")
    shown, folded = shown_and_folded(mark)
    assert shown.endswith(mark.better)
    assert mark.better not in folded


@pytest.mark.parametrize("skill", SKILLS)
def test_a_banked_mark_is_short_names_the_better_choice_and_loses_no_word(skill):
    question = bank.entry(skill, bank.ids(skill)[0]).ask()
    judged = isinstance(question, Decide)
    options = question.advice() if judged else ()
    for answer in [*map(question.answer_of, options[:8])] if judged else [question.solution()]:
        mark = question.mark(answer)
        shown, folded = shown_and_folded(mark)
        whole = not mark.right and shown.count(". ") == 1  # one sentence, with its fault
        assert whole or len(shown) <= ROOM + SHORT + 1
        assert mark.right or f"Better: {options[0].label}." in shown
        said = set(re.findall(r"\w+", f"{shown} {folded}".lower()))
        assert set(re.findall(r"\w+", f"{mark.reason} {mark.more}".lower())) <= said


def test_a_wrong_call_shows_its_fault_unfolded_and_the_better_reason_once():
    question = bridge.Decide(bridge.to_call("♠KJ85 ♥A732 ♦84 ♣Q96", after="1S pass"))
    drawn = str(feedback(question.mark("2S"), question.working("2S")))
    assert "you have 11 counting shape" in drawn.partition("Why?")[0]
    assert drawn.count("shows 10 to 12 points") == 1


def test_a_wrong_choice_shows_its_reason_however_long_the_first_sentence_is():
    for entry in bank.entries("over-partner")[:10]:
        question = entry.ask()
        for mark in (question.mark(question.answer_of(each)) for each in question.advice()):
            assert mark.right or shown_and_folded(mark)[0] != mark.better


def test_the_declarer_is_named_before_the_fold():
    mark = bridge.WhoDeclares("1D X pass pass 1H X 2D pass pass pass", dealer="W").mark("North")
    assert "West is declarer and North leads." in shown_and_folded(mark)[0]
