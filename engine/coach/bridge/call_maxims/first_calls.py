"""Lessons 5 to 7. Where their prose is silent, so is the advice."""

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.call_maxims.auctions import (
    after,
    cheapest,
    either,
    longest,
    row,
    with_shortness,
)
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued


@after(5, "count your points, then choose your opening", "(?:p ?){0,2}")
def opening(hand: Valued) -> str | None:
    suit = longest(hand)
    if hand.hcp >= 22:
        return "2C"
    if hand.balanced and hand.hcp in (15, 16, 17, 20, 21):
        return "1NT" if hand.hcp < 20 else "2NT"
    if hand.hcp >= 13 or (hand.hcp >= 10 and hand.rule_of_twenty):
        if hand.longest(MAJORS) >= 5:
            return f"1{longest(hand, MAJORS)}"
        return "1D" if hand["D"] > hand["C"] or hand["D"] == hand["C"] > 3 else "1C"
    if hand.hcp >= 5 and hand.is_good(suit) and (hand[suit] == 7 or (hand[suit], suit) in _TWOS):
        return f"{hand[suit] - 4}{suit}"
    return PASS if hand[suit] < 6 else None


_TWOS = [(6, suit) for suit in "SHD"]


@after(6, "respond with 6 points", "1([SHDC]) p")
def responding(hand: Valued, opened: str) -> str | None:
    if opened in MAJORS and hand[opened] >= 3:
        table = (5, PASS), (10, f"2{opened}"), (12, f"3{opened}")
        counts = with_shortness(hand, opened), with_shortness(hand, opened, bare_honours=True)
        return either(row(points, *table) for points in counts)
    if hand.hcp < 6:
        return PASS
    bids = {s: cheapest(s, f"1{opened}") for s in SUITS if s != opened and hand[s] >= 4}
    bids = {suit: bid for suit, bid in bids.items() if bid[0] == "1" or hand.hcp >= 10}
    majors = [suit for suit in bids if suit in MAJORS and bids[suit][0] == "1"]
    if not bids:
        return "1NT" if hand.hcp < 10 and hand[opened] < 4 else None
    suits = [suit for suit in bids if hand[suit] == hand.longest(bids)]
    suits = [suit for suit in suits if suit in majors] or suits
    # Nothing is said of two majors as long, or of a major beside a longer suit.
    if majors and (suits[1:] or suits[0] not in majors):
        return None
    suits = suits if hand[suits[0]] == 4 else suits[:1]  # the higher of two long ones
    calls = [bids[suit] for suit in suits if bids[suit] != "2H" or hand["H"] > 4]
    at_two = all(bid[0] == "2" for bid in bids.values())
    return either([*calls, "1NT"] if hand.hcp == 10 and at_two else calls)


@after(6, "add your points to partner's 15 to 17", "1NT p")
def answering_no_trumps(hand: Valued) -> str | None:
    if hand.longest(MAJORS) >= 5:
        return "2H" if longest(hand, MAJORS) == "S" else "2D"
    if hand.longest(MAJORS) == 4 and hand.hcp >= 8:
        return "2C"
    return row(hand.hcp, (7, PASS), (9, "2NT"), (15, "3NT"))


@after(6, "answer Stayman with a four-card major", "1NT p 2C p")
def answering_stayman(hand: Valued) -> str | None:
    majors = [suit for suit in MAJORS if hand[suit] >= 4]
    return None if majors[1:] else f"2{majors[0]}" if majors else "2D"


@after(6, "complete the transfer", "1NT p 2([DH]) p")
def completing_a_transfer(_: Valued, below: str) -> str:
    return "2H" if below == "D" else "2S"


@after(6, "see whether 25 is in reach", r"1([SH]) p 2\1 p")
def after_a_raise(hand: Valued, trump: str) -> str | None:
    table = (16, PASS), (18, f"3{trump}"), (40, f"4{trump}")
    call = row(hand.hcp, *table)
    return call if call == row(with_shortness(hand, trump), *table) else None


