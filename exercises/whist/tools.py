"""Bid Whist things to tinker with."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from oversix.engine import whist
from oversix.engine.agreements import Part
from oversix.engine.cards import Hand
from oversix.engine.errors import BadInput
from oversix.engine.games import WHIST
from oversix.engine.notation import MIDDLING, assumed, read_hand
from oversix.engine.ranking import read_ranking
from oversix.engine.whist.bidding_rule import taught_call
from oversix.engine.whist.bids import call_label
from oversix.engine.whist.counting import Count, best_count
from oversix.engine.whist.rules import HAND_SIZE, STANDARD
from oversix.engine.words import counted
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.tricks import played_under
from oversix.exercises.session.my_rules import briefly
from oversix.exercises.tools.one_trick import OneTrick, ranking_switches, ranking_values
from oversix.exercises.tools.tool import Tool, read_count
from oversix.exercises.whist.positions import SAMPLE_HAND, sample_hand, to_bid
from oversix.widgets.controls import aside, columns, entry, felt, pad, row, submit, switch
from oversix.widgets.felt.cards import fan
from oversix.widgets.felt.table import bar
from oversix.widgets.sheet import working

SEATS_SHOWN = {
    "First to speak": "",
    "Second, after a pass": "pass",
    "Dealer, over their 4": "pass pass 4U",
    "Dealer, over their 5": "pass pass 5U",
}


class BookTurner(OneTrick):
    """The same four cards under any trump and direction: `BookTurner("♥K ♥3 LJ ♣9")`."""

    prompt = "Change the trump or the direction, and watch the book change hands."
    directions = True

    def __init__(self, cards: str, trump: str | None = None, direction: str = "uptown") -> None:
        super().__init__(WHIST, cards, trump, direction)


class HandCounter(Tool):
    """Any twelve cards, counted for any trump and direction."""

    prompt = "Count a hand: change a card, the trump or the direction."

    def __init__(
        self,
        hand: str = SAMPLE_HAND,
        trump: str | None = "S",
        direction: str = "uptown",
        *,
        rules: whist.Rules = STANDARD,
    ) -> None:
        self._rules, hand = rules, sample_hand(rules) if hand == SAMPLE_HAND else hand
        super().__init__(WHIST, hand=hand, **ranking_values(trump, direction))

    def fields(self, values: Mapping[str, str]) -> h.Node:
        return [
            entry("Twelve cards (As, 10h, ♦KQ4, big joker)", "hand", values["hand"]),
            row(submit("Count it", "change")),
            ranking_switches(values),
        ]

    def outcome(self, values: Mapping[str, str]) -> tuple[h.Node, str]:
        hand = read_hand(values["hand"], size=HAND_SIZE, small=MIDDLING)
        ranking = read_ranking(values["trump"], values["direction"])
        count = Count.of(hand, ranking)
        says = counted(len(count.sure), "sure book")
        if ranking.trump:
            says += f" + {counted(len(count.trumps), 'trump')} = {count.total}"
        cards = fan(ranking.sort(hand), ranking, marks=dict.fromkeys(count.sure, "sure"))
        shown = felt(bar(h.b[played_under(ranking, WHIST)]), cards)
        said = [aside(taken) if (taken := assumed(values["hand"], hand)) else None, h.p[says, "."]]
        return [
            shown,
            pad(said, _by_the_rule(hand, self._rules)),
        ], says


def _by_the_rule(hand: Hand, rules: whist.Rules) -> h.Node:
    """What the taught rule makes of the hand, whichever way it is being looked at."""
    best = best_count(hand)
    rows = [
        h.tr[
            h.th(scope="row")[seat],
            h.td[call_label(taught_call(to_bid(hand, after, rules=rules).view(YOU)))],
        ]
        for seat, after in SEATS_SHOWN.items()
    ]
    said = f"Its best count is {best.total}, in {best.ranking}. The rule bids:"
    house = briefly(map(rules.words, rules.differences(STANDARD)))
    caveat = house and aside(f"The rule was made for the standard rules, but here {house}.")
    return [h.p[said], h.table(".o6-sheet")[h.tbody[rows]], caveat]


class Calculator(Tool):
    """Explains any result."""

    kicker = "Calculator"
    prompt = "Score any hand of Bid Whist."

    def __init__(
        self, bid: str = "4 Uptown", books: int = 11, *, rules: whist.Rules = STANDARD
    ) -> None:
        self._rules = rules
        super().__init__(
            WHIST, bid=bid, books=books, made="books" if rules.extra_books_score else "bid"
        )

    def fields(self, values: Mapping[str, str]) -> h.Node:
        made = {"books": "Every book over six", "bid": "Only the bid"}
        return [
            columns(
                entry("Bid", "bid", values["bid"], "5 low"),
                entry("Books, with the kitty", "books", values["books"], number=True),
            ),
            switch("A made bid scores", "made", made, values["made"]),
            row(submit("Work it out", "change")),
        ]

    def outcome(self, values: Mapping[str, str]) -> tuple[h.Node, str]:
        if not values["bid"].strip():
            raise BadInput("Type the bid, such as 4 Uptown, 5 low or 3 No Trump.")
        rules = replace(self._rules, extra_books_score=values["made"] != "bid")
        score = whist.score(values["bid"], read_count(values["books"], "books"), rules=rules)
        scoring = briefly(map(rules.words, rules.differences(STANDARD, Part.SCORING)))
        return pad(working(score), scoring and aside(f"Here {scoring}.")), str(score)
