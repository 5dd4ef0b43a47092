"""How often whoever follows a lesson's advice is marked right, on random hands.

Each piece of advice is tried at most once a hand, where it rules some choice out and the result is
still open. Where it allows several choices, each counts for an equal share of that hand.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

from bridge_play import is_open
from club_hands import decisions, hands

from oversix.engine import coach, whist
from oversix.engine.coach.bridge.play import maxims as bridge_maxims
from oversix.engine.coach.whist import maxims as whist_maxims
from oversix.engine.games import Deal
from oversix.engine.whist.rules import BOOKS

Result = tuple[float, float]  # the shares that are marked right, and a mistake


def is_set(view: whist.View) -> bool:
    if not (view.bid and view.bidder):
        return False
    return view.books(view.bidder.side.other) > BOOKS - view.bid.books_needed


GAMES = {"whist": (whist_maxims, lambda view: not is_set(view)), "bridge": (bridge_maxims, is_open)}


def trials(deal: Deal, wanted: set[str]) -> Iterator[tuple[str, Result]]:
    maxims, worth_trying = GAMES[deal.game]
    views = list(filter(worth_trying, decisions(deal)))
    Random(str(deal)).shuffle(views)
    for view in views:
        advice = None
        for maxim, choices in maxims.taught(view).items():
            if maxim.name in wanted and set(choices) != set(view.legal_moves()):
                wanted.remove(maxim.name)
                advice = advice or coach.advise(view)
                options = [advice.option(choice) for choice in choices]
                right = fmean(not option.verdict.is_poor for option in options)
                yield maxim.name, (right, fmean(each.verdict == "mistake" for each in options))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="whist")
    parser.add_argument("--each", type=int, default=80, help="trials of each piece of advice")
    parser.add_argument("--hands", type=int, default=1000, help="at most")
    parser.add_argument("--keep", type=Path, help="a file of results so far, to go on from")
    parser.add_argument("--only", nargs="+", help="lessons by number, or pieces by name")
    asked = parser.parse_args()
    maxims = GAMES[asked.game][0].MAXIMS
    if asked.only:
        maxims = [each for each in maxims if {each.name, str(each.lesson)} & set(asked.only)]
    lines = asked.keep.read_text().splitlines() if asked.keep and asked.keep.exists() else []
    results: dict[str, list[Result]] = defaultdict(list)
    for name, result in (each for line in lines for each in json.loads(line)):
        results[name].append(result)
    for number, deal in hands("maxims", len(lines), asked.game):
        wanted = {maxim.name for maxim in maxims if len(results[maxim.name]) < asked.each}
        if number >= asked.hands or not wanted:
            break
        found = list(trials(deal, wanted))
        for name, result in found:
            results[name].append(result)
        if asked.keep:
            with asked.keep.open("a") as kept:
                print(json.dumps(found), file=kept)
    print(f"{'Lesson':8}{'Advice':26}{'Hands':>6}{'Right':>7}{'Mistake':>9}")
    for maxim in sorted(maxims, key=lambda maxim: maxim.lesson):
        if tried := results[maxim.name][: asked.each]:
            right, mistake = (fmean(column) for column in zip(*tried, strict=True))
            print(f"{maxim.lesson:<8}{maxim.name:26}{len(tried):6}{right:7.0%}{mistake:9.0%}")


if __name__ == "__main__":
    main()
