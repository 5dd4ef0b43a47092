"""Measure the Bid Whist coach: its speed, its players' strength, and how honest its advice is.

Every deal is seeded. Times are this process's CPU time, so other work does not count against them.
"""

import argparse
import json
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from coach_rival import Players, ours, players_of

from oversix.engine import coach, whist
from oversix.engine.coach.comparison import Estimate, Verdict
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS
from oversix.engine.whist.bidding_rule import taught_call
from oversix.engine.whist.rules import STANDARD

PAIRINGS = (("expert", "club"), ("club", "beginner"), ("expert", "beginner"))
DECISIONS = {
    Phase.AUCTION: "bid",
    Phase.NAMING: "name",
    Phase.BURYING: "bury",
    Phase.PLAY: "card",
}
BANDS = 5
FORECAST_EFFORT = 0.1  # its noise averages out over the contracts

Result = TypeVar("Result")
Team = tuple[Players, str]  # whose players a partnership is, and their level


def deal_of(part: str, index: int, rules: whist.Rules = STANDARD) -> whist.Deal:
    return whist.deal(seed=f"{part} {index}", dealer=SEATS[index % 4], rules=rules)


def measured(part: str, number: int, measure: Callable[[int], Result]) -> Iterator[Result]:
    for index in range(number):
        if index % 20 == 0:
            print(f"{part}: deal {index + 1} of {number}", file=sys.stderr, flush=True)
        yield measure(index)


def deals(part: str, number: int) -> Iterator[whist.Deal]:
    return measured(part, number, partial(deal_of, part))


def play(deal: whist.Deal, level: str) -> list[whist.Deal]:
    """Every position of the hand, from the deal to the end."""
    moves = deal.play_on(coach.player(level, seed=1).choose).moves
    return list(accumulate(moves, whist.Deal.apply, initial=deal))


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
        story = play(deal, "expert")
        times["a whole hand, four experts"].append(time.process_time() - start)
        views = one_of_each(story, index) | {"first lead": decisions(story)["card"][0]}
        for kind, view in views.items():
            times[f"advice: {kind}"].append(seconds(coach.advise, view))
            times[f"expert: {kind}"].append(seconds(coach.player("expert", seed=2).choose, view))
    print(f"\nSeconds of CPU, {number} deals{'median':>13}{'95th':>8}")
    for name, taken in sorted(times.items()):
        slow = statistics.quantiles(taken, n=20, method="inclusive")[-1]
        print(f"{name:30}{statistics.median(taken):8.3f}{slow:8.3f}")


def lead(index: int, north_south: Team, east_west: Team) -> int:
    """North–South's score for the hand less East–West's."""
    deal = deal_of("strength", index)
    while seat := deal.actor:
        players, level = (north_south, east_west)[seat.side.place]
        deal = deal.apply(players(level, f"strength {index}", deal.dealer, list(deal.moves)))
    return deal.score().points("NS") - deal.score().points("EW")


def margin(one: Team, other: Team, index: int) -> float:
    return (lead(index, one, other) - lead(index, other, one)) / 2


def show(name: str, gains: Sequence[float]) -> None:
    gain = Estimate.of(gains)
    print(f"{name}: {gain.mean:+.2f} ± {gain.error:.2f}", flush=True)


def strength(number: int) -> None:
    print(f"\nPoints a hand, own score less the other side's; {number} deals, each played twice")
    for one, other in PAIRINGS:
        name, measure = f"{one} against {other}", partial(margin, (ours, one), (ours, other))
        show(name, list(measured(name, number, measure)))


def strength_against(checkout: Path, number: int) -> None:
    """Both experts meet that checkout's weaker players, on the same deals."""
    print(f"\nPoints a hand against the players of {checkout}; {number} deals, each played twice")
    with players_of(checkout) as theirs:
        for level in ("club", "beginner"):
            margins = []
            for whose, players in (("our", ours), ("its", theirs)):
                name = f"{whose} expert against its {level}"
                measure = partial(margin, (players, "expert"), (theirs, level))
                margins.append(list(measured(name, number, measure)))
                show(name, margins[-1])
            show("ours less its", [new - old for new, old in zip(*margins, strict=True)])


