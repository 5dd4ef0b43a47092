"""Responding to one of a suit, with or without interference."""

from dataclasses import replace
from functools import partial

from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    MOST,
    NO_MAJOR,
    NO_SINGLETON,
    UNBALANCED,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    one_of,
    others,
    stoppers,
)
from oversix.engine.coach.bridge.spot import PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, UP_THE_LINE, Valued

JORDAN, NEGATIVE = "Jordan 2NT", "Negative double"
LIMIT_RAISE, CUE_RAISE, JUMP_SHIFT = "Limit raise", "Cue-bid raise", "Jump shift"
FOUR_OF_EACH = Need(
    "", "you do not have four of each", lambda hand: hand["D"] == hand.longest(MAJORS) == 4
)


def rules(at: Spot) -> Rules:
    if at.opener != PARTNER or at.opening.level > 1 or not at.opening.trump:
        return
    if at.last(PARTNER).call != at.opening:
        return
    opened, over = at.opening.strain, at.last(RIGHT).call
    if over == PASS:
        yield from (_to_a_major if opened in MAJORS else _to_a_minor)(at, opened)
    elif over == DOUBLE:
        yield from _over_a_double(at, opened)
    elif at.standing.level <= 3:
        yield from _over_an_overcall(at, opened)
    else:
        return
    yield Rule(PASS, 0, 5 if over == PASS else 9)


def answers_a_major(at: Spot) -> bool:
    """Partner has just opened 1♥ or 1♠, and the next player has passed."""
    return at.opening in ("1H", "1S") and at.auction.calls[-2:] == (at.opening, PASS)


def _forcing(at: Spot) -> Force:
    """A new suit is forcing, except from a hand that has already passed."""
    return Force.ROUND if at.me.high == MOST else Force.NONE


def is_worth_a_jump(suit: str, hand: Valued) -> bool:
    """A lesser hand, or a lesser suit, needs the room to look for a fit."""
    return hand.is_good(suit) and hand.hcp + hand.honours(suit, "AKQ") >= 19


def _jump_shifts(at: Spot, opened: str) -> Rules:
    if at.me.high == MOST:
        for suit in others(opened):
            yield Rule(
                at.bid(suit, 1),
                17,
                has={suit: 5},
                needs=(good(suit), best_of(suit)),
                count=LENGTH,
                name=JUMP_SHIFT,
                force=Force.GAME,
                optional=True,
                prefer=partial(is_worth_a_jump, suit),
            )


def _new_suits(at: Spot, major_length: int = 4) -> Rules:
    """The longest first and four-card suits up the line, but a weak hand stays at the one level."""
    free = [suit for suit in UP_THE_LINE if suit in at.unbid]
    low = [suit for suit in free if at.level(suit) == 1]
    majors = [suit for suit in low if suit in MAJORS]
    force = _forcing(at)
    if "D" in low and not at.theirs:
        # With four of each it is a matter of style, and poor diamonds are skipped.
        yield Rule(
            "1D",
            6,
            has={"D": 4},
            needs=(best_of("D", low), FOUR_OF_EACH),
            force=force,
            rare=True,
            optional=True,
            prefer=lambda hand: hand.is_good("D"),
        )
    for suit in majors:
        yield Rule(
            f"1{suit}", 6, has={suit: major_length}, needs=(best_of(suit, free),), force=force
        )
    for suit in majors:
        yield Rule(
            f"1{suit}", 6, 11, {suit: major_length}, needs=(best_of(suit, low),), force=force
        )
    if "D" in low:
        yield Rule("1D", 6, has={"D": 4}, needs=(best_of("D", low),), force=force)
    for suit in sorted(free, key=lambda suit: suit in MINORS):
        if 2 <= (level := at.level(suit)) <= 3:
            has = {suit: 5 if suit in MAJORS or level == 3 else 4}
            yield Rule(
                at.bid(suit),
                10 if level == 2 else 12,
                has=has,
                needs=(
                    best_of(suit, free if has[suit] == 5 else [s for s in free if s in MINORS]),
                ),
                force=force,
                prefer=lambda hand: hand.with_length > 10,
            )


def _raises(at: Spot, trump: str) -> Rules:
    fit = 3 if trump in MAJORS else 4 if trump == "D" else 5
    most = NO_MAJOR if trump in MINORS and not at.theirs else {}
    yield Rule(
        f"2{trump}",
        6,
        10,
        {trump: fit},
        most=most,
        count=trump,
        name="Single raise",
        prefer=lambda hand: hand.with_fit(trump) < 10 or hand.hcp < 10,
    )
    yield Rule(
        f"3{trump}",
        10,
        12,
        {trump: fit},
        most=most,
        count=trump,
        name=LIMIT_RAISE,
        force=Force.INVITES,
        optional=True,
        # Partner may go on to 3NT over a minor, and shortness is no use there.
        prefer=lambda hand: trump in MAJORS or hand.hcp >= 8,
    )
    if trump in MINORS:
        yield Rule(f"2{trump}", 5, 7, {trump: fit}, most=most, name="Single raise", rare=True)
    if at.me.high < MOST:
        yield Rule(f"3{trump}", 13, has={trump: fit}, count=trump, name=LIMIT_RAISE, rare=True)


