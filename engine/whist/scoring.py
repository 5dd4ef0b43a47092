"""Scoring a hand, and when that ends the game."""

from dataclasses import replace
from enum import StrEnum

from oversix.engine.errors import BadInput
from oversix.engine.score import Line, Score
from oversix.engine.seats import Side
from oversix.engine.whist.bids import Kind, read_bid
from oversix.engine.whist.rules import BOOKS, STANDARD, Rules
from oversix.engine.words import counted, one_of, tidy, whole_number

RENEGE_BOOKS = 3
BEST_HAND = 14  # points, for a Boston in No Trump


class Renege(StrEnum):
    """The side that was caught."""

    BIDDERS = "bidders"
    DEFENDERS = "defenders"


def score(bid: str, books: int, *, rules: Rules = STANDARD, renege: str = "") -> Score:
    """The bidding side's score. `books` includes the kitty, and is before any `renege` is paid."""
    bid = read_bid(bid)
    taken, books = books, after_renege(books, renege)
    if bid.number < rules.lowest_bid:
        raise BadInput(f"The lowest bid at this table is {rules.lowest_bid}.")
    extra = books - bid.books_needed
    if extra < 0:
        what = "the defenders score" if rules.set_to_defenders else "lose"
        lines = [Line(f"Set: {what} the bid of {bid.number}", -bid.number)]
    elif rules.extra_books_score:
        lines = [Line(f"{books} books is {books - 6} beyond six", books - 6)]
    else:
        lines = [Line(f"The bid of {bid.number}; extra books don't score here", bid.number)]
    if bid.kind is Kind.NO_TRUMP:
        lines.append(Line("No Trump doubles it", lines[0].points))
    if books == BOOKS:
        cheer = "it wins the game" if rules.boston_wins else "a cheer, but no extra points"
        lines.append(Line(f"A Boston: {cheer}", 0))
    result = "made" if extra >= 0 else "set"
    summary = f"{bid.label} needs {bid.books_needed} books. With {counted(books, 'book')}"
    if renege:
        paid = counted(abs(books - taken), "book") if books != taken else "no book, having won none"
        summary = f"The {tidy(renege)} reneged and give up {paid}. {summary}"
    summary += f", kitty included, it is {result}."
    return Score(tuple(lines), summary, to_defenders=rules.set_to_defenders)


def after_renege(books: int, renege: str) -> int:
    """The bidding side's books once the penalty is paid.

    A side with fewer than three gives what it has won, and the kitty stays with the bidders.
    """
    books = whole_number(books, 1, BOOKS, "Books, counting the kitty,")
    if not renege:
        return books
    if one_of(Renege, renege, "The side that reneged") is Renege.BIDDERS:
        return max(1, books - RENEGE_BOOKS)
    return min(BOOKS, books + RENEGE_BOOKS)


def winner(standing: tuple[int, int], rules: Rules, hands_left: int = 0) -> Side | None:
    """The side that is out the top, or whose opponents are out the bottom.

    After a fixed number of hands it is the side that leads, and nobody if the scores are level.
    """
    for side in Side:
        ours, theirs = standing[side.place], standing[side.other.place]
        if rules.hands:
            if not hands_left and ours > theirs:
                return side
        elif ours >= rules.target or theirs <= -rules.target:
            return side
    return None


def ending(
    standing: tuple[int, int], side: Side, bid: str, books: int, rules: Rules, hands_left: int = 1
) -> tuple[tuple[int, int], Side | None]:
    """The game score once that side has played this bid, and who has then won."""
    scored = replace(score(bid, books, rules=rules), side=side)
    after = standing[0] + scored.points(Side.NS), standing[1] + scored.points(Side.EW)
    boston = rules.boston_wins and books == BOOKS
    return after, side if boston else winner(after, rules, hands_left - 1)


def possible_scores(rules: Rules) -> range:
    """Of a side in an unfinished game."""
    most = BEST_HAND * rules.hands if rules.hands else rules.target - 1
    return range(0 if rules.set_to_defenders else -most, most + 1)


def read_standing(standing: tuple[int, int], rules: Rules) -> tuple[int, int]:
    if len(standing) != 2:
        raise BadInput("The game score is two numbers: North–South's, then East–West's.")
    low, *_, high = possible_scores(rules)
    ours, theirs = (
        whole_number(points, low, high, "A score in an unfinished game") for points in standing
    )
    return ours, theirs


def read_hands_left(hands_left: int | None, rules: Rules) -> int:
    """This hand included. It is 0 in a game that is played to a score."""
    if hands_left is None:
        return rules.hands
    if hands_left and not rules.hands:
        raise BadInput(f"This game is played to {rules.game}, so it has no number of hands left.")
    return whole_number(hands_left, min(1, rules.hands), rules.hands, "The number of hands left")
