"""Bid Whist's part of the coach. Whatever simulates is run as a job."""

from collections.abc import Sequence

from oversix.engine.cards import Hand
from oversix.engine.coach import jobs
from oversix.engine.coach.advice import Advice
from oversix.engine.coach.whist import beginner
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.whist.bidding_rule import count_needed, is_message, suits_no_trump
from oversix.engine.whist.view import View

PULLS_TRUMP_AT_ONCE = True
turn_of = beginner.turn_of


def choose(view: View, level: str, seed: int) -> str:
    return beginner.choose(view) if level == "beginner" else jobs.run("choose", view, level, seed)


def advise(view: View, seed: int, also: Sequence[str | Hand], effort: float, table: str) -> Advice:
    advice: Advice = jobs.run("advise", view, seed, also=also, effort=effort, table=table)
    return advice


def read_choice(view: View, move: str) -> str | Hand:
    """A legal move in its standard form or, at the bury, some cards that may be buried."""
    if view.phase is not Phase.BURYING:
        return view.check(move)
    try:
        cards = read_hand(move, what="That bury")
    except BadInput as problem:
        raise IllegalMove(f"It is time to bury. {problem}") from None
    due = view.to_bury
    if not 0 < len(cards) <= due:
        raise IllegalMove(f"That is {len(cards)} cards to bury, and you have {due} to go.")
    for card in cards:
        view.check(card)
    return cards


def idea(view: View) -> str:
    if view.bid is None:
        count = "Find your best suit and direction, and add its trumps to your sure books."
        if suits_no_trump(view.hand):
            count = "Count your sure books with your best suit as trump, and then with no trump."
        return f"{count} {_then(view)}"
    if view.bid.kind.direction is None:
        if view.phase is Phase.NAMING:
            return "Count your sure books and top cards going high, and then going low."
        return "Nothing can be cut. Which cards can never win, and which guard a good one?"
    if view.phase is Phase.NAMING:
        return "Compare the suits by length first. Top cards can win without being trump."
    return "Leave your trumps and aces alone. Which side suit is best, and which could go whole?"


def _then(view: View) -> str:
    """The part of the taught rule that this seat needs."""
    auction = view.auction
    for_five = count_needed(5, auction)
    if view.score_matters:
        return "Then look at the score: what would a make or a set do to the game?"
    if auction.bid and auction.bidder is view.seat.partner and not is_message(auction.bid):
        return "Is that clearly more than partner has promised?"
    if view.seat is view.dealer and (auction.bid is None or auction.bid.number < 5):
        return "As dealer, how little will take the bid?"
    if view.seat is view.dealer and for_five and auction.bidder is not view.seat.partner:
        return f"A 5 usually takes a count of {for_five}. But would your cards be any defence?"
    if not for_five:
        return "Then think what their No Trump would score, and what a set would cost you."
    return f"From your seat, a bid of 5 takes a count of {for_five}."
