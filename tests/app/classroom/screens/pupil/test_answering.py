"""Homework, exams and the hand that is up, from the pupil's side."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest
from support.ready_class import set_up_class
from support.schoolroom import joined, pupil_called

from oversix.app.classroom.addresses import class_page
from oversix.app.classroom.authoring.assigning import give_out
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Reading, State
from oversix.app.classroom.pupil import ClassPage
from oversix.app.classroom.store import Store
from oversix.app.classroom.store.exam_lock import locked_to
from oversix.engine.errors import BadInput
from oversix.exercises import whist as ask
from oversix.exercises.records import open_records

YESTERDAY = date.today() - timedelta(1)
LESSON = Reading("lessons/whist/03-bidding.ipynb", "Bidding")


def working_on(school, name="Ann"):
    page = joined(school, name).press("open", school.assignment.id)
    return page.press("next") if school.assignment.exam else page


def own_record(store, page):
    return store.records.answers(store.records.learner(page.browser.tokens[0]).id)


def test_homework_is_marked_at_once_and_only_once(store, school):
    first, second, third, last = school.items
    ann = working_on(school).say(first)
    assert all(part in ann.text for part in first.mark(first.best).reason.split(". "))
    ann.press("next").say(second, right=False).say(second)
    ann = ann.browser.page(ClassPage, f"work={school.assignment.id}")
    assert "Question 3 of 4" in ann.text
    ann.press("hint")
    ann = ann.browser.class_page(school.group).press("open", school.assignment.id).say(third)
    assert "That earns 50%, after the hint." in ann.text
    assert "3 of 4 right" in ann.press("next").say(last).press("next").text

    replies = store.replies.to_assignment(school.assignment.id)
    assert [(r.right, r.hinted) for r in replies] == [(1, 0), (0, 0), (1, 1), (1, 0)]
    assert [(a.source, a.key) for a in own_record(store, ann)] == [
        ("class", item.key) for item in school.items
    ]


def test_a_slip_is_named_and_kept(store, school):
    item = Item.of(ask.Score("4U", 10, told="played"))
    work = give_out(store, school.group, "Kitty", [item])
    ann = joined(school, "Ann").press("open", work.id).press("answer", amount="-4")
    assert "you forgot the kitty book" in ann.text
    assert store.replies.to_assignment(work.id)[0].slip == "forgot the kitty book"


def test_an_answer_that_is_no_answer_is_not_kept(store, school):
    work = give_out(store, school.group, "Bids", [Item.of(ask.LowestBid("4D"))])
    ann = joined(school, "Ann").press("open", work.id)
    for junk in ("banana", "", "\0", "4U" * 400):
        assert ann.press("answer", junk).panel.problem
    assert store.replies.to_assignment(work.id) == []


def test_lessons_are_linked_and_ticked_off(store, school):
    store.assignments.save(replace(school.assignment, lessons=(LESSON,)))
    ann = working_on(school)
    assert f'href="../{LESSON.page}"' in ann.html
    pupil = pupil_called(store, school.group, "Ann")
    store.records.keep_place(pupil.learner_id, LESSON.page, {"finished": 6, "of": 6, "done": True})
    assert "1 of 1 lesson done" in ann.press("open").text


def test_drafts_and_other_pupils_work_are_out_of_reach(store, school):
    bo, ann = joined(school, "Bo"), joined(school, "Ann")
    only = frozenset([pupil_called(store, school.group, "Bo").id])
    secret = Item.of(ask.Choice("A secret?", {"yes": "", "no": ""}, right="no"))
    theirs = give_out(store, school.group, "Secret help", [secret], only=only)
    draft = store.assignments.create(school.group.id, "Secret draft")
    store.assignments.add(draft, [secret])
    elsewhere = give_out(store, store.classes.create("Other"), "Secret class", [secret])
    assert "Secret help" in bo.wait().text
    for work in (theirs, draft, elsewhere):
        [item] = store.assignments.items(work.id)
        for opened in (work, school.assignment):
            ann.press("open", opened.id).press("go", item.id).press("watch", "on")
            ann.press("answer", "no", item=item.id)
        with pytest.raises(BadInput):
            store.replies.give(pupil_called(store, school.group, "Ann"), item, "no")
    assert store.replies.of_class(school.group.id) == []
    assert not any("ecret" in said or "Bo" in said.split() for said in ann.browser.heard)


def test_late_homework_is_taken_and_closed_work_is_not(store, school):
    store.assignments.save(work := replace(school.assignment, due=YESTERDAY))
    ann = working_on(school).say(school.items[0]).press("next")
    assert work.is_late(store.replies.to_assignment(work.id)[0].at)
    store.assignments.move_to(work, State.CLOSED)
    ann.say(school.items[1])
    assert len(store.replies.to_assignment(work.id)) == 1
    assert ann.offered("go") == [school.items[0].id]


def test_nothing_that_a_browser_gets_in_an_exam_tells_right_from_wrong(store, exam):
    """Marked two opposite ways, the same answers bring back exactly the same bytes."""
    item = exam.items[0]
    answer, other = item.deal.legal_moves()[:2]

    def sit(accepted):
        store.assignments.revise(exam.assignment, replace(item, accepted=(accepted,), note="Psst"))
        page = working_on(exam).press("hint").press("answer", answer)
        page.press("go").press("go", item.id).press("again").press("again", "keep").press("go")
        page.press("hand_in", "yes").press("go", item.id).press("open")
        pupil = pupil_called(store, exam.group, "Ann")
        [reply], [kept] = (
            store.replies.of_pupil(pupil.id),
            store.records.export(pupil.learner_id)["classes"],
        )
        assert own_record(store, page) == []
        assert set(kept["answers"][0]) == {"assignment", "answer", "at"}
        store.pupils.remove(pupil)
        heard = (said for said in page.browser.heard if "remember" not in said)
        return reply.right, [said.replace(page.panel.shown["panel"], "") for said in heard]

    (right, heard), (wrong, heard_too) = sit(answer), sit(other)
    assert (right, wrong) == (True, False)
    assert heard == heard_too
    for secret in ("Psst", item.ask().idea, item.ask().advice()[0].reason[:30]):
        assert secret not in "".join(heard)


def test_an_exam_from_start_to_marks(each_database):
    with open_records() as records:
        store, exam = Store(records), set_up_class(records, "Friday", each=2, exam=True, seed=1)
        first, second, *_ = exam.items
        ann = working_on(exam).say(first, right=False).press("again").say(first).press("next")
        bo = working_on(exam, "Bo").say(first, right=False)
        ann.say(second, right=False).press("go")
        assert "2 questions unanswered" in ann.press("hand_in", "ask").text
        ann.press("hand_in", "yes").press("go", second.id)
        assert "handed that in" in ann.press("again").say(second).text
        with pytest.raises(BadInput, match="End that exam"):
            store.hand_up.put_up(exam.group.id, first)
        with pytest.raises(BadInput, match="Take it back"):
            store.assignments.save(replace(exam.assignment, exam=False))

        store.assignments.move_to(exam.assignment, State.CLOSED)
        assert "1 of 4 right" in ann.wait().press("go").text
        assert [answer.right for answer in own_record(store, ann)] == [True, False]
        export = records.export(records.learner(ann.browser.tokens[0]).id)
        assert '"right": false' in json.dumps(export["classes"])

        store.assignments.move_to(exam.assignment, State.OPEN)
        assert "handed that in" in bo.press("go", first.id).say(first).text
        assert "It is saved" in working_on(exam, "Cy").say(first).text
        store.assignments.move_to(exam.assignment, State.CLOSED)
        assert len(own_record(store, ann)) == 2
        assert locked_to(records, ann.browser.tokens, [exam.invitation]) is None


def test_who_is_confined(store, exam, school):
    def held(page, *invitations):
        return locked_to(store.records, page.browser.tokens, invitations)

    there = class_page(exam.group.id)
    ann, bo, other = working_on(exam), working_on(exam, "Bo"), joined(school, "Cy")
    assert (held(ann), held(other, school.invitation)) == (there, None)
    assert held(other, exam.invitation) == there
    assert locked_to(store.records, ["é", *other.browser.tokens, *ann.browser.tokens], []) == there

    ann.press("hand_in", "yes")
    assert (held(ann, exam.invitation), held(bo)) == (None, there)
    pupil = pupil_called(store, exam.group, "Ann")
    store.replies.hand_back(pupil, exam.assignment)
    store.assignments.save(replace(exam.assignment, only=frozenset([pupil.id])))
    assert (held(ann), held(bo, exam.invitation)) == (there, None)
    store.assignments.save(replace(exam.assignment, due=YESTERDAY))
    assert held(ann) is None
    assert ann.press("go", exam.items[0].id).say(exam.items[0]).panel.problem


def test_in_an_exam_homework_and_other_classes_are_shut(store, exam, school):
    homework = give_out(store, exam.group, "Homework", exam.items)
    phone = joined(school, "Ann").browser
    phone.passes.append(exam.invitation.token)
    page = phone.class_page(exam.group).press("join", name="Ann")
    assert page.offered("open") == [exam.assignment.id]
    assert page.press("open", homework.id).offered("answer") == []
    assert "Friday" in phone.class_page(school.group).press("class", school.group.id).text
    page.press("open", exam.assignment.id).press("hand_in", "yes")
    assert homework.id in page.press("open").offered("open")


def test_the_hand_that_is_up(store, school):
    class_id, (first, second, *_) = school.group.id, school.items
    ann, bo = joined(school, "Ann"), joined(school, "Bo")
    store.hand_up.put_up(class_id, first)
    assert "Hint" not in ann.wait().text
    ann.say(first, right=False).press("again").say(first)
    ann.press("watch", "off").press("open", school.assignment.id).press("go", first.id)
    verdict = first.mark(first.best).heading
    assert not any(verdict in said or "o6-good" in said for said in ann.browser.heard)
    assert own_record(store, ann) == []

    bo.wait()
    store.hand_up.reveal(class_id)
    assert verdict in ann.wait().text
    assert "too late" in bo.say(first).text
    assert [reply.right for reply in store.replies.to_item(first.id)] == [True]

    ann.press("watch", "on")
    store.hand_up.put_up(class_id, second)
    assert "had moved on" in ann.say(first).text
    ann.say(second)
    store.hand_up.take_down(class_id)
    assert "Hello, Bo." in bo.wait().text
    assert len(own_record(store, ann)) == 2


def test_a_pupils_page_needs_no_coach_and_no_pandas(store):
    skills = ["bidding", "burying", "opening", "defence", "bridge-scoring"]
    school = set_up_class(store.records, "Light", skills, 1, seed=2)
    script = f"""
import sys
from oversix.app.classroom.pupil import ClassPage
from oversix.engine import coach
from oversix.widgets.panel import Press
coach.advise = None
page = ClassPage()
def press(act, value="", picked=(), **fields):
    page.handle(act, Press(value, fields, picked, "http://x/?class={school.group.id}"))
press("greet"), press("join", name="Ann"), press("open", "{school.assignment.id}")
while page.item:
    moves = page.item.deal.legal_moves() if page.item.deal else ("",)
    press("answer", moves[-1], moves[-6:], amount="+100")
    assert page.item.id in page.snapshot.replies, page.shown
    press("next")
heavy = ("pandas", "numba", "alembic", "oversix.engine.coach.whist.adviser")
print(len(page.snapshot.replies), [name for name in heavy if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "5 []\n", done.stderr
