"""Other sound ways to look for a slam."""

from dataclasses import replace

from oversix.engine.coach.bridge.rules import (
    LENGTH,
    MOST,
    SLAM,
    Need,
    Rule,
    Rules,
    others,
    plural,
)
from oversix.engine.coach.bridge.sayc import controls, no_trumps, slams
from oversix.engine.coach.bridge.sayc.preempts import WEAK
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot

ALL_THE_LOSERS = 24  # less those in the two hands, it gives the tricks that a fit will take


def _control(suit: str) -> Need:
    return Need(f"a control in {plural(suit)}", "", lambda h: h[suit] < 2 or h.honours(suit, "AK"))


def slam_tries(at: Spot, best: Rule) -> Rules:
    """A hand may count its losers instead of its points, and there are several ways to ask."""
    partner = at.partner
    for rule in slams.answers(at):
        # With every ace, a hand full of tricks may look for the grand slam on fewer points.
        if rule.name == slams.KING_ASK:
            yield replace(rule, low=rule.low - 4, count=at.agreed or LENGTH)
    if best.call[0] == "7":
        yield Rule("7NT", needs=best.needs, prefer=lambda hand: at.has_said(slams.KING_ASK))
    signed_off = at.at_game and at.me.high - at.me.low < 5 and not at.forced
    if at.has_said(*slams.ACE_ASKS) or at.standing.level > 4 or signed_off:
        return
    # An opening hand has seven losers, and each three points more or less make one's difference.
    weak = any(each.name in WEAK for each in at.partners)
    theirs, least = (8, 16) if weak else ((35 - partner.low) // 3, min(18, SLAM - 6 - partner.low))
    few = Need(
        "few enough losers for a slam",
        "",
        lambda hand: (
            ALL_THE_LOSERS - hand.losers - theirs >= 12
            and hand.hcp >= least - 2 * (hand.longest() > 6)
        ),
    )
    low = SLAM - min(partner.high, partner.low + 2)
    natural = at.last(PARTNER).call.endswith("NT") and not at.last(PARTNER).artificial
    asks = ["4C"] if natural and at.standing.level < 3 else [] if natural else ["4NT"]
    if at.last(ME).name in (no_trumps.STAYMAN, no_trumps.TRANSFER):
        asks.append("4C")
    for suit in others(*at.their_suits):
        has = {suit: min(7 - partner.balanced, 8 - partner[suit])}
        for call in asks:
            yield Rule(call, has=has, needs=(few,))
            yield Rule(call, low - 1, has=has, count=suit if partner[suit] > 2 else LENGTH)
        if at.mine or (partner.high < MOST and partner.high - partner.low < 7):
            yield Rule(
                f"6{suit}",
                low + 1,
                37 - partner.low,
                has,
                count=suit,
                prefer=lambda h: h.count("A") > 0 or partner.low > 19,
            )
    if "4C" in asks:
        yield Rule("4C", low)
    if trump := at.agreed:
        for suit in others(trump):
            if controls.is_control(at, at.bid(suit)):
                below = at.has_said(controls.CONTROL) and at.level(suit) < 5 and not at.at_game
                yield Rule(
                    at.bid(suit), 0 if below else low - 2, needs=(_control(suit),), count=trump
                )
