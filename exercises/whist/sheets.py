"""Bid Whist questions on a whole game."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from oversix.engine import whist
from oversix.engine.agreements import Part
from oversix.engine.games import WHIST
from oversix.engine.seats import Side
from oversix.engine.whist.bids import Kind, read_bid
from oversix.engine.whist.rules import BOOKS, STANDARD
from oversix.engine.whist.scoring import read_standing, winner
from oversix.engine.words import figure
from oversix.exercises.questions import sheets
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.scoring import Wrong
from oversix.exercises.records.slips import Slip
from oversix.exercises.whist.scoring import Score, UpOrDown, moved
from oversix.widgets.panel import Press
from oversix.widgets.sheet import result_card, working

OUT_OF_REACH = "It can't be done"


def game_of(results: sheets.Results) -> whist.Match:
    game = whist.Match()
    for bid, bidder, books in results:
        game = game.record(str(bid), str(bidder), int(books))
    return game


class WholeSheet(UpOrDown, sheets.WholeSheet):
    """`WholeSheet([("4U", "S", 10), ("5D", "E", 10)])`: what is North–South's total?"""

    game, noun = WHIST, "Hand"
    match: whist.Match
    idea = "Only the hands that North or South bid can move their score."
    legend = "Is it above zero or below?"

    def __init__(self, results: sheets.Results, *, hint: str | bool = False) -> None:
        super().__init__("Books include the kitty. What is North–South's total?", hint)
        self.ways, self.match = {"+": "Above", "-": "Below"}, game_of(results)
        self.rows = list(map(str, self.match.results))

    @property
    def truth(self) -> int:
        return self.match.total(Side.NS)

    def in_words(self, total: int) -> str:
        return f"North–South have {figure(total)}"

    def slips(self) -> Iterator[Wrong]:
        ours = [r for r in self.match.results if r.bidder.side is Side.NS]
        halves = sum(r.score.total // 2 for r in ours if r.bid.kind is Kind.NO_TRUMP)
        cure = "It doubles, made or set."
        yield Wrong(self.truth - halves, Slip.FORGOT_THAT_NO_TRUMP_DOUBLES, cure)
        strict = replace(STANDARD, extra_books_score=False)
        bids_only = sum(whist.score(r.bid, r.books, rules=strict).total for r in ours)
        cure = "Every book beyond six scores."
        yield Wrong(bids_only, Slip.SCORED_THE_BID_AND_NOT_THE_BOOKS, cure)
        sets = sum(min(r.score.total, 0) for r in self.match.results if r not in ours)
        cure = "Defenders never score: a set only comes off the bidders' total."
        yield Wrong(self.truth - sets, Slip.SCORED_FOR_SETTING_THEM, cure)


class FindTheMistake(sheets.FindTheMistake):
    """`FindTheMistake([("4U", "S", 10), ("5D", "E", 10)], line=2, written=5)`: which is wrong?"""

    game, noun = WHIST, "Hand"

    def __init__(
        self, results: sheets.Results, line: int, written: int, *, hint: str | bool = False
    ) -> None:
        self._game = game_of(results)
        super().__init__(self._game, list(map(str, self._game.results)), line, written, hint)

    def alone(self, line: int) -> Score:
        result = self._game.results[line]
        return Score(result.bid, result.books)

    def _written_as(self, total: int) -> str:
        return figure(total, signed=True)


class BooksToWin(OneOf):
    """`BooksToWin("3U", standing=(2, 5))`: the fewest books that would win the game."""

    game = WHIST
    topic, about = "scoring", (Part.SCORING,)
    idea = "How many points are you short of game? You have to make the bid as well."

    def __init__(self, bid: str, standing: tuple[int, int], *, hint: str | bool = False) -> None:
        super().__init__("What is the fewest books, kitty included, that wins you the game?", hint)
        self.bid, standing = read_bid(bid), read_standing(standing, STANDARD)
        ours, theirs = standing
        scores = {books: whist.score(bid, books) for books in range(9, BOOKS + 1)}
        winning = (n for n in scores if winner((ours + scores[n].total, theirs), STANDARD) == "NS")
        fewest = next(winning, None)
        self.labels = [*(f"{books} books" for books in scores), OUT_OF_REACH]
        self.right = f"{fewest} books" if fewest else OUT_OF_REACH
        self._standing = f"The score: we {figure(ours)}, they {figure(theirs)}"
        self._score = score = scores[fewest or BOOKS]
        start = f"{fewest} books score" if fewest else "Even a Boston scores only"
        fewer = " Any fewer and you are set." if fewest == self.bid.books_needed else ""
        self.why = f"{start} {score.total}. {moved(standing, score.total, STANDARD)}{fewer}"

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return result_card(self.bid.label, "bid by your side", [self._standing])

    def working(self, answer: str) -> h.Node:
        return working(self._score)

    def given(self) -> str:
        return f"{self.bid.label}. {self._standing}"
