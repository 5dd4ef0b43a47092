import re

import pytest
from click.testing import CliRunner
from support import ROOT

from oversix.app.cli import main
from oversix.app.cli.copying import copy_lesson
from oversix.exercises.study import own_lessons


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setattr(own_lessons, "workspace", lambda: tmp_path)
    return tmp_path / own_lessons.FOLDER


def test_a_second_copy_leaves_the_first_as_it_was(own):
    said = CliRunner().invoke(main, ["copy-lesson", "Bridge", "2"]).output
    (first,) = own.iterdir()
    assert first.name in said
    lesson, _ = own_lessons.read(first)
    assert (lesson.game, lesson.title.endswith("(my copy)")) == ("bridge", True)
    first.write_text("my changes")
    CliRunner().invoke(main, ["copy-lesson", "bridge", "2"])
    assert (first.read_text(), len(list(own.iterdir()))) == ("my changes", 2)


def test_a_lesson_that_is_not_there_is_refused(own):
    result = CliRunner().invoke(main, ["copy-lesson", "whist", "0"])
    assert (result.exit_code, own.exists()) == (1, False)
    assert "The Bid Whist lessons are 1 to" in result.output


def test_every_link_in_a_copy_still_leads_somewhere(own):
    for original in ROOT.glob("lessons/*/[01]*.ipynb"):
        links = re.findall(r"\]\(([^)#?]+\.ipynb)", copy_lesson(original, own).read_text("utf-8"))
        assert links
        for link in links:
            assert (ROOT / own_lessons.FOLDER / link).resolve().exists(), (original.name, link)
