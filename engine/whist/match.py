"""A game of Bid Whist: hands scored one after another until it is over."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from oversix.engine.dealing import Seed
from oversix.engine.errors import IllegalMove
from oversix.engine.score import Line, Score
from oversix.engine.seats import Seat, Side, read_seat
from oversix.engine.whist.bids import Bid, read_bid
from oversix.engine.whist.deal import Deal, deal
from oversix.engine.whist.rules import BOOKS, STANDARD, Rules
from oversix.engine.whist.scoring import after_renege, score, winner
from oversix.engine.words import counted, figure


@dataclass(frozen=True)
class Result:
    bid: Bid
    bidder: Seat
    books: int  # after any renege has been paid for
    score: Score

    def __str__(self) -> str:
        return f"{self.bid.label} by {self.bidder.label}, {counted(self.books, 'book')}"


@dataclass(frozen=True, kw_only=True)
class Match:
    """The score sheet of a game. Writing in a hand returns a new one."""

    game = Deal.game
    open_ended = False
    bonuses: ClassVar[tuple[tuple[Side, Line], ...]] = ()

    rules: Rules = STANDARD
    first_dealer: str = "N"
    results: tuple[Result, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "first_dealer", read_seat(self.first_dealer))

    @property
    def dealer(self) -> Seat:
        return Seat(self.first_dealer).after(len(self.results))

    def total(self, side: str) -> int:
        """That side's points so far."""
        return sum(result.score.points(side) for result in self.results)

    @property
    def standing(self) -> tuple[int, int]:
        return self.total(Side.NS), self.total(Side.EW)

    @property
    def hands_left(self) -> int:
        """0 in a game that is played to a score."""
        return max(0, self.rules.hands - len(self.results))

    @property
    def winner(self) -> Side | None:
        """None while the game goes on, and after a tie."""
        if self.rules.boston_wins and self.results and self.results[-1].books == BOOKS:
            return self.results[-1].bidder.side
        return winner(self.standing, self.rules, self.hands_left)

    @property
    def over(self) -> bool:
        return self.winner is not None or 0 < self.rules.hands <= len(self.results)

    def deal(self, seed: Seed | None = None) -> Deal:
        """The next hand."""
        self._check_unfinished()
        standing, left = self.standing, self.hands_left
        return deal(seed, dealer=self.dealer, rules=self.rules, standing=standing, hands_left=left)

    def add(self, played: Deal) -> Match:
        """The game after a hand that was played here."""
        side = played.score().side
        assert played.bid
        assert played.bidder
        return self.record(played.bid, played.bidder, played.books(side))

    def record(self, bid: str, bidder: str, books: int, *, renege: str = "") -> Match:
        """The game after this result. `books` includes the kitty.

        `renege` is "bidders" or "defenders" if that side was caught in one.
        """
        self._check_unfinished()
        bidder = read_seat(bidder)
        scored = replace(score(bid, books, rules=self.rules, renege=renege), side=bidder.side)
        result = Result(read_bid(bid), bidder, after_renege(books, renege), scored)
        return replace(self, results=(*self.results, result))

    def stop(self) -> Match:
        """Only an open-ended match can be stopped, and a game of Bid Whist is not one."""
        raise IllegalMove("A game of Bid Whist is played to its end.")

    def _check_unfinished(self) -> None:
        if self.over:
            ending = f"{self.winner.label} have won" if self.winner else "it is a tie"
            raise IllegalMove(f"The game is over: {ending}.")

    def __str__(self) -> str:
        rows = [f"{result}: {figure(result.score.total, signed=True)}" for result in self.results]
        totals = ", ".join(f"{side.label} {figure(self.total(side))}" for side in Side)
        ending = f". {self.winner.label} win." if self.winner else ". A tie." if self.over else "."
        return "\n".join([f"Bid Whist, {self.rules}", *rows, totals + ending])
