"""One hand of Bid Whist, from the deal to the score."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.dealing import Seed, lay_out
from oversix.engine.errors import IllegalMove
from oversix.engine.notation import MIDDLING, Cards
from oversix.engine.position import Phase, Playable
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.score import Score
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.tricks import Play, Trick
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import Kind
from oversix.engine.whist.rules import HAND_SIZE, STANDARD, Rules
from oversix.engine.whist.scoring import read_hands_left, read_standing, score
from oversix.engine.whist.view import Public, View


@dataclass(frozen=True)
class Deal(Public, Playable):
    """Every card's place. Give players and pages a `view`, never the deal."""

    dealt: tuple[Hand, ...]  # North, East, South, West
    kitty: Hand
    buried: Hand
    moves: tuple[str, ...]

    def hand(self, seat: str) -> Hand:
        """That seat's cards now, sorted by the contract once it is named."""
        seat = read_seat(seat)
        kitty = self.kitty if self.kitty_taken and seat is self.bidder else ()
        played = self.play.cards if self.play else ()
        hand = Hand((*self.dealt[seat.place], *kitty)).without((*self.buried, *played))
        return self.ranking.sort(hand) if self.ranking else Hand.in_pack_order(hand)

    def view(self, seat: str) -> View:
        """What that seat may know, and no more."""
        seat = read_seat(seat)
        mine = seat is self.bidder
        sported = self.rules.sport_kitty and self.bid and self.bid.kind is not Kind.NO_TRUMP
        return View(
            **{field.name: getattr(self, field.name) for field in fields(Public)},
            seat=seat,
            hand=self.hand(seat),
            kitty=self.kitty if self.kitty_taken and (mine or sported) else Hand(),
            buried=self.buried if mine else Hand(),
        )

    def apply(self, move: str) -> Deal:
        """The deal after this move, or IllegalMove saying why not."""
        move = self.view(self.actor or self.dealer).check(move)
        deal = replace(self, moves=(*self.moves, move))
        if self.phase is Phase.AUCTION:
            return replace(deal, auction=self.auction.after(move))
        assert self.bid
        assert self.bidder
        if self.ranking is None:
            way = self.bid.kind.direction
            ranking = Ranking(Suit(move), way) if way else Ranking(None, Direction(move))
            return replace(deal, ranking=ranking)
        if self.play is None:
            buried = Hand((*self.buried, Card(move)))
            play = Play(Trick(self.ranking, self.bidder)) if self.to_bury == 1 else None
            return replace(deal, buried=buried, cards_buried=len(buried), play=play)
        return replace(deal, play=self.play.after(Card(move)))

    def score(self) -> Score:
        """The score of a finished deal."""
        if not (self.over and self.bid and self.bidder):
            raise IllegalMove("There is no score until the last book has been played.")
        side = self.bidder.side
        return replace(score(self.bid, books=self.books(side), rules=self.rules), side=side)

    def __str__(self) -> str:
        hands = [f"{seat.label}: {self.dealt[seat.place]}" for seat in SEATS]
        heading, *story = self._story()
        buried = [f"Buried: {self.buried}"] if self.buried else []
        return "\n".join([heading, *hands, f"Kitty: {self.kitty}", *story[:2], *buried, *story[2:]])


def deal(
    seed: Seed | None = None,
    *,
    hands: Mapping[str, Cards] | None = None,
    kitty: Cards | None = None,
    dealer: str = "N",
    rules: Rules = STANDARD,
    standing: tuple[int, int] = (0, 0),
    hands_left: int | None = None,
) -> Deal:
    """Deal a hand. With some hands and a seed, the seed deals the rest.

    `standing` is the game score so far, North–South's first. In a game of a fixed number of hands,
    `hands_left` counts this one and those after it.
    """
    dealt, left = lay_out(rules.pack, HAND_SIZE, seed, hands, kitty, MIDDLING)
    return Deal(
        auction=Auction(read_seat(dealer), rules),
        standing=read_standing(standing, rules),
        hands_left=read_hands_left(hands_left, rules),
        ranking=None,
        cards_buried=0,
        play=None,
        dealt=dealt,
        kitty=left,
        buried=Hand(),
        moves=(),
    )
