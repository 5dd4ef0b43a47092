"""A practice hand in a link: its cards, and never its place in a bank that may be made again."""

from collections.abc import Iterable, Mapping
from typing import Any

from oversix.engine.errors import BadInput
from oversix.exercises import bank
from oversix.exercises.links.contents import read_deal, write_deal
from oversix.exercises.questions.decision import Decide, decide
from oversix.exercises.questions.question import Question, question_from
from oversix.exercises.records import Answer
from oversix.exercises.study.kept import Item
from oversix.exercises.study.skills import SKILLS

COUNTING = "whist.SureBooks"  # the one kind that has no deal
DAILY = "app/daily.ipynb"


def can_share(item: Item, answers: Iterable[Answer]) -> bool:
    """A past mistake may be any question at all, or a hand that others have yet to play."""
    first = (each for each in answers if each.key == item.key)
    if any(each.source == "class" or each.page == DAILY for each in first):
        return False
    kind = item.question["kind"]
    return item.skill in SKILLS and (kind.endswith(".Decide") or kind == COUNTING)


def write_hand(skill: str, question: Question, *, graded: bool) -> dict[str, Any]:
    """A hand that is not `graded` for its skill is marked as the coach would mark any."""
    if isinstance(question, Decide):
        return {"skill": skill, "graded": graded, "deal": write_deal(question.deal)}
    return {"skill": skill, "count": {k: v for k, v in question.data.items() if k != "kind"}}


def read_hand(data: Mapping[str, Any]) -> Question:
    if "count" in data:
        named = {name: data["count"][name] for name in data["count"] if name != "hint"}
        question = question_from(named | {"kind": COUNTING})
    else:
        question = decide(read_deal(data["deal"]))
    if SKILLS[data["skill"]].game != question.game:
        raise BadInput("That link's hand and its skill are of different games.")
    return question


def banked(skill: str, question: Question) -> bank.Entry | None:
    """By its cards, since the bank may word the question in a way of its own."""
    deal = question.data.get("deal")
    alike = (each for each in bank.entries(skill) if deal and each.question.get("deal") == deal)
    return bank.entry(skill, question.key) or next(alike, None)
