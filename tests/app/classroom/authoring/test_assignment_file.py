"""Assignments saved for another teacher, and files that only look like one."""

import copy
import json
from dataclasses import replace
from random import Random

import htpy as h
import pytest
from support import ROOT
from support.lesson_file import on_boards
from support.schoolroom import joined, wrong_answer

from oversix.app.classroom.authoring import sources
from oversix.app.classroom.authoring.assignment_file import MOST_BYTES, read, write
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, Class, Reading, State
from oversix.app.classroom.screens import item_views
from oversix.engine.errors import BadInput
from oversix.exercises import bridge, whist
from oversix.exercises.questions.question import Question
from oversix.lessons import course

GROUP, WORK = Class("", ""), Assignment("", "", "Week 1")
FIRST_VERSION = """{"format": "oversix-assignment", "version": 1, "title": "Week 1", "exam": true,
 "lessons": ["lessons/whist/07-scoring.ipynb", "lessons/own/theirs.ipynb"],
 "questions": [{"question": {"kind": "whist.Score", "bid": "4NT", "books": 11}, "note": "Twice!"}]}
"""


@pytest.fixture(scope="module")
def every_kind():
    random, items = Random(1), []
    for game in ("whist", "bridge"):
        for about in ("scoring", "rules", "terms"):
            for topic in sources.quiz_topics(game, about):
                items += sources.from_quiz(GROUP, game, about, topic, 2, 1, random)
    for skill in ("burying", "sure-books", "opening"):
        items += sources.from_bank(GROUP, skill, None, 1, random)
    hand = "♠AK842 ♥A32 ♦Q9 ♣753"
    others = [
        *(
            ask.Choice("Well?", {"Yes": "Good.", "No": "Oh."}, right="Yes")
            for ask in (whist, bridge)
        ),
        whist.LowestBid("4D"),
        whist.WhoHasWon("4U", 9, standing=(-3, 2)),
        whist.TrumpsLeft(whist.bought("4U", "S", {})),
        bridge.LowestBid("1S", "hearts"),
        bridge.Points(hand),
        *on_boards(),
        bridge.Decided(bridge.to_call(hand), right=["1NT"]),
        whist.Decided(whist.to_bid("BJ ♠AK842 ♥A32 ♦Q9 ♣7"), right=["4U", "5U"]),
    ]
    return list({i.question["kind"]: i for i in (*items, *map(Item.of, others))}.values())


def test_every_kind_of_question_comes_back(every_kind):
    assert {item.question["kind"] for item in every_kind} == set(Question.kinds)
    loaded = read(write(WORK, every_kind).encode(), [])
    assert [(i.key, i.skill, i.level) for i in loaded.items] == [
        (i.key, i.skill, i.level) for i in every_kind
    ]


def test_another_teacher_loads_it_as_a_graded_draft(store, school, laptop):
    item = replace(school.items[0], accepted=(wrong_answer(school.items[0]),), note="Our way.")
    lesson = Reading("lessons/whist/03-bidding.ipynb", "Bidding")
    store.assignments.revise(school.assignment, item)
    store.assignments.save(replace(school.assignment, lessons=(lesson,)))
    joined(school, "Annabel").press("open", school.assignment.id).press("next").say(item)
    laptop.dashboard(f"class={school.group.id}&tab=work&work={school.assignment.id}").press("save")
    text = laptop.downloads["first-assignment.oversix.json"]
    assert "Annabel" not in text

    theirs = store.classes.create("Theirs")
    page = laptop.dashboard(f"class={theirs.id}&tab=work")
    assert "too big" in page.press("upload", MOST_BYTES + 1).text
    page.press("upload", len(text), file=text.encode())
    [work] = store.assignments.of(theirs.id)
    assert (work.title, work.state, work.lessons) == ("First assignment", State.DRAFT, (lesson,))
    assert [
        replace(each, id="", assignment_id="") for each in store.assignments.items(work.id)
    ] == [replace(each, id="", assignment_id="") for each in (item, *school.items[1:])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_version_opens_however_it_is_saved(encoding):
    loaded = read(FIRST_VERSION.replace("\n", "\r\n").encode(encoding), course())
    assert (loaded.exam, loaded.items[0].ask().truth, loaded.items[0].note) == (1, 10, "Twice!")
    assert [lesson.title for lesson in loaded.lessons] == ["Scoring and winning"]
    assert "theirs.ipynb" in loaded.warnings[0]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (FIRST_VERSION, "", "not an assignment"),
        (FIRST_VERSION, '[Board "1"]', "PBN or LIN"),
        (FIRST_VERSION, "[" * 100_000, "not an assignment"),
        ("}]}", "", "cut short, at line 4"),
        ('"version": 1', '"version": 2', "later version"),
        ("true", '"yes"', "“exam” should be true or false"),
        ("Week 1", "W" * 81, "too long for a title"),
        ("whist.Score", "whist.PlayOut", "Question 1 .* can't hold"),
        ("whist.Score", "os.system", "can't hold"),
        ('"books": 11', '"books": 14', "Question 1 .* 13"),
        ('"books": 11', '"books": 11, "hint": "It is 10"', "Question 1"),
        ('"note"', '"accepted": ["8"], "note"', "can be overruled"),
        ("Twice!", "\\ud800", "control characters"),
        ('"questions": [', '"questions": [' + "0," * 100, "101 questions"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(old, new, why):
    with pytest.raises(BadInput, match=why):
        read(FIRST_VERSION.replace(old, new).encode(), [])


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from leaves(data[key], (*path, key))


def test_whatever_is_changed_a_question_is_refused_or_can_be_asked(every_kind):
    random, tried, taken = Random(1), 0, 0
    junk = [None, -1, 10**30, 1.5, float("nan"), True, "", "x", "<b>", [], [[]], {}, {"rules": {}}]
    for item in every_kind:
        saved = json.loads(write(WORK, [item]))
        for *path, last in leaves(saved["questions"]):
            for value in random.sample(junk, 2):
                holder = (changed := copy.deepcopy(saved))["questions"]
                for key in path:
                    holder = holder[key]
                holder[last], tried = value, tried + 1
                try:
                    [loaded] = read(json.dumps(changed).encode(), []).items
                except BadInput:
                    continue
                taken += 1
                shown = [item_views.top(loaded, GROUP, loaded.topic), loaded.ask().still()]
                if not loaded.is_judgement:
                    answer = loaded.best
                    shown += [item_views.marked(loaded, answer), loaded.words(answer), loaded.gist]
                assert "o6-prompt" in str(h.div[shown]) or not loaded.prompt
    assert 50 < taken < tried - 200


def test_the_guides_example_loads():
    guide = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    loaded = read(guide.partition("```json")[2].partition("```")[0].encode(), course())
    assert (len(loaded.lessons), loaded.items[0].ask().truth, loaded.warnings) == (1, 10, [])


def test_an_exams_options_travel_with_it(store, school, laptop):
    def options(text):
        page = laptop.dashboard(f"class={school.group.id}&tab=work")
        page.press("upload", len(text), file=text.encode())
        work = store.assignments.of(school.group.id)[-1]
        return page.panel.problem or (work.minutes, work.shuffled, work.listed_only)

    exam = replace(WORK, exam=True, minutes=25, shuffled=True, listed_only=False)
    text = write(exam, [Item.of(whist.Score("4NT", 11))])
    assert options(text) == (25, True, False)
    assert options(FIRST_VERSION) == (None, False, True)
    assert "the file's time limit" in options(text.replace(": 25", ": -5"))
