"""Calls that the system never makes, read as a sensible partner would read them."""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS, Bid
from oversix.engine.coach.bridge.rules import Force, Rule
from oversix.engine.coach.bridge.sayc.slams import GRAND_SLAM_FORCE, SLAM_RAISE, ace_ask, question
from oversix.engine.coach.bridge.spot import Spot
from oversix.engine.coach.bridge.valuation import MAJORS

# The points between two hands that each level usually takes.
FOR_LEVEL = (18, 20, 23, 25, 28, 33, 37)
AVERAGE = 8  # to be hoped for from a partner who has shown nothing
MOST_ADDED = 6  # points, to what earlier calls have shown


def points_for(bid: Bid) -> int:
    return FOR_LEVEL[bid.level - 1 + (not bid.trump and bid.level < 4)]


def unlisted(at: Spot, call: str) -> Rule:
    """It may be a slip, so it is taken to add little, and to deny nothing that is known."""
    if call == PASS:
        return Rule(PASS, says="drops a forcing bid")
    if not isinstance(call, Bid):
        if call != DOUBLE:
            return Rule(call, says="expects to make the contract")
        return Rule(call, name="Penalty double", says="expects to beat the contract", final=True)
    me, partner = at.me, at.partner.low if at.partners else AVERAGE
    most = min((me.low + me.high) // 2, me.low + MOST_ADDED) if at.mine else min(22, me.high)
    low = min(max(0, points_for(call) - partner), most)
    if call == "4NT":
        return ace_ask(at, at.trump, low)
    if call == "5NT" and at.trump != "NT" and at.standing.level < 5:
        says = "asks for seven with two of the top three trumps"
        return replace(question(call, GRAND_SLAM_FORCE, says, low), agrees=at.trump)
    if call.level == 5 and call.strain in MAJORS and call.strain == at.agreed and not at.theirs:
        return Rule(call, low, name=SLAM_RAISE, says="asks for six with good trumps")
    if not call.trump:
        return Rule(call, low, says="offers to play in no trumps")
    suit = call.strain
    if suit in at.their_suits and at.partner[suit] < 4 and call.level <= 4:
        return Rule(call, max(low, 11), name="Cue bid", force=Force.ROUND, artificial=True)
    if at.partner[suit] >= 4:
        length = max(2, 8 - at.partner[suit])
    elif not at.partners and call.level > 2:
        low, length = 5, min(8, call.level + 4)
    else:
        length = 6 if call.level > at.level(suit) else 5 if me[suit] or not at.mine else 4
    return Rule(call, low, has={suit: min(length, me.at_most(suit), 4 if me.balanced else 13)})
