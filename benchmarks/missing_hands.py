"""How well `board.deal(seed)` fits the hands that a file leaves out, beside dealing at random."""

import argparse
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from oversix.engine import bridge
from oversix.engine.bridge.files import Board, read
from oversix.engine.coach.bridge import shown
from oversix.engine.coach.bridge.fitting import other_calls
from oversix.engine.coach.bridge.play.sampling import Hidden
from oversix.engine.seats import SEATS, Seat

SEEDS = range(5)


def fits(board: Board, deal: bridge.Deal, seats: list[Seat]) -> tuple[bool, bool]:
    """Whether the hands hold what their calls show, and whether the system makes those calls."""
    auction = replace(deal.auction, calls=board.calls)
    misfit = sum(Hidden(shown(auction, seat), {}, deal.hand(seat)).misfit() for seat in seats)
    return not misfit, not other_calls(deal, auction, seats)


def report(title: str, boards: list[Board], whole: list[Board] | None = None) -> None:
    tally: Counter[tuple[str, int]] = Counter()
    spent = 0.0
    for number, board in enumerate(boards):
        given = {str(seat): hand for seat, hand in zip(SEATS, board.hands, strict=True) if hand}
        missing = [seat for seat in SEATS if seat not in given]
        for seed in SEEDS:
            start = time.process_time()
            fitted = board.deal(seed)
            spent += time.process_time() - start
            fitted.after(board.moves)
            at_random = bridge.deal(seed, hands=given)
            at_random = replace(fitted, dealt=at_random.dealt)
            deals = {"fitted": fitted, "at random": at_random}
            deals |= {"the real hands": whole[number].deal()} if whole else {}
            for name, deal in deals.items():
                tally.update({(name, n): ok for n, ok in enumerate(fits(board, deal, missing))})
    count = len(boards) * len(SEEDS)
    print(f"{title}: {len(boards)} boards, {1000 * spent / count:.0f} ms a deal")
    for name in dict.fromkeys(name for name, _ in tally):
        held, same = (tally[name, n] / count for n in (0, 1))
        print(f"  {name}: hold what is shown {held:.0%}; the system's own calls {same:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds lessons/ and files/")
    data = parser.parse_args().data
    lessons, played = (
        [board for file in sorted((data / name).iterdir()) for board in read(file.read_bytes())]
        for name in ("lessons", "files")
    )
    print(f"{len(lessons)} lesson boards")
    report("Lessons with hands left out", [board for board in lessons if not board.complete])
    whole = [board for board in played if board.complete and board.calls][::25]
    halved = [
        replace(board, hands=(board.hands[0], None, board.hands[2], None), cards=board.cards[:1])
        for board in whole
    ]
    report("Real auctions without East and West", halved, whole)


if __name__ == "__main__":
    main()
