"""Opener's second call, after one of a suit."""

from dataclasses import replace
from functools import partial

from oversix.engine.bridge.calls import PASS, Bid
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    MOST,
    NO_SINGLETON,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    outranks,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.responses import JUMP_SHIFT
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, UP_THE_LINE, Valued

REVERSE, GAME_TRY = "Reverse", "Game try"
SHORT_SUIT = Need("", "you have nothing to ruff", lambda hand: hand.pattern[3] < 2)


def is_due(at: Spot) -> bool:
    one_of_a_suit = at.opening.level == 1 and at.opening.trump is not None
    return one_of_a_suit and at.last(ME).call == at.opening


def rules(at: Spot) -> Rules:
    if not is_due(at):
        return
    opened, response = at.opening.strain, at.last(PARTNER)
    if response.call == f"2{opened}":
        yield from _after_a_raise(at, opened)
    elif response.call == "1NT" and not at.free:
        yield from _after_one_no_trump(at, opened)
    elif response.call == "2NT" and response.balanced and not at.free:
        if opened == "S":
            yield Rule("3H", GAME - at.partner.high, has={"H": 4}, count=LENGTH, force=Force.GAME)
        if response.forcing:
            yield from _after_two_no_trumps(opened)
    elif response.name == JUMP_SHIFT:
        yield from describe(at)
    elif response.artificial or response.final or at.at_game:
        return
    elif isinstance(response.call, Bid) and response.call.strain not in (opened, "NT"):
        rebids = _after_a_new_suit(at, opened, response.call)
        if response.call.level == 2 and response.forcing and not at.theirs:
            rebids = _kept_open(rebids, response.call.strain)
        yield from rebids


def _kept_open(rebids: Rules, partners: str) -> Rules:
    """Two over one promises another bid, so opener need not jump to be heard again."""
    for rule in rebids:
        if rule.call[0] == "2" and rule.call[1:] not in (partners, "NT"):
            yield replace(rule, force=max(rule.force, Force.ROUND))
        else:
            yield rule


def describe(at: Spot) -> Rules:
    """Game is certain and slam is in the air, so there is no need to jump."""
    for suit in SUITS:
        if at.partner[suit] >= 5 and at.level(suit) <= 4:
            yield Rule(at.bid(suit), has={suit: 3}, force=Force.GAME)
    for suit in SUITS:
        if suit not in at.their_suits and at.partner[suit] < 5 and at.level(suit) <= 3:
            length = 6 if at.me[suit] else 4 if at.opening.level == 1 else 5
            needs = () if at.opening.level == 1 else (best_of(suit),)
            yield Rule(
                at.bid(suit),
                has={suit: length},
                needs=needs,
                force=Force.GAME,
                prefer=lambda hand: not hand.balanced or hand.hcp > 21,
            )
    if at.level("NT") <= 3:
        yield Rule(at.bid("NT"), 0, at.me.low + 2, needs=stoppers(at.their_suits))


def _has_four(hand: Valued, suit: str) -> bool:
    return hand[suit] >= 4


def _after_a_raise(at: Spot, trump: str) -> Rules:
    if trump in MAJORS:
        yield Rule(f"4{trump}", 19, count=trump, final=True)
    else:
        yield Rule("3NT", 19, needs=(NO_SINGLETON,))
        yield Rule("2NT", 17, 18, needs=(NO_SINGLETON,), force=Force.INVITES)
    for suit in UP_THE_LINE:
        if suit in at.unbid and at.level(suit) <= 2 + outranks(trump, suit):
            yield Rule(
                at.bid(suit),
                17,
                18 if trump in MAJORS else 24,
                {suit: 3},
                count=trump,
                name=GAME_TRY,
                prefer=partial(_has_four, suit=suit),
                force=Force.ROUND,
                says="is forcing, and asks whether partner can help toward game",
                optional=True,
            )
    if at.free:
        yield Rule(
            f"3{trump}",
            0,
            18,
            {trump: 6 if trump in MAJORS else 5},
            says="competes, and does not invite game",
            final=True,
        )
    else:
        yield Rule(f"3{trump}", 17, 18, {trump: 5}, count=trump, force=Force.INVITES)
    yield Rule(PASS, 0, 16, count=trump, says="sees no game")


