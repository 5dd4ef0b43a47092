"""Measure the Bid Whist coach: its speed, its players' strength, and how honest its advice is.

Every deal is seeded. Times are this process's CPU time, so other work does not count against them.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from oversix.engine import coach, whist
from oversix.engine.coach.comparison import Estimate
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS, Side

PAIRINGS = (("expert", "club"), ("club", "beginner"), ("expert", "beginner"))
DECISIONS = {
    Phase.AUCTION: "bid",
    Phase.NAMING: "name",
    Phase.BURYING: "bury",
    Phase.PLAY: "card",
}
BANDS = 5
WELL_FILLED = 50


def deals(part: str, number: int) -> Iterator[whist.Deal]:
    for index in range(number):
        if index % 20 == 0:
            print(f"{part}: deal {index + 1} of {number}", file=sys.stderr, flush=True)
        yield whist.deal(seed=f"{part} {index}", dealer=SEATS[index % 4])


def play(deal: whist.Deal, north_south: str, east_west: str) -> list[whist.Deal]:
    """Every position of the hand, from the deal to the end."""
    levels, story = {Side.NS: north_south, Side.EW: east_west}, [deal]
    while seat := deal.actor:
        deal = deal.apply(coach.player(levels[seat.side], seed=1).choose(deal.view(seat)))
        story.append(deal)
    return story


def decisions(story: Sequence[whist.Deal]) -> dict[str, list[whist.View]]:
    """The views in which there was a choice, by kind. The six cards buried are one decision."""
    views = defaultdict(list)
    for deal in story:
        begun = deal.phase is Phase.BURYING and deal.cards_buried
        if deal.actor and not begun and len(deal.legal_moves()) > 1:
            views[DECISIONS[deal.phase]].append(deal.view(deal.actor))
    return views


def one_of_each(story: Sequence[whist.Deal], index: int) -> dict[str, whist.View]:
    """A decision of each kind, moving through the seats and the books from deal to deal."""
    return {kind: views[index * 7 % len(views)] for kind, views in decisions(story).items()}


def seconds(work: Callable[..., object], *args: object) -> float:
    start = time.process_time()
    work(*args)
    return time.process_time() - start


def speed(number: int) -> None:
    times = defaultdict(list)
    for index, deal in enumerate(deals("speed", number)):
        start = time.process_time()
        story = play(deal, "expert", "expert")
        times["a whole hand, four experts"].append(time.process_time() - start)
        views = one_of_each(story, index) | {"first lead": decisions(story)["card"][0]}
        for kind, view in views.items():
            times[f"advice: {kind}"].append(seconds(coach.advise, view))
            times[f"expert: {kind}"].append(seconds(coach.player("expert", seed=2).choose, view))
    print(f"\nSeconds of CPU, {number} deals{'median':>13}{'95th':>8}")
    for name, taken in sorted(times.items()):
        slow = statistics.quantiles(taken, n=20, method="inclusive")[-1]
        print(f"{name:30}{statistics.median(taken):8.3f}{slow:8.3f}")


def lead(deal: whist.Deal, north_south: str, east_west: str) -> int:
    """North–South's score for the hand less East–West's."""
    score = play(deal, north_south, east_west)[-1].score()
    return score.points(Side.NS) - score.points(Side.EW)


def strength(number: int) -> None:
    print(f"\nPoints a hand, own score less the other side's; {number} deals, each played twice")
    for one, other in PAIRINGS:
        pairs = [(lead(d, one, other) - lead(d, other, one)) / 2 for d in deals("strength", number)]
        gain = Estimate.of(pairs)
        print(f"{one} against {other}: {gain.mean:+.2f} ± {gain.error:.2f}", flush=True)


def forecasts(story: Sequence[whist.Deal], index: int) -> Iterator[tuple[str, float | None]]:
    """The chance to make that the advice gave to the choices that the experts went on to take."""
    end, views = story[-1], decisions(story)
    assert end.bid
    for view in views["bid"]:
        if view.seat is end.bidder:
            yield "bid", coach.advise(view).option(end.bid).make_chance
    bury = str(end.buried)
    yield "bury", coach.advise(views["bury"][0], also=[bury]).option(bury).make_chance
    view = one_of_each(story, index)["card"]
    assert view.play
    assert end.play
    yield "card", coach.advise(view).option(end.play.cards[len(view.play.cards)]).make_chance


def calibration(number: int) -> None:
    bands = defaultdict(list)
    for index, deal in enumerate(deals("honesty", number)):
        story = play(deal, "expert", "expert")
        for kind, chance in forecasts(story, index):
            assert chance is not None
            band = min(int(chance * BANDS), BANDS - 1)
            bands[kind, band].append((chance, story[-1].score().total > 0))
    print(f"\nChance to make, {number} contracts played by four experts (* under {WELL_FILLED})")
    print("asked at  band      contracts  said  made")
    for (kind, band), cases in sorted(bands.items()):
        said, made = (statistics.fmean(column) for column in zip(*cases, strict=True))
        span = f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}%"
        thin = " *" if len(cases) < WELL_FILLED else ""
        print(f"{kind:10}{span:10}{len(cases):9}{said:6.0%}{made:6.0%}{thin}", flush=True)


def steadiness(number: int) -> None:
    mistakes: dict[str, list[bool]] = defaultdict(list)
    close_calls = defaultdict(list)
    for index, deal in enumerate(deals("steadiness", number)):
        for kind, view in one_of_each(play(deal, "club", "club"), index).items():
            first = coach.advise(view, seed=1)
            moves = [str(o.plan) if kind == "bury" else o.move for o in first]
            second = coach.advise(view, seed=2, also=moves)
            close_calls[kind].append(first.close_call)
            mistakes[kind] += [
                second.option(move).verdict in ("best", "fine")
                for move, option in zip(moves, first, strict=True)
                if option.verdict == "mistake"
            ]
    print(f"\nA second seed, {number} decisions of each kind")
    for kind, flips in mistakes.items():
        close = statistics.fmean(close_calls[kind])
        print(f"{kind}: {sum(flips)} of {len(flips)} mistakes forgiven; {close:.0%} close calls")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("speed", "strength", "honesty"):
        parser.add_argument(f"--{flag}", action="store_true", help="with no part named, all run")
    parser.add_argument("--deals", type=int, help="in place of each part's usual number")
    asked = parser.parse_args(arguments)
    if asked.deals is not None and asked.deals < 2:
        parser.error("--deals must be at least 2")
    everything = not (asked.speed or asked.strength or asked.honesty)
    coach.warm_up()
    for wanted, part, usual in (
        (asked.speed, speed, 30),
        (asked.strength, strength, 200),
        (asked.honesty, calibration, 320),
        (asked.honesty, steadiness, 50),
    ):
        if wanted or everything:
            part(asked.deals or usual)


if __name__ == "__main__":
    main()
