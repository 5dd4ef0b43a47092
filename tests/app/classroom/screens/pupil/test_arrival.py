"""Getting into a class, staying oneself in it, and getting back in."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.ready_class import set_up_class
from support.schoolroom import Device, joined, pupil_called

from oversix.app.classroom.model import MOST_PUPILS
from oversix.app.classroom.store import Store
from oversix.engine.errors import BadInput
from oversix.exercises.records import open_records
from oversix.exercises.records.invitations import Invitations

ROSTER = b"ID,First name,Last name\n007,Ann,Smith\n008,Bo,Jones\n"


def names(store, school):
    return [(pupil.name, pupil.joined) for pupil in store.pupils.of(school.group.id)]


def pupils_tab(laptop, school):
    return laptop.dashboard(f"class={school.group.id}&tab=pupils")


def test_a_pupil_joins_by_name_and_is_known_after_a_reload(store, school, laptop):
    teacher = pupils_tab(laptop, school)
    assert school.invitation.code in teacher.text
    assert f"/join/{school.invitation.token}" in teacher.text
    ann = joined(school, "<b>Ann</b>")
    assert "Hello, <b>Ann</b>." in ann.browser.class_page(school.group).text
    assert "1 of 1 joined" in teacher.wait().text
    assert "<b>Ann" not in ann.html + teacher.html


@pytest.mark.parametrize("typed", ["Ann Smith", " ann   SMITH ", "Ａnn Smith", "Ann\u2063 Smith"])
def test_nobody_takes_a_claimed_name(store, school, typed):
    joined(school, "Ann Smith")
    assert "has joined already" in joined(school, typed).text
    stranger = Device(school.invitation.token).class_page(school.group)
    ann = pupil_called(store, school.group, "Ann Smith")
    assert "has joined already" in stranger.press("join", ann.id).text
    for act in ("switch", "return", "pick"):
        assert stranger.press(act, ann.learner_id).panel.pupil is None
    assert names(store, school) == [("Ann Smith", True)]


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "x" * 41, "a\0b"])
def test_a_name_that_is_none_is_refused(store, school, typed):
    assert joined(school, typed).panel.problem
    assert names(store, school) == []


def test_two_who_tap_one_name_together_do_not_both_get_it(each_database):
    with open_records() as records:
        group = set_up_class(records, "Tuesday", ["whist-terms"], 1).group
        Store(records).pupils.enrol(group.id, [], [("Ann", {})])

    def claim(_):
        with open_records() as own:
            try:
                return Store(own).pupils.join(group.id, own.new_learner()[0].id, name="Ann")
            except BadInput:
                return None

    with ThreadPoolExecutor(6) as pool:
        assert len(list(filter(None, pool.map(claim, range(6))))) == 1


def test_a_roster_is_checked_then_picked_from_and_can_be_loaded_again(store, school, laptop):
    teacher = pupils_tab(laptop, school).press("upload", len(ROSTER), file=ROSTER)
    assert "Ann Smith and Bo Jones" in teacher.text
    assert names(store, school) == []
    teacher.press("roster", "yes").choose("newcomers", "closed")
    assert "not taking new names" in joined(school, "Cy").text

    ann = Device(school.invitation.token).class_page(school.group)
    assert "007" not in ann.text
    ann.press("pick", ann.offered("pick")[0])
    assert "Hello, Ann Smith." in ann.press("join", ann.offered("join")[0]).text
    assert "Ann Smith" not in Device(school.invitation.token).class_page(school.group).text

    store.pupils.rename(pupil_called(store, school.group, "Ann Smith"), "Annie")
    teacher.press("upload", 0, file=ROSTER + b"009,Cy,Young\n").press("roster", "yes")
    assert names(store, school) == [("Annie", True), ("Bo Jones", False), ("Cy Young", False)]
    assert pupil_called(store, school.group, "Annie").cells["ID"] == "007"
    assert store.classes.get(school.group.id).columns == ("ID", "First name", "Last name")


def test_a_class_has_a_limit(store, school):
    store.pupils.enrol(school.group.id, [], [(f"Pupil {n}", {}) for n in range(MOST_PUPILS)])
    assert f"{MOST_PUPILS} pupils at most" in joined(school, "One more").text


def test_another_class_is_shut_to_a_browser_without_its_invitation(store, school):
    store.pupils.enrol(school.group.id, [], [("Secret Name", {})])
    other = set_up_class(store.records, "Other", ["whist-terms"], 1)
    page = Device(other.invitation.token).class_page(school.group)
    page.press("class", school.group.id).press("join", name="Spy")
    assert names(store, school) == [("Secret Name", False)]
    assert not any("Secret" in said or "Tuesday" in said for said in page.browser.heard)


def test_a_way_back_in_works_once_and_shuts_out_the_old_phone(store, school, laptop):
    old = joined(school, "Ann").press("open", school.assignment.id).say(school.items[0])
    teacher = pupils_tab(laptop, school)
    teacher.press("pupil", teacher.offered("pupil")[0]).press("let_in")
    way = Invitations(store.records).all()[-1]
    assert way.code in teacher.text

    new, late = (Device(way.token).class_page(school.group) for _ in range(2))
    assert "1 of 4 answered" in new.press("return").text
    assert "Ann is back in" in teacher.wait().text
    assert late.press("return").panel.pupil is None
    assert "Who are you?" in old.wait().text
    assert store.records.learner(old.browser.tokens[0]) is None
    assert len(store.replies.of_class(school.group.id)) == 1


def test_a_second_way_back_withdraws_the_first(store, school):
    joined(school, "Ann")
    ann = pupil_called(store, school.group, "Ann")
    first, second = store.pupils.let_back_in(ann), store.pupils.let_back_in(ann)
    with pytest.raises(BadInput, match="has been used"):
        store.pupils.come_back(ann, [first, school.invitation], ["a token"])
    assert store.pupils.come_back(ann, [second], ["a token"]).id == ann.learner_id


def test_renaming_freeing_and_removing(store, school, laptop):
    ann, _ = joined(school, "Ann"), joined(school, "Bo")
    teacher = pupils_tab(laptop, school)
    id = teacher.offered("pupil")[0]
    assert "already has somebody" in teacher.press("pupil", id).press("rename", name="bo").text
    teacher.press("rename", name="Annie")
    assert "Hello, Annie." in ann.wait().text

    ann.press("open", school.assignment.id).say(school.items[0])
    assert "1 answer will go" in teacher.press("release", "ask").text
    teacher.press("release", "yes")
    assert names(store, school) == [("Annie", False), ("Bo", True)]
    assert ann.say(school.items[1]).panel.problem
    assert store.replies.of_class(school.group.id) == []

    teacher.press("pupil", id).press("remove", "yes")
    assert len(names(store, school)) == 2  # it was not asked for first
    teacher.press("remove", "ask").press("remove", "yes")
    assert names(store, school) == [("Bo", True)]


def test_a_new_link_withdraws_every_old_one_and_keeps_the_pupils(store, school, laptop):
    ann = joined(school, "Ann")
    store.pupils.let_back_in(pupil_called(store, school.group, "Ann"))
    pupils_tab(laptop, school).press("renew", "ask").press("renew", "yes")
    [new] = Invitations(store.records).all()
    assert new.token != school.invitation.token
    assert "Join a class" in joined(school, "Bo").text
    ann.browser.passes = [new.token]
    assert "Hello, Ann." in ann.browser.class_page(school.group).text


def test_two_pupils_share_a_tablet(store, school):
    page = joined(school, "Ann").press("another").press("join", name="Bo")
    page.press("open", school.assignment.id).say(school.items[0]).press("open").press("another")
    page.press("switch", pupil_called(store, school.group, "Ann").learner_id)
    assert "Hello, Ann. First assignment 4 questions" in page.text
    [reply] = store.replies.of_class(school.group.id)
    assert reply.pupil_id == pupil_called(store, school.group, "Bo").id


def test_a_pupil_of_two_classes_chooses_between_them(store, school):
    other = set_up_class(store.records, "Sunday", ["whist-terms"], 1)
    phone = joined(school, "Ann").browser
    phone.passes.append(other.invitation.token)
    page = phone.class_page(other.group).press("join", name="Ann").press("class")
    assert "Which class?" in page.text
    assert "Tuesday Hello, Ann." in page.press("class", school.group.id).text


def test_deleting_a_learner_or_a_class_leaves_nothing_behind(store, school, laptop):
    joined(school, "Zebedee").press("open", school.assignment.id).say(school.items[0])
    bo = joined(school, "Bo")
    store.records.delete(pupil_called(store, school.group, "Zebedee").learner_id)
    assert names(store, school) == [("Bo", True)]
    assert b"Zebedee" not in store.records.path.read_bytes()

    teacher = laptop.dashboard(f"class={school.group.id}&tab=rules")
    assert "first class" in teacher.press("delete", "ask").press("delete", "yes").text
    assert "Join a class" in bo.wait().text
    assert Invitations(store.records).all() == store.assignments.items(school.assignment.id) == []
