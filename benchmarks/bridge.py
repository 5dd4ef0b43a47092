"""Measure the Bridge coach: python benchmarks/bridge.py marks|calls|contracts|play."""

import argparse
import csv
import hashlib
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from bridge_play import play

from oversix.engine import bridge, coach
from oversix.engine.bridge.calls import BIDS, STRAINS, Bid, read_call
from oversix.engine.bridge.comparing import imps
from oversix.engine.bridge.system import SAYC
from oversix.engine.coach.bridge import choose_call, high_card_points
from oversix.engine.coach.comparison import Estimate, Verdict
from oversix.engine.seats import SEATS, Seat, Side

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "bridge"
# Each core topic, and the words that mark its groups in the file.
CORE = {
    "openings": ("open_one", "twenty_open", "seat_opens"),
    "Stayman": ("stayman",),
    "transfers": ("transfers",),
    "responses to one of a suit": ("_to_one_of_a_",),
    "opener's rebids": ("rebid_by_opener", "opener_rebid", "reverses"),
    "2♣": ("strong_two",),
}

# The system for each of the teacher's lessons on a convention.
SWITCHES = {
    "DONT": bridge.System(dont=True),
    "Drury": bridge.System(drury=True),
    "Leben": bridge.System(lebensohl=True),
    "NMF": bridge.System(new_minor_forcing=True),
    "Ogust": bridge.System(ogust=True),
    "Roman": bridge.System(key_card=True, splinters=True),
}
RIGHT = (Verdict.BEST, Verdict.FINE)

Row = dict[str, str]


def read(name: str) -> list[Row]:
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def is_studied(row: Row) -> bool:
    """The rules were written with these rows in view, and with only totals for the rest."""
    return hashlib.sha256(",".join(row.values()).encode()).digest()[0] % 2 == 0


def view_of(row: Row, system: bridge.System = SAYC) -> bridge.View:
    calls, dealer = row["auction"].split(), Seat(row.get("dealer", "N"))
    seat, vulnerable = dealer.after(len(calls)), row["vulnerable"]
    deal = bridge.deal(
        1, hands={seat: row["hand"]}, dealer=dealer, vulnerable=vulnerable, system=system
    )
    return deal.after(calls).view(seat)


def neighbours(view: bridge.View, call: str) -> dict[str, list[str]]:
    """The legal bids a step away on the ladder, and those a level away in the same strain."""
    if call not in BIDS:
        return {}
    steps = {"next bids": 1, "next levels": len(STRAINS)}
    legal = [bid for bid in BIDS if bid in view.legal_moves()]
    return {
        name: [bid for bid in legal if abs(BIDS.index(bid) - BIDS.index(Bid(call))) == step]
        for name, step in steps.items()
    }


def marks() -> None:
    """How a teacher's calls are marked, and the bids beside them, which should not be right."""
    found: dict[tuple[str, bool], list[bool]] = defaultdict(list)
    seconds: dict[bool, list[float]] = {True: [], False: []}
    coach.solve({"N": "AS", "E": "KS", "S": "QS", "W": "JS"})
    for row in read("teacher_calls.csv"):
        group, half, call = row["group"], is_studied(row), read_call(row["call"])
        view = view_of(row, SWITCHES[row["lesson"]] if group == "conventions" else SAYC)
        start = time.process_time()
        advice = coach.advise(view, also=[call])
        seconds[bool(advice.deals)].append(time.process_time() - start)
        verdict = advice.option(call).verdict
        found[f"{group}: wrong", half].append(verdict not in RIGHT)
        found[f"{group}: a mistake", half].append(verdict is Verdict.MISTAKE)
        beside = neighbours(view, call)
        if bids := [bid for each in beside.values() for bid in each]:
            advice = coach.advise(view, also=bids)
        for name, bids in beside.items():
            for kind in (name, "neighbours"):
                found[f"{kind}: right", half] += [advice.option(b).verdict in RIGHT for b in bids]
    print(f"{'':26}{'studied':>16}{'held out':>16}")
    for name in sorted({name for name, _ in found}):
        halves = (found[name, half] for half in (True, False))
        print(
            f"{name:26}"
            + "".join(f"{sum(h):>6}/{len(h):<4}{statistics.fmean(h):>5.0%}" for h in halves)
        )
    for solver, times in seconds.items():
        print(
            f"{len(times)} marks {'with' if solver else 'without'} the solver: median "
            f"{statistics.median(times):.3f} s, longest {max(times):.2f} s"
        )


