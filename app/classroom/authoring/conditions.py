"""A class's house rules and scoring method govern its questions, or the question says otherwise."""

from dataclasses import replace

from oversix.app.classroom.authoring.games import SETTINGS
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine import serialise
from oversix.engine.errors import BadInput, IllegalMove


def caveat(item: Item, group: Class) -> str:
    """What this question assumes that the class does not play; nothing if they agree."""
    other = "; ".join(item.ask().departures(group.rules_for(item.game)))
    return other and SETTINGS[item.game].caveat.format(other)


def fitted(item: Item, group: Class) -> Item:
    """The item under the class's conditions, to be graded afresh; or itself, if it can't be."""
    if not caveat(item, group):
        return item
    try:
        question = item.ask().under(group.rules_for(item.game))
        for answer in item.accepted:
            serialise.unpack(question.data["deal"]).after(answer.split())
    except (BadInput, IllegalMove):  # such as a bid of 3 where the lowest is 4
        return item
    return item if question is item.ask() else replace(item, question=question.data, advice=None)


def in_force(item: Item, group: Class) -> str:
    """A line to show with the question, when its conditions are not the usual ones."""
    rules = group.rules_for(item.game)
    unusual = SETTINGS[item.game].unusual if "deal" in item.question and rules.changes else ""
    return caveat(item, group) or unusual.format(rules)