def _shut_out(trump: str) -> Rule:
    return Rule(
        f"4{trump}",
        3,
        9,
        {trump: 5},
        needs=(UNBALANCED,),
        says="shuts the opponents out",
        prefer=lambda hand: hand.pattern[3] < 2,
    )


def _to_a_major(at: Spot, trump: str) -> Rules:
    yield from _jump_shifts(at, trump)
    if not at.system.jacoby_2nt and at.me.high == MOST:
        yield Rule(f"4{trump}", 13, 16, {trump: 4}, count=trump, optional=True)
        flat = {"S": 3} | {trump: 2}
        yield Rule("2NT", 13, 15, most=flat, balanced=True, force=Force.GAME, optional=True)
    yield replace(_shut_out(trump), rare=not at.system.jacoby_2nt)
    if at.me.high == MOST:
        yield Rule(
            "3NT",
            15,
            17,
            {trump: 2},
            most={trump: 3, "S": 3},
            balanced=True,
            optional=True,
            prefer=lambda h: (h[trump] == 2 or h.pattern[3] == 3) and h.longest(MAJORS) < 5,
        )
    else:
        yield Rule(
            "2NT",
            11,
            12,
            most={trump: 2, "S": 3 if trump == "H" else 2},
            balanced=True,
            force=Force.INVITES,
        )
    yield from _raises(at, trump)
    yield from _new_suits(at)
    yield Rule("1NT", 6, 10, most={"S": 3} | {trump: 2})
    yield Rule("2C", 11, has={"C": 3}, rare=True)


def _to_a_minor(at: Spot, trump: str) -> Rules:
    yield from _jump_shifts(at, trump)
    if at.me.high == MOST:
        yield Rule("2NT", 13, 15, most=NO_MAJOR, balanced=True, force=Force.GAME, firm=True)
    else:
        yield Rule("2NT", 11, 12, most=NO_MAJOR, balanced=True, force=Force.INVITES, optional=True)
    yield Rule("3NT", 16, 18, most=NO_MAJOR, balanced=True, firm=True)
    yield from _new_suits(at)
    yield Rule(
        "1NT",
        6,
        10,
        most=NO_MAJOR | {trump: 4},
        balanced=True,
        optional=True,
        prefer=lambda hand: hand[trump] < 4 or trump == "C" or hand.pattern[3] == 3,
    )
    yield Rule(
        "1NT",
        11,
        11,
        most=NO_MAJOR,
        balanced=True,
        rare=True,
        optional=True,
        prefer=lambda hand: hand.pattern[3] == 3,
    )
    yield from _raises(at, trump)
    yield Rule(f"3{trump}", 8, 10, {trump: 5}, most=NO_MAJOR, name=LIMIT_RAISE, rare=True)
    yield Rule("1NT", 6, 10, most=NO_MAJOR)
    # The card has no forcing raise of a minor, so these hands improvise.
    yield Rule("1NT", 11, 11, most=NO_MAJOR, balanced=True, rare=True)
    yield Rule(
        "3NT",
        13,
        19,
        most=NO_MAJOR,
        needs=(NO_SINGLETON,),
        rare=True,
        prefer=lambda hand: hand.with_length <= 19,
    )
    yield Rule(f"3{trump}", 11, 12, {trump: 4}, name=LIMIT_RAISE, rare=True)
    yield Rule(f"5{trump}", 16, 19, {trump: 6}, count=trump, optional=True)
    yield Rule("1D" if trump == "C" else "2C", 11, has={"D" if trump == "C" else "C": 3}, rare=True)


def _over_a_double(at: Spot, trump: str) -> Rules:
    fit = 3 if trump in MAJORS else 4
    if trump in MAJORS:
        yield _shut_out(trump)
    yield Rule(
        "2NT",
        10,
        has={trump: fit + 1},
        count=trump,
        name=JORDAN,
        force=Force.ROUND,
        artificial=True,
        prefer=lambda hand: hand.hcp >= 9,
    )
    yield Rule(REDOUBLE, 10, says="says that the deal belongs to your side", optional=True)
    yield Rule(
        f"3{trump}",
        3,
        8,
        {trump: fit + 1},
        says="takes room from the opponents",
        optional=True,
        prefer=lambda hand: hand.pattern[3] < 3,
    )
    if trump in MAJORS:
        yield Rule(f"2{trump}", 6, 10, {trump: fit}, count=trump, name="Single raise")
    for suit in UP_THE_LINE:
        if suit != trump and at.level(suit) == 1:
            yield Rule(
                f"1{suit}", 6, has={suit: 4}, needs=(best_of(suit, MAJORS),), force=_forcing(at)
            )
        elif suit != trump:
            yield Rule(f"2{suit}", 6, 9, {suit: 6})
    yield Rule(f"2{trump}", 6, 10, {trump: fit}, count=trump, name="Single raise")
    yield Rule("1NT", 7, 9, needs=(NO_SINGLETON,))


