"""How well the computer players play their cards: python benchmarks/bridge.py play."""

import statistics
import time
from collections import defaultdict
from itertools import islice

from club_hands import decisions, hands

from oversix.engine import bridge, coach
from oversix.engine.bridge.comparing import imps
from oversix.engine.cards import Hand
from oversix.engine.coach.bridge import choose_call
from oversix.engine.coach.bridge.play import signals
from oversix.engine.coach.bridge.play.facts import Facts, suit_of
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


def signalling(deals: int) -> None:
    """What club defenders make of partner's signals, when each can first be read."""
    true: dict[tuple[str, bool], list[bool]] = defaultdict(list)
    for _, deal in islice(hands("signals", game="bridge"), deals):
        seen = set()
        for facts in (Facts(view) for view in decisions(deal) if view.play):
            for signal in signals.from_partner(facts):
                suit = suit_of(signal.card)
                if signal.card not in seen and (read := signals.read(facts, suit, signal.kind)):
                    seen.add(signal.card)
                    holding = Hand.in_pack_order(deal.hand(facts.seat.partner).of(suit))
                    high = read[1]
                    true[signal.kind.name, high].append(signal.calls_for_high(holding) == high)
    for (kind, high), each in sorted(true.items()):
        read_as = "high" if high else "low"
        print(f"{kind.lower()}, read as {read_as}: {sum(each)} of {len(each)} true")


def play(count: int) -> None:
    coach.solve({"N": "AS", "E": "KS", "S": "QS", "W": "JS"})
    signalling(3 * count)
    match("club", "beginner", 5 * count)
    seconds = match("expert", "club", count)
    cuts = statistics.quantiles(seconds, n=20)
    print(
        f"expert, {len(seconds)} choices of card: median {cuts[9]:.3f} s, 95th percentile "
        f"{cuts[18]:.2f} s, longest {max(seconds):.2f} s"
    )
