"""Calls that the system never makes, read as a sensible partner would read them."""

from oversix.engine.bridge.calls import DOUBLE, PASS, Bid
from oversix.engine.coach.bridge.rules import BLACKWOOD, Force, Rule
from oversix.engine.coach.bridge.spot import Spot

# The points between two hands that each level usually takes.
FOR_LEVEL = (18, 20, 23, 25, 28, 33, 37)
AVERAGE = 8  # to be hoped for from a partner who has shown nothing


def unlisted(at: Spot, call: str) -> Rule:
    if call == PASS:
        return Rule(PASS, says="drops a forcing bid")
    if not isinstance(call, Bid):
        if call != DOUBLE:
            return Rule(call, says="expects to make the contract")
        return Rule(call, name="Penalty double", says="expects to beat the contract", final=True)
    partner = at.partner.low if at.partners else AVERAGE
    low = min(max(0, FOR_LEVEL[call.level - 1 + (not call.trump and call.level < 4)] - partner), 22)
    if call == "4NT":
        return Rule(
            call, low, name=BLACKWOOD, says="asks for aces", force=Force.ROUND, artificial=True
        )
    if not call.trump:
        return Rule(call, low, says="offers to play in no trumps")
    suit = call.strain
    if suit in at.their_suits and at.partner[suit] < 4 and call.level <= 4:
        return Rule(call, max(low, 11), name="Cue bid", force=Force.ROUND, artificial=True)
    if at.partner[suit] >= 4:
        return Rule(call, low, has={suit: max(2, 8 - at.partner[suit])})
    if not at.partners and call.level > 2:
        return Rule(call, 5, has={suit: min(8, call.level + 4)})
    return Rule(
        call,
        low,
        has={suit: 6 if call.level > at.level(suit) else 5 if at.me[suit] or not at.mine else 4},
    )
