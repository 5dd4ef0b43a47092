"""Lesson 11, on responder's rebid."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.call_maxims.auctions import after, either, row, with_shortness
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued

WEAK, INVITING, GAME = 10, 12, 16  # the most points for each; with more, think of a slam


def _stop_invite_or_bid(points: int, stop: str | None, strain: str) -> str | None:
    invite, game = ("2NT", "3NT") if strain == "NT" else (f"3{strain}", f"4{strain}")
    return row(points, (WEAK, stop), (INVITING, invite), (GAME, game))


@after(11, "a jump shows extra strength", "1([HDC]) p 1([SH]) p")
def openers_jump(hand: Valued, opened: str, major: str) -> str | None:
    if hand[major] >= 4:
        return row(with_shortness(hand, major), (15, None), (18, f"3{major}"), (21, f"4{major}"))
    if hand.balanced:
        return "2NT" if 18 <= hand.hcp <= 19 else None
    alone = hand[opened] >= 6 and hand.pattern[1] < 4
    return f"3{opened}" if alone and 16 <= hand.hcp <= 18 else None


@after(11, "with no fit, stop, invite or bid game in no trumps", "1([HDC]) p 1[SH] p 1NT p")
def no_fit(hand: Valued, opened: str) -> str | None:
    fit = opened in MAJORS and hand[opened] >= 3
    return _stop_invite_or_bid(hand.hcp, PASS, "NT") if hand.balanced and not fit else None


@after(11, "three cards are a fit for partner's major", "1H p 1S p (?:1NT|2[HDC]) p")
def late_support(hand: Valued) -> str | None:
    return _stop_invite_or_bid(with_shortness(hand, "H"), None, "H") if hand["H"] == 3 else None


@after(11, "repeat a six-card major", "1([HDC]) p 1([SH]) p 1NT p")
def six_card_major(hand: Valued, opened: str, major: str) -> str | None:
    if hand[major] != 6 or hand.pattern[1] > 3 or (opened in MAJORS and hand[opened] >= 3):
        return None
    return _stop_invite_or_bid(hand.hcp + 1, f"2{major}", major)


@after(11, "with a fit, stop, invite or bid game in the major", r"1[HDC] p 1([SH]) p 2\1 p")
def raised(hand: Valued, major: str) -> str | None:
    return _stop_invite_or_bid(with_shortness(hand, major), PASS, major)


@after(11, "two cards are a fit for a repeated suit", "1H p 1S p 2H p")
def repeated(hand: Valued) -> str | None:
    return _stop_invite_or_bid(hand.hcp, PASS, "H") if hand["H"] == 2 and hand["S"] < 6 else None


@after(11, "after a jump, go on with 8", r"1[HDC] p 1([SH]) p (3\1|2NT) p")
def after_a_jump(hand: Valued, major: str, jump: str) -> str | None:
    if jump == "2NT":
        table = (6, PASS), (7, either([PASS, "3NT"])), (12, "3NT")
        return row(hand.hcp, *table) if hand[major] == 4 and hand.balanced else None
    game = f"4{major}"
    return row(with_shortness(hand, major), (6, PASS), (7, either([PASS, game])), (12, game))


@after(11, "with a weak hand, choose between partner's suits", "1([SHD]) p 1(S|H|NT) p 2([DC]) p")
def preference(hand: Valued, first: str, mine: str, second: str) -> str | None:
    if first == second or SUITS.index(second) < SUITS.index(first) or hand.hcp > WEAK:
        return None
    if hand.longest(suit for suit in SUITS if suit not in (first, second)) > 5:
        return f"2{mine}" if mine != "NT" and hand[mine] > 5 else None
    return f"2{first}" if hand[first] >= hand[second] else PASS


@after(11, "bid no trumps with the fourth suit stopped", "1([HD]) p 1([SH]) p 2([DC]) p")
def fourth_suit_stopped(hand: Valued, first: str, mine: str, second: str) -> str | None:
    fourth = [suit for suit in SUITS if suit not in (first, mine, second)]
    no_fit = hand[mine] == 4 and hand[second] < 4 and hand[first] < (3 if first in MAJORS else 4)
    stopped = len(fourth) == 1 and hand.stops(fourth[0])
    return _stop_invite_or_bid(hand.hcp, None, "NT") if no_fit and stopped else None