@after(6, "with an ordinary opening, rebid cheaply", "1([HDC]) p (1[SHD]) p")
def rebidding(hand: Valued, opened: str, response: str) -> str | None:
    theirs = response[1]
    if theirs in MAJORS and hand[theirs] >= 4:
        return f"2{theirs}" if with_shortness(hand, theirs) <= 15 else None
    seconds = [suit for suit in SUITS if suit not in (opened, theirs) and hand[suit] >= 4]
    if hand.hcp > 15 or hand[theirs] >= 4 or seconds[1:] or (seconds and hand[opened] > 5):
        return None
    if not seconds:
        return f"2{opened}" if hand[opened] >= 6 else "1NT" if hand.balanced else None
    bid = cheapest(seconds[0], response)
    below = SUITS.index(seconds[0]) > SUITS.index(opened) and not hand.balanced
    return bid if bid[0] == "1" or below else None


@after(6, "over a new suit at the two level too, rebid cheaply", "1([SHD]) p 2([HDC]) p")
def rebidding_at_two(hand: Valued, opened: str, theirs: str) -> str | None:
    if SUITS.index(theirs) <= SUITS.index(opened) or hand.hcp > 15:
        return None
    if hand[theirs] >= 4:
        return "3H" if theirs == "H" and with_shortness(hand, "H") <= 15 else None
    seconds = [suit for suit in SUITS if suit != opened and hand[suit] >= 4]
    if not seconds:
        return f"2{opened}" if hand[opened] >= 6 else "2NT" if hand.balanced else None
    between = SUITS.index(opened) < SUITS.index(seconds[0]) < SUITS.index(theirs)
    return f"2{seconds[0]}" if between and hand[opened] == 5 else None


@after(7, "overcall with a good suit, or double with help for the others", "(1[SHDC])")
def competing(hand: Valued, bid: str) -> str | None:
    theirs, suit = bid[1], longest(hand)
    shape = hand[theirs] <= 2 and all(hand[each] >= 3 for each in SUITS if each != theirs)
    if hand.balanced and 15 <= hand.hcp <= 18 and hand.stops(theirs):
        return either(["1NT", DOUBLE if shape and hand[suit] < 5 else None])
    if suit != theirs and hand[suit] >= 5 and hand.is_good(suit):
        overcall = cheapest(suit, bid)
        return overcall if (8 if overcall[0] == "1" else 10) <= hand.hcp <= 17 else None
    if shape:
        return DOUBLE if hand.hcp >= 12 and hand[suit] < 5 else None
    return PASS if hand.hcp < 15 and (hand[suit] < 5 or suit == theirs) else None


def best_suits(hand: Valued, theirs: str) -> list[str]:
    """The longest outside theirs, with a major of four cards or more first."""
    suits = [suit for suit in SUITS if suit != theirs and hand[suit] >= 4]
    suits = [suit for suit in suits if suit in MAJORS] or suits
    return [suit for suit in suits if hand[suit] == hand.longest(suits)]


@after(7, "answer partner's double, even with nothing", "(1[SHDC]) X p")
def answering_a_double(hand: Valued, bid: str) -> str | None:
    return either(
        row(hand.hcp, (8, cheapest(suit, bid)), (11, cheapest(suit, bid, 1)))
        for suit in best_suits(hand, bid[1])
    )


@after(7, "a negative double shows the unbid major", "1([SHDC]) (1[SH]|2[SHDC])")
def negative_double(hand: Valued, opened: str, overcall: str) -> str | None:
    unbid = [suit for suit in MAJORS if suit not in (opened, overcall[1])]
    if len(unbid) != 1 or opened == overcall[1] or (opened in MAJORS and hand[opened] > 2):
        return None
    return DOUBLE if hand[unbid[0]] == 4 and hand.hcp >= (6 if overcall[0] == "1" else 9) else None