def _second_suits(at: Spot, opened: str, strong: int) -> Rules:
    """A new suit above two of the first one makes partner choose at the three level."""
    free = [suit for suit in UP_THE_LINE if suit in at.unbid]
    # Hearts come before a minor of the same length.
    for suit in sorted(free, key=lambda suit: (opened, suit) != ("S", "H")):
        level, needs = at.level(suit), (best_of(suit, free),)
        reverse = level == 2 and outranks(suit, opened)
        if level == 1 or (level == 2 and not reverse):
            yield Rule(
                at.bid(suit, 1),
                19,
                has={suit: 4},
                needs=needs,
                count=LENGTH,
                name=JUMP_SHIFT,
                force=Force.GAME,
                prefer=lambda hand: hand.hcp >= 17,
            )
            has = {suit: 4} | ({opened: 5 if opened in MAJORS else 4} if level == 2 else {})
            yield Rule(at.bid(suit), 0, 18, has, needs=needs)
        elif reverse:
            yield Rule(
                at.bid(suit, 1),
                20,
                has={opened: 5, suit: 4},
                name=JUMP_SHIFT,
                force=Force.GAME,
                optional=True,
            )
            yield Rule(
                at.bid(suit),
                strong,
                has={opened: 5, suit: 4},
                count=LENGTH,
                name=REVERSE,
                force=Force.ROUND,
                prefer=lambda hand: hand.hcp >= strong - 2,
            )
        elif level == 3:
            yield Rule(
                at.bid(suit),
                strong,
                has={opened: 5, suit: 4},
                count=LENGTH,
                force=Force.GAME if at.partner.low >= 10 else Force.ROUND,
                prefer=lambda hand: hand.hcp >= 15,
            )


def long_suit(at: Spot, opened: str, jump: Force) -> Rules:
    if opened in MAJORS:
        yield Rule(
            f"4{opened}",
            20,
            has={opened: 6},
            count=LENGTH,
            prefer=lambda hand: hand.hcp >= 18 or hand[opened] > 6,
        )
    if at.level(opened) == 2:
        yield Rule(
            f"3{opened}",
            17,
            19 if opened in MAJORS else 21,
            {opened: 6},
            count=LENGTH,
            force=jump,
            prefer=lambda hand: hand.hcp >= 16 - hand.is_good(opened),
        )


def minimum_rebid(at: Spot, opened: str, length: int) -> Rules:
    if at.level(opened) <= 3:
        yield Rule(at.bid(opened), 0, 15 if at.level(opened) == 2 else 17, {opened: length})


def _one_suited(hand: Valued, opened: str) -> bool:
    """A weak hand may hide a four-card minor to repeat its suit, but not hearts."""
    return hand.pattern[1] < 5 and not (opened == "S" and hand["H"] == 4)


def running_minor(at: Spot, opened: str) -> Rules:
    if opened not in MAJORS:
        yield Rule(
            "3NT",
            18,
            21,
            {opened: 6},
            needs=(good(opened), *stoppers(at.unbid + at.their_suits)),
            rare=True,
            optional=True,
            prefer=lambda hand: hand.honours(opened, "AKQJ") >= 3,
        )


def _too_strong_to_invite(at: Spot, opened: str) -> Rules:
    """There is no forcing rebid in a long minor, so three good cards in the other must serve."""
    other = "D" if opened == "C" else "C"
    if opened not in MAJORS and other in at.unbid and at.level(other) == 2:
        yield Rule(
            "2D" if other == "D" else "3C",
            19 if other == "D" else 21,
            has={opened: 6, other: 3},
            needs=(good(other),),
            count=LENGTH,
            rare=True,
            optional=True,
            prefer=lambda hand: hand.hcp >= 17,
        )


