"""The projector, pressed with no browser, before a class of simulated pupils."""

from dataclasses import replace

import pytest
from support.pressing import Browser
from support.simulated_class import DOUBLES, KITTY, Simulated, banked

from oversix.app import caller
from oversix.app.classroom.gradebook.spread import Share, shortened
from oversix.app.classroom.items import Item
from oversix.app.classroom.projector import Projector
from oversix.engine import bridge
from oversix.engine.errors import BadInput
from oversix.engine.seats import SEATS
from oversix.exercises.bridge import Decide
from oversix.exercises.playing import experts


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(experts, "LEVEL", "beginner")  # which needs no compiling
    room = Simulated(["Zelda", "Yusuf", "Xena"])
    caller.admit(key=caller.host_key(room.store.records), reach="network")
    return room


def projector(room, class_id=None):
    return Browser().open(Projector, f"app/projector.ipynb?class={class_id or room.group.id}")


def looked(page):
    assert page.panel.look_again()
    return page.text


def test_it_shows_how_to_join_and_how_many_have(room):
    page = projector(room)
    assert room.store.classes.invitation(room.group).code in page.text
    assert "3 have joined" in page.text
    room.join("Walt")
    renewed = room.store.classes.renew(room.group)
    assert "4 have joined" in looked(page)
    assert renewed.code in page.text


def test_the_count_then_the_spread_and_never_a_name(room):
    _, (kitty, doubles) = room.set("Scoring", KITTY, DOUBLES)
    page = projector(room).press("put_up", item=kitty.id)
    assert "0 of 3 answered" in page.text
    room.answer(kitty, Zelda="3", Yusuf="3", Xena="4")
    assert "3 of 3 answered" in looked(page)
    assert "Up " not in page.html
    page.press("reveal", kitty.id)
    assert "1 of 3 right" in page.text
    assert "✗ Up 3 2 ✓ Up 4 1 The answer: Up 4" in page.text
    assert not any(name in page.html for name in room.pupils)
    assert page.offered("step") == []
    page.press("put_up", *page.offered("put_up"))
    assert room.store.hand_up.get(room.group.id)[::2] == (doubles.id, False)


def test_nothing_redraws_while_nothing_happens(room):
    _, (hand,) = room.set("Bids", banked("bidding"))
    page = projector(room).press("put_up", hand.id).press("reveal", hand.id)
    drawn = page.panel.shown["drawn"]
    looked(page)
    assert page.panel.shown["drawn"] == drawn


def test_the_teachers_answer_overrules_the_coachs(room):
    work, (hand,) = room.set("Bids", banked("bidding"))
    coach = hand.best_words
    page = projector(room).press("put_up", hand.id)
    room.answer(hand, Zelda="7NT", Yusuf=hand.best)
    assert f"The coach's answer: {coach}" in page.press("reveal", hand.id).text
    room.store.assignments.revise(work, replace(hand, accepted=("7NT",), note="<b>Be bold</b>"))
    assert f"✓ 7 No Trump 1 ✗ {coach} 1 The teacher's answer: 7 No Trump" in looked(page)
    assert f"The coach preferred {coach}. <b>Be bold</b>" in page.text
    assert "7 No Trump" in page.press("step", f"{hand.id} 1").text.partition("All cards up")[2][:20]


@pytest.mark.parametrize("skill", ["bidding", "burying", "partner", "opening", "defence"])
def test_the_play_is_hidden_until_the_reveal_and_then_steps_to_the_end(room, skill):
    _, (hand,) = room.set("Hands", banked(skill))
    page = projector(room).press("put_up", hand.id).press("step", f"{hand.id} 1")
    view = hand.ask().view
    seen = {*view.hand, *getattr(view, "dummy_hand", ()), *(view.play.cards if view.play else ())}
    assert set(view.hand) <= set(page.cards) <= seen
    assert "o6-layout" not in page.html
    page.press("reveal", hand.id).press("step", f"{hand.id} 1")
    assert all(f"<b>{seat.label}</b>" in page.html.partition("o6-layout")[2] for seat in SEATS)
    played = []
    while len(steps := page.offered("step")) > 1:
        played += page.press("step", steps[-1]).cards
    left = {card for seat in SEATS for card in hand.deal.hand(seat)}
    assert len(set(played)) == len(played) >= min(len(left), 48)
    assert hand.best in played or not view.play
    assert "needs" in page.text
    assert projector(room).text == page.text  # a reload
    assert "Finish" in page.text
    assert "have joined" in page.press("take_down", hand.id).text


