"""Menus for the house rules of Bid Whist, and the names of the Bridge scoring methods."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import htpy as h

from oversix.engine.bridge.methods import Scoring
from oversix.engine.whist.rules import CHOICES, Rules
from oversix.widgets.controls import menu

METHODS = {str(method): method.label for method in Scoring}
# Each house rule's title, and a few words for each of its choices, in the engine's order.
_WORDS = {
    "name_before_kitty": ("Trump is named", "After seeing the kitty", "Before seeing it"),
    "lowest_bid": ("The lowest bid",),
    "downtown_outranks": ("Downtown against Uptown", "Outranks it", "Is equal"),
    "dealer_needs": ("The dealer takes it with", "The same number", "The same bid", "A higher bid"),
    "sport_kitty": ("With a trump, the kitty is", "Not shown", "Shown to all"),
    "joker_goes_first": ("A No Trump joker", "May be kept", "Must go at the first chance"),
    "extra_books_score": ("A made bid scores", "Every book over six", "Only the bid"),
    "boston_wins": ("A Boston", "Scores as usual", "Wins the game"),
    "game": ("Game, up or down",),
}


def house_rules(rules: Rules) -> h.Element:
    menus = []
    for name, choices in CHOICES.items():
        title, *words = _WORDS[name]
        labels = dict(zip(map(str, choices), words or map(str, choices), strict=True))
        menus.append(menu(title, name, labels, str(getattr(rules, name))))
    return h.div(".o6-fields")[menus]


def read_rules(fields: Mapping[str, str], rules: Rules) -> Rules:
    """These rules, changed as the menus say."""
    chosen: dict[str, Any] = {
        name: value
        for name, choices in CHOICES.items()
        for value in choices
        if str(value) == fields.get(name)
    }
    return replace(rules, **chosen)
