"""The rule that the course teaches for turning a count into a call.

Lessons, hints and the beginner all read it here. `benchmarks/coach.py --calls` says how often it
holds.
"""

from oversix.engine.cards import Hand
from oversix.engine.ranking import Direction
from oversix.engine.seats import Side
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import Count, best_count, sure_books
from oversix.engine.whist.view import View

# Counts, which are sure books plus trumps held.
FOR_FOUR, FOR_FIVE, TO_RISK_THE_GAME, STRONG, NEVER = 5, 6, 7, 9, 99
FOR_NO_TRUMP = 4  # sure books, in a hand with no joker


def taught_call(view: View) -> str:
    """The rule's call for the seat that is to speak."""
    kind, count = counted_hand(view)
    call = call_for(kind, count, view.auction)
    if isinstance(call, Bid) and count < TO_RISK_THE_GAME and PASS in view.legal_moves():
        side = view.seat.side
        in_the_hole = view.standing[side.place] < 0 and not view.rules.hands
        return PASS if in_the_hole and a_set_loses(view, side, call) else call
    return call


def counted_hand(view: View) -> tuple[Kind, int]:
    """The kind to bid and the count, with one more for going the way that partner bid."""
    partners = dict(view.auction.record).get(view.seat.partner)
    way = partners.kind.direction if isinstance(partners, Bid) else None

    def total(count: Count) -> int:
        return count.total + (count.ranking.direction is way)

    counts = (best_count(view.hand, each) for each in Direction)
    best = max(counts, key=lambda count: (total(count), count.merit))
    kind = Kind.NO_TRUMP if suits_no_trump(view.hand) else Kind.going(best.ranking.direction)
    return kind, total(best)


def suits_no_trump(hand: Hand) -> bool:
    sure = max(len(sure_books(hand, None, way)) for way in Direction)
    return sure >= FOR_NO_TRUMP and not hand.of(None)


def is_message(bid: Bid) -> bool:
    """It only shows a direction."""
    return bid.number < 4 and bid.kind is not Kind.NO_TRUMP


def count_needed(number: int, auction: Auction) -> int:
    """For the seat that is to speak to bid this number."""
    seat, standing = auction.turn, auction.bid
    assert seat
    if number > 5:
        return NEVER
    if standing and auction.bidder is seat.partner and not is_message(standing):
        return STRONG if standing.number < 5 else NEVER
    if seat is auction.dealer and standing and standing.kind is Kind.NO_TRUMP:
        return 0  # it scores double, so it is never left with them
    if number == 5:
        return STRONG if seat.side is auction.dealer.side else FOR_FIVE
    return FOR_FOUR if number == 4 and len(auction.calls) < 2 else 0


def call_for(kind: Kind, count: int, auction: Auction) -> str:
    """The dealer's side bids cheaply, and the other as high as it can. Under 4 is a message."""
    bids = [
        call
        for call in auction.legal_calls()
        if isinstance(call, Bid) and call.kind is kind
        if count >= count_needed(call.number, auction)
    ]
    if not bids:
        return PASS
    real = [bid for bid in bids if bid.number >= 4] or bids[:1]
    only_the_bid_scores = count >= STRONG and not auction.rules.extra_books_score
    if auction.turn not in (auction.dealer, auction.dealer.partner) or only_the_bid_scores:
        return real[-1]
    return bids[0] if auction.turn is auction.dealer else real[0]


def a_set_loses(view: View, side: Side, bid: Bid) -> bool:
    """Going set in this bid would lose that side the game."""
    return view.winner_after(side, bid, bid.books_needed - 1) is side.other


def a_make_wins(view: View, side: Side, bid: Bid) -> bool:
    return view.winner_after(side, bid, bid.books_needed) is side