def _over_an_overcall(at: Spot, trump: str) -> Rules:
    theirs, level = at.their_suits, at.standing.level
    if not theirs or at.last(RIGHT).artificial:
        yield Rule(DOUBLE, 10, most={trump: 2} if trump in MAJORS else {}, name="Penalty double")
        if at.last(RIGHT).balanced:
            yield Rule(f"2{trump}", 5, 9, {trump: 3 if trump in MAJORS else 5})
            for suit in others(trump):
                yield Rule(f"2{suit}", 5, 9, {suit: 6}, final=True)
            return

    def support() -> Rules:
        yield from _raises(at, trump)
        if theirs and at.level(theirs[0]) <= 3:
            yield Rule(
                at.bid(theirs[0]),
                11,
                has={trump: 3 if trump in MAJORS else 4},
                count=trump,
                name=CUE_RAISE,
                says="is forcing, and is a limit raise or better",
                force=Force.ROUND,
                artificial=True,
            )

    if trump in MAJORS:
        yield _shut_out(trump)
        yield from support()
        yield Rule(f"4{trump}", 13, has={trump: 3}, count=trump, rare=True)
    majors = [major for major in MAJORS if major in at.unbid]
    negative = at.standing.trump and at.standing.height <= (2, 3) and not at.last(RIGHT).artificial
    if negative and theirs and not at.system.negative_doubles:
        negative = False
        yield Rule(
            DOUBLE,
            10,
            has={theirs[0]: 4},
            most={trump: 3},
            name="Penalty double",
            final=True,
            prefer=lambda hand: hand.honours(theirs[0]) >= 2 and hand[theirs[0]] + level >= 6,
        )
    both = len(majors) == 2 and level == 1
    if negative and both:
        yield _negative(6, {"H": 4, "S": 4}, {"H": 4, "S": 4})
    suits = list(_new_suits(at, 4 if both or not at.system.negative_doubles else 5))
    yield from (rule for rule in suits if rule.call[1] in MAJORS)
    for suit in majors:
        yield from _long_major(at, suit)
    if negative and not both:
        low = 6 if level == 1 else 8 if all(at.level(major) == 2 for major in majors) else 9
        if len(majors) == 2:
            yield Rule(
                DOUBLE,
                low,
                needs=(one_of(MAJORS, 4),),
                count=LENGTH,
                name=NEGATIVE,
                says="asks partner to bid",
                prefer=lambda hand: hand.longest(MAJORS) < 6,
            )
        elif majors:
            double = _negative(low, {majors[0]: 4}, {majors[0]: 4 if at.standing == "1H" else 5})
            yield replace(double, count=LENGTH if level > 1 else "")
        else:
            yield _negative(low + 1, {"D": 4, "C": 4}, {})
    guards = stoppers(theirs)
    yield Rule("3NT", 13, 17, needs=(*guards, NO_SINGLETON), optional=True)
    yield Rule("2NT", 11, 12, needs=(*guards, NO_SINGLETON), force=Force.INVITES, optional=True)
    yield from (rule for rule in suits if rule.call[1] in MINORS)
    yield Rule("1NT", 7, 10, needs=guards, optional=True)
    if trump in MINORS:
        yield from support()
    yield Rule("3NT", 13, needs=guards, rare=True)


def _long_major(at: Spot, suit: str) -> Rules:
    """Extra length makes up for points. A double would hide the suit."""
    level, needs = at.level(suit), (best_of(suit),)
    if 2 <= level <= 3:
        yield Rule(
            f"4{suit}",
            6,
            11,
            {suit: 7},
            needs=(good(suit),),
            final=True,
            optional=True,
            prefer=lambda hand: hand.losers <= 6,
        )
        low, force = 8 + level, _forcing(at)
        yield Rule(
            at.bid(suit), low, has={suit: 6}, needs=needs, count=LENGTH, force=force, rare=True
        )


def _negative(low: int, has: dict[str, int], most: dict[str, int]) -> Rule:
    return Rule(DOUBLE, low, has=has, most=most, name=NEGATIVE, says="asks partner to bid")