def calls() -> None:
    right: Counter[tuple[str, bool]] = Counter()
    asked: Counter[tuple[str, bool]] = Counter()
    for row in read("sayc_calls.csv"):
        matched = coach.player("club").choose(view_of(row)) == read_call(row["expected_call"])
        core = [
            f"core: {topic}"
            for topic, marks in CORE.items()
            if any(mark in row["group"] for mark in marks)
        ]
        for group in (*core, *["total: core"] * len(core), "total: all"):
            asked[group, is_studied(row)] += 1
            right[group, is_studied(row)] += matched
    print(f"{'':45}{'studied':>9}{'held out':>9}")
    for group in sorted({group for group, _ in asked}):
        halves = (f"{right[group, half]}/{asked[group, half]}" for half in (True, False))
        print(f"{group:45}" + "".join(f"{half:>9}" for half in halves))


def bid_out(deal: bridge.Deal) -> bridge.Deal:
    return deal.play_on(choose_call, until=lambda deal: deal.play)


def solved(deal: bridge.Deal, contract: str, declarer: Seat) -> int:
    """North–South's duplicate score when everyone plays with all cards seen."""
    hands = {seat: deal.hand(seat) for seat in SEATS}
    trump = None if "N" in contract else contract[1]
    tricks = 13 - coach.solve(hands, trump=trump, leader=declarer.left)
    vulnerable = deal.vulnerable.includes(declarer.side)
    total = bridge.score(contract, tricks, vulnerable=vulnerable, scoring="duplicate").total
    return total if declarer.side is Side.NS else -total


def boards(count: int) -> Iterator[tuple[Row, bridge.Deal]]:
    rows = {
        row["deal"]: row
        for row in read("boards.csv")
        if row["deal"]
        and row["dealer"]
        and row["vulnerable"]
        and row["contract"]
        and row["declarer"]
    }
    for text in sorted(rows, key=lambda text: hashlib.sha256(text.encode()).digest())[:count]:
        row, first = rows[text], Seat(text[0])
        hands = {str(first.after(turn)): hand for turn, hand in enumerate(text[2:].split())}
        yield row, bridge.deal(hands=hands, dealer=row["dealer"], vulnerable=row["vulnerable"])


def mean(values: Sequence[float]) -> str:
    estimate = Estimate.of(values)
    return f"{estimate.mean:+.2f} ± {estimate.error:.2f}"


def contracts(count: int) -> None:
    """Scores are those of the side with more high cards, which the bidding is mostly up to."""
    gains: dict[bool, list[int]] = {True: [], False: []}
    tally: Counter[str] = Counter()
    for row, deal in boards(count):
        ours, recorded = bid_out(deal), Seat(row["declarer"])
        north_south = sum(high_card_points(deal.hand(seat)) for seat in Side.NS.seats)
        stronger = recorded.side if north_south == 20 else Side.NS if north_south > 20 else Side.EW
        scores = []
        for who, contract, declarer in (
            ("ours", str(ours.contract), ours.declarer),
            ("recorded", row["contract"], recorded),
        ):
            score = solved(deal, contract, declarer) if declarer else 0
            scores.append(score if stronger is Side.NS else -score)
            if declarer:
                tally[f"{who}: contracts"] += 1
                tally[f"{who}: made"] += (score > 0) == (declarer.side is Side.NS)
        tally["same level and strain"] += str(ours.contract).rstrip("X") == row["contract"].rstrip(
            "X"
        )
        gains[
            bool(ours.auction.bids) and len({seat.side for seat, _ in ours.auction.bids}) > 1
        ].append(imps(scores[0] - scores[1]))
    print(dict(sorted(tally.items())))
    print(f"IMPs a board against the record: {mean(gains[True] + gains[False])}")
    print(f"  where only one side of ours bid ({len(gains[False])}): {mean(gains[False])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("marks", "calls", "contracts", "play"))
    parser.add_argument("--deals", type=int)
    asked = parser.parse_args()
    if asked.what == "marks":
        marks()
    elif asked.what == "calls":
        calls()
    elif asked.what == "contracts":
        contracts(asked.deals or 400)
    else:
        play(asked.deals or 40)
