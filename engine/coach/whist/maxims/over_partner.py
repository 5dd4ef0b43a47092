"""What to call when the standing bid is partner's."""

from oversix.engine.coach.whist.maxims.calling import (
    LONG,
    VERY_LONG,
    best_ways,
    bids_of,
    count,
    in_the_auction,
    trumps_held,
)
from oversix.engine.coach.whist.maxims.maxim import Found
from oversix.engine.whist.bidding_rule import FOR_FIVE, STRONG, suits_no_trump
from oversix.engine.whist.bids import PASS, Kind
from oversix.engine.whist.view import View

MESSAGE = 3  # or any lower bid that the table allows


def _partner_bid(view: View, number: int, *, no_trump: bool = False) -> bool:
    bid = view.auction.bid
    if not bid or view.auction.bidder is not view.seat.partner:
        return False
    return max(bid.number, MESSAGE) == number and (bid.kind is Kind.NO_TRUMP) == no_trump


def _deals(view: View) -> bool:
    return view.seat is view.dealer


def _is_clearly_better(view: View) -> bool:
    return count(view) >= STRONG or trumps_held(view.hand) >= VERY_LONG


@in_the_auction(12, "never leave partner in a 3")
def raise_a_message(view: View) -> Found:
    if _deals(view) or not _partner_bid(view, MESSAGE):
        return None
    return bids_of(view, 5 if count(view) >= FOR_FIVE else 4)


@in_the_auction(12, "leave partner's 4 with an ordinary hand")
def leave_partners_four(view: View) -> Found:
    ordinary = not (_is_clearly_better(view) or suits_no_trump(view.hand))
    return [PASS] if _partner_bid(view, 4) and ordinary else None


@in_the_auction(12, "take partner's 4 with a count of 9 or six trumps")
def take_partners_four(view: View) -> Found:
    if not (_partner_bid(view, 4) and _is_clearly_better(view)):
        return None
    return bids_of(view, 4 if _deals(view) else 5)


@in_the_auction(12, "leave partner's 5 alone")
def leave_partners_five(view: View) -> Found:
    return [PASS] if _partner_bid(view, 5) or _partner_bid(view, 5, no_trump=True) else None


def _wants_a_trump(view: View) -> bool:
    return not _deals(view) and trumps_held(view.hand) >= LONG and not suits_no_trump(view.hand)


@in_the_auction(12, "take partner out of No Trump with five trumps")
def take_partner_out(view: View) -> Found:
    if not (_partner_bid(view, 4, no_trump=True) and _wants_a_trump(view)):
        return None
    return [f"5{Kind.going(way)}" for way in best_ways(view)]


@in_the_auction(12, "leave partner in No Trump")
def leave_partners_no_trump(view: View) -> Found:
    stays = not (_wants_a_trump(view) or suits_no_trump(view.hand))
    return [PASS] if _partner_bid(view, 4, no_trump=True) and stays else None
