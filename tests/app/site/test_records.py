"""The records of a device, with a stand-in for the browser's storage."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support.images import image_of
from support.pressing import Browser

from oversix.app.site.browser import records as device
from oversix.exercises.quiz import Quiz
from oversix.exercises.records import Answer, RecordsError, open_records, schema
from oversix.exercises.records.tables import Event, TableLog
from oversix.exercises.session.visit import this_visit

TESTS = Path(__file__).parents[2]
HERE = [device.TOKEN]


pytestmark = pytest.mark.usefixtures("empty_image")


def an_answer(key):
    about = {"source": "quiz", "game": "whist", "skill": "s", "question": {}}
    return Answer(**about, key=key, answer="", right=True, credit=1 / 3)


class Storage:
    image, full = None, False


class Tab:
    """Each `with` is one turn, as static/storage.js takes it."""

    def __init__(self, storage):
        self.storage, self.device = storage, device.ThisDevice()
        self.seen = self.unstored = None

    def begin(self):
        if self.storage.image is not None and self.storage.image is not self.seen:
            self.seen, self.unstored = self.storage.image, None
            self.device.load(self.seen)

    def __enter__(self):
        self.begin()
        return self.device.open()

    def __exit__(self, *error):
        self.unstored = self.device.changed() or self.unstored
        if self.unstored and not self.storage.full:
            self.seen = self.storage.image = self.unstored
            self.unstored = None
            self.device.stored()

    def jot(self, key):
        self.begin()
        assert self.device.blank
        self.device.jot([an_answer(key)], {"quiz": {"last": key}})
        self.__exit__()

    def answer(self, key):
        with self as records:
            learner = records.enrol(HERE).id
            records.add(learner, an_answer(key), ("quiz", {"last": key}))
        return learner

    def keys(self):
        with self as records:
            (learner,) = records.learners()
            return [answer.key for answer in records.answers(learner.id)]


@pytest.fixture
def storage():
    return Storage()


def test_two_tabs_take_turns_and_reading_stores_nothing(storage):
    first, second = Tab(storage), Tab(storage)
    for tab, key in zip([first, second] * 2, "abcd", strict=True):
        tab.answer(key)
    image = storage.image
    assert first.keys() == second.keys() == Tab(storage).keys() == list("abcd")
    assert storage.image is image


@pytest.mark.parametrize("begun", ["", "a"])
def test_what_could_not_be_stored_joins_what_another_tab_has_stored_since(storage, begun):
    first, second = Tab(storage), Tab(storage)
    if begun:
        first.answer(begun)
    storage.full = True
    first.answer("b")
    first.answer("c")
    storage.full = False
    second.answer("d")
    first.answer("e")
    second.answer("f")
    assert first.keys() == Tab(storage).keys() == list(begun + "bcdef")


@pytest.mark.parametrize("seed", range(16))
def test_no_answer_is_lost_or_doubled_however_tabs_and_a_full_disk_take_turns(storage, seed):
    chance, tabs, given = random.Random(seed), [Tab(storage) for _ in range(3)], []
    for key in "abcdefgh":
        tab, storage.full = chance.choice(tabs), chance.random() < 0.5
        tab.begin()
        if chance.random() < 0.3:
            with tab:
                continue
        (tab.jot if tab.device.blank else tab.answer)(key)
        given.append(key)
        if not tab.device.blank and chance.random() < 0.7:
            assert tab.keys()[-1] == key
    storage.full = False
    for tab in tabs:
        tab.begin()
        tab.__exit__()
    assert [tab.keys() for tab in (Tab(storage), *tabs)] == [given] * 4


def test_a_first_answer_is_stored_at_once_and_written_up_later(storage, monkeypatch):
    def page(tab):
        tab.begin()
        monkeypatch.setattr("oversix.exercises.records.device", tab.device)
        browser = Browser()
        browser.tokens = HERE
        return browser.open(lambda: Quiz("terms"))

    first = Tab(storage)
    quiz = page(first).answer()
    first.__exit__()
    assert "saved" not in quiz.text
    noted = storage.image
    assert len(json.loads(noted)["answers"]) == 1
    quiz.press("next").answer()
    first.__exit__()
    assert len(this_visit().answers()) == len(Tab(storage).keys()) == 2

    storage.image = noted  # as if the tab had been closed straight after the mark
    assert page(Tab(storage)).offered("next")
    assert len(this_visit().answers()) == 1


def test_a_game_that_went_two_ways_keeps_the_way_that_was_stored(storage):
    first, second = Tab(storage), Tab(storage)
    learner = first.answer("a")
    with first as records:
        table = TableLog(records).open(learner, "whist", Event("begin"))

    def move(tab, number, name):
        with tab as records:
            log = TableLog(records)
            assert log.append(table, number, [Event(name)], start=0, due=False, points=None)

    storage.full = True
    move(first, 1, "ours")
    move(first, 2, "ours again")
    first.answer("b")
    storage.full = False
    move(second, 1, "theirs")
    assert first.keys() == ["a", "b"]
    with second as records:
        assert [event.kind for event in TableLog(records).read(table, 0)] == ["begin", "theirs"]


def test_a_deleted_record_leaves_no_trace_and_is_not_brought_back(storage):
    first, second = Tab(storage), Tab(storage)
    for number in range(200):
        learner = first.answer(f"private {number}")
    storage.full = True
    first.answer("private too")
    storage.full = False
    with second as records:
        records.delete(learner)
    with first as records:
        assert records.learners() == []
    assert b"private" not in storage.image
    assert learner.encode() not in storage.image


def with_sql(statement):
    return image_of(device.EMPTY.read_bytes(), statement)


@pytest.mark.parametrize("version", ["0003", schema.VERSION])
def test_an_older_image_is_migrated_as_a_file_is(storage, version, tmp_path):
    sample = TESTS / f"exercises/records/samples/{version}.sqlite"
    storage.image = image_of(sample.read_bytes())
    (tmp_path / "copy.sqlite").write_bytes(sample.read_bytes())
    with Tab(storage) as records:
        assert records.learners()
    with Tab(storage) as records, open_records(tmp_path / "copy.sqlite") as served:
        for who in served.learners():
            assert json.dumps(records.export(who.id)) == json.dumps(served.export(who.id))
    assert records.database.changed() is None


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (
            lambda: with_sql("UPDATE oversix_version SET version_num = '9999'"),
            "newer",
        ),
        (
            lambda: with_sql("UPDATE oversix_version SET version_num = '0003'"),
            "damaged",
        ),
        (lambda: with_sql("DROP TABLE places"), "damaged"),
        (lambda: device.EMPTY.read_bytes()[:9000], "damaged"),
        (lambda: b"not a database" * 99, "damaged"),
        (lambda: b'{"answers": [{}]', "damaged"),
        (lambda: b"", "damaged"),
    ],
)
def test_an_image_that_cannot_be_used_is_left_as_it_is(storage, spoil, words):
    old = Tab(storage)
    old.answer("a")
    good, storage.image = storage.image, (bad := spoil())
    for tab in (old, old, Tab(storage)):
        with pytest.raises(RecordsError, match=words) as refusal:
            tab.answer("b")
        assert "whoever runs" not in refusal.value.public
    assert storage.image is bad
    storage.image = good
    assert old.keys() == ["a"]


def test_it_loads_no_more_than_it_needs():
    script = f"""
import pathlib, sys
from oversix.app.site.browser import records
from oversix.exercises.records import open_records
records.EMPTY = pathlib.Path({str(device.EMPTY)!r})
records.install(), records.load(None), records.changed()
from oversix.exercises.quiz import Quiz
from oversix.exercises import practice, welcome, whist, bridge
from support.images import image_of
from support.pressing import Browser
Browser().open(lambda: Quiz("terms")).answer()
assert records.changed()
assert "sqlalchemy" not in sys.modules
open_records().enrol(["a"])
unwanted = ("alembic", "sqlite_file", "postgres", "sqlalchemy.orm")
assert not [name for name in sys.modules if any(part in name for part in unwanted)]
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=TESTS)
