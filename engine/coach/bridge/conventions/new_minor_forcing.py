"""New minor forcing: over opener's rebid in no trumps, an unbid minor asks about the majors."""

from oversix.engine.coach.bridge.rules import GAME, Force, Rule, Rules, others
from oversix.engine.coach.bridge.spot import PARTNER, Spot

NEW_MINOR = "New minor forcing"
CARD = ("1D pass 1S pass 1NT pass", "1D pass 1S pass 1NT pass 2C pass")


def rules(at: Spot) -> Rules:
    if at.theirs or not at.opening.trump or at.opening.level > 1:
        return
    if at.last(PARTNER).name == NEW_MINOR:
        yield from _answers(at, at.partners[0].call[1:])
    elif at.opener == PARTNER:
        match [bid for _, bid in at.auction.bids[1:]]:
            case ["1H" | "1S" as major, "1NT" | "2NT"]:
                yield from _ask(at, major[1:])


def _ask(at: Spot, major: str) -> Rules:
    level = at.standing.level + 1
    low = GAME - at.partner.high if level == 2 else GAME - at.partner.low
    yield Rule(
        f"{level}{'D' if at.opening == '1C' else 'C'}",
        low,
        has={major: 5},
        name=NEW_MINOR,
        says="is forcing, asks about the majors, and says nothing of the minor",
        force=Force.ROUND if level == 2 else Force.GAME,
        artificial=True,
        # A six-card suit needs no support, unless there are four hearts beside it.
        prefer=lambda hand: hand[major] == 5 or hand["S"] > hand["H"] >= 4,
    )


def _answers(at: Spot, major: str) -> Rules:
    other, top, jumps = others(major)[0], at.me.high, at.standing.level == 2
    says, high = "answers partner's question", top - 1 if jumps else top
    if other in at.unbid and at.me.at_most(other) > 3:
        yield Rule(at.bid(other), has={other: 4}, force=Force.ROUND, says=says, optional=True)
    if jumps:
        yield Rule(f"3{major}", top, has={major: 3}, force=Force.GAME, says=says)
    yield Rule(at.bid(major), 0, high, {major: 3}, says=says)
    if jumps:
        yield Rule("3NT", top, most={major: 2}, says=says)
    yield Rule(at.bid("NT"), 0, high, most={major: 2}, says=says, optional=True)
    opened = at.opening.strain
    yield Rule(at.bid(opened), 0, high, {opened: 5}, most={major: 2}, says=says)
