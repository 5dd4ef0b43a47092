"""A move or advice for a Bridge view. Only what needs the solver is run as a job."""

from collections.abc import Iterable

from oversix.engine.bridge.view import View
from oversix.engine.coach import jobs
from oversix.engine.coach.advice import Advice
from oversix.engine.coach.bridge import call_advice
from oversix.engine.coach.bridge.bidder import choose_call
from oversix.engine.coach.bridge.play import club


def choose(view: View, level: str, seed: int) -> str:
    """The club player and the expert bid alike."""
    if not view.play:
        return choose_call(view)
    if level == "club":
        return club.choose_card(view)
    card: str = jobs.run("choose_bridge_card", view, seed)
    return card


def advise(view: View, seed: int, also: Iterable[str], effort: float) -> Advice:
    if not view.play:
        return call_advice.advise(view, also)
    advice: Advice = jobs.run("advise_bridge_card", view, seed, effort=effort)
    return advice
