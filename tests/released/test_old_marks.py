"""Marks given by release 77d0132 stand, though calls are now marked another way.

`bidding-hand.json` is a line of that release's bank.
"""

import json
from pathlib import Path

from support.pressing import Browser, Shown

from oversix.app.classroom.items import Item
from oversix.exercises import bank
from oversix.exercises.practice import Practice
from oversix.exercises.progress import my_answers
from oversix.exercises.questions.asking import Asking

OLD = json.loads(Path(__file__).with_name("bidding-hand.json").read_bytes())


def test_a_class_item_is_marked_and_drawn_from_the_advice_stored_with_it():
    item = Item(OLD["question"], "bidding", advice=OLD["advice"])
    for option in OLD["advice"]["options"]:
        mark = item.mark(option["move"])
        assert (mark.right, mark.reason) == (option["verdict"] == "best", option["reason"])
    text = Shown(Asking(item.ask())).press("answer", "5U").text
    assert "5 Uptown mistake yours loses" in text
    assert "careful" not in text.lower()


def test_a_resumed_round_and_a_lesson_keep_the_mark_that_was_given(monkeypatch):
    browser, entry = Browser(), bank.Entry(**OLD)
    monkeypatch.setattr(bank, "entry", lambda skill, id: entry)
    pages = {
        "exercises/drills/bidding.ipynb": lambda: Practice("bidding"),
        "lessons/whist/03-bidding.ipynb": lambda: Asking(entry.ask()),
    }
    for page, make in pages.items():
        assert "The best choice" in browser.open(make, page).press("answer", "4U").text

    best, second, *rest = OLD["advice"]["options"]
    options = [second | {"verdict": "best"}, best | {"verdict": "mistake"}, *rest]
    entry = bank.Entry(**OLD | {"advice": OLD["advice"] | {"options": options}})
    for page, make in pages.items():
        assert "Marked right at the time" in browser.open(make, page).text
    assert list(my_answers()["right"]) == [True, True]
