"""A class's rules and convention card govern its questions, or the question says otherwise."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

from oversix.app.classroom.authoring.games import SETTINGS, on_card
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine import bridge, serialise
from oversix.engine.bridge.auction import Auction
from oversix.engine.errors import BadInput, IllegalMove
from oversix.exercises.bridge.meanings import meanings
from oversix.exercises.session.my_rules import briefly, changes_in


def terms_of(group: Class, game: str) -> str:
    return "; ".join(filter(None, (str(group.rules_for(game)), SETTINGS[game].card(group.system))))


@lru_cache(256)
def _says_the_same(auction: Auction, system: bridge.System) -> bool:
    return meanings(auction) == meanings(replace(auction, system=system))


def _off_card(item: Item, group: Class) -> bridge.Deal | None:
    """Its deal, if the class's card would bear on it and is not the one that it has."""
    question = item.ask()
    if question.system in (None, group.system) or not item.deal:
        return None
    deal = cast(bridge.Deal, item.deal)  # no other has a system
    settled = deal.play and (question.calls == "none" or _says_the_same(deal.auction, group.system))
    return None if settled or question.marked_by == "author" else deal


def _rules_caveat(item: Item, group: Class) -> str:
    other = "; ".join(item.ask().departures(group.rules_for(item.game)))
    return other and SETTINGS[item.game].caveat.format(other)


def caveat(item: Item, group: Class) -> str:
    """What this question assumes that the class does not play; nothing if they agree."""
    card = ""
    if deal := _off_card(item, group):
        other = briefly(map(deal.system.words, deal.system.differences(group.system)))
        card = f"Not the class's card: this one has {other}."
    return f"{_rules_caveat(item, group)} {card}".strip()


def _on_card(item: Item, group: Class) -> Item:
    """Calls that the card would read otherwise would mislead, unless they are a file's own."""
    deal, question = _off_card(item, group), item.ask()
    if not (deal and (question.board or _says_the_same(deal.auction, group.system))):
        return item
    return replace(
        item, question=question.remade(deal=on_card(deal, group.system)).data, advice=None
    )


def fitted(item: Item, group: Class) -> Item:
    """The item under the class's conditions, to be graded afresh; or itself, if it can't be."""
    item = _on_card(item, group)
    if not _rules_caveat(item, group):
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
    question, card = item.ask(), ""
    if question.system and group.system.changes and question.marked_by != "author":
        card = f"The class's card: {changes_in(group.system)}."
    return caveat(item, group) or unusual.format(rules) or card
