import json
import re
from dataclasses import replace
from functools import partial

import pytest
from support.pressing import Browser
from support.schoolroom import Device, change_class, joined
from support.writing import HANDS, ODD_LINES, lesson

from oversix.app.classroom.model import Reading
from oversix.app.classroom.store.teacher_store import TeacherStore
from oversix.app.classroom.teacher import Teacher
from oversix.app.classroom.writer import Writer
from oversix.app.classroom.writing import notebook
from oversix.app.classroom.writing.folder import Folder
from oversix.engine import bridge, whist
from oversix.exercises import whist as ask
from oversix.exercises.progress import Progress
from oversix.exercises.questions.asking import Asking
from oversix.exercises.questions.question import question_from
from oversix.exercises.records.invitations import HOST, Staff
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study import own_lessons
from oversix.exercises.welcome import Welcome
from oversix.lessons import course

CHOICE = {"prompt": "Lead?", "answer 1": "Trump", "answer 2": "A spade", "right": "1"}


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("OVERSIX_HOME", str(tmp_path))
    monkeypatch.setattr(own_lessons, "workspace", own_lessons.copies)


def started(laptop, game="whist", title="Low cards"):
    return laptop.page(Writer, "").press("create", form="new lesson", title=title, game=game)


def add(page, kind, **fields):
    return page.press("edit", kind).press("save", form=kind, **fields)


def reloaded(page):
    return page.browser.page(Writer, page.browser.address.partition("?")[2])


def the_file():
    (path,) = own_lessons.files().values()
    return path


def on_disk():
    return notebook.read(the_file().read_bytes()).lesson


def test_parts_are_added_edited_moved_and_removed(laptop):
    page = started(laptop)
    add(page, "text", heading="First", words="Low  cards win.\r\n\r\n\r\nMostly.")
    add(page, "choice", **CHOICE)
    add(page, "hand", cards="♠AKx", caption="Partner", place="start")
    hand, text, choice = on_disk().blocks
    assert text.form["words"] == "Low cards win.\n\nMostly."
    assert len(page.cards) == 3
    page.press("down", hand.id).press("up", choice.id)
    page.press("edit", text.id).press("save", form=text.id, heading="Second")
    assert [each.id for each in on_disk().blocks] == [text.id, choice.id, hand.id]
    assert "Second Low cards win." in reloaded(page).text
    page.press("remove", hand.id).press("remove", "no").press("remove", "yes")
    assert len(on_disk().blocks) == 3
    page.press("remove", hand.id).press("remove", "yes")
    assert [each.kind for each in on_disk().blocks] == ["text", "choice"]


def test_typing_outlives_a_refusal_a_reload_and_going_back_but_reaches_no_pupil(laptop):
    page = laptop.page(Writer, "").press("change", form="new lesson", title="Half a", game="bridge")
    assert 'value="Half a"' in reloaded(page).html
    page = add(started(laptop), "choice", **CHOICE | {"answer 2": "trump", "reply 1": "Draw them"})
    assert "Two of the answers are the same" in page.text
    page = reloaded(page)
    assert "Draw them" in page.text
    assert "Not saved yet" in page.press("back").text
    assert "Draw them" not in the_file().read_text()
    page.press("edit", "choice").press("save", form="choice", **{"answer 2": "A spade"})
    assert on_disk().blocks[0].form["reply 1"] == "Draw them"
    assert "Not saved yet" not in page.text
    long = "word " * 1000
    assert "at most 4000" in add(page, "text", words=long).text
    assert long in reloaded(page).html
    assert long in page.press("discard", "ask").press("discard", "no").html
    assert "Not saved yet" not in page.press("discard", "ask").press("discard", "yes").text