def marked_call(rules: whist.Rules, index: int) -> dict[str, float]:
    """A random hand in each seat in turn, after calls by club players or by beginners."""
    seat, others = index % 4, coach.player(("club", "beginner")[index // 4 % 2])
    dealt = deal_of("calls", index, rules)
    deal = dealt.play_on(others.choose, lambda deal: len(deal.moves) == seat)
    assert deal.actor
    view, start = deal.view(deal.actor), time.process_time()
    advice = coach.advise(view)
    taken, legal = time.process_time() - start, view.legal_moves()
    by_rule = advice.option(taught_call(view)).verdict
    wrong = [option for option in advice if option.verdict.is_poor]
    return {
        "seat": seat,
        "seconds": taken,
        "the rule is right": not by_rule.is_poor,
        "the rule is a mistake": by_rule is Verdict.MISTAKE,
        "4 Uptown, or else a pass, is right": advice.option("4U" if "4U" in legal else "pass")
        not in wrong,
        "calls that are right": len(advice) - len(wrong),
        "a wrong call has more points": any(each.points > advice[0].points for each in wrong),
    }


def calls(rules: whist.Rules, number: int) -> None:
    hands = list(measured("calls", number, partial(marked_call, rules)))
    groups = [hands, *([hand for hand in hands if hand["seat"] == seat] for seat in range(4))]
    print(f"\n{f'Means over {number} hands':36}    all  first second  third dealer")
    for name in list(hands[0])[1:]:
        means = (statistics.fmean(hand[name] for hand in group) for group in groups if group)
        print(f"{name:36}" + "".join(f"{mean:7.3f}" for mean in means))
    print(f"The slowest advice took {max(hand['seconds'] for hand in hands):.2f} s")


def forecasts(index: int) -> tuple[dict[str, float | None], bool]:
    """The chance that the advice gave to choices that experts took, and whether the bid made."""
    story = play(deal_of("chances", index), "expert")
    end, views, card = story[-1], decisions(story), one_of_each(story, index)["card"]
    assert end.bid
    assert end.play
    assert card.play
    choices = {
        "bid": (next(view for view in views["bid"] if view.seat is end.bidder), end.bid),
        "bury": (views["bury"][0], str(end.buried)),
        "card": (card, end.play.cards[len(card.play.cards)]),
    }
    chances = {
        kind: coach.advise(view, 2, also=[move], effort=FORECAST_EFFORT).option(move).make_chance
        for kind, (view, move) in choices.items()
    }
    return chances, end.made


def calibration(number: int) -> None:
    bands = defaultdict(list)
    for chances, made in measured("chances", number, forecasts):
        for kind, chance in chances.items():
            assert chance is not None
            low = 100 * min(int(chance * BANDS), BANDS - 1) // BANDS
            for band in ("all", f"{low}–{low + 100 // BANDS}%"):
                bands[kind, band].append((chance, made))
    print(f"\nChance to make, {number} contracts played by four experts")
    print("asked at  band      contracts   said   made  error")
    for (kind, band), cases in sorted(bands.items()):
        said, share = (statistics.fmean(column) for column in zip(*cases, strict=True))
        error = statistics.pstdev(chance - made for chance, made in cases) / len(cases) ** 0.5
        print(f"{kind:10}{band:10}{len(cases):9}{said:7.1%}{share:7.1%}{error:7.1%}", flush=True)


def steadiness(number: int) -> None:
    mistakes: dict[str, list[bool]] = defaultdict(list)
    close_calls = defaultdict(list)
    for index, deal in enumerate(deals("steadiness", number)):
        for kind, view in one_of_each(play(deal, "club"), index).items():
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
    for flag in ("speed", "calls", "strength", "honesty"):
        parser.add_argument(f"--{flag}", action="store_true", help="with no part named, all run")
    parser.add_argument("--deals", type=int, help="in place of each part's usual number")
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="measure strength against its players"
    )
    parser.add_argument(
        "--rules", type=json.loads, default={}, help='house rules for --calls: {"jokers": 0}'
    )
    asked = parser.parse_args(arguments)
    if asked.deals is not None and asked.deals < 2:
        parser.error("--deals must be at least 2")
    everything = not (
        asked.speed or asked.calls or asked.strength or asked.honesty or asked.against
    )
    contest = partial(strength_against, asked.against) if asked.against else strength
    coach.warm_up()
    for wanted, part, usual in (
        (asked.speed, speed, 30),
        (asked.calls, partial(calls, whist.Rules(**asked.rules)), 480),
        (asked.strength or asked.against, contest, 200),
        (asked.honesty, calibration, 640),
        (asked.honesty, steadiness, 50),
    ):
        if wanted or everything:
            part(asked.deals or usual)


if __name__ == "__main__":
    main()
