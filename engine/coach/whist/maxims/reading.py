"""Reading the auction: which way to go, given what the others have bid."""

from oversix.engine.coach.whist.maxims.calling import (
    CLEAR,
    VERY_LONG,
    best_ways,
    count,
    count_gap,
    in_the_auction,
    leaning,
    runs_clearly,
    shown,
    trumps_held,
)
from oversix.engine.coach.whist.maxims.maxim import Found
from oversix.engine.ranking import Direction
from oversix.engine.whist.bidding_rule import FOR_FOUR, STRONG, call_for, suits_no_trump
from oversix.engine.whist.bids import PASS, Kind
from oversix.engine.whist.view import View


def _going(view: View, way: Direction) -> list[str]:
    """The counting rule's bid in this direction, if it would bid and not in No Trump."""
    call = call_for(Kind.going(way), count(view), view.auction)
    return [] if call == PASS or suits_no_trump(view.hand) else [call]


def _has_a_choice(view: View) -> bool:
    """Both directions are open at the same number, and the bid is not partner's to keep."""
    calls = [call for way in Direction for call in _going(view, way)]
    standing = view.auction.bid
    partners = standing and standing.number >= 4 and view.auction.bidder is view.seat.partner
    return len(calls) == 2 and calls[0][0] == calls[1][0] and not partners


@in_the_auction(11, "show your direction with a 3")
def send_a_message(view: View) -> Found:
    if len(view.auction.calls) > 1 or count(view) >= FOR_FOUR:
        return None
    ways = [way for way in best_ways(view) if leaning(view.hand, way) >= CLEAR]
    return [call for way in ways for call in _going(view, way)]


@in_the_auction(11, "go partner's way")
def go_partners_way(view: View) -> Found:
    way = shown(view, view.seat.partner)
    if not way or count_gap(view.hand, way) or leaning(view.hand, way) <= -CLEAR:
        return None
    return _going(view, way) if _has_a_choice(view) else None


@in_the_auction(11, "trust a hand that clearly runs the other way")
def keep_your_own_way(view: View) -> Found:
    way = shown(view, view.seat.partner)
    if not way or not _has_a_choice(view):
        return None
    return _going(view, way.other) if runs_clearly(view.hand, way.other) else None


@in_the_auction(11, "go the other way from them")
def go_against_them(view: View) -> Found:
    theirs = {shown(view, seat) for seat in (view.seat.left, view.seat.right)} - {None}
    if shown(view, view.seat.partner) or len(theirs) != 1 or not _has_a_choice(view):
        return None
    (way, *tied) = best_ways(view)
    return None if tied or way in theirs or count_gap(view.hand, way) else _going(view, way)


@in_the_auction(11, "defend when they bid your way")
def defend_your_own_way(view: View) -> Found:
    bid, bidder = view.auction.bid, view.auction.bidder
    if not bid or bidder is view.seat.partner or not (way := bid.kind.direction):
        return None
    ordinary = count(view) < STRONG and trumps_held(view.hand) < VERY_LONG
    last_word = view.seat.side is view.dealer.side
    runs_their_way = count_gap(view.hand, way) >= 0 and leaning(view.hand, way) >= CLEAR
    return [PASS] if bid.number == 5 and ordinary and last_word and runs_their_way else None
