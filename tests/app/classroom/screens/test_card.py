"""A class's own convention card."""

from random import Random

import pytest
from support.schoolroom import change_class, joined

from oversix.app.classroom.authoring import grading, own_hands, sources
from oversix.app.classroom.authoring.assigning import give_out
from oversix.app.classroom.authoring.conditions import caveat, fitted
from oversix.app.classroom.model import Class
from oversix.app.classroom.printing.papers import paper
from oversix.engine import bridge
from oversix.engine.bridge.system import PRESETS

WEAK = bridge.System(no_trump="12-14")
THIRTEEN = {"ask": "call", "hand": "♠K84 ♥A32 ♦KJ92 ♣Q53"}


def test_the_teacher_chooses_it_and_pupils_read_and_print_it(store, school, laptop):
    page = laptop.dashboard(f"class={school.group.id}&tab=rules").press("preset", "A club card")
    assert store.classes.get(school.group.id).system == PRESETS["A club card"]
    page.choose("no_trump", "12-14").press("print_rules", "card")
    assert store.classes.get(school.group.id).system.changes["no_trump"] == "12-14"
    ann = joined(school, "Ann").press("card", "on")
    assert "1NT 12–14 pts" in ann.text
    assert "Texas transfers: On" in ann.text
    ann.press("print_rules", "card").press("print_rules", "rules")
    assert ann.browser.printed[0] == laptop.printed[0]
    assert "12–14 pts" in laptop.printed[0]
    assert "Bid Whist house rules" in ann.browser.printed[1]
    assert "Hello, Ann" in ann.press("card", "off").text


@pytest.mark.slow
def test_questions_marks_and_printouts_follow_it(store, school):
    (usual,), _ = own_hands.typed(school.group, "bridge", THIRTEEN, 1)
    work = give_out(store, school.group, "Before", [usual])
    (given,) = store.assignments.items(work.id)
    group = change_class(store, school.group, system=WEAK)
    (weak,), _ = own_hands.typed(group, "bridge", THIRTEEN, 1)
    assert (given.best, grading.grade(weak).best) == ("1D", "1NT")
    assert fitted(given, group).key == weak.key
    assert "1NT with 12 to 14 points" in paper("worksheet", group, work, [weak])
    ann = joined(school, "Ann").press("open", work.id)
    assert "Not the class's card: this one has 1NT with 15 to 17 points" in ann.text


def test_a_practice_hand_is_skipped_if_its_auction_would_mislead():
    group = Class("", "", system=WEAK)
    items = sources.from_bank(group, "responding", None, 12, Random(1))
    assert len(items) == 12
    for item in items:
        assert item.deal.system == WEAK
        assert not caveat(item, group)
        assert "1NT" not in item.deal.moves
