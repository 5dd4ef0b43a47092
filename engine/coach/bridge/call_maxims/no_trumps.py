"""Lesson 12, on what follows Stayman and transfers."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.call_maxims.auctions import after, either, row, with_shortness
from oversix.engine.coach.bridge.valuation import MAJORS, Valued

_TRANSFER = "1NT p 2[DH] p 2([HS]) p"


@after(12, "with both majors, answer hearts first", "1NT p 2C p")
def hearts_first(hand: Valued) -> str | None:
    return "2H" if hand["H"] == hand["S"] == 4 else None


@after(12, "raise the major that fits", "1NT p 2C p 2([HS]) p")
def stayman_finds_a_fit(hand: Valued, major: str) -> str | None:
    table = (7, None), (9, f"3{major}"), (15, f"4{major}")
    return row(with_shortness(hand, major), *table) if hand[major] >= 4 else None


@after(12, "with no fit, go back to no trumps", "1NT p 2C p 2([DHS]) p")
def stayman_finds_none(hand: Valued, answer: str) -> str | None:
    if hand.longest(MAJORS) != 4 or (answer in MAJORS and hand[answer] >= 4):
        return None
    return row(hand.hcp, (7, None), (9, "2NT"), (15, "3NT"))


@after(12, "with five, offer a choice", _TRANSFER)
def transfer_with_five(hand: Valued, major: str) -> str | None:
    if hand[major] != 5 or hand.pattern[1] == 5:
        return None
    return row(hand.hcp, (7, PASS), (9, "2NT"), (15, "3NT"))


@after(12, "with six, insist on the major", _TRANSFER)
def transfer_with_six(hand: Valued, major: str) -> str | None:
    table = (7, PASS), (9, f"3{major}"), (15, f"4{major}")
    return row(hand.with_length, *table) if hand[major] >= 6 else None


@after(12, "choose the major with three cards", f"{_TRANSFER} 3NT p")
def choice_of_games(hand: Valued, major: str) -> str:
    return f"4{major}" if hand[major] >= 3 else PASS


@after(12, "accept with 17, and decline with 15", f"{_TRANSFER} 2NT p")
def answering_an_invitation(hand: Valued, major: str) -> str | None:
    stop, game = (f"3{major}", f"4{major}") if hand[major] >= 3 else (PASS, "3NT")
    return {15: stop, 16: either([stop, game]), 17: game}.get(hand.hcp)


@after(12, "partner's major must be spades", "1NT p 2C p 2H p 3NT p")
def the_other_major(hand: Valued) -> str:
    return "4S" if hand["S"] == 4 else PASS
