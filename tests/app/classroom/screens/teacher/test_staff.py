"""Several teachers at their dashboards and projectors."""

import re

import pytest
from support.schoolroom import Device, joined, pupil_called

from oversix.app import caller
from oversix.app.classroom.projector import Projector
from oversix.app.record import MyRecord
from oversix.app.tables.screens import inviting
from oversix.exercises.records.invitations import Invitations, Staff
from oversix.widgets.panel import Press

SECRETS = "Tuesday(?! beginners)|Annabel|First assignment"


def key_on(page):
    return re.search(r"/teach/(\w+)", page.text)[1]


def appoint(store, name):
    teacher, key = Staff(store.records).add(name)
    device = Device(key)
    device.id = teacher.id
    return device


@pytest.fixture
def ann(store):
    return appoint(store, "Ann")


def rows_of(store, school):
    id = school.group.id
    work = [(each, store.assignments.items(each.id)) for each in store.assignments.of(id)]
    people = store.pupils.of(id), store.teaching.of(id), store.classes.invitation(school.group)
    return store.classes.get(id), work, people, store.replies.of_class(id), store.hand_up.get(id)


def screens_of(device, group, work, item, pupil):
    """A page open at each screen of a class."""
    where = f"class={group.id}&tab="
    pages = [device.dashboard(where + tab) for tab in ("pupils", "work", "marks", "rules")]
    return [
        *pages,
        device.dashboard(where + "pupils").press("pupil", pupil.id),
        device.dashboard(where + "rules").press("teachers"),
        device.dashboard(f"{where}work&work={work.id}"),
        device.dashboard(f"{where}work&work={work.id}").press("item", item.id),
        device.page(Projector, f"class={group.id}"),
    ]


def test_the_host_adds_a_teacher_who_has_classes_of_their_own(store, school, laptop):
    host = laptop.dashboard().press("classes").press("staff")
    assert "Type the teacher's name" in host.press("appoint", name="").text
    ann = Device(key_on(host.press("appoint", name="<b>Ann</b>")))
    assert "<b>Ann" not in host.html
    assert "/teach/" not in host.press("member").press("member", host.offered("member")[0]).text

    page = ann.dashboard("tab=teachers")
    assert "Start your first class" in page.text
    assert "Only the host" in page.press("staff").text
    assert not any(map(page.panel.method_for, ("appoint", "dismiss", "new_key", "member")))
    page.press("create", name="Friday")
    assert "Friday" in ann.dashboard().text
    assert not re.search(SECRETS, "".join(ann.heard))
    assert "Friday" not in laptop.dashboard().press("classes").text
    assert "1 class" in laptop.dashboard("tab=teachers").text

    assert "/teach/" not in host.press("new_key", "yes").text
    ann.passes = [key_on(host.press("new_key", "ask").press("new_key", "yes")), *ann.passes]
    assert "Friday" in ann.dashboard().text
    assert "needs the teacher's key" in Device(ann.passes[1]).dashboard().text

    projector = ann.page(Projector, f"class={store.classes.all()[1].id}")
    host.press("dismiss", "ask").press("dismiss", "yes")
    assert "You have taken over 1 class." in host.text
    assert "needs the teacher's key" in page.wait().text
    assert "needs the teacher's key" in projector.wait().text
    assert "Friday" in host.press("classes").text


def test_another_teacher_s_ids_open_nothing_and_change_nothing(store, school, ann):
    joined(school, "Annabel")
    theirs = [school.group, school.assignment, school.items[0]]
    theirs.append(pupil_called(store, school.group, "Annabel"))
    ann.dashboard().press("create", name="Friday")
    group = store.classes.all()[1]
    work = store.assignments.create(group.id, "Mine")
    store.assignments.add(work, school.items[-1:])
    store.pupils.enrol(group.id, (), [("Bo", {})])
    own = group, work, store.assignments.items(work.id)[0], store.pupils.of(group.id)[0]
    before = rows_of(store, school)

    assert "you don't teach it" in ann.dashboard(f"class={school.group.id}&tab=marks").text
    assert "Join a class" in ann.class_page(school.group).text
    assert "Friday" in ann.class_page(group).text
    ann.dashboard(f"class={group.id}&tab=work&work={school.assignment.id}")
    projector = ann.page(Projector, f"class={school.group.id}")
    assert "you don't teach it" in projector.press("put_up", school.items[0].id).text
    assert "you don't teach it" in projector.press("open", school.group.id).text
    swapped = set()
    for page in [ann.dashboard().press("classes"), *screens_of(ann, *own)]:
        for mine, other in zip(own, theirs, strict=True):
            for act in set(re.findall(r'data-act="(\w+)"', page.html)):
                if mine.id in page.offered(act):
                    swapped.add(other.id)
                    page.press(act, other.id)
    assert len(swapped) == len(theirs)
    assert rows_of(store, school) == before
    assert not re.search(f"{SECRETS}|{school.invitation.code}", "".join(ann.heard))