def test_a_passed_out_deal_shows_its_cards(room):
    deal = bridge.deal(seed=1, dealer="W").after(["pass"] * 3)
    work, (hand,) = room.set("Fourth seat", Item.of(Decide(deal)))
    room.store.assignments.revise(work, replace(hand, accepted=("pass",)))
    page = projector(room).press("put_up", hand.id).press("reveal", hand.id)
    assert "Passed out" in page.press("step", f"{hand.id} 1").text
    assert "o6-layout" in page.html


def test_the_play_can_be_tried_again(room, monkeypatch):
    def refuse(deal):
        raise BadInput("The coach is busy.")

    _, (hand,) = room.set("Bids", banked("bidding"))
    with monkeypatch.context() as broken:
        broken.setattr("oversix.app.classroom.projector.played_out", refuse)
        page = projector(room).press("put_up", hand.id).press("reveal", hand.id)
        assert "The coach's answer" in page.text
        assert "The coach is busy." in page.press("step", f"{hand.id} 1").text
        assert "Try again" in page.text
    assert "All cards up" in page.press("step", f"{hand.id} 1").text


@pytest.mark.parametrize("from_the_start", [True, False])
def test_without_the_key_it_shows_and_does_nothing(room, from_the_start):
    _, (kitty, doubles) = room.set("Scoring", KITTY, DOUBLES)
    room.store.hand_up.put_up(room.group.id, kitty)
    up, page = room.store.hand_up.get(room.group.id), projector(room)
    caller.admit(passes=[room.store.classes.invitation(room.group).token])
    page = projector(room) if from_the_start else page
    locked = looked(page)
    assert locked.startswith("This needs the teacher's key")
    presses = {"reveal": kitty.id, "put_up": doubles.id, "take_down": kitty.id, "time": ""}
    for act, value in (presses | {"step": f"{kitty.id} 1", "open": room.group.id}).items():
        assert page.press(act, value).text == locked
    assert room.store.hand_up.get(room.group.id) == up


def test_an_exam_stays_off_the_wall_and_so_does_another_class(room):
    _, (secret,) = room.set("Final exam", KITTY, exam=True)
    _, (theirs,) = Simulated([]).set("Theirs", KITTY)
    page = projector(room)
    assert "Final exam" not in page.text
    assert "End that exam" in page.press("put_up", secret.id).text
    for value in (theirs.id, "", "no such \0 thing"):
        assert "o6-problem" in page.press("put_up", value).html
    assert room.store.hand_up.get(room.group.id) is None


def test_a_second_screen_follows_and_cannot_reveal_a_hand_that_it_never_saw(room):
    _, (kitty, doubles) = room.set("Scoring", KITTY, DOUBLES)
    phone, wall = projector(room), projector(room)
    phone.press("put_up", kitty.id)
    assert "Question 1 of 2" in looked(wall)
    phone.press("put_up", doubles.id)
    assert "no longer up" in wall.press("reveal", kitty.id).text
    assert not room.store.hand_up.get(room.group.id).revealed
    room.store.classes.delete(room.group.id)
    assert "First make a class" in looked(wall)


def test_an_unknown_class_leads_to_the_list(room):
    page = projector(room, "nonsense")
    assert "3 have joined" in page.press("open", *page.offered("open")).text


def test_rare_answers_are_lumped_and_nobody_is_lost():
    shares = [Share(str(n), 9 - n, right=n in (1, 6, 8)) for n in range(9)]
    assert shortened(shares, 5)[3:] == [
        Share("Other good answers", 4, True),
        Share("Other answers", 17, False),
    ]
    assert shortened(shares[:5], 5) == shares[:5]
