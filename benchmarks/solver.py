"""How fast the solver is: against DDS at Bridge, and on whole deals of Bid Whist."""

import argparse
import csv
import random
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from oversix.engine.cards import PACK, PACK_WITH_JOKERS, Card, Hand, Suit
from oversix.engine.coach.solver import TABLE_BYTES, card_values, solve, warm_up
from oversix.engine.dealing import shuffled
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS, Seat, read_seat
from oversix.engine.tricks import Trick

PUBLISHED = Path(__file__).resolve().parents[2] / "shared/data/bridge/double_dummy.csv"
STRAINS = (*Suit, None)
BRIDGE_TRICKS, WHIST_BOOKS = 13, 12
SAMPLES = 40

Answer = TypeVar("Answer")


def timed(work: Callable[[], Answer]) -> tuple[Answer, float]:
    """The answer, and the milliseconds of processor time that it took."""
    start = time.process_time()
    return work(), 1000 * (time.process_time() - start)


def dealt(pack: Sequence[Card], size: int, seed: int) -> dict[Seat, Hand]:
    cards = shuffled(pack, seed)
    return {seat: Hand(cards[seat.place * size :][:size]) for seat in SEATS}


def summary(times: Sequence[float]) -> str:
    median, mean = statistics.median(times), statistics.mean(times)
    return f"median {median:.1f} ms, mean {mean:.1f} ms, slowest {max(times):.0f} ms"


def by_dds(hands: dict[Seat, Hand], trump: Suit | None) -> tuple[int, float]:
    """North's side's tricks with North on lead, and the time. `solve_board` uses one thread."""
    types, dds = import_module("endplay.types"), import_module("endplay.dds.solve")
    dotted = (
        ".".join("".join(card.rank for card in Ranking().holding(hand, suit)) for suit in Suit)
        for hand in hands.values()
    )
    deal = types.Deal("N:" + " ".join(dotted))
    deal.first, deal.trump = types.Player.north, types.Denom.find(trump or "NT")
    board, took = timed(partial(dds.solve_board, deal, dds.SolveMode.OptimalOne))
    return max(tricks for _, tricks in board), took


def bridge_against_dds(deals: int) -> None:
    """Each deal is solved once by each, so neither meets a table warmed on it."""
    if not find_spec("endplay"):
        print("Bridge: endplay is not installed, so there is no DDS to compare with.")
        return
    by_dds(dealt(PACK, BRIDGE_TRICKS, -1), None)  # its start-up is not counted either
    ours, theirs = [], []
    for seed in range(deals):
        hands, trump = dealt(PACK, BRIDGE_TRICKS, seed), STRAINS[seed % len(STRAINS)]
        tricks, our_time = timed(partial(solve, hands, trump=trump))
        expected, their_time = by_dds(hands, trump)
        if tricks != expected:
            sys.exit(f"Deal {seed}: the solver says {tricks} tricks and DDS says {expected}.")
        ours.append(our_time)
        theirs.append(their_time)
    print(f"Bridge, {deals} deals, every result the same as DDS's")
    print(f"  oversix  {summary(ours)}")
    print(f"  DDS      {summary(theirs)}")
    print(f"  ratio of means {sum(ours) / sum(theirs):.2f}")


def whist_ranking(seed: int) -> Ranking:
    return Ranking(STRAINS[seed % len(STRAINS)], list(Direction)[seed % len(Direction)])


def whist_deals(deals: int) -> None:
    times = []
    for seed in range(deals):
        hands, ranking = dealt(PACK_WITH_JOKERS, WHIST_BOOKS, seed), whist_ranking(seed)
        work = partial(solve, hands, trump=ranking.trump, direction=ranking.direction)
        times.append(timed(work)[1])
    print(f"Bid Whist, {deals} deals: {summary(times)}")


def whist_leads(hands: int, size: int) -> None:
    """What advice asks: the value of every lead, over many guesses at the other three hands."""
    times = []
    for seed in range(hands):
        north, *others = dealt(PACK_WITH_JOKERS, size, seed).values()
        unseen, rng = [card for hand in others for card in hand], random.Random(seed)
        guesses = (rng.sample(unseen, len(unseen)) for _ in range(SAMPLES))
        layouts = [(north, cards[::3], cards[1::3], cards[2::3]) for cards in guesses]
        trick = Trick(whist_ranking(seed), Seat.NORTH)
        times.append(timed(partial(card_values, layouts, trick))[1])
    print(f"Every lead from {size} cards, {SAMPLES} layouts, {hands} hands: {summary(times)}")


def check_published() -> None:
    if not PUBLISHED.is_file():
        sys.exit(f"There is no file {PUBLISHED}.")
    with PUBLISHED.open() as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        first, dotted = row["deal"].split(":")
        hands = {read_seat(first).after(turn): hand for turn, hand in enumerate(dotted.split())}
        defence = solve(hands, trump=row["strain"], leader=read_seat(row["declarer"]).left)
        if BRIDGE_TRICKS - defence != int(row["tricks"]):
            sys.exit(f"The solver says {BRIDGE_TRICKS - defence} tricks for {row}.")
    print(f"All {len(rows):,} published results match.")


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="deals of each game")
    parser.add_argument(
        "--published", action="store_true", help=f"only check every row of {PUBLISHED.name}"
    )
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    warm_up()
    if options.published:
        check_published()
        return
    bridge_against_dds(options.deals)
    whist_deals(options.deals)
    for size in (WHIST_BOOKS, 8):
        whist_leads(max(1, options.deals // 15), size)
    print(f"Table: {TABLE_BYTES / 1e6:.1f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
