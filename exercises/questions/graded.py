"""Advice as plain data, so that it can be worked out ahead of time and shipped."""

import json
from collections import Counter
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from oversix.engine import coach
from oversix.engine.cards import Hand, Suit
from oversix.engine.coach import Advice, Option, Verdict
from oversix.engine.games import View
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction

LESSONS = Path(__file__).parent / "lessons.jsonl"
GOOD_ENOUGH = (Verdict.BEST, Verdict.FINE, Verdict.CLOSE_CALL)
MOST_PARTIAL, WORTHLESS_COST = 0.7, 1.5  # a choice that costs this many points earns nothing
TOP_CARD = 10  # the strength of a queen Uptown


def credit(option: Option) -> float:
    """What a poor choice still earns, of 1: less the more it costs."""
    return round(MOST_PARTIAL * max(0.0, 1 - option.least_cost / WORTHLESS_COST), 2)


def grade(view: View, effort: float, seed: int = 1) -> Advice:
    """Advice that covers whatever a learner might answer.

    There are too many buries for that, so it has the best bury that includes each card.
    """
    return coach.advise(view, seed, also=view.legal_moves(), effort=effort)


def to_data(advice: Advice) -> dict[str, Any]:
    def plain(name: str, value: Any) -> Any:
        if name == "books_chart":
            return " ".join(f"{100 * share:.0f}" for share in value)
        if name == "costs":
            return [round(cost, 3) for cost in value]
        if isinstance(value, float):
            return round(value, 3)
        return str(value)

    options = [
        {
            f.name: plain(f.name, v)
            for f in fields(each)
            if (v := getattr(each, f.name)) != f.default
        }
        for each in advice
    ]
    return {"deals": advice.deals, "options": options}


def from_data(data: dict[str, Any], view: View) -> Advice:
    readers: dict[str, Any] = {
        "move": view.check,
        "costs": tuple,
        "verdict": Verdict,
        "trump": Suit,
        "direction": Direction,
        "plan": read_hand,
        "books_chart": lambda text: tuple(int(share) / 100 for share in text.split()),
    }
    options = (
        Option(**{name: readers.get(name, lambda same: same)(v) for name, v in each.items()})
        for each in data["options"]
    )
    return Advice(tuple(options), view, data["deals"])


def find(advice: Advice, answer: str) -> Option | None:
    """The option that an answer amounts to, if it was valued."""
    if advice.view.phase is not Phase.BURYING:
        return next((option for option in advice if option.move == answer), None)
    return next((option for option in advice if set(option.plan) == set(read_hand(answer))), None)


def bury_ceiling(advice: Advice, bury: Hand) -> Option | None:
    """For a bury that was not valued, the worst option that it cannot be better than.

    It is no better than the best bury holding any one of its cards, nor than the best bury
    that takes as many from each suit.
    """
    ranking = advice.view.ranking
    assert ranking

    def shape(cards: Hand) -> Counter[Suit | None]:
        return Counter(map(ranking.suit_of, cards))

    bounds = [next((option for option in advice if card in option.plan), None) for card in bury]
    twin = next((option for option in advice if shape(option.plan) == shape(bury)), None)
    worst = max(filter(None, (twin, *bounds)), key=lambda option: option.cost, default=None)
    return worst if worst and (twin or worst.verdict not in GOOD_ENOUGH) else None


def position_text(view: View) -> str:
    """Everything that advice depends on, on one line."""
    extra = getattr(view, "standing", None) or getattr(view, "part_scores", None)
    left = [f"Hands left: {hands}"] if (hands := getattr(view, "hands_left", 0)) else []
    return " | ".join([*str(view).splitlines(), f"Score: {extra}", *left])


@cache
def _for_lessons() -> dict[str, Any]:
    lines = LESSONS.read_text(encoding="utf-8").splitlines()
    return {(entry := json.loads(line))["key"]: entry for line in lines}


def for_lessons(key: str) -> dict[str, Any] | None:
    """What was worked out for the course's own hands. A teacher's new hand is not here."""
    return _for_lessons().get(key)