def _after_one_no_trump(at: Spot, opened: str) -> Rules:
    yield Rule("3NT", 19, balanced=True)
    yield Rule("2NT", 17, 18, balanced=True, force=Force.INVITES)
    yield Rule(PASS, 0, 16, balanced=True, says="sees no game")
    yield Rule(
        f"2{opened}",
        0,
        15,
        {opened: 6},
        needs=(good(opened),),
        optional=True,
        prefer=lambda hand: _one_suited(hand, opened),
    )
    yield from _second_suits(at, opened, 17)
    if opened not in MAJORS:
        yield Rule("3NT", 18, has={opened: 6}, needs=(good(opened), NO_SINGLETON), rare=True)
    yield from long_suit(at, opened, Force.INVITES)
    yield from minimum_rebid(at, opened, 6)
    yield Rule("3NT", 19, rare=True)
    yield Rule("2NT", 17, 18, rare=True)
    yield Rule(PASS, 0, 16, says="sees no game")


def _after_two_no_trumps(opened: str) -> Rules:
    """A shapely hand offers a suit contract on the way to 3NT."""
    shapely = Rule(f"3{opened}", 0, 17, {opened: 6}, force=Force.GAME, optional=True)
    if opened == "D":
        yield replace(shapely, call="3C", has={"D": 5, "C": 4}, prefer=SHORT_SUIT.test)
    yield replace(shapely, prefer=lambda hand: hand.pattern[3] < 2 and hand.pattern[1] < 5)


def _raises(at: Spot, suit: str, fit: int, over_two: bool) -> Rules:
    has, level = {suit: fit}, at.level(suit)
    if over_two:
        if suit in MAJORS:
            yield Rule(f"4{suit}", 15, 19, has, count=suit)
        if level <= 3:
            yield Rule(
                at.bid(suit),
                0,
                14 if suit in MAJORS else 16,
                has,
                count=suit if suit in MAJORS else "",
            )
        if suit not in MAJORS:
            yield Rule(
                f"4{suit}", 17, has=has, force=Force.GAME, prefer=lambda hand: hand.pattern[3] < 2
            )
        else:
            yield Rule(f"4{suit}", 20, has=has, count=suit, rare=True)
        return
    if suit in MAJORS:
        yield Rule(f"4{suit}", 19, has=has, count=suit, prefer=lambda hand: hand.hcp >= 15)
        yield Rule(f"3{suit}", 19, has=has, count=suit, rare=True)
    yield Rule(
        f"3{suit}",
        16 if level <= 2 else 15,
        18 if suit in MAJORS else 21,
        has,
        count=suit,
        force=Force.INVITES,
    )
    if level <= 2:
        yield Rule(at.bid(suit), 0, 15, has, count=suit)


def _no_long_major(rule: Rule, hand: Valued) -> bool:
    return (hand.longest(MAJORS) < 6 or hand.pattern[1] > 4) and rule.fits(hand)


def cheap_no_trumps(at: Spot) -> tuple[int, int]:
    """The balanced hands below 18 points that did not open 1NT."""
    low, high = at.system.no_trump_range
    return (12, low - 1) if low > 12 else (high + 1, 17)


