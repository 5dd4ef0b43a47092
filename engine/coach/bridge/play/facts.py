"""What the seat that is to play can see and count."""

from functools import cached_property, lru_cache

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.view import HAND_SIZE, View
from oversix.engine.cards import RANKS, Card, Hand, Suit
from oversix.engine.coach.bridge.bidder import explain, shown
from oversix.engine.seats import SEATS, Seat

ACE, KING, JACK, TEN = 14, 13, 11, 10


def height(card: Card) -> int:
    """2 for the two, up to 14 for the ace."""
    return ACE - RANKS.index(card[0])


def suit_of(card: Card) -> Suit:
    return Suit(card[1])


@lru_cache(maxsize=64)
def _suits_bid(auction: Auction, seat: Seat) -> tuple[Suit, ...]:
    said = zip(auction.record, explain(auction), strict=True)
    named = {call[1:] for (who, call), meaning in said if who is seat and not meaning.artificial}
    lengths = shown(auction, seat)
    # A transfer shows five cards in a suit that it does not name.
    suits = [suit for suit in Suit if lengths[suit] >= (3 if suit in named else 5)]
    return tuple(sorted(suits, key=lambda suit: -lengths[suit]))


class Facts:
    """`seat` is the hand that plays, which may be dummy. Holdings run from the top down."""

    def __init__(self, view: View) -> None:
        assert view.play
        assert view.contract
        assert view.declarer
        self.view, self.play, self.trick = view, view.play, view.play.trick
        self.trump, self.seat = view.contract.bid.trump, self.trick.turn
        self.declarer, self.dummy = view.declarer, view.declarer.partner
        self.declaring = self.seat.side is self.declarer.side
        self.legal = Hand(map(Card, view.legal_moves()))
        self.seen = {view.seat: view.hand}
        if self.play.tricks:
            self.seen[self.dummy] = view.dummy_hand
        self.unseen = view.unseen
        self.voids = {seat: self.play.voids(seat) for seat in SEATS}
        self.tricks_left = HAND_SIZE - len(self.play.finished)
        goal = view.contract.tricks_needed
        needed = goal if self.declaring else HAND_SIZE + 1 - goal
        self.wanted = needed - view.tricks(self.seat.side)  # still, to make the contract or beat it
        self._holdings: dict[tuple[Seat, Suit], Hand] = {}

    def may_hold(self, seat: Seat, suit: Suit) -> Hand:
        """A seen hand's cards, or all that a hidden one could have."""
        if (seat, suit) not in self._holdings:
            hidden = Hand() if suit in self.voids[seat] else self.unseen
            self._holdings[seat, suit] = Hand.in_pack_order(self.seen.get(seat, hidden).of(suit))
        return self._holdings[seat, suit]

    def mine(self, suit: Suit) -> Hand:
        return self.may_hold(self.seat, suit)

    def partners(self, suit: Suit) -> Hand:
        return self.may_hold(self.seat.partner, suit)

    def against(self, suit: Suit) -> Hand:
        """The cards that the opponents may hold."""
        return Hand.in_pack_order(
            {*self.may_hold(self.seat.left, suit), *self.may_hold(self.seat.right, suit)}
        )

    def above(self, card: Card, seat: Seat | None = None) -> Hand:
        """The higher cards of its suit that the opponents, or this seat, may hold."""
        suit = suit_of(card)
        rivals = self.may_hold(seat, suit) if seat else self.against(suit)
        return Hand(rival for rival in rivals if height(rival) > height(card))

    def is_master(self, card: Card) -> bool:
        return not self.above(card)

    def run(self, card: Card) -> Hand:
        """The cards of the hand to play that are as good as this one, itself among them."""
        suit, mine = suit_of(card), self.mine(suit_of(card))
        live = {*self.unseen, *self.trick.cards, *(c for hand in self.seen.values() for c in hand)}
        between = [height(other) for other in live if other.suit is suit and other not in mine]
        place = sum(other > height(card) for other in between)
        return Hand(c for c in mine if sum(other > height(c) for other in between) == place)

    def trumps(self, seat: Seat) -> Hand:
        return self.may_hold(seat, self.trump) if self.trump else Hand()

    @cached_property
    def trumps_against(self) -> Hand:
        return self.against(self.trump) if self.trump else Hand()

    def can_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Known to be out of the suit, and not known to be out of trumps."""
        return suit is not self.trump and not self.may_hold(seat, suit) and bool(self.trumps(seat))

    def bid_by(self, seat: Seat) -> list[Suit]:
        """The suits in which this seat's calls showed length, the longest first."""
        return list(_suits_bid(self.view.auction, seat))

    @cached_property
    def eleven(self) -> int | None:
        """The Rule of Eleven, on a first trick at no trumps that may have begun with a fourth best.

        It is how many higher cards the hidden hand on the far side of the leader must hold.
        """
        if self.trump or self.play.finished or len(self.trick.cards) not in (1, 2):
            return None
        lead = self.trick.cards[0]
        if height(lead) >= TEN - 1 or lead.suit in self.bid_by(self.dummy.left):
            return None
        seen = (*self.trick.cards, *(card for hand in self.seen.values() for card in hand))
        higher = sum(card.suit is lead.suit and height(card) > height(lead) for card in seen)
        left = 11 - height(lead) - higher
        return left if left >= 0 else None

    def led_by(self, seat: Seat) -> list[Suit]:
        return [suit_of(trick.cards[0]) for trick in self.play.finished if trick.leader is seat]

    def who(self, seat: Seat) -> str:
        """As the player who chooses would say it."""
        if seat is self.view.seat:
            return "your hand"
        if seat is self.dummy:
            return "dummy"
        if self.declaring:
            return seat.label
        return "declarer" if seat is self.declarer else "partner"

    def whose(self, seat: Seat) -> str:
        return "your" if seat is self.view.seat else f"{self.who(seat)}'s"
