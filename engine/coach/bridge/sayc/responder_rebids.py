"""Responder's second call after a suit opening, where it is not plain arithmetic."""

from dataclasses import replace

from oversix.engine.bridge.calls import PASS, Bid
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    Force,
    Need,
    Rule,
    Rules,
    plural,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.opener_rebids import GAME_TRY, REVERSE
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, UP_THE_LINE

FOURTH_SUIT = "Fourth suit forcing"


def rules(at: Spot) -> Rules:
    if at.last(PARTNER).name == FOURTH_SUIT and not at.free:
        yield from _answer_fourth_suit(at)
    if at.opener != PARTNER or at.opening.level > 1 or not at.opening.trump:
        return
    if (len(at.mine), len(at.partners)) != (1, 2) or at.last_bidder != PARTNER or at.game_forced:
        return
    opened, rebid, response = at.opening.strain, at.last(PARTNER), at.mine[0].call
    if rebid.name == GAME_TRY and opened in MAJORS:
        yield from _answer_a_game_try(opened, rebid.call[1:])
    elif rebid.name == GAME_TRY:
        yield Rule("3NT", 8, needs=stoppers(at.their_suits), says="accepts the invitation")
        yield Rule(at.bid(opened), 0, 10, final=True, says="declines the invitation")
    if not isinstance(response, Bid) or at.agreed or at.at_game or rebid.artificial:
        return
    if rebid.name == REVERSE and response.level == 1:
        yield from _after_a_reverse(at, opened, response.strain)
    elif rebid.call == "2NT" and rebid.low >= 18:
        yield from _after_a_jump_in_no_trumps(at, opened, response.strain)
    elif rebid.call == "1NT":
        yield from _after_one_no_trump(at, response.strain)
    elif rebid.call == "2NT" and response.level == 2:
        yield from _after_two_no_trumps(at, opened)
    elif at.standing.level <= 2 and at.standing.trump and response.trump:
        yield from _after_a_suit(at, opened, response.strain)
    elif response == "1NT" and at.standing.level == 2:
        yield from _weak_long_suits(at, opened)
        if at.standing.strain not in (opened, "NT"):
            yield from _preference(at, opened, 9)


def _weak_long_suits(at: Spot, opened: str) -> Rules:
    """The 1NT response may have hidden one, which is better than a poor fit with partner."""
    last = at.standing.strain
    for suit in at.unbid:
        if at.level(suit) == 2 or not at.forced:
            yield Rule(
                at.bid(suit),
                0,
                9 if last != "NT" else 7,
                {suit: 6},
                final=True,
                optional=True,
                prefer=lambda hand: last == "NT" or hand[last] < 3 - (last == opened),
            )


def _answer_a_game_try(trump: str, asked: str) -> Rules:
    helps = Need(
        f"help in {plural(asked)}",
        f"you have no help in {plural(asked)}",
        lambda hand: hand[asked] < 2 or hand.honours(asked, "AKQ"),
    )
    yes = "accepts the invitation"
    yield Rule(f"4{trump}", 9, count=trump, final=True, says=yes)
    yield Rule(f"4{trump}", 8, needs=(helps,), count=trump, final=True, says=yes)
    yield Rule(f"3{trump}", 0, 8, count=trump, final=True, says="declines the invitation")


def _preference(at: Spot, opened: str, most: int) -> Rules:
    """Five and two in a major play better than four and three."""
    second = at.standing.strain
    if at.level(opened) == 2:
        rule = Rule(
            f"2{opened}",
            0,
            most,
            {opened: 2},
            name="Preference",
            says="only chooses between partner's suits",
        )
        yield replace(rule, prefer=lambda hand: hand[opened] >= hand[second])
        if opened in MAJORS:
            yield replace(rule, optional=True, prefer=lambda hand: hand[second] == 3)


def _after_two_no_trumps(at: Spot, opened: str) -> Rules:
    """Partner has a balanced minimum, opposite two over one."""
    low, high = GAME - 1 - at.partner.low, 30 - at.partner.low
    if opened not in MAJORS:
        for suit in MAJORS:
            if suit in at.unbid:
                yield Rule(f"3{suit}", low, has={suit: 4}, force=Force.GAME)
    else:
        yield Rule(f"4{opened}", low, high, {opened: 3}, count=opened)
    yield Rule("3NT", low, high, prefer=lambda hand: hand.longest(MAJORS) < 6)


