"""Scoring a hand, and when that ends the game."""

from oversix.engine.errors import BadInput
from oversix.engine.score import Line, Score
from oversix.engine.seats import Side
from oversix.engine.whist.bids import Kind, read_bid
from oversix.engine.whist.rules import BOOKS, STANDARD, Rules
from oversix.engine.words import counted, whole_number


def score(bid: str, books: int, *, rules: Rules = STANDARD) -> Score:
    """The bidding side's score. `books` includes the kitty."""
    bid = read_bid(bid)
    books = whole_number(books, 1, BOOKS, "Books, counting the kitty,")
    if bid.number < rules.lowest_bid:
        raise BadInput(f"The lowest bid at this table is {rules.lowest_bid}.")
    extra = books - bid.books_needed
    if extra < 0:
        lines = [Line(f"Set: lose the bid of {bid.number}", -bid.number)]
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
    return Score(tuple(lines), f"{summary}, kitty included, it is {result}.")


def winner(standing: tuple[int, int], rules: Rules) -> Side | None:
    """The side that has gone out the top, or whose opponents have gone out the bottom."""
    for side in Side:
        if standing[side.place] >= rules.game or standing[side.other.place] <= -rules.game:
            return side
    return None


def read_standing(standing: tuple[int, int], rules: Rules) -> tuple[int, int]:
    if len(standing) != 2:
        raise BadInput("The game score is two numbers: North–South's, then East–West's.")
    limit = rules.game - 1
    ours, theirs = (
        whole_number(points, -limit, limit, "A score in an unfinished game") for points in standing
    )
    return ours, theirs
