"""A card, and a hand of them."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, groupby, pairwise

import htpy as h
from markupsafe import Markup

from oversix.engine import cards as held
from oversix.engine.cards import Card
from oversix.engine.errors import IllegalMove
from oversix.engine.notation import Cards, read_card, read_hand
from oversix.engine.ranking import Ranking, read_ranking
from oversix.widgets.controls import caption, confirm, felt, flag, pad
from oversix.widgets.panel import Chooser, Press

PHONE_ROW, WIDE_ROW = 7, 13  # the most cards that fit across, with a thumb's width for each
# Each mark's badge, and its words for a screen reader: colour is never the only signal.
MARKS = {
    "good": ("✓", "right"),
    "bad": ("✗", "wrong"),
    "missed": ("missed", "missed"),
    "winner": ("wins", "wins"),
    "sure": ("sure", "a sure book"),
    "new": ("kitty", "from the kitty"),
    "buried": ("bury", "buried"),
    "chosen": ("●", "chosen"),
}


@lru_cache(1024)  # most of a drawing is cards that have been drawn before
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
    place: str | None = None,
) -> Markup:
    """A picture; a button if it has an `act`; a toggle if `picked` is True or False."""
    trump = ranking is not None and ranking.is_trump(shown)
    badge, meaning = MARKS[mark] if mark else (None, None)
    common: dict[str, h.Attribute] = {
        "class": [
            "o6-card",
            {"o6-trump": trump, "o6-dim": dim},
            mark and f"o6-{mark}",
        ],
        "aria-label": ", ".join(filter(None, (shown.name, "trump" if trump else None, meaning))),
        "data-card": shown,
        "data-key": shown,
        "data-badge": badge,
        "data-from": played_by,
        "style": place,
    }
    if picked is None and act is None:
        return Markup(h.span(common, role="img"))
    common |= {"type": "button", "value": shown}
    if picked is not None:
        return Markup(h.button(common, data_pick=True, aria_pressed=flag(picked)))
    careful, refused = f"{verb} {shown.label}" if verb else None, None if allowed else "true"
    return Markup(h.button(common, data_act=act, data_careful=careful, aria_disabled=refused))


def rows_of_whole_suits(cards: Sequence[Card], ranking: Ranking, across: int) -> list[range]:
    """As few rows as will do, and as even. A suit that is split over two is hard to count.

    A suit too long for a row is held closer, and only its jokers may go on a row before it.
    """
    sizes: list[int] = []
    for _, run in groupby(cards, ranking.suit_of):
        suit = list(run)
        jokers = sum(each.is_joker for each in suit) if len(suit) > across else 0
        sizes += filter(None, (jokers, len(suit) - jokers))
    breaks = list(accumulate(sizes[:-1]))

    def longest(way: list[range]) -> int:
        """Of the rows that could be broken."""
        return max((len(row) for row in way if any(at in row[1:] for at in breaks)), default=0)

    for count in range(len(sizes)):
        ends = (pairwise((0, *chosen, len(cards))) for chosen in combinations(breaks, count))
        ways = [[range(*pair) for pair in way] for way in ends]
        if fitting := [way for way in ways if longest(way) <= across]:
            break
    return min(fitting, key=lambda way: sum(len(row) ** 2 for row in way))


def _place(at: int, rows: list[range], screen: str = "") -> str:
    """For the style sheet: a card's row, how far along it the card is, and how long it is."""
    number, row = next((number, row) for number, row in enumerate(rows, 1) if at in row)
    return f"--{screen}row:{number};--{screen}at:{at - row.start};--{screen}of:{len(row)}"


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
    across: int = PHONE_ROW,
) -> h.Node:
    """A hand, in the order given. Cards outside `legal` still report, to be told why not.

    Cards that are only looked at can be held closer, with more of them `across` a phone.
    """
    if not cards:
        return None
    narrow, wide = (
        rows_of_whole_suits(cards, ranking or Ranking(), most) for most in (across, WIDE_ROW)
    )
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
            place=f"{_place(at, narrow)};{_place(at, wide, 'wide-')}",
        )
        for at, each in enumerate(cards)
    ]
    style = f"--wide:{max(map(len, wide))}"
    look = {"o6-fan": True, "o6-close": across >= WIDE_ROW, "o6-deep": len(narrow) > 2}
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
    backs = [h.span(".o6-card.o6-back", style=f"--at:{at};--wide-at:{at}") for at in range(count)]
    style = f"--wide:{count}"
    return h.div(".o6-fan.o6-pile", style=style, role="img", aria_label=label, data_key="pile")[
        backs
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
