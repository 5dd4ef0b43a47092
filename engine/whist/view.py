"""What one seat knows of a hand of Bid Whist, and so which moves it may make."""

from dataclasses import dataclass, replace

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.errors import IllegalMove
from oversix.engine.notation import read_suit
from oversix.engine.position import Goal, Phase, Position, allowed, held_card, read_move
from oversix.engine.ranking import Direction, Ranking, read_direction
from oversix.engine.seats import Seat, Side, read_seat, read_side
from oversix.engine.tricks import Play, Trick
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import Bid, Kind
from oversix.engine.whist.rules import HAND_SIZE, Rules
from oversix.engine.whist.scoring import ending


def jokers_due(trick: Trick, hand: Hand, rules: Rules) -> Hand:
    """The No Trump jokers of which this table makes the hand throw one now."""
    cannot_follow = trick.suit_led and not trick.followers(hand)
    must_throw = rules.joker_goes_first and trick.ranking.trump is None and cannot_follow
    return hand.of(None) if must_throw else Hand()


@dataclass(frozen=True)
class Public(Position):
    """What the whole table knows."""

    game = "whist"
    dummy, dummy_hand = None, Hand()  # as in Bridge before the auction is won

    auction: Auction
    standing: tuple[int, int]  # the game score before this hand: North–South, East–West
    hands_left: int  # this one included; 0 unless the game lasts a fixed number of hands
    ranking: Ranking | None
    cards_buried: int
    play: Play | None

    @property
    def rules(self) -> Rules:
        return self.auction.rules

    @property
    def dealer(self) -> Seat:
        return self.auction.dealer

    @property
    def bid(self) -> Bid | None:
        """The bid that won the auction."""
        return self.auction.bid if self.auction.over else None

    @property
    def bidder(self) -> Seat | None:
        return self.auction.bidder if self.auction.over else None

    @property
    def phase(self) -> Phase:
        if not self.auction.over:
            return Phase.AUCTION
        if self.ranking is None:
            return Phase.NAMING
        if self.play is None:
            return Phase.BURYING
        return Phase.PLAY if len(self.play.finished) < HAND_SIZE else Phase.OVER

    @property
    def turn(self) -> Seat | None:
        if self.play:
            return None if self.over else self.play.trick.turn
        return self.auction.turn or self.bidder

    @property
    def kitty_taken(self) -> bool:
        return self.ranking is not None if self.rules.name_before_kitty else self.auction.over

    @property
    def cards_face_down(self) -> int:
        return 0 if self.kitty_taken else self.rules.kitty_size

    @property
    def to_bury(self) -> int:
        """How many cards the bidder has yet to bury."""
        return self.rules.kitty_size - self.cards_buried

    @property
    def score_matters(self) -> bool:
        """Winning the game may now call for something other than the most points."""
        return any(self.standing) or self.hands_left == 1

    def winner_after(self, side: Side, bid: Bid, books: int) -> Side | None:
        """Who would have won the game, were that side to take these books."""
        return ending(self.standing, side, bid, books, self.rules, self.hands_left)[1]

    @property
    def declared(self) -> str:
        if not self.ranking:
            return super().declared
        trump, way = self.ranking.trump, self.ranking.direction
        return f"{super().declared} {f'in {trump.symbol}' if trump else way}"

    def books(self, side: str) -> int:
        """Books taken so far, the bidding side's kitty included."""
        if self.play is None or self.bidder is None:
            return 0
        side = read_side(side)
        return self.play.won(side) + (self.bidder.side is side)

    taken = books

    @property
    def goal(self) -> Goal | None:
        bid, bidder = self.bid, self.bidder
        return Goal(bid.label, bidder, bid.books_needed) if bid and bidder else None

    def cards_held(self, seat: str) -> int:
        seat = read_seat(seat)
        if self.play:
            return HAND_SIZE - len(self.play.played_by(seat))
        if self.kitty_taken and seat is self.bidder:
            return HAND_SIZE + self.to_bury
        return HAND_SIZE

    def _story(self) -> list[str]:
        lines = [f"Bid Whist, {self.rules}. {self.dealer.label} deals."]
        if self.auction.calls:
            lines.append(f"Auction: {self.auction}")
        if self.ranking:
            lines.append(f"Named: {self.ranking}")
        tricks = self.play.tricks if self.play else ()
        return lines + [f"Book {number}: {trick}" for number, trick in enumerate(tricks, 2)]


@dataclass(frozen=True)
class View(Public):
    seat: Seat
    hand: Hand
    kitty: Hand  # empty unless this seat took it or it was sported
    buried: Hand  # empty unless this seat buried them

    @property
    def unseen(self) -> Hand:
        """The cards that, for all this seat knows, another hand may still hold."""
        played = self.play.cards if self.play else ()
        return self.rules.pack.without((*self.hand, *self.buried, *played))

    def without_cards(self) -> "View":
        return replace(self, hand=Hand(), kitty=Hand(), buried=Hand())

    def legal_moves(self) -> tuple[str, ...]:
        """Empty unless it is this seat's turn."""
        if self.actor is not self.seat:
            return ()
        if self.phase is Phase.AUCTION:
            return self.auction.legal_calls()
        if self.phase is Phase.NAMING:
            return tuple(Direction) if self._no_trump else tuple(Suit)
        return allowed(self._check_card, self.hand)

    def check(self, move: object) -> str:
        """The move in its standard form, or IllegalMove saying why not."""
        self._check_turn(self.seat)
        if self.phase is Phase.AUCTION:
            return self.auction.check(move)
        if self.phase is Phase.NAMING and self._no_trump:
            return read_move(read_direction, move, "In No Trump you name high or low.")
        if self.phase is Phase.NAMING:
            return read_move(read_suit, move, "It is time to name trump.")
        return self._check_card(move)

    @property
    def _no_trump(self) -> bool:
        return self.bid is not None and self.bid.kind is Kind.NO_TRUMP

    def _check_card(self, move: object) -> Card:
        if self.play is None:
            return held_card(move, self.hand, "It is time to bury a card.")
        card, trick = held_card(move, self.hand, "It is time to play a card."), self.play.trick
        trick.check_follows(card, self.hand)
        if jokers_due(trick, self.hand, self.rules) and not card.is_joker:
            raise IllegalMove(
                "At this table a No Trump joker must go at the first chance: "
                "you can't follow suit, so throw it now."
            )
        return card

    def __str__(self) -> str:
        piles = {self.seat.label: self.hand, "Kitty": self.kitty, "Buried": self.buried}
        return "\n".join(self._story() + [f"{k}: {cards}" for k, cards in piles.items() if cards])
