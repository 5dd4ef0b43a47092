"""What the seat that is to play knows for certain, and the faults that a table would frown at."""

from collections.abc import Sequence
from functools import cached_property

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.seats import SEATS, Seat
from oversix.engine.whist.view import View


class Facts:
    def __init__(self, view: View) -> None:
        assert view.play
        assert view.bidder
        self.view, self.play, self.bidder = view, view.play, view.bidder
        self.seat, self.hand, self.partner = view.seat, view.hand, view.seat.partner
        self.trick, self.ranking = view.play.trick, view.play.ranking
        self.trump, self.strength = self.ranking.trump, self.ranking.strength
        self.opponents = view.seat.left, view.seat.right
        self.declaring = view.bidder.side is view.seat.side
        self._voids = {seat: view.play.voids(seat) for seat in SEATS}
        self._mine = {suit: self.ranking.holding(self.hand, suit) for suit in (*Suit, None)}
        self.trumps, unseen = self.ranking.trumps(self.hand), view.unseen
        self._out = {suit: self.ranking.holding(unseen, suit) for suit in Suit}

    @cached_property
    def legal(self) -> Hand:
        return Hand(map(Card, self.view.legal_moves()))

    def mine(self, suit: Suit | None) -> Hand:
        return self._mine[suit]

    def out(self, suit: Suit | None) -> Hand:
        """The cards of a suit that this seat has not seen, best first."""
        return self._out[suit] if suit else Hand()

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        return bool(self.out(suit)) and suit not in self._voids[seat]

    def opponents_may_hold(self, suit: Suit | None) -> bool:
        return any(self.may_hold(seat, suit) for seat in self.opponents)

    def may_cut(self, seat: Seat, suit: Suit | None) -> bool:
        """The seat is known to be out of this side suit, and may hold a trump."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def better_out(self, card: Card) -> Hand:
        """The unseen cards of its suit that beat it."""
        out = self.out(self.ranking.suit_of(card))
        return Hand(each for each in out if self.strength(each) > self.strength(card))

    def is_boss(self, card: Card) -> bool:
        return self.ranking.suit_of(card) is not None and not self.better_out(card)

    def takes_lead(self, card: Card) -> bool:
        return self.trick.after(card).best == card

    def peers(self, card: Card) -> Hand:
        """The cards in hand, this one among them, that are bound to do just what it does."""
        mine = self.mine(self.ranking.suit_of(card))
        return Hand(each for each in mine if self._footing(each) == self._footing(card))

    def _footing(self, card: Card) -> tuple[object, ...]:
        suit = self.ranking.suit_of(card)
        return suit, len(self.better_out(card)), bool(suit) and self.takes_lead(card)

    def is_guard(self, card: Card) -> bool:
        """Without it, a second or third best card of a side suit could fall to a better one."""
        mine = self.mine(card.suit)
        if card.suit in (None, self.trump):
            return False
        return any(0 < len(self.better_out(top)) == len(mine) - 1 <= 2 for top in mine[:1])

    @property
    def has_discarded(self) -> bool:
        """This seat has already thrown a side card on another suit."""
        return any(
            seat is self.seat and card.suit not in (None, self.trump, trick.suit_led)
            for trick in self.play.finished
            for seat, card in trick.plays
        )

    def opened(self, seat: Seat) -> Suit | None:
        """The first suit that this seat led."""
        leads = (trick.cards[0] for trick in self.play.tricks if trick.leader is seat)
        return next(filter(None, map(self.ranking.suit_of, leads)), None)

    @property
    def partner_has_it(self) -> bool:
        """Partner is winning, and only a cut could change that."""
        trick = self.trick
        if not trick.suit_led or trick.winner is not self.partner:
            return False
        unopposed = not self.may_hold(self.seat.left, self.ranking.suit_of(trick.best))
        return len(trick.cards) == 3 or unopposed or self.is_boss(trick.best)

    def equals(self, cards: Sequence[Card]) -> dict[Card, Card]:
        """For each of these cards, the first of them that is bound to do just the same."""
        firsts: dict[tuple[object, ...], Card] = {}
        return {card: firsts.setdefault(self._footing(card), card) for card in cards}

    def is_wasteful(self, card: Card) -> bool:
        """It loses this book, as a weaker card of its suit would."""
        suit = self.ranking.suit_of(card)
        if not self.trick.suit_led or suit is None or self.takes_lead(card):
            return False
        return self.better_out(card) != self.better_out(self.mine(suit)[-1])

    def is_fault(self, card: Card) -> bool:
        """The card goes against card sense, whatever a few sampled deals may say for it."""
        suit = self.ranking.suit_of(card)
        if not self.trick.suit_led:
            return suit is None or self._is_poor_lead(card, suit)
        if self.trick.followers(self.hand):
            return False
        if self.trump is None:
            return suit is not None and bool(self.mine(None))
        cutter_behind = len(self.trick.cards) < 3 and self.may_cut(
            self.seat.left, self.trick.suit_led
        )
        return suit is self.trump and self.partner_has_it and not cutter_behind

    def _is_poor_lead(self, card: Card, suit: Suit) -> bool:
        if self.trump and not self.opponents_may_hold(self.trump):
            return suit is self.trump and self.may_hold(self.partner, suit)
        if self.bidder is self.partner:
            theirs = self.opened(self.partner)
            asked = self.trump in (None, theirs) and self.may_hold(self.partner, theirs)
            if asked and self.mine(theirs):
                return suit is not theirs
            return not (self.trump or self.may_hold(self.partner, suit) or self.is_boss(card))
        # A No Trump bidder who opens a bare small card gives the whole suit away.
        bare = len(self.mine(suit)) == 1 and not self.is_boss(card)
        return self.bidder is self.seat and self.trump is None and bare
