"""The dealer's call over a bid by the other side."""

from oversix.engine.coach.whist.maxims.calling import (
    VERY_LONG,
    bids_of,
    count,
    in_the_auction,
    trumps_held,
)
from oversix.engine.coach.whist.maxims.maxim import Found
from oversix.engine.whist.bidding_rule import STRONG
from oversix.engine.whist.bids import PASS, Kind
from oversix.engine.whist.view import View


def _they_bid(view: View, number: int, *, no_trump: bool | None = None) -> bool:
    bid, bidder = view.auction.bid, view.auction.bidder
    if view.seat is not view.dealer or not bid or bidder is view.seat.partner:
        return False
    return bid.number == number and no_trump in (None, bid.kind is Kind.NO_TRUMP)


def _defence(view: View) -> int:
    """Jokers and aces, which win whichever way the other side goes."""
    return sum(card.is_joker or card.rank == "A" for card in view.hand)


def _is_all_length(view: View) -> bool:
    return trumps_held(view.hand) >= VERY_LONG and _defence(view) <= 1


@in_the_auction(13, "take any 4 of theirs")
def take_their_four(view: View) -> Found:
    return bids_of(view, 4) if _they_bid(view, 4) else None


@in_the_auction(13, "never leave them in 5 No Trump")
def take_their_no_trump(view: View) -> Found:
    return bids_of(view, 5) if _they_bid(view, 5, no_trump=True) else None


@in_the_auction(13, "take their 5 with a count of 9")
def take_their_five(view: View) -> Found:
    return (
        bids_of(view, 5) if _they_bid(view, 5, no_trump=False) and count(view) >= STRONG else None
    )


@in_the_auction(13, "sacrifice with length and no defence")
def sacrifice(view: View) -> Found:
    if not _they_bid(view, 5, no_trump=False) or count(view) >= STRONG:
        return None
    return bids_of(view, 5) if _is_all_length(view) else None


@in_the_auction(13, "defend their 5")
def defend_their_five(view: View) -> Found:
    if not _they_bid(view, 5, no_trump=False) or count(view) >= STRONG:
        return None
    return None if _is_all_length(view) else [PASS]
