"""Tying a piece of advice to the auctions that it is about, and the counts that lessons use."""

import re
from collections.abc import Callable, Iterable

from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.view import View
from oversix.engine.coach.bridge.valuation import SUITS, Valued
from oversix.engine.coach.maxim import Found, Maxim
from oversix.engine.position import Phase

STRAINS = ("C", "D", "H", "S", "NT")
Advise = Callable[..., str | None]


def after(lesson: int, words: str, auction: str) -> Callable[[Advise], Maxim]:
    """A decorator. `auction` is a regular expression, with "p" for a pass, and may follow one.

    The function is given the hand and the expression's groups, and returns a call or nothing.
    Where the lesson says that either will do, it returns `either` of them.
    """
    pattern = re.compile(f"(?:p ?)?{auction}")

    def make(advise: Advise) -> Maxim:
        def find(view: View) -> Found:
            said = pattern.fullmatch(" ".join(view.auction.calls).replace(PASS, "p"))
            call = advise(Valued(view.hand), *said.groups()) if said else None
            return call.split() if call else None

        return Maxim(advise.__name__, lesson, words, Phase.AUCTION, find)

    return make


def row(points: int, *table: tuple[int, str | None]) -> str | None:
    """The call of the first row that goes up to this many points."""
    return next((call for most, call in table if points <= most), None)


def either(calls: Iterable[str | None]) -> str | None:
    """For advice that allows any of these."""
    return " ".join(dict.fromkeys(filter(None, calls))) or None


def longest(hand: Valued, suits: Iterable[str] = SUITS) -> str:
    """Of two as long, the first."""
    return max(suits, key=hand.__getitem__)


def cheapest(strain: str, over: str, jump: int = 0) -> str:
    higher = STRAINS.index(strain) > STRAINS.index(over[1:])
    return f"{int(over[0]) + (not higher) + jump}{strain}"


def with_shortness(hand: Valued, trump: str, *, bare_honours: bool = False) -> int:
    """A doubleton adds 1, a singleton 2, or 3 with four trumps.

    From lesson 11 on, a short suit headed by a bare honour adds nothing.
    """
    single = 2 + (hand[trump] > 3)
    worth = {0: single, 1: single, 2: 1}
    sides = [ranks for suit, ranks in hand.ranks.items() if suit != trump]
    if not bare_honours:
        sides = [ranks for ranks in sides if ranks[:1] not in ("Q", "J") and ranks != "K"]
    return hand.hcp + sum(worth.get(len(ranks), 0) for ranks in sides)
