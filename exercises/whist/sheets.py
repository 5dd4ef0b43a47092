"""Bid Whist questions on a whole game."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from oversix.engine import whist
from oversix.engine.agreements import Part
from oversix.engine.games import WHIST
from oversix.engine.seats import Side
from oversix.engine.whist.bids import Kind, read_bid
from oversix.engine.whist.rules import BOOKS, STANDARD, Rules
from oversix.engine.whist.scoring import ending, read_standing
from oversix.engine.words import figure
from oversix.exercises.questions import sheets
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.scoring import Wrong
from oversix.exercises.records.slips import Slip
from oversix.exercises.whist.house_rules import AnyTable
from oversix.exercises.whist.scoring import Score, UpOrDown, extra_books_slip, moved, score_facts
from oversix.widgets.panel import Press
from oversix.widgets.sheet import result_card, working

OUT_OF_REACH = "It can't be done"
ALREADY_SAFE = "Even a set wins it"


def game_of(results: sheets.Results, rules: Rules) -> whist.Match:
    game = whist.Match(rules=rules)
    for bid, bidder, books in results:
        game = game.record(str(bid), str(bidder), int(books))
    return game


class WholeSheet(UpOrDown, sheets.WholeSheet):
    """`WholeSheet([("4U", "S", 10), ("5D", "E", 10)])`: what is North–South's total?"""

    game, noun = WHIST, "Hand"
    match: whist.Match
    idea = "Only the hands that North or South bid can move their score."
    legend = "Is it above zero or below?"

    def __init__(
        self, results: sheets.Results, *, rules: Rules = STANDARD, hint: str | bool = False
    ) -> None:
        self.rules = rules
        if rules.set_to_defenders:
            self.idea = "North–South score for the bids they make, and for those they set."
        super().__init__("Books include the kitty. What is North–South's total?", hint)
        self.ways, self.match = {"+": "Above", "-": "Below"}, game_of(results, rules)
        self.rows = list(map(str, self.match.results))

    @property
    def truth(self) -> int:
        return self.match.total(Side.NS)

    def in_words(self, total: int) -> str:
        return f"North–South have {figure(total)}"

    def slips(self) -> Iterator[Wrong]:
        results, rules = self.match.results, self.rules
        halves = sum(r.score.points(Side.NS) // 2 for r in results if r.bid.kind is Kind.NO_TRUMP)
        cure = "It doubles, made or set."
        yield Wrong(self.truth - halves, Slip.FORGOT_THAT_NO_TRUMP_DOUBLES, cure)
        other = replace(rules, extra_books_score=not rules.extra_books_score)
        ours = [r for r in results if r.bidder.side is Side.NS]
        change = sum(whist.score(r.bid, r.books, rules=other).total - r.score.total for r in ours)
        yield Wrong(self.truth + change, *extra_books_slip(rules))
        if not rules.set_to_defenders:
            sets = sum(min(r.score.total, 0) for r in results if r.bidder.side is Side.EW)
            cure = "Defenders never score: a set only comes off the bidders' total."
            yield Wrong(self.truth - sets, Slip.SCORED_FOR_SETTING_THEM, cure)


class FindTheMistake(AnyTable, sheets.FindTheMistake):
    """`FindTheMistake([("4U", "S", 10), ("5D", "E", 10)], line=2, written=5)`: which is wrong?"""

    game, noun = WHIST, "Hand"

    def __init__(
        self,
        results: sheets.Results,
        line: int,
        written: int,
        *,
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        self.rules, self._game = rules, game_of(results, rules)
        super().__init__(self._game, list(map(str, self._game.results)), line, written, hint)

    def alone(self, line: int) -> Score:
        result = self._game.results[line]
        return Score(result.bid, result.books, rules=self.rules)

    def _written_as(self, total: int) -> str:
        if total < 0 and self.rules.set_to_defenders:
            return f"{-total} to the defenders"
        return figure(total, signed=True)


class BooksToWin(AnyTable, OneOf):
    """`BooksToWin("3U", standing=(2, 5))`: the fewest books that would win the game."""

    game = WHIST
    topic, about = "scoring", (Part.SCORING,)
    idea = "How many points are you short of game? You have to make the bid as well."

    def __init__(
        self,
        bid: str,
        standing: tuple[int, int],
        *,
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        if rules.hands:
            self.idea = "How many points would put you ahead? See what a set would do as well."
        super().__init__("What is the fewest books, kitty included, that wins you the game?", hint)
        self.bid, standing, self.rules = read_bid(bid), read_standing(standing, rules), rules
        totals = range(min(rules.bids[0], STANDARD.bids[0]).books_needed, BOOKS + 1)
        wins = (n for n in (1, *totals) if ending(standing, Side.NS, bid, n, rules)[1] is Side.NS)
        fewest = next(wins, None)
        labels: dict[int | None, str] = {1: ALREADY_SAFE} if rules.hands else {}
        labels |= {books: f"{books} books" for books in totals} | {None: OUT_OF_REACH}
        self.labels, self.right = list(labels.values()), labels[fewest]
        self._facts = score_facts("The score", standing, rules)
        if self.house_rules:
            self._facts.append(f"House rule: {self.house_rules}")
        self._score = whist.score(bid, fewest or BOOKS, rules=rules)
        points, then = self._score.total, moved(standing, bid, fewest or BOOKS, rules)
        if points < 0:
            self.why = f"A set costs only {-points}. {then}"
        else:
            start = f"{fewest} books score" if fewest else "Even a Boston scores only"
            fewer = " Any fewer and you are set." if fewest == self.bid.books_needed else ""
            self.why = f"{start} {points}. {then}{fewer}"

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return result_card(self.bid.label, "bid by your side", self._facts)

    def working(self, answer: str) -> h.Node:
        return working(self._score)

    def given(self) -> str:
        return ". ".join([self.bid.label, *self._facts])