def _after_a_new_suit(at: Spot, opened: str, response: Bid) -> Rules:
    suit, over_two = response.strain, response.level > 1
    fit, guards = max(3, 8 - at.partner[suit]), stoppers(at.their_suits)
    if at.partner.high < MOST and not at.free:
        # A light opening has done its work once a passed partner names a playable suit.
        yield Rule(
            PASS,
            0,
            14,
            {suit: 3},
            says="sees no game",
            optional=True,
            prefer=lambda hand: hand.with_fit(suit) <= 12,
        )
    if suit in MAJORS:
        yield from _raises(at, suit, fit, over_two)
    if over_two:
        yield Rule("3NT", 18, 19, balanced=True, needs=guards, firm=True)
    else:
        jump = Rule("2NT", 18, 19, balanced=True, needs=guards, force=Force.INVITES, firm=True)
        majors = [major for major in MAJORS if at.level(major) == 1]
        yield replace(jump, prefer=lambda hand: hand.longest(majors) < 4)
        yield replace(jump, optional=True)
    seconds = list(_second_suits(at, opened, 16 if over_two else 17))
    yield from (rule for rule in seconds if rule.call[0] == "1" or rule.name == JUMP_SHIFT)
    for hearts in (rule for rule in seconds if opened == "S" and rule.call == "2H"):
        yield replace(hearts, optional=True, prefer=lambda hand: hand["S"] > 5 or hand[suit] > 3)
        yield replace(hearts, prefer=lambda hand: hand["S"] == 5)
    if suit not in MAJORS:
        # A six-card major is better news than four cards in a minor.
        for rule in _raises(at, suit, fit, over_two):
            yield replace(rule, optional=True, prefer=partial(_no_long_major, rule))
    elif not over_two and fit == 4 and at.level(suit) == 2:
        yield Rule(
            at.bid(suit),
            0,
            14,
            {suit: 3},
            needs=(SHORT_SUIT,),
            rare=True,
            optional=True,
            prefer=lambda hand: hand.honours(suit, "AKQ") >= 2 and hand[opened] < 6,
        )
    if at.level("NT") == response.level:
        lowest = Rule(at.bid("NT"), *cheap_no_trumps(at), balanced=True, needs=guards, firm=True)
        if over_two:
            # With a suit wide open, a good five-card suit is worth repeating.
            yield replace(lowest, prefer=lambda h: h[opened] < 5 or all(map(h.stops, at.unbid)))
            yield replace(lowest, optional=True, prefer=lambda hand: not hand.is_good(opened))
        else:
            yield lowest
    yield from (rule for rule in seconds if rule.name == REVERSE)
    if not over_two:
        yield from running_minor(at, opened)
        yield from _too_strong_to_invite(at, opened)
    yield from long_suit(at, opened, Force.GAME if over_two else Force.INVITES)
    yield Rule(
        f"2{opened}",
        0,
        14,
        {opened: 6},
        optional=True,
        prefer=lambda hand: (
            hand.pattern[1] == 4 and _one_suited(hand, opened) and hand.is_good(opened)
        ),
    )
    if at.free:
        # Partner has another turn, so a minimum need not strain to bid.
        yield Rule(
            PASS,
            0,
            14,
            says="has nothing extra to show",
            optional=True,
            prefer=lambda hand: hand.balanced or (at.level(opened) > 2 and hand.with_length < 15),
        )
    yield from (rule for rule in seconds if rule.call[0] != "1" and not rule.name)
    yield from minimum_rebid(at, opened, 6)
    if at.free:
        for theirs in at.their_suits[:1]:
            if at.level(theirs) <= 3:
                yield Rule(
                    at.bid(theirs),
                    18,
                    name="Cue bid",
                    says="is forcing to game, and asks for a stopper",
                    force=Force.GAME,
                    artificial=True,
                    prefer=lambda hand: not all(map(hand.stops, at.their_suits)),
                )
        yield Rule(PASS, 0, 15, says="has nothing extra to show")
        return
    # Partner's bid can be left only when it came from a passed hand.
    yield Rule(PASS, 0, 14, {suit: 3}, says="sees no game")
    yield from minimum_rebid(at, opened, 5) if over_two else ()
    yield Rule("3NT", 15 if over_two else 19, needs=guards, rare=True)
    if not over_two:
        yield Rule(at.bid(suit), 0, 16, {suit: 3}, needs=(SHORT_SUIT,), rare=True)
        yield Rule(
            "1NT",
            *cheap_no_trumps(at),
            needs=(*guards, NO_SINGLETON),
            rare=True,
            optional=True,
            prefer=lambda hand: not hand.is_good(opened),
        )
        yield Rule(f"2{opened}", 0, 16, {opened: 5}, rare=True)
    yield Rule(at.bid("NT"), 0, max(15, cheap_no_trumps(at)[1]), rare=True)
