"""A card, and a hand of them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from math import ceil

import htpy as h

from oversix.engine import cards as held
from oversix.engine.cards import Card
from oversix.engine.errors import IllegalMove
from oversix.engine.notation import Cards, read_card, read_hand
from oversix.engine.ranking import Ranking, read_ranking
from oversix.widgets.controls import caption, confirm, felt, flag, pad
from oversix.widgets.panel import Chooser, Press

PHONE_ROW, WIDE_ROW = 7, 13  # the most cards that fit across
# Each mark's badge, and its words for a screen reader: colour is never the only signal.
MARKS = {
    "good": ("✓", "right"),
    "bad": ("✗", "wrong"),
    "winner": ("wins", "wins"),
    "sure": ("sure", "a sure book"),
    "new": ("kitty", "from the kitty"),
    "buried": ("bury", "buried"),
    "chosen": ("●", "chosen"),
}


def card(
    shown: Card,
    ranking: Ranking | None = None,
    *,
    act: str | None = None,
    verb: str = "Play",
    allowed: bool = True,
    dim: bool = False,
    picked: bool | None = None,
    mark: str | None = None,
    played_by: str | None = None,
    starts_row: bool = False,
) -> h.Element:
    """A picture; a button if it has an `act`; a toggle if `picked` is True or False."""
    trump = ranking is not None and ranking.is_trump(shown)
    badge, meaning = MARKS[mark] if mark else (None, None)
    common: dict[str, h.Attribute] = {
        "class": [
            "o6-card",
            {"o6-trump": trump, "o6-dim": dim, "o6-row-start": starts_row},
            mark and f"o6-{mark}",
        ],
        "aria-label": ", ".join(filter(None, (shown.name, "trump" if trump else None, meaning))),
        "data-card": shown,
        "data-key": shown,
        "data-badge": badge,
        "data-from": played_by,
    }
    if picked is None and act is None:
        return h.span(common, role="img")
    common |= {"type": "button", "value": shown}
    if picked is not None:
        return h.button(common, data_pick=True, aria_pressed=flag(picked))
    careful, refused = f"{verb} {shown.label}" if verb else None, None if allowed else "true"
    return h.button(common, data_act=act, data_careful=careful, aria_disabled=refused)


def _rows_of_whole_suits(cards: Sequence[Card], ranking: Ranking) -> list[list[Card]]:
    """Rows for a phone. A suit that is split over two is hard to count."""
    rows: list[list[Card]] = [[]]
    for _, run in groupby(cards, ranking.suit_of):
        suit = list(run)
        if rows[-1] and len(rows[-1]) + len(suit) > PHONE_ROW >= len(suit):
            rows.append([])
        for each in suit:
            if len(rows[-1]) == PHONE_ROW:
                rows.append([])
            rows[-1].append(each)
    return rows


def fan(
    cards: Sequence[Card],
    ranking: Ranking | None = None,
    *,
    label: str = "Your hand",
    act: str | None = None,
    verb: str = "Play",
    legal: Collection[str] | None = None,
    picked: Collection[str] | None = None,
    marks: Mapping[Card, str] | None = None,
    spare_row: bool = False,
) -> h.Node:
    """A hand, in the order given. Cards outside `legal` still report, to be told why not.

    With `spare_row` it may take one row more on a phone, to keep its suits whole.
    """
    if not cards:
        return None
    narrow, wide = (ceil(len(cards) / ceil(len(cards) / most)) for most in (PHONE_ROW, WIDE_ROW))
    rows = _rows_of_whole_suits(cards, ranking or Ranking())
    if len(rows) <= ceil(len(cards) / PHONE_ROW) + spare_row:
        narrow = max(map(len, rows))
    else:
        rows = []
    faces = [
        card(
            each,
            ranking,
            act=act,
            verb=verb,
            allowed=legal is None or each in legal,
            dim=bool(legal) and each not in (legal or ()),
            picked=None if picked is None else each in picked,
            mark=(marks or {}).get(each),
            starts_row=any(each == row[0] for row in rows),
        )
        for each in cards
    ]
    look = ["o6-fan", "o6-seven" if narrow == PHONE_ROW else None]
    style = f"--narrow:{narrow};--wide:{wide}"
    return h.div(
        class_=look, style=style, role="group", aria_label=label, data_key=label, data_rove=True
    )[faces]


def arranged(cards: Sequence[Card], ranking: Ranking | None) -> held.Hand:
    """Sorted by the contract. Until one is named, jokers come first and aces are high."""
    if ranking:
        return ranking.sort(cards)
    return held.Hand(sorted(Ranking().sort(cards), key=lambda each: not each.is_joker))


def pile(count: int, label: str) -> h.Element:
    """Cards face down."""
    style = f"--narrow:{count};--wide:{count}"
    return h.div(".o6-fan.o6-pile", style=style, role="img", aria_label=label, data_key="pile")[
        [h.span(".o6-card.o6-back") for _ in range(count)]
    ]


class Hand(Chooser):
    """Any cards, sorted by the contract: `Hand("BJ ♠AKQ ♥94", trump="S")`.

    With `choices` (some of the cards, or True for all) one of them can be chosen.
    """

    def __init__(
        self,
        cards: Cards,
        trump: str | None = None,
        direction: str = "uptown",
        *,
        choices: Cards | bool = False,
        title: str = "",
    ) -> None:
        self._ranking = read_ranking(trump, direction)
        named = trump is not None or self._ranking != Ranking()
        self._cards = arranged(read_hand(cards), self._ranking if named else None)
        every = self._cards if choices else ()
        self._choices = every if isinstance(choices, bool) else read_hand(choices)
        self._title = title
        super().__init__()

    def draw(self) -> h.Node:
        act = "choose" if self._choices else None
        marks = {self.choice: "chosen"} if self.choice else None
        hand, order = self._cards, self._ranking
        label, legal = self._title or "Hand", self._choices or None
        cards = fan(hand, order, label=label, act=act, verb="Choose", legal=legal, marks=marks)
        title = self._title and caption(self._title)
        return [felt(title, cards, act and confirm("Tap a card")), pad(self.refusal())]

    def act_choose(self, press: Press) -> None:
        chosen = read_card(press.value)
        if chosen not in self._choices:
            raise IllegalMove(f"The {chosen.label} can't be chosen here.")
        self.report(chosen)

    def describe(self) -> str:
        return ": ".join(filter(None, (self._title, self._cards.label)))
