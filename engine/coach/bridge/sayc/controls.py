"""Control bids: with trumps agreed and game certain, a new suit shows an ace and invites slam."""

from dataclasses import replace
from functools import partial

from oversix.engine.bridge.calls import Bid
from oversix.engine.coach.bridge.rules import (
    SLAM,
    Force,
    Need,
    Rule,
    Rules,
    game_in,
    others,
    plural,
)
from oversix.engine.coach.bridge.sayc import slams
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, Valued

CONTROL = "Control bid"
HOPED_FOR = 4  # the most points above partner's minimum that a slam try plays for


def _shown(at: Spot) -> list[str]:
    return [each.call[1:] for each in at.mine + at.partners if each.name == CONTROL]


def _has_control(hand: Valued, suit: str) -> bool:
    return hand.ranks[suit][:1] in ("A", "")


def _is_open(at: Spot, hand: Valued, trump: str) -> bool:
    """The opponents may take two quick tricks in some suit."""
    guarded = [*_shown(at), *(s for s in others(trump) if at.partner.at_most(s) < 2)]
    return any(hand[s] > 1 and not hand.honours(s, "AK") for s in others(trump, *guarded))


def _bids(at: Spot, trump: str, low: int, top: str) -> Rules:
    """The cheapest ace first, in the suits that can be bid below `top`."""
    calls = [Bid(at.bid(s)) for s in others(trump, *_shown(at)) if at.level(s) <= 5]
    # Below 3NT a minor-suit auction is still looking for stoppers.
    floor = Bid(f"3{trump}" if trump in MAJORS else "3NT")
    calls = [bid for bid in calls if floor.height < bid.height < Bid(top).height]
    for bid in sorted(calls, key=lambda bid: bid.height):
        what = f"the ace of {plural(bid.strain)}, or a void"
        need = Need(
            what,
            f"you do not have the ace of {plural(bid.strain)}",
            partial(_has_control, suit=bid.strain),
        )
        yield Rule(
            bid,
            low,
            needs=(need,),
            count=trump,
            name=CONTROL,
            says="is forcing, and suggests a slam",
            force=Force.GAME,
            artificial=True,
            agrees=trump,
        )


def is_control(at: Spot, call: str) -> bool:
    return any(rule.call == call and rule.name == CONTROL for rule in (*answers(at), *tries(at)))


def tries(at: Spot) -> Rules:
    trump, partner = at.agreed or at.trump, at.partner
    if not slams.may_try(at) or not at.agreed or at.last_bidder != PARTNER or at.has_said(CONTROL):
        return
    if at.standing.level < 3 and not at.game_forced:
        return
    sure = slams.for_a_slam(at)
    low = SLAM - min(partner.high, partner.low + HOPED_FOR)
    if told := slams.has_told_all(at):
        low = max(low, at.me.high)
    game = game_in(trump)
    # Past game, the five level must be safe.
    top, low = (f"5{trump}", max(low, sure - 1)) if at.at_game else (game, low)

    def needs_to_know(hand: Valued) -> bool:
        """Counting aces will do, unless the hand has a void or two quick losers in a suit."""
        if told or not slams.has_the_cards(hand, low):
            return told
        if at.at_game:
            return not hand.pattern[3] and min(hand.with_fit(trump), hand.hcp + 3) >= sure
        return hand.with_fit(trump) < sure or not hand.pattern[3] or _is_open(at, hand, trump)

    for rule in _bids(at, trump, low, top):
        yield replace(rule, prefer=needs_to_know)


def answers(at: Spot) -> Rules:
    if at.last(ME).name == CONTROL and at.ours and at.standing == f"5{at.last(ME).agrees}":
        yield from _after_a_stop_at_five(at, at.last(ME).agrees)
    trump = at.last(PARTNER).agrees
    if at.last(PARTNER).name != CONTROL or at.last_bidder != PARTNER:
        return
    # Each of partner's aces is worth a little more than its points.
    game, low = game_in(trump), max(at.me.low, slams.for_a_slam(at) - 1)
    goes_on = []
    if at.level("NT") <= 4:
        goes_on = list(slams.blackwood(at, trump, low, 0))
    goes_on.append(Rule(f"6{trump}", low, count=trump, final=True))
    goes_on = [
        replace(rule, has={}, prefer=lambda hand: not _is_open(at, hand, trump)) for rule in goes_on
    ]
    started = any(each.name == CONTROL for each in at.mine)
    yield from goes_on if started else ()
    yield from _bids(at, trump, 0, game)
    yield from () if started else goes_on
    yield from _bids(at, trump, low, f"5{trump}")
    call = game if at.level(trump) <= int(game[0]) else at.bid(trump)
    yield Rule(call, final=call != game, says="has no more to show, and goes back to trumps")


def _after_a_stop_at_five(at: Spot, trump: str) -> Rules:
    """Partner may only have feared a suit that this hand guards."""
    if trump in MAJORS:
        yield Rule(
            f"6{trump}",
            slams.for_a_slam(at),
            count=trump,
            final=True,
            prefer=lambda hand: not _is_open(at, hand, trump) and hand.is_good(trump),
        )