def _after_a_reverse(at: Spot, opened: str, mine: str) -> Rules:
    second = at.standing.strain
    if second in MAJORS:
        yield Rule(f"3{second}", 8, has={second: 4}, count=second, force=Force.GAME)
    if mine != "NT":
        yield Rule(f"2{mine}", has={mine: 5}, force=Force.ROUND)
    yield Rule("2NT", 0, 7, says="warns of a weak hand")
    yield Rule(f"3{second}", 8, has={second: 4}, force=Force.GAME)
    yield Rule(
        "3NT",
        8,
        14,
        needs=stoppers(at.unbid + at.their_suits),
        optional=True,
        prefer=lambda hand: hand[opened] < 4 or hand.pattern[3] > 1,
    )
    yield Rule(f"3{opened}", 8, has={opened: 3}, force=Force.GAME)


def _after_one_no_trump(at: Spot, mine: str) -> Rules:
    game, opened = GAME - at.partner.low, at.opening.strain
    weak = game - 3
    if mine == "S":
        yield Rule("3H", game - 1, has={"S": 5, "H": 4}, force=Force.GAME)
        yield Rule("2H", 0, weak, {"S": 5, "H": 4})
    for suit in MINORS:
        if suit != mine and suit not in at.their_suits and suit != opened:
            yield Rule(
                f"3{suit}",
                game,
                has={mine: 5, suit: 4} if mine != "NT" else {suit: 5},
                force=Force.GAME,
                optional=True,
                prefer=lambda hand: hand.pattern[1] == 5,
            )
    if mine != "NT":
        yield Rule(
            f"2{mine}",
            0,
            weak,
            {mine: 6},
            final=True,
            prefer=lambda hand: hand.with_length < game - 1,
        )
        if opened in MINORS:
            yield Rule(f"2{opened}", 0, weak, {opened: 5}, final=True, optional=True)
        yield Rule(
            f"2{mine}",
            0,
            weak - 1,
            {mine: 5},
            rare=True,
            optional=True,
            prefer=lambda hand: hand.pattern[3] < 2 and mine in MAJORS,
        )


def _after_a_jump_in_no_trumps(at: Spot, opened: str, mine: str) -> Rules:
    """Partner has 18 or 19, so any bid now commits the side to game."""
    if mine in MAJORS:
        yield Rule(f"4{mine}", 0, 12, {mine: 6}, final=True)
    if opened in MAJORS:
        yield Rule(f"4{opened}", 0, 12, {opened: 3}, final=True)
    if mine == "S":
        yield Rule("3H", 7, has={"S": 5, "H": 4}, count=LENGTH, force=Force.GAME)
    if mine in MAJORS:
        yield Rule(f"3{mine}", 7, has={mine: 5}, count=LENGTH, force=Force.GAME)
    for suit in MINORS:
        yield Rule(
            f"3{suit}",
            7,
            has={suit: 4 if suit == opened else 5},
            force=Force.GAME,
            optional=True,
            prefer=lambda hand: hand.pattern[3] < 2,
        )


