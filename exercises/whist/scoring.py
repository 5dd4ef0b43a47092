"""Scoring questions in Bid Whist."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from oversix.engine import whist
from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput
from oversix.engine.games import WHIST
from oversix.engine.seats import Side
from oversix.engine.whist.bids import Kind, read_bid
from oversix.engine.whist.rules import BOOKS, STANDARD, Rules
from oversix.engine.whist.scoring import ending, read_standing
from oversix.engine.words import counted, figure, quoted, sentence
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.scoring import ScoreQuestion, Wrong
from oversix.exercises.records.slips import Slip
from oversix.exercises.whist.house_rules import AnyTable
from oversix.widgets.panel import Press
from oversix.widgets.sheet import result_card, working


def books_told(books: int, told: str) -> str:
    """The same result in each of the ways a table gives it."""
    ways = {
        "all": f"{counted(books, 'book')}, kitty included",
        "played": f"Won {books - 1} of the 12 books played",
        "theirs": f"The other side took {counted(BOOKS - books, 'book')}",
    }
    if told not in ways:
        raise BadInput(f"Books are told as all, played or theirs, not {quoted(told)}.")
    return ways[told]


def moved(standing: tuple[int, int], bid: str, books: int, rules: Rules) -> str:
    """What a result does to the game, for a bidding side whose total comes first."""
    after, won = ending(standing, Side.NS, bid, books, rules)
    if rules.boston_wins and books == BOOKS:
        return "A Boston wins the game at this table, whatever the score."
    place, who = (0, "you") if after[0] != standing[0] else (1, "them")
    plain = not (place or rules.hands)  # the points moved are what ends it
    end = {
        Side.NS: "and wins the game" if plain else "and you win the game",
        Side.EW: "and loses the game" if plain else "and they win the game",
        None: "and the game is a tie" if rules.hands else "and the game goes on",
    }[won]
    return f"That takes {who} from {figure(standing[place])} to {figure(after[place])}, {end}."


def score_facts(label: str, standing: tuple[int, int], rules: Rules) -> list[str]:
    """A question with a score is set on the last of a fixed number of hands."""
    score = f"{label}: we {figure(standing[0])}, they {figure(standing[1])}"
    return [score, "This is the last hand"] if rules.hands else [score]


def extra_books_slip(rules: Rules) -> tuple[Slip, str]:
    """Scoring a made bid as the other kind of table does, and its cure."""
    if rules.extra_books_score:
        return Slip.SCORED_THE_BID_AND_NOT_THE_BOOKS, "Every book beyond six scores."
    return Slip.SCORED_THE_EXTRA_BOOKS, "This table scores only the bid."


class UpOrDown(AnyTable, ScoreQuestion):
    """Only one side's score moves, so a sign that contradicts the pick is a muddle."""

    def sign(self, picked: int, typed: int) -> int:
        up, down = self.ways.values()
        if picked * typed < 0:
            way, number = (up, "minus") if picked > 0 else (down, "plus")
            raise BadInput(f"You picked {way} but typed a {number} number. Which do you mean?")
        if not picked and not typed:
            raise BadInput(f"Pick {up} or {down} as well, or type the number with + or −.")
        return picked or typed


