"""The line by which a page says which rules are in force, and leads to choosing them."""

from urllib.parse import urlencode

import htpy as h

from oversix.engine.agreements import Agreement
from oversix.engine.games import BRIDGE, WHIST
from oversix.exercises.session.my_rules import PAGE, MyRules, changes_in
from oversix.exercises.session.visit import this_visit

# A Bridge hand states its own vulnerability, so the table's scoring changes nothing in it.
BEAR_ON_A_HAND: dict[str, tuple[str, ...]] = {WHIST: ("rules", "bidding"), BRIDGE: ("bidding",)}


def rules_line(game: str, words: str, label: str = "My table's rules") -> h.Element:
    here = this_visit().page
    address = f"{'../' * here.count('/')}{PAGE}?{urlencode({'back': here})}#{game}"
    return h.p(".o6-rules-line.o6-plain", data_key="rules")[
        words, " ", label and h.a(href=address)[label]
    ]


def following(game: str, *mine: Agreement) -> h.Element:
    """For a page that goes by these agreements of the learner's."""
    if changes := changes_in(*mine):
        return rules_line(game, f"At your table: {changes}.", "Change")
    return rules_line(game, "Play it differently?", "Set your table's rules")


def _in_a_hand(game: str, rules: MyRules) -> tuple[Agreement, ...]:
    return tuple(getattr(rules, each) for each in BEAR_ON_A_HAND[game])


def friends_rules(game: str, theirs: MyRules) -> h.Element | None:
    """To be read before a hand that came by a link, unless the learner plays the same way."""
    used = _in_a_hand(game, theirs)
    if used == _in_a_hand(game, this_visit().my_rules(game)):
        return None
    return rules_line(game, f"As your friend plays it: {changes_in(*used) or used[0].usual}.", "")


def following_in_hands(game: str) -> h.Element:
    """For a page of single hands."""
    return following(game, *_in_a_hand(game, this_visit().my_rules(game)))


def in_force(
    game: str, what: str, used: tuple[Agreement, ...], mine: tuple[Agreement, ...]
) -> h.Element:
    """For a game, sheet or round, which may have rules of its own."""
    if used == mine:
        return following(game, *mine)
    rules = changes_in(*used) or " and ".join(each.usual for each in used[:1])
    return rules_line(game, f"{what} does not go by your table's rules. Here: {rules}.")
