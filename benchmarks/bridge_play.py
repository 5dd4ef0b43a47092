"""How well the computer players play their cards: python benchmarks/bridge.py play."""

import statistics
import time

from oversix.engine import bridge, coach
from oversix.engine.bridge.comparing import imps
from oversix.engine.coach.bridge import choose_call
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.comparison import Estimate
from oversix.engine.seats import SEATS, Side


def is_open(view: bridge.View) -> bool:
    """A card is to be played, with four tricks or more left, and it may make a difference."""
    if not view.play:
        return False
    facts = Facts(view)
    all_equal = set(facts.run(facts.legal[0])) >= set(facts.legal)
    return 0 < facts.wanted <= facts.tricks_left >= 4 and not all_equal


def match(better: str, worse: str, deals: int) -> list[float]:
    """Each deal is played twice with the sides swapped. Gives the time of each expert's card."""
    seconds: list[float] = []

    def result(deal: bridge.Deal, north_south: str, east_west: str) -> tuple[int, int]:
        def choose(view: bridge.View) -> str:
            level = north_south if view.seat.side is Side.NS else east_west
            start, move = time.process_time(), coach.player(level, seed=1).choose(view)
            if level == "expert" and len(view.legal_moves()) > 1:
                seconds.append(time.process_time() - start)
            return move

        deal = deal.play_on(choose)
        return deal.tricks(Side.NS), deal.score().points("NS") - deal.score().points("EW")

    tricks, swings = [], []
    for seed in range(deals):
        deal = bridge.deal(f"play {seed}", dealer=SEATS[seed % 4], scoring="duplicate")
        deal = deal.play_on(choose_call, until=lambda deal: deal.play)
        if deal.contract:
            one, other = result(deal, better, worse), result(deal, worse, better)
            tricks.append((one[0] - other[0]) / 2)
            swings.append(imps(one[1] - other[1]))
    gain, swing = Estimate.of(tricks), Estimate.of(swings)
    print(
        f"{better} against {worse}, {len(tricks)} deals: {gain.mean:+.2f} ± {gain.error:.2f} "
        f"tricks a play, {swing.mean:+.2f} ± {swing.error:.2f} IMPs a deal",
        flush=True,
    )
    return seconds


def play(count: int) -> None:
    coach.solve({"N": "AS", "E": "KS", "S": "QS", "W": "JS"})
    match("club", "beginner", 5 * count)
    seconds = match("expert", "club", count)
    cuts = statistics.quantiles(seconds, n=20)
    print(
        f"expert, {len(seconds)} choices of card: median {cuts[9]:.3f} s, 95th percentile "
        f"{cuts[18]:.2f} s, longest {max(seconds):.2f} s"
    )
