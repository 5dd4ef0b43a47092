"""Bridge's part of the coach. Only what needs the solver is run as a job."""

from collections.abc import Iterable

from oversix.engine.bridge.calls import DOUBLE
from oversix.engine.bridge.view import View
from oversix.engine.coach import jobs
from oversix.engine.coach.advice import Advice
from oversix.engine.coach.bridge import beginner
from oversix.engine.coach.bridge.bidder import choose_call
from oversix.engine.coach.bridge.marks.advice import advise as advise_call
from oversix.engine.coach.bridge.play import club

PULLS_TRUMP_AT_ONCE = False  # a declarer often has reason to wait
read_choice = View.check
turn_of = beginner.turn_of


def choose(view: View, level: str, seed: int) -> str:
    """The club player and the expert bid alike."""
    if level == "beginner":
        return beginner.choose(view)
    if not view.play:
        return choose_call(view)
    if level == "club":
        return club.choose_card(view)
    card: str = jobs.run("choose_bridge_card", view, seed)
    return card


def advise(view: View, seed: int, also: Iterable[str], effort: float, table: str) -> Advice:
    if not view.play:
        return advise_call(view, also, seed, effort)
    advice: Advice = jobs.run("advise_bridge_card", view, seed, effort=effort)
    return advice


def idea(view: View) -> str:
    bidders = [seat for seat, _ in view.auction.bids]
    if not bidders:
        return (
            "Count 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack. Then see your shape."
        )
    if view.seat in bidders:
        seat, bid = view.auction.bids[-1]
        if seat is view.seat.partner and bid.level >= 4:  # too high to be asking about game
            return "What does partner's last bid tell you, or ask of you?"
        return "What have you shown already, and what has partner? Is game still possible?"
    if view.seat.partner in bidders:
        return "Add your points to what partner has promised. Do you have a fit in a major?"
    if (view.seat.partner, DOUBLE) in view.auction.record:
        return "What does partner's double ask of you? What would happen if you passed?"
    return "To come in you need a good suit, support for the unbid ones, or a no-trump hand."
