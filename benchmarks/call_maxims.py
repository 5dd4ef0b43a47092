"""How often the calls that Bridge lessons 11 to 15 teach are the bidding system's own.

The hands are random ones on which a lesson's advice applies, after the auctions of its practice.
Every taught call is marked right. This counts how often the system alone would say so.
"""

import argparse
from collections import Counter
from itertools import islice
from random import Random

from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.call_maxims import taught_by
from oversix.engine.coach.bridge.marks.advice import SOUND
from oversix.engine.coach.bridge.marks.judge import Ground, Judge
from oversix.exercises.bank.making.bridge.later_calls import LessonCalls
from oversix.exercises.bank.making.hands import RECIPES


def agreement(recipe: LessonCalls, hands: int, seed: int) -> Counter[str]:
    """By hand: the system makes a taught call itself, and it allows all of them."""
    counts: Counter[str] = Counter()
    for view in islice(recipe.views(Random(seed)), hands):
        judge = Judge(view.auction, bidder.valued(view))
        calls = {call for each in taught_by(recipe.lesson, view).values() for call in each}
        grounds = {judge.standing(view.auction.check(call)).ground for call in calls}
        counts.update(same=Ground.SYSTEM in grounds, allowed=grounds <= set(SOUND))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400, help="for each lesson")
    parser.add_argument("--seed", type=int, default=2)
    asked = parser.parse_args()
    print(f"{'Lesson':32}{'Same call':>10}{'Allowed':>9}")
    for recipe in RECIPES.values():
        if isinstance(recipe, LessonCalls):
            counts = agreement(recipe, asked.hands, asked.seed)
            same, allowed = (counts[name] / asked.hands for name in ("same", "allowed"))
            print(f"{recipe.lesson:<4}{recipe.skill:28}{same:10.0%}{allowed:9.0%}")


if __name__ == "__main__":
    main()
