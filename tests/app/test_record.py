"""A record is brought back from a file, joined to another, and given a link."""

import json
import re

import pytest
from support import ROOT
from support.pressing import Browser

from oversix.app.record import MyRecord
from oversix.exercises.practice import Practice
from oversix.exercises.progress import Progress
from oversix.exercises.quiz import Quiz
from oversix.exercises.records import open_records
from oversix.exercises.records.invitations import Links
from oversix.exercises.session.visit import this_visit
from oversix.exercises.welcome import Welcome
from oversix.lessons import course

RELEASED = (ROOT / "tests" / "released" / "learner-export.json").read_bytes()
COUNT = len(json.loads(RELEASED)["answers"])
pytestmark = pytest.mark.usefixtures("empty_records")


def upload(page, content):
    return page.press("upload", len(content), file=content)


def home(browser):
    return browser.open(lambda: Welcome(course()))


def changed(*path, to):
    data = part = json.loads(RELEASED)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = to
    return json.dumps(data).encode()


def test_the_first_release_s_export_comes_back_whole_and_only_once(each_backend):
    browser = Browser()
    page = upload(browser.open(MyRecord), RELEASED)
    assert "Add Ann's record to yours?" in page.text
    assert this_visit().learner is None
    assert f"Added {COUNT} answers." in page.press("add").text
    for encoding in ("utf-8-sig", "utf-16"):
        again = upload(page, RELEASED.decode().encode(encoding)).press("add")
        assert f"Added 0 answers. You had {COUNT} already." in again.text

    progress = browser.open(lambda: Progress(course())).press("json")
    assert "Ann" in progress.text
    now, then = json.loads(browser.downloads["oversix-record.json"]), json.loads(RELEASED)
    assert (now["answers"], now["places"]) == (then["answers"], then["places"])
    assert "Review" in browser.open(Practice, "exercises/practice.ipynb#mistakes").text
    assert "of 10" in browser.open(lambda: Quiz("rules"), "exercises/rules-quiz.ipynb").text


WRONG = next(n for n, each in enumerate(json.loads(RELEASED)["answers"]) if not each["right"])
BAD = {
    "empty": (b"", "not a saved record"),
    "spreadsheet": (b"name,at_utc\r\nAnn,2027", "spreadsheet can't"),
    "a list": (b"[]", "not a saved record"),
    "deep": (b"[" * 100_000, "not a saved record"),
    "cut short": (RELEASED[:5000], "cut short or spoilt at line"),
    "newer": (changed("version", to=2), "newer oversix"),
    "no answers": (changed("answers", to=None), "“answers” should be a list"),
    "credit": (changed("answers", 2, "credit", to=7), "Answer 3 in that record"),
    "nan": (changed("answers", 2, "credit", to=float("nan")), "spoilt"),
    "huge": (changed("answers", 2, "credit", to=10**400), "should be a number"),
    "right": (changed("answers", 0, "right", to="false"), "true or false"),
    "nul": (changed("answers", 0, "answer", to="\0"), "should be text"),
    "half a letter": (changed("answers", 0, "question", "x", to="\ud800"), "spoilt"),
    "time": (changed("answers", 0, "at", to="noon"), "should be a time"),
    "future": (changed("answers", 0, "at", to="2999-01-01"), "dated 2999-01-01"),
    "game": (changed("answers", 0, "game", to="euchre"), "whist or bridge"),
    "skill": (changed("answers", WRONG, "skill", to="juggling"), "can't be asked here"),
    "question": (changed("answers", WRONG, "question", "x", to=1), "can't be asked here"),
    "lesson": (changed("places", 0, "state", "of", to="all"), "Place 1 in that record"),
}


@pytest.mark.parametrize(("content", "why"), BAD.values(), ids=BAD)
def test_a_bad_file_is_explained_and_stores_nothing(content, why):
    page = upload(Browser().open(MyRecord), content)
    assert why in page.text
    page.press("add")
    assert this_visit().records.learners() == []


def test_a_file_that_is_too_big_is_refused_by_its_size():
    assert "too big" in Browser().open(MyRecord).press("upload", 10**9).text


def test_two_records_on_one_device_become_one_after_a_yes():
    browser = Browser()
    upload(browser.open(MyRecord), RELEASED).press("add")
    home(browser).press("add", name="Annie")
    browser.open(lambda: Quiz("terms")).answer()
    page = browser.open(MyRecord)
    (ann,) = page.offered("merge")
    stranger = Browser().open(MyRecord).press("show").press("merge", ann).press("merge", ann)
    assert "0 answers" in stranger.text
    page = browser.open(MyRecord).press("merge", ann)
    assert "Annie: 1 answer." in page.text
    assert f"Annie: {COUNT + 1} answers." in page.press("merge", ann).text
    assert home(browser).offered("switch") == []


def test_replacing_the_link_signs_every_other_browser_out():
    browser, lost = Browser(), Browser()
    home(browser).press("name", name="Ann")
    page = browser.open(MyRecord)
    assert "/me/" not in page.html
    old = re.search(r"/me/([\w-]+)", page.press("show").text)[1]
    assert old in browser.open(MyRecord).press("show").text
    with open_records() as records:
        links, lost.tokens = Links(records), ["the-token-of-a-lost-phone"]
        links.follow(links.find(old.lower().replace("-", " ")), lost.tokens)
        assert "Hello, Ann" in home(lost).text
        page = browser.open(MyRecord).press("show").press("replace").press("replace", "yes")
        assert links.find(old) is None
        assert links.find(re.search(r"http\S+", page.text)[0]).learner.name == "Ann"
    assert "Hello, Ann" not in home(lost).text
    assert "Hello, Ann" in home(browser).text
