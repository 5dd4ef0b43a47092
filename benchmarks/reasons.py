"""Draw reasons at random, to be read and labelled. A new seed gives new hands.

Half are for a choice that is marked right, and half for one that is marked wrong.
"""

import argparse
from itertools import cycle
from random import Random

from bridge_play import is_open
from club_hands import decisions, hands

from oversix.engine import bridge, coach, whist
from oversix.engine.games import View

KINDS = ("auction", "lead", "follow", "burying", "lead", "naming", "follow", "auction", "burying")


def kind_of(view: View) -> str:
    if view.play:
        return "follow" if view.play.trick.cards else "lead"
    return view.phase


def whist_position(view: whist.View) -> str:
    """What the seat knows, in short."""
    lines = [f"{view.seat.label} holds {view.hand.label}. {str(view.auction) or 'First to speak'}."]
    if view.ranking and view.bidder:
        lines.append(f"{view.bidder.label} plays {view.ranking}.")
    if view.play:
        lines.append(" / ".join(f"{t.leader}: {' '.join(t.cards)}" for t in view.play.tricks))
        lines.append(f"Unseen: {view.play.ranking.sort(view.unseen).label}")
    return "\n   ".join(lines)


def bridge_position(view: bridge.View) -> str:
    assert view.play
    tricks = " / ".join(f"{t.leader}: {' '.join(t.cards)}" for t in view.play.tricks)
    return (
        f"{view.contract} by {view.declarer}. {view.seat} holds {view.hand.label}, and dummy "
        f"{view.dummy_hand.label}. {view.turn} plays. {tricks or view.auction}"
    )


# The kinds of decision, which of them to draw from, and how to show one.
GAMES = {
    "whist": (KINDS, None, whist_position),
    "bridge": (("lead", "follow"), is_open, bridge_position),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="whist")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--number", type=int, default=100)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--kind", choices=sorted(set(KINDS)), action="append")
    asked = parser.parse_args()
    every_kind, worth_drawing, position = GAMES[asked.game]
    random, kinds = Random(asked.seed), cycle(asked.kind or every_kind)
    deals = hands(asked.seed, game=asked.game)
    for number in range(1, asked.number + 1):
        kind, wrong, options = next(kinds), random.random() < 0.5, []
        while not options:
            views = filter(worth_drawing, decisions(next(deals)[1]))
            if not (views := [view for view in views if kind_of(view) == kind]):
                continue
            view = random.choice(views)
            advice = coach.advise(view, effort=asked.effort)
            options = [option for option in advice if option.verdict.is_poor == wrong]
        # Learners mostly choose the best or something near it, so most draws come from there.
        option = options[min(int(random.expovariate(1.0)), len(options) - 1)]
        print(f"{number}. {position(view)}")
        print(f"   Best: {advice[0].label}. {option.label} is {option.verdict}, {option.cost:.2f}")
        print(f"   > {option.reason}", flush=True)


if __name__ == "__main__":
    main()
