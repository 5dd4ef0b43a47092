"""The ways in which files spell calls, cards, contracts and results."""

import re
from functools import lru_cache
from typing import NamedTuple

from oversix.engine.bridge.calls import BIDS, DOUBLE, PASS, REDOUBLE, Contract, read_contract
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import PACK
from oversix.engine.errors import BadInput
from oversix.engine.seats import Seat, Side, read_seat
from oversix.engine.words import quoted

ALL_PASS = "AP"
CALLS: dict[str, str] = {
    **{spelling: bid for bid in BIDS for spelling in (str(bid), bid[:2])},
    **dict.fromkeys(("PASS", "P", "PAS", "NB"), PASS),
    **dict.fromkeys(("X", "D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "R", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
    **dict.fromkeys(("AP", "ALLPASS"), ALL_PASS),
}
CARDS = {
    spelling: card
    for card in PACK
    for rank in (card.rank, card.pip)
    for spelling in (card[1] + rank, rank + card[1])
}
_VULNERABLE = {
    **dict.fromkeys(("NONE", "LOVE", "LOVEALL", "NEITHER", "NIL", "O", "0", ""), Vulnerable.NONE),
    **dict.fromkeys(("NS", "N", "NORTHSOUTH"), Vulnerable.NS),
    **dict.fromkeys(("EW", "E", "WE", "EASTWEST"), Vulnerable.EW),
    **dict.fromkeys(("ALL", "BOTH", "GAMEALL", "B"), Vulnerable.ALL),
}
_PASSED_OUT = {"PASS", "P", "PAS", "AP", "ALLPASS", "PASSED", "PASSOUT", "PASSEDOUT"}
_CONTRACT = re.compile(r"([1-7](?:NT?|[SHDC]))([X*]{0,2})(?:BY)?([NESW]?)([X*]{0,2})(=|[+-]\d\d?)?")
_FIGURES = re.compile(r"(?:(NS|EW)?([+-]?\d{1,5}))(?:(NS|EW)([+-]?\d{1,5}))?")


class Outcome(NamedTuple):
    """A contract, with its declarer and result where they are written beside it: 4SWx-1."""

    contract: Contract | None  # None when passed out
    declarer: Seat | None = None
    result: str = ""


@lru_cache(maxsize=64)
def seat_in(text: str) -> Seat:
    # A caret marks a declarer who changed places with dummy.
    return read_seat(text.lstrip("^"))


def vulnerable_in(text: str) -> Vulnerable:
    if vulnerable := _VULNERABLE.get(re.sub("[-/& ]", "", text.upper())):
        return vulnerable
    raise BadInput(f"I can't tell who is vulnerable from {quoted(text)}.")


@lru_cache(maxsize=4096)
def outcome_in(text: str) -> Outcome:
    word = text.upper().replace(" ", "")
    if word in _PASSED_OUT:
        return Outcome(None)
    if found := _CONTRACT.fullmatch(word):
        bid, before, seat, after, result = found.groups("")
        return Outcome(read_contract(bid + before + after), Seat(seat) if seat else None, result)
    try:
        return Outcome(read_contract(text))
    except BadInput:
        raise BadInput(f"I can't read {quoted(text)} as a contract.") from None


def tricks_in(text: str, contract: Contract, declarer: Seat | None) -> int:
    """Declarer's tricks from "9", "NS 9", "EW 4 NS 9", "=" or "-1"."""
    figures = _figures("+0" if text == "=" else text.lstrip("^"))
    counts = set()
    for side, figure in figures:
        if not side:
            counts.add(int(figure) + contract.tricks_needed * (figure[0] in "+-"))
        elif declarer:
            counts.add(int(figure) if side == declarer.side else HAND_SIZE - int(figure))
    if len(counts) != 1 or not 0 <= min(counts) <= HAND_SIZE:
        raise BadInput(f"I can't read the result {quoted(text)} as declarer's tricks, 0 to 13.")
    return counts.pop()


def scores_in(text: str, declarer: Seat) -> set[int]:
    """North–South's score from "NS 420", "EW -420" or, for declarer, "+420"."""
    return {
        int(figure) if (side or declarer.side) == Side.NS else -int(figure)
        for side, figure in _figures(text)
    }


def _figures(text: str) -> list[tuple[str, str]]:
    if re.search(r"\d \d", text):
        return []
    word = re.sub("[ :,]", "", text.upper()).replace("N-S", "NS").replace("E-W", "EW")
    found = _FIGURES.fullmatch(word)
    parts = found.groups("") if found else ()
    return [pair for pair in zip(parts[::2], parts[1::2], strict=True) if pair[1]]