def _after_a_suit(at: Spot, opened: str, mine: str) -> Rules:
    second, unbid = at.standing.strain, at.unbid
    promised = at.me.low >= 10 and at.forced
    if promised and opened in MAJORS and second != opened:
        # A hand worth only an invitation would have made a limit raise.
        yield Rule(f"3{opened}", 12, has={opened: 3}, count=opened, force=Force.GAME, optional=True)
    for suit in dict.fromkeys((second, opened)):
        if suit in MAJORS:
            has = {suit: max(2, 8 - at.partner[suit])}
            yield Rule(f"4{suit}", 13, 19, has, count=suit)
            yield Rule(f"3{suit}", 11, 12, has, count=suit, force=Force.INVITES)
            if at.standing.level == 1 and suit == second:
                yield Rule(f"2{suit}", 7, 10, has, count=suit)
    if mine in MAJORS:
        yield Rule(
            f"4{mine}",
            14,
            19,
            {mine: 6},
            count=LENGTH,
            prefer=lambda hand: hand.is_good(mine) and hand.hcp >= 12,
        )
    if len(unbid) == 1 and not at.theirs and at.level(unbid[0]) <= 3:
        fourth = unbid[0]
        yield Rule(
            "3NT",
            13,
            18,
            needs=stoppers(unbid),
            prefer=lambda hand: mine not in MAJORS or hand[mine] < 5,
        )
        says = f"is forcing, asks for more, and says nothing of {plural(fourth)}"
        yield Rule(
            at.bid(fourth),
            12,
            name=FOURTH_SUIT,
            says=says,
            force=Force.ROUND,
            artificial=True,
            prefer=lambda hand: hand.with_length >= 13,
        )
    elif second == opened:
        for suit in UP_THE_LINE:
            if suit in unbid and at.level(suit) <= 3:
                yield Rule(
                    at.bid(suit),
                    11 if at.level(suit) == 2 else 13,
                    has={suit: 4},
                    force=Force.ROUND,
                    prefer=None if suit in MAJORS else lambda hand: not hand.balanced,
                )
        if mine in MAJORS and opened in MINORS:
            # A forcing bid in the other minor may find three-card support.
            other = "D" if opened == "C" else "C"
            yield Rule(
                at.bid(other),
                13,
                has={mine: 5, other: 3},
                rare=True,
                optional=True,
                prefer=lambda hand: hand[mine] == 5 and other in unbid,
            )
    if promised:
        yield from _second_bid_promised(at, opened, mine)
    if at.me.low >= 10:
        return
    yield Rule(f"3{mine}", 12, 13, {mine: 6}, count=LENGTH, force=Force.INVITES)
    if second not in MAJORS:
        yield Rule(f"3{second}", 10, 12, {second: 8 - at.partner[second]}, force=Force.INVITES)
    yield Rule(
        "2NT",
        11,
        12,
        needs=stoppers(unbid + at.their_suits if second != opened else at.their_suits),
        force=Force.INVITES,
    )
    if opened not in MAJORS:
        yield Rule(f"3{opened}", 11, 12, {opened: 4}, force=Force.INVITES)
    yield Rule(f"2{mine}", 0, 10, {mine: 6})
    if at.standing.level == 1:
        yield Rule(
            f"2{opened}",
            0,
            10,
            {opened: 4},
            optional=True,
            prefer=lambda hand: (
                not all(map(hand.stops, unbid)) or not hand.balanced or hand.honours(opened) >= 3
            ),
        )
        yield Rule("1NT", 6, 10)
    if second != opened:
        yield from _preference(at, opened, 10)
    yield Rule("2NT", 11, 12, rare=True)
    yield Rule("3NT", 13, 18, needs=stoppers(at.their_suits), rare=second != opened)
    yield Rule(PASS, 0, 10, says="sees no game")


def _second_bid_promised(at: Spot, opened: str, mine: str) -> Rules:
    """The least that a hand can do after two over one. Stronger ones go on to game."""
    second = at.standing.strain
    if at.last(PARTNER).name == REVERSE:
        return
    if second not in MAJORS:
        yield Rule(f"3{second}", 10, 12, {second: 8 - at.partner[second]}, force=Force.INVITES)
    yield Rule(f"3{mine}", 10, 12, {mine: 6}, force=Force.INVITES)
    if second == opened and opened in MAJORS:
        yield Rule(f"3{opened}", 10, 12, {opened: 2}, rare=True, prefer=lambda h: not h.balanced)
    guards = stoppers(at.unbid if second != opened else ())
    yield Rule("2NT", 10, 12, needs=guards, force=Force.INVITES)
    if second != opened:
        yield from _preference(at, opened, 12)
    yield Rule("2NT", 10, 12, rare=True)


def _answer_fourth_suit(at: Spot) -> Rules:
    fourth, theirs = at.standing.strain, at.partners[0].call[1:]
    if theirs in MAJORS:
        if at.level(theirs) == 2:
            yield Rule(f"3{theirs}", 15, has={theirs: 3}, force=Force.GAME)
        yield Rule(at.bid(theirs), has={theirs: 3}, force=Force.ROUND)
    if fourth in MAJORS:
        yield Rule(at.bid(fourth), has={fourth: 4}, force=Force.ROUND)
    short = {theirs: 2} if theirs in MAJORS else {}
    yield Rule("3NT", 15, most=short, needs=stoppers([fourth]))
    yield Rule(at.bid("NT"), 0, 14, most=short, needs=stoppers([fourth]))
    second, first = at.last(ME).call[1:], at.opening.strain
    for suit, length in ((first, 6), (second, 5), (first, 5)):
        if suit != "NT":
            yield Rule(at.bid(suit), has={suit: length}, most=short)
