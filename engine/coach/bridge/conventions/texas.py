"""Texas transfers: over 1NT or 2NT, 4♦ asks for 4♥, and 4♥ for 4♠."""

from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    SLAM,
    Force,
    Rule,
    Rules,
    best_of,
    plural,
)
from oversix.engine.coach.bridge.sayc.no_trumps import BELOW, is_due
from oversix.engine.coach.bridge.spot import PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS

TEXAS = "Texas transfer"
CARD = ("1NT pass 4H pass",)


def rules(at: Spot) -> Rules:
    asked = at.last(PARTNER)
    if asked.name == TEXAS and at.level(asked.agrees) == 4:
        yield Rule(f"4{asked.agrees}", artificial=True, says="completes the transfer")
    elif is_due(at) and at.standing.height <= (3, 0):
        game, slam = GAME - at.partner.low, SLAM - at.partner.low
        for major in MAJORS:
            if major not in at.their_suits and BELOW[major] not in at.their_suits:
                yield Rule(
                    f"4{BELOW[major]}",
                    game,
                    has={major: 6},
                    needs=(best_of(major, MAJORS),),
                    count=LENGTH,
                    name=TEXAS,
                    asks=True,
                    says=f"asks partner to bid game in {plural(major)}",
                    force=Force.ROUND,
                    artificial=True,
                    agrees=major,
                    optional=True,
                    # In between, a slower way leaves room to invite a slam.
                    prefer=lambda hand: not slam - 3 <= hand.hcp < slam - 1,
                )
