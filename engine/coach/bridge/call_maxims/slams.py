"""Lesson 15, on slams."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.call_maxims.auctions import after, cheapest, either, row
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued

SLAM, GRAND_SLAM = 33, 37
_ANSWERS = "CDHS"
# A major has been raised, and the opponents have kept quiet.
_FIT = r"(?:\w+ p )*?\d([SH]) p [234]\1 p"


@after(15, "add up to 33", "([12])NT p")
def adding_up(hand: Valued, level: str) -> str | None:
    low, high = (15, 17) if level == "1" else (20, 21)
    if not hand.balanced or hand.longest(MAJORS) > 3 or hand.hcp + low < SLAM - 4:
        return None
    table = (SLAM - 1 - high, "3NT"), (SLAM - 1 - low, "4NT"), (GRAND_SLAM - 1 - high, "6NT")
    return row(hand.hcp, *table)


@after(15, "accept with the top of your range", "([12])NT p 4NT p")
def invited(hand: Valued, _: str) -> str | None:
    return {15: PASS, 16: either([PASS, "6NT"]), 17: "6NT", 20: PASS, 21: "6NT"}.get(hand.hcp)


@after(15, "with 33 and a fit, ask for aces", r"1[HDC] p 1([SH]) p ([34])\1 p")
def asking(hand: Valued, trump: str, level: str) -> str | None:
    sides = [hand.ranks[suit] for suit in SUITS if suit != trump]
    guarded = all(len(ranks) == 1 or ranks[:1] in ("A", "K") for ranks in sides)
    enough = hand.hcp + (16 if level == "3" else 19) >= SLAM
    return "4NT" if enough and guarded and hand.count("A") else None


@after(15, "count your aces", f"{_FIT} 4NT p")
def answering(hand: Valued, _: str) -> str | None:
    return f"5{_ANSWERS[hand.count('A') % 4]}" if hand.pattern[3] else None


@after(15, "stop with two aces missing", f"{_FIT} 4NT p 5([CDHS]) p")
def placing(hand: Valued, trump: str, answer: str) -> str | None:
    shown = _ANSWERS.index(answer) or (0 if hand.count("A") else 4)
    missing = 4 - hand.count("A") - shown
    if missing > 1:
        return PASS if answer == trump else cheapest(trump, f"5{answer}")
    return f"6{trump}"


@after(15, "the asker decides", rf"{_FIT} 4NT p 5[CDHS] p [56]\1 p")
def trusting(*_: object) -> str:
    return PASS