class Score(UpOrDown):
    """`Score("4NT", books=11)`. `books` includes the kitty, however they are `told`."""

    game = WHIST
    idea = "Count the books with the kitty. Is that six plus the bid? Then look at the kind of bid."
    legend = "Does your score go up or down?"

    def __init__(
        self,
        bid: str,
        books: int,
        *,
        told: str = "all",
        standing: tuple[int, int] | None = None,
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        super().__init__("Your side won the bid. What do you score?", hint)
        self.ways = {"+": "Up", "-": "Down"}
        if rules.set_to_defenders:
            self.prompt = "Your side won the bid. Who scores, and how much?"
            self.legend, self.ways = "Who scores?", {"+": "Us", "-": "Them"}
        self.score = whist.score(bid, books, rules=rules)
        self.bid, self.books, self.told, self.rules = read_bid(bid), books, told, rules
        self.standing = standing and read_standing(standing, rules)
        self._facts = [books_told(books, told)]
        if standing:
            self._facts += score_facts("Before this hand", standing, rules)
        if self.house_rules:
            self._facts.append(f"House rule: {self.house_rules}")

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return result_card(self.bid.label, "bid by your side", self._facts)

    def in_words(self, total: int) -> str:
        if total and self.rules.set_to_defenders:
            return f"{'We' if total > 0 else 'They'} score {abs(total)}"
        return f"{'Up' if total > 0 else 'Down'} {abs(total)}" if total else "No change"

    def slips(self) -> Iterator[Wrong]:
        bid, books, truth = self.bid, self.books, self.score.total
        times = 2 if bid.kind is Kind.NO_TRUMP else 1

        def with_books(count: int) -> int:
            return whist.score(bid, min(max(count, 1), BOOKS), rules=self.rules).total

        if self.told != "all":
            cure = f"The buried cards are the bidder's first book, which makes {books}."
            yield Wrong(with_books(books - 1), Slip.FORGOT_THE_KITTY_BOOK, cure)
        if times == 2:
            yield Wrong(truth // 2, Slip.FORGOT_THAT_NO_TRUMP_DOUBLES, "It doubles, made or set.")
        if truth > 0:
            other = replace(self.rules, extra_books_score=not self.rules.extra_books_score)
            yield Wrong(whist.score(bid, books, rules=other).total, *extra_books_slip(self.rules))
            for total in (books, books * times):
                cure = "Scoring starts at the seventh."
                yield Wrong(total, Slip.SCORED_THE_FIRST_SIX_BOOKS, cure)
        else:
            short = bid.books_needed - books
            cure = "A set costs the whole bid, however close it was."
            yield Wrong(-short * times, Slip.TOOK_OFF_ONLY_THE_BOOKS_THAT_WERE_SHORT, cure)
            cure = f"{bid.label} needs {bid.books_needed} books."
            yield Wrong((books - 6) * times, Slip.SCORED_A_BID_THAT_WAS_SET, cure)
        if self.told == "all":
            cure = f"The {books} already include it."
            yield Wrong(with_books(books + 1), Slip.COUNTED_THE_KITTY_TWICE, cure)
        if truth > 0:
            for total in (-bid.number * times, -truth):
                cure = f"{books} books is enough: it needs {bid.books_needed}."
                yield Wrong(total, Slip.SCORED_A_MADE_BID_AS_SET, cure)
        else:
            goes = "goes to the defenders" if self.rules.set_to_defenders else "comes off the score"
            yield Wrong(-truth, Slip.SCORED_A_SET_AS_A_GAIN, f"A set {goes}.")
        if times == 1:
            yield Wrong(truth * 2, Slip.DOUBLED_A_BID_WITH_A_TRUMP_SUIT, "Only No Trump doubles.")

    def working(self, answer: str) -> h.Node:
        after = self.standing and h.p[moved(self.standing, self.bid, self.books, self.rules)]
        return [working(self.score), after]

    def given(self) -> str:
        return ". ".join([self.bid.label, *self._facts])


class WhoHasWon(AnyTable, OneOf):
    """Whether a result ends the game: `WhoHasWon("4U", books=9, standing=(-3, 2))`."""

    game = WHIST
    topic, about = "scoring", (Part.SCORING,)
    idea = "Score the hand and add it on. A game can end at the top or at the bottom."

    def __init__(
        self,
        bid: str,
        books: int,
        *,
        standing: tuple[int, int],
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        if rules.hands or rules.set_to_defenders:
            self.idea = "Score the hand, add it on for the right side, and look at both totals."
        asked = "How does the game end?" if rules.hands else "Is the game over?"
        super().__init__(f"Your side won the bid. {asked}", hint)
        self.rules, self._hand = rules, Score(bid, books, standing=standing, rules=rules)
        points = sentence(self._hand.in_words(self._hand.score.total))
        neither = "A tie" if rules.hands else "Play on"
        endings = {Side.NS: "We win", Side.EW: "They win", None: neither}
        self.labels = list(endings.values())
        self.right = endings[ending(standing, Side.NS, bid, books, rules)[1]]
        self.why = f"{points}. {moved(standing, bid, books, rules)}"

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return self._hand.scene(answer, press)

    def working(self, answer: str) -> h.Node:
        return working(self._hand.score)

    def given(self) -> str:
        return self._hand.given()
