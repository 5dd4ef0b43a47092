"""The coach's work on an assignment, done before any pupil sees it."""

from dataclasses import replace

from oversix.app.classroom.items import Item
from oversix.engine import coach
from oversix.exercises import bank
from oversix.exercises.questions import graded
from oversix.exercises.questions.decision import Decide

EFFORT = 2.0


def grade(item: Item) -> Item:
    """With advice on every answer that a pupil could give. A hand of the bank has it already."""
    if item.is_graded:
        return item
    question = item.ask()
    assert isinstance(question, Decide)
    view, entry = question.view, bank.entry(item.skill, item.key)
    if question.by_rule():
        # Every call is marked, but only the tempting ones are worth listing beside a pupil's.
        shown = graded.to_data(coach.advise(view))
        listed = {option["move"] for option in shown["options"]}
        every = graded.to_data(graded.grade(view, 1.0))["options"]
        advice = shown | {"others": [option for option in every if option["move"] not in listed]}
    elif entry and entry.advice:
        advice = entry.advice
    else:
        advice = graded.to_data(graded.grade(view, EFFORT))
    return replace(item, advice=advice)
