"""A whole hand: set, played against the computer, marked, and compared on the projector."""

import json
import re
from functools import cache

import pytest
from support.lesson_file import LEAD, THIRD_HAND, asked, board
from support.schoolroom import joined

from oversix.app.classroom.authoring import assignment_file, whole_hands
from oversix.app.classroom.authoring.assigning import give_out
from oversix.app.classroom.model import State
from oversix.app.classroom.projector import Projector
from oversix.app.classroom.screens import marker
from oversix.app.classroom.whole_hands import marking
from oversix.app.classroom.whole_hands.report import Report
from oversix.engine.seats import Seat
from oversix.exercises.questions import graded

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(marking, "EFFORT", 0.2)


def marked(question, ended):
    return marking.review(question, marking.finished(question, ended))


def hand_of(page):
    return page.panel.parts()[0]


def play_through(page, choose):
    """Every message is checked against what the pupil's seat may know by then."""
    page.press("play_start")
    while not (hand := hand_of(page)).deal.over:
        deal, view = hand.deal, hand.deal.view(hand.you)
        known = {*view.hand, *view.dummy_hand, *view.kitty, *(deal.play.cards if deal.play else ())}
        sent = set(re.findall(r'data-card=\\?"(..)', "".join(page.browser.heard)))
        assert sent <= known | set(deal.dealt[hand.you.place]) | set(deal.dealt[Seat.SOUTH.place])
        if view.at_kitty:
            page.press("play_bury", picked=view.hand[-len(view.kitty) :], named="S")
        else:
            page.press("play_move", choose(view))
        assert not page.panel.problem
        if not page.panel.parts():
            break


def test_everybody_plays_one_deal_and_the_projector_compares(store, school, laptop):
    (item,), _ = asked(THIRD_HAND, "play")
    work = give_out(store, school.group, "One deal", [item])
    (item,) = store.assignments.items(work.id)
    wall = laptop.page(Projector, f"class={school.group.id}").press("put_up", item.id)
    ann, ben = joined(school, "Ann"), joined(school, "Ben")
    assert ann.press("answer", "KS", item=item.id).panel.problem

    # Neither a reload nor a second tab takes a card back.
    other = ben.browser.class_page(school.group).press("play_start")
    ben.press("play_start").press("play_move", "5S").press("play_back")
    assert hand_of(other.press("play_move", "KS")).deal.play.cards[:3] == ("QS", "4S", "5S")

    question = item.ask()
    play_through(ann, question.reply)
    play_through(ben, lambda view: view.legal_moves()[0])
    assert "Your teacher will show" in ann.wait().text
    ben.wait()
    assert "Change my answer" not in ann.text
    assert not re.search("was better|held up|blocked", "".join(ann.browser.heard))
    export = json.dumps(store.records.export(ben.panel.visit.learner.id))
    assert "3NT by South" in export
    assert " | " not in export

    reports = [Report.read(reply.answer) for reply in store.replies.to_item(item.id)]
    assert "Trick 1" not in [slip.when for slip in reports[0].slips]  # the author's card
    wall.press("reveal", item.id)
    assert all(report.result in wall.text for report in reports)
    assert re.search(r"Result E–W Pupils Beats.* \d of 2 played it soundly", wall.text)
    assert not re.search("Ann|Ben", wall.text)
    assert "no part of your mark" in ann.wait().text
    assert "suit is blocked" in ann.text
    assert "Next trick" in wall.press("step", f"{item.id} 1").text
    marks = laptop.dashboard(f"class={school.group.id}&tab=marks")
    assert "3NT by South" in marks.press("question", item.id).text


def test_thirty_who_finish_together_lose_nothing_to_a_reveal_or_a_closed_phone(
    store, school, laptop, monkeypatch
):
    (item,), _ = asked(THIRD_HAND, "play")
    work = give_out(store, school.group, "One deal", [item])
    (item,), question = store.assignments.items(work.id), item.ask()
    wall = laptop.page(Projector, f"class={school.group.id}").press("put_up", item.id)
    ann = joined(school, "Ann")
    play_through(ann, question.reply)
    (saved,) = store.replies.to_item(item.id)
    for number in range(29):
        learner, _ = store.records.new_learner()
        pupil = store.pupils.join(school.group.id, learner.id, name=f"Pupil {number}")
        store.replies.give(pupil, item, saved.answer)
    monkeypatch.setattr(marker, "review", cache(lambda _, played: marking.review(question, played)))

    wall.press("reveal", item.id)
    assert re.search(r"3NT by South, \d+ tricks \S+ 30 .* still marking 30 hands", wall.text)
    assert "still marking 29 hands" in wall.wait().text
    assert "no part of your mark" in ann.wait().text
    store.assignments.move_to(work, State.CLOSED)

    # The other phones have gone, so the gradebook marks their hands.
    marks = laptop.dashboard(f"class={school.group.id}&tab=marks")
    assert "30 of 30 have finished" in marks.text
    assert "still marking 28 hands" in marks.press("export", "totals.csv").panel.problem
    for _ in range(28):
        marks.wait()
    assert "still marking" not in marks.text
    assert not marks.press("export", "totals.csv").panel.problem
    assert len({(each.answer, each.credit) for each in store.replies.to_item(item.id)}) == 1
    assert "of 30 played it soundly" in wall.wait().text


def test_a_defender_is_not_told_to_play_the_contract():
    (item,), _ = asked(THIRD_HAND, "play")
    assert item.prompt.endswith("You are East. Defend against 3NT.")


def test_the_mark_follows_the_decisions_and_not_the_result():
    (item,), _ = asked(board(1, "", calls="7NT AP", contract="7NT"), "play")
    question = item.ask()

    def choose(view):
        mine = view.seat is Seat.SOUTH
        return graded.grade(view, marking.EFFORT)[0].move if mine else question.reply(view)

    sound = marked(question, question.start.play_on(choose))
    assert sound.points < 0
    assert sound.right

    (item,), _ = asked(board(1, "", calls="", contract="", lead=""), "whole")
    question = item.ask()
    ended = question.start.apply("pass").play_on(question.reply)
    timid = marked(question, ended)
    assert timid.slips[0][:3] == ("The bidding", "Pass", "1NT")
    assert not item.mark(str(timid)).right
    assert item.mark(str(timid)).credit < 1


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_a_teacher_sets_a_hand_and_a_pupil_bids_and_plays_it(store, school, laptop, game):
    page = laptop.dashboard(f"class={school.group.id}&tab=work").press("new", title="Play")
    page.press("add").choose("game", game).choose("source", "whole").press("fetch")
    assert "1. A whole hand" in page.text
    work = store.assignments.of(school.group.id)[-1]
    (item,) = store.assignments.items(work.id)
    assert "As dealt" in page.press("item", item.id).text
    page.press("up").press("print", "worksheet").press("print", "key")
    assert len(laptop.printed) == 2
    (again,) = assignment_file.read(assignment_file.write(work, [item]).encode(), []).items
    assert again.key == item.key

    items, _ = whole_hands.dealt(school.group, game, {}, 1, seed=3)
    work = give_out(store, school.group, "Seeded", items)
    ann = joined(school, "Ann").press("open", work.id)
    play_through(ann, items[0].ask().reply)
    assert "You need not wait" in ann.text
    assert "no part of your mark" in ann.wait().text


def test_a_pupil_who_would_be_dummy_plays_the_hand():
    (item,), _ = asked(LEAD.replace("[show W]", "[show N]"), "play")
    assert item.ask().view.seat is Seat.SOUTH