def test_a_file_that_cannot_be_written_loses_nothing(laptop, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    page = started(laptop).press("edit", "text")
    with monkeypatch.context() as disk:
        disk.setattr("pathlib.Path.write_text", full)
        page.press("save", form="text", words="Keep me")
    assert "No space left on device" in page.text
    page.press("save")
    assert on_disk().blocks[0].form["words"] == "Keep me"


def test_two_tabs_keep_each_others_parts(laptop):
    one = add(started(laptop), "text", words="One")
    (first,) = on_disk().blocks
    two = reloaded(one).press("edit", first.id)
    add(one, "text", words="Two").press("remove", first.id).press("remove", "yes")
    two.press("save", form=first.id, words="Edited")
    assert [each.form["words"] for each in on_disk().blocks] == ["Two", "Edited"]


def test_the_teachers_own_answer_replaces_the_coachs(laptop):
    page = started(laptop, "bridge")
    assert "13" in add(page, "decision", hand="♠AK", ask="call").text
    page.press("save", form="decision", hand=HANDS["bridge"], why="We open light.")
    assert "The coach: 1♠" in page.text
    page.press("choose", "too").press("answer", "1NT")
    assert on_disk().blocks[0].right[0] == "1S"
    page.press("choose", "instead").press("answer", "pass").press("back")
    assert "Answer: Pass" in page.text
    (block,) = on_disk().blocks
    page.press("edit", block.id).press("save", form=block.id, prompt="Well?")
    assert on_disk().blocks[0].right == ("pass",)
    page.press("edit", block.id).press("save", form=block.id, calls="pass")
    assert "choose its answer again" in page.text
    assert on_disk().blocks[0].right == ()


def test_a_bury_of_the_teachers_is_right_in_any_order():
    deal = ask.with_kitty(HANDS["whist"], "♠9 ♥J ♦64 ♣K5", "4U", "spades")
    question = ask.Decided(deal, right=["♣K75 ♦964"], why="Two voids, nearly.")
    page = Browser().open(lambda: Asking(question_from(json.loads(json.dumps(question.data)))))
    assert not page.offered("hint")
    page.press("answer", picked=["AS", "KS", "8S", "4S", "2S", "9S"])
    assert "Not quite Your teacher's answer:" in page.text
    assert "Two voids, nearly." in page.text
    page.press("again").press("answer", picked=["4D", "5C", "9D", "KC", "6D", "7C"])
    assert "Right Your teacher's answer" in page.text


def test_cards_can_be_tapped_in_and_a_hand_set_to_play(laptop):
    page = (
        started(laptop, "bridge").press("edit", "hand").press("tap", form="hand", caption="Dummy")
    )
    page.press("tapped", picked=["2C", "AS"]).press("save")
    assert (page.cards, on_disk().blocks[0].form["caption"]) == (["AS", "2C"], "Dummy")
    add(page, "play", hand=HANDS["bridge"], contract="4S", by="E")
    assert "ask.PlayOut(" in the_file().read_text()


def test_a_draft_is_published_set_and_then_kept_from_deletion(laptop, store, school):
    page = add(started(laptop), "text", words="Words")
    assert "Add a question first" in page.press("publish").text
    assert course(own=True) == course()
    add(page, "score", bid="4U", won="10").press("publish")
    page.press("rename", form="title", title="Uptown <again>")
    own = course(own=True)[-1]
    assert (own.title, own.page) == ("Uptown <again>", f"lessons/own/{the_file().name}")
    work = store.assignments.create(school.group.id, "Week 2")
    store.assignments.save(replace(work, lessons=(Reading(own.page, own.title),)))
    assert "is set in “Week 2”" in page.press("withdraw").text
    assert "is set in “Week 2”" in page.press("delete", "ask").press("delete", "yes").text
    store.assignments.save(work)
    page.press("delete", "ask").press("delete", "yes")
    assert own_lessons.files() == {}


def test_a_written_lesson_shows_in_progress_and_the_gradebook(laptop, store, school):
    page = add(started(laptop, title="<i>Low</i> cards"), "score", bid="4U", won="10")
    add(page, "choice", **CHOICE).press("publish")
    own, query = course(own=True)[-1], f"class={school.group.id}"
    work = laptop.page(Teacher, f"{query}&tab=work", course(own=True)).press("new", title="Week 2")
    work.press("add").choose("source", "lessons").choose(f"lesson {own.page}", "on")
    work.press("up").press("state", "open")
    phone = joined(school, "Ann").browser

    def run_the_notebook():
        _, imports, *cells, _ = ("".join(c["source"]) for c in read_cells())
        exec(imports, names := {})
        return [Asking(eval(cell, names)) for cell in cells]

    def read_cells():
        return json.loads(the_file().read_text())["cells"]

    phone.open(run_the_notebook, own.page)[0].answer()
    assert "1 of 2" in laptop.page(Teacher, f"{query}&tab=marks", []).text
    phone.open(run_the_notebook, own.page)[1].answer()
    progress = phone.open(lambda: Progress(course(own=True)), "app/progress.ipynb")
    assert "&lt;i&gt;Low&lt;/i&gt; cards" in progress.html
    assert this_visit().place(own.page)["done"]


def test_a_lesson_is_shown_only_to_its_teachers_pupils(laptop, store, school):
    colleague, key = Staff(store.records).add("Bo")
    add(started(Device(key), title="From Bo"), "choice", **CHOICE).press("publish")
    add(started(laptop, title="From the host"), "choice", **CHOICE).press("publish")
    theirs = TeacherStore(store.records, colleague.id).classes.create("Friday")
    friday = Device(store.classes.invitation(theirs).token).class_page(theirs)
    phones = joined(school, "Ann").browser, friday.press("join", name="Cy").browser, Browser()

    def shown():
        pages = [
            [phone.open(partial(page, course(own=True))).html for page in (Welcome, Progress)]
            for phone in phones
        ]
        found = [[set(re.findall("From (Bo|the host)", html)) for html in each] for each in pages]
        assert all(home == progress for home, progress in found)
        return [home for home, _ in found]

    assert shown() == [{"the host"}, {"Bo"}, {"the host"}]
    Staff(store.records).remove(colleague.id)
    assert shown() == [{"the host", "Bo"}] * 3


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_a_lesson_can_play_by_a_classs_rules(laptop, store, school, game):
    assert "Rules and conventions" not in laptop.page(Writer, "").text
    agreed = {"rules": whist.Rules(jokers=1, set_to_defenders=True)}
    agreed |= {
        "bridge_rules": bridge.Rules(scoring="duplicate"),
        "system": bridge.System(texas=True),
    }
    group = change_class(store, school.group, **agreed)
    page = laptop.page(Writer, "")
    assert "As in Tuesday" in page.text
    page.press("create", form="new lesson", title="Ours", game=game, like=group.id)
    add(page, "score", bid="4U", contract="2H", won="8")
    add(page, "decision", hand=HANDS[game], ask="call")
    assert not page.panel.problem

    title, imports, *cells, _ = (
        "".join(cell["source"]) for cell in json.loads(the_file().read_text())["cells"]
    )
    exec(imports, names := {})
    score, call = (eval(cell, names) for cell in cells)
    assert "This lesson plays by" in title
    assert score.rules == call.rules == group.rules_for(game)
    assert call.system == {"bridge": group.system}.get(game)
    assert notebook.received(notebook.shared(on_disk()).encode()).terms == on_disk().terms


def test_trying_a_lesson_keeps_nothing(store):
    for trying in (True, False):
        page = Browser().open(lambda: Asking(ask.Score("4U", 10)), "lessons/own/a.ipynb")
        this_visit().trying = trying
        assert "Right" in page.answer().text
        assert (len(this_visit().answers()), len(this_visit().places())) == (not trying,) * 2


@pytest.mark.parametrize("title", ["../../app/home", "CON", "שלום", "a#b?c%d\\e", *ODD_LINES[4:6]])
def test_a_title_is_never_a_path(laptop, title):
    page = started(laptop, title=title).press("download")
    assert the_file().parent == own_lessons.copies() / own_lessons.FOLDER
    for name in (the_file().name, *laptop.downloads):
        assert name.removesuffix(".ipynb").replace("-", "").isalnum()
        assert name.isascii()
    assert title in page.text


@pytest.mark.parametrize("game", HANDS)
def test_a_file_opens_as_a_draft_with_every_part_to_edit(laptop, game):
    theirs = replace(lesson(game, ODD_LINES[0]), author="another", listed=True)
    data = notebook.write(theirs).encode()
    page = laptop.page(Writer, "")
    assert "too big" in page.press("upload", 2**30).text
    assert "cut short" in page.press("upload", 500, file=data[:500]).text
    page.press("upload", len(data), file=data)
    assert (on_disk().blocks, on_disk().listed) == (theirs.blocks, False)
    for block in theirs.blocks:
        assert "<script" not in page.html + page.press("edit", block.id).html
        page.press("back")
    (sent,) = page.press("download").browser.downloads.values()
    assert sent == notebook.shared(theirs)


def test_a_change_made_in_jupyterlab_is_never_overwritten(laptop):
    page = add(started(laptop), "text", words="Mine").press("edit", "text")
    path, saved = the_file(), json.loads(the_file().read_text())
    saved["cells"][2]["source"] = ["Changed in the lab"]
    path.write_text(json.dumps(saved))
    assert "changed in JupyterLab" in page.press("save", form="text", words="More").text
    page = reloaded(page)
    assert not page.offered("edit") + page.offered("download")
    assert "Changed in the lab" in path.read_text()
    page.press("publish")
    assert json.loads(path.read_text())["cells"] == saved["cells"]
    assert "(copy)" in page.press("copy").text
    assert "More" in page.press("edit", "text").text


def test_a_lesson_deleted_elsewhere_says_so(laptop):
    page = started(laptop)
    the_file().unlink()
    assert "not among yours" in page.press("edit", "text").text
    assert "not among yours" in reloaded(page).text


def test_nothing_is_shown_or_done_without_a_key(laptop, school):
    name = started(laptop).browser.address.partition("?")[2]
    page = Device(school.invitation.token).page(Writer, name)
    page.press("create", title="Mine", game="whist")
    assert "needs a teacher's key" in page.text
    assert "Low cards" not in str(page.browser.heard)
    assert len(own_lessons.files()) == 1


def test_each_teacher_has_their_own_lessons_until_they_are_removed(laptop, store):
    staff = Staff(store.records)
    (ann, anns_key), (bob, bobs_key) = staff.add("Ann"), staff.add("Bob")
    hers = add(started(Device(anns_key)), "score", bid="4U", won="10").press("publish")
    query = hers.browser.address.partition("?")[2]

    def offered(teacher_id):
        return len(Folder(store.records, teacher_id).offered(course(own=True))) - len(course())

    assert on_disk().author == ann.id
    assert [offered(ann.id), offered(bob.id), offered(HOST.id)] == [1, 0, 0]
    for other in (Device(bobs_key), laptop):
        page = other.page(Writer, query)
        page.press("download").press("delete", "ask").press("delete", "yes").press("open")
        assert "Low cards" not in str(other.heard)
    staff.remove(ann.id)
    assert "needs a teacher's key" in hers.press("withdraw").text
    assert offered(HOST.id) == 1
    assert "Low cards" in laptop.page(Writer, "").text
