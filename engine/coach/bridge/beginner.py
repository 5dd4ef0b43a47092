"""The Bridge beginner: counts points, bids once or twice, and plays like the Bid Whist one."""

from oversix.engine.bridge.calls import PASS, Bid
from oversix.engine.bridge.view import View
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.card_sense import Turn, choose_card

MAJORS = (Suit.SPADES, Suit.HEARTS)
OPENING_POINTS = 12
GAME_POINTS = 25


def choose(view: View) -> str:
    if view.play:
        return choose_card(turn_of(view))
    call = _wish(view)
    return next((legal for legal in view.legal_moves() if legal == call), PASS)


def turn_of(view: View) -> Turn:
    assert view.play
    declaring = view.seat is view.declarer
    against = view.unseen if declaring else Hand((*view.unseen, *view.dummy_hand))
    legal = Hand(map(Card, view.legal_moves()))
    return Turn(view.play, view.hand_to_play, legal, against, declaring)


def high_card_points(hand: Hand) -> int:
    return sum("JQKA".find(card.rank) + 1 for card in hand)


def _wish(view: View) -> str:
    """The call this hand wants to make, which the auction may have gone past."""
    hand, points, bids = view.hand, high_card_points(view.hand), view.auction.bids
    if any(seat is view.seat for seat, _ in bids):
        return _rebid(view, points)
    if partners := [bid for seat, bid in bids if seat is view.seat.partner]:
        return _response(hand, points, partners[0])
    longest = max(Suit, key=lambda suit: len(hand.of(suit)))
    lengths = sorted(len(hand.of(suit)) for suit in Suit)
    if points < OPENING_POINTS:
        return PASS
    if 15 <= points <= 17 and lengths[0] >= 2 and lengths[1] >= 3:
        return "1NT"
    if lengths[-1] >= 5:
        return f"1{longest}" if f"1{longest}" in view.legal_moves() else f"2{longest}"
    minor = max((Suit.CLUBS, Suit.DIAMONDS), key=lambda suit: len(hand.of(suit)))
    return PASS if bids else f"1{minor}"


def _response(hand: Hand, points: int, opening: Bid) -> str:
    game = points + (OPENING_POINTS if opening.trump else 15) >= GAME_POINTS
    if opening.trump is None:
        major = next((suit for suit in MAJORS if len(hand.of(suit)) >= 6), None)
        return (f"4{major}" if major else "3NT") if game else PASS
    if points < 6:
        return PASS
    if opening.trump in MAJORS and len(hand.of(opening.trump)) >= 3:
        return f"{4 if game else 3 if points >= 10 else 2}{opening.trump}"
    return "3NT" if game else "1NT"


def _rebid(view: View, points: int) -> str:
    """Go on to game when the least that partner has shown makes enough."""
    last_bidder, bid = view.auction.bids[-1]
    if last_bidder is not view.seat.partner or bid.level > 3:
        return PASS
    if points + (10 if bid.level == 3 else 6) < GAME_POINTS:
        return PASS
    return f"4{bid.trump}" if bid.trump in MAJORS else "3NT"