@pytest.mark.parametrize("noticed", [True, False])
def test_a_co_teacher_who_is_taken_off_loses_every_open_page(store, school, ann, laptop, noticed):
    joined(school, "Annabel")
    listing = ann.dashboard(f"class={school.group.id}")
    assert "you don't teach it" in listing.text
    host = laptop.dashboard(f"class={school.group.id}&tab=rules").press("teachers")
    host.press("share", ann.id)
    assert "Tuesday 1 pupil · 1 assignment · with the host" in listing.wait().text
    assert "you don't teach it" not in listing.text
    pupil = pupil_called(store, school.group, "Annabel")
    pages = screens_of(ann, school.group, school.assignment, school.items[0], pupil)
    assert all("Tuesday" in page.text for page in pages)
    pages[6].press("print", "key")
    pages[0].press("renew", "ask")
    assert len(ann.printed) == 1

    host.press("unshare", ann.id)
    before, ann.heard[:] = rows_of(store, school), []
    presses = [("renew", "yes"), ("new",), ("export", "totals.csv"), ("rename",), ("let_in",)]
    presses += [("share", ann.id), ("print", "key"), ("note",), ("put_up", school.items[0].id)]
    for page, press in zip(pages, presses, strict=True):
        assert page.panel.method_for(press[0])
        page.wait() if noticed else page.press(*press, name="Mine", note="Mine")
        assert not re.search(SECRETS, page.text)
    assert rows_of(store, school) == before
    assert not re.search(f"{SECRETS}|download|print'", "".join(ann.heard))


def test_slow_work_is_dropped_if_the_class_goes_meanwhile(store, school, ann):
    store.teaching.add(school.group.id, ann.id)
    panel, finished = ann.dashboard().panel, []
    panel.later(lambda: "kept", finished.append)
    panel.later(lambda: store.teaching.drop(school.group.id, ann.id), finished.append)
    assert finished == ["kept"]


def test_only_the_main_teacher_arranges_or_deletes_a_class(store, school, ann, laptop):
    bo, where = appoint(store, "Bo"), f"class={school.group.id}&tab=rules"
    host = laptop.dashboard(where).press("teachers").press("share", ann.id)
    page = ann.dashboard(where)
    assert "taught by the host and you" in page.text
    assert page.offered("delete") == []
    assert "Only the class's main" in page.press("delete", "ask").press("delete", "yes").text
    page.press("teachers")
    for act, value in (("share", bo.id), ("unshare", "host")):
        assert "Only the class's main" in page.press(act, value).text
    assert "Only the class's main" in page.press("offer", ann.id).press("hand_over", "yes").text
    assert "Hand the class to another" in host.press("unshare", "host").text

    host.press("offer", ann.id).press("hand_over", "yes")
    assert "Ann (you) · Main teacher" in page.wait().text
    assert "Tuesday" not in host.press("leave", "ask").press("leave", "yes").text
    page.press("up").press("delete", "ask").press("delete", "yes")
    assert store.classes.all() == []


def test_a_teacher_may_invite_to_a_table_but_is_not_the_host(store, ann):
    page = ann.page(MyRecord, "")
    page.panel.act_show(Press())
    assert Invitations(store.records).all() == []  # which would outlive the teacher's key
    assert inviting.may_invite(store.records)
    assert not caller.is_host(store.records)


def test_a_host_who_opens_a_teacher_s_link_is_told_how_to_get_back(store, school, ann, laptop):
    laptop.passes += ann.passes
    page = laptop.dashboard()
    assert "Sign out to be the host again" in page.text
    Staff(store.records).remove(ann.id)
    assert "Tuesday" in page.wait().text
