"""Coming in after the opponents open: overcalls, takeout doubles and balancing."""

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    plural,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.preempts import WEAK_JUMP
from oversix.engine.coach.bridge.spot import LEFT, ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, Valued

TAKEOUT, FOR_THE_LEAD = "Takeout double", "Lead-directing double"
SIX_FIVE = Need("a second long suit", "you have one long suit", lambda hand: hand.pattern[1] >= 5)
KING = 3  # a player who would otherwise end the auction borrows one from partner


def rules(at: Spot) -> Rules:
    if at.opener in (ME, PARTNER) or at.mine or at.partners:
        return
    if at.free and at.last(RIGHT).artificial and at.standing.trump and at.opening != at.standing:
        suit = at.standing.strain
        yield Rule(
            DOUBLE,
            has={suit: 5 if at.standing.level < 4 else 4},
            needs=(good(suit),),
            name=FOR_THE_LEAD,
            says=f"asks partner to lead {plural(suit)}",
            final=True,
            optional=True,
            prefer=lambda hand: hand.honours(suit) >= 3 and hand.honours(suit, "AK") > 0,
        )
    strength = at.shown(LEFT).low + at.shown(RIGHT).low
    if strength >= 20 and (at.at_game or at.standing == "2NT"):
        return
    if at.opening == "2C" or not at.opening.trump:
        yield from _over_strength(at)
    elif at.standing.level <= 4:
        yield from _over_a_suit(at)
    else:
        return
    yield Rule(PASS, 0, 16)


def _over_strength(at: Spot) -> Rules:
    if at.standing == "1NT":
        yield Rule(
            DOUBLE,
            15,
            name="Penalty double",
            prefer=lambda hand: hand.hcp > 15 or hand.longest() < 6,
        )
    for suit in at.unbid:
        needs = (good(suit), best_of(suit))
        if at.level(suit) <= 3:
            yield Rule(f"3{suit}", 7, 14, {suit: 7}, needs=needs, name=WEAK_JUMP, optional=True)
        yield Rule(f"2{suit}", 8, 16, {suit: 6}, needs=needs, name="Overcall")
        yield Rule(
            f"2{suit}",
            9,
            16,
            {suit: 6},
            needs=(best_of(suit),),
            name="Overcall",
            rare=True,
            optional=True,
            prefer=lambda hand: hand.pattern[1] >= 4,
        )
        yield Rule(
            f"2{suit}",
            10,
            16,
            {suit: 5},
            needs=needs,
            name="Overcall",
            optional=True,
            prefer=lambda hand: hand.pattern[1] >= 4,
        )


def _over_a_suit(at: Spot) -> Rules:
    theirs, unbid, level = at.their_suits, at.unbid, at.standing.level
    borrowed, guards = KING * at.last_chance, stoppers(at.their_suits)
    alone = len(at.theirs) == 1
    if at.last_chance and level == 1:
        yield Rule(
            "1NT",
            11,
            14,
            balanced=True,
            needs=guards,
            firm=True,
            prefer=lambda hand: hand.longest(MAJORS) < 5 or hand.longest(theirs) == 5,
        )
        yield Rule("2NT", 19, 21, balanced=True, needs=guards, firm=True)
    elif at.level("NT") == 1 or (at.level("NT") == 2 and alone):
        yield Rule(at.bid("NT"), 15, 18, balanced=True, needs=guards, firm=True)
    elif at.level("NT") == 3 and alone:
        yield Rule(
            "3NT",
            16,
            22,
            needs=guards,
            optional=True,
            prefer=lambda hand: hand.longest(MAJORS) < 5 and hand.longest(theirs) > 1,
        )
    says = "asks partner to bid their best suit"
    if level <= 4:
        yield Rule(
            DOUBLE,
            18,
            name=TAKEOUT,
            says=says,
            rare=True,
            prefer=lambda hand: hand.longest(theirs) < 5,
        )
    low = (12, 12, 14, 15)[level - 1] - borrowed + (borrowed and level > 1)
    has = dict.fromkeys(unbid, 3 if len(unbid) > 2 else 4)
    short = dict.fromkeys(theirs, 2 + (level == 1 and at.last_chance)) if len(theirs) == 1 else {}
    double = Rule(
        DOUBLE,
        low,
        has=has,
        most=short,
        name=TAKEOUT,
        says=says,
        prefer=lambda hand: hand.longest(MAJORS) < 5 or hand.hcp > 16,
    )
    perfect = Rule(
        DOUBLE,
        low - 2,
        low,
        dict.fromkeys(unbid, 4),
        name=TAKEOUT,
        says=says,
        rare=True,
        optional=True,
    )
    if not at.last_chance:
        yield from _jumps(at)
    if len(unbid) > 1:
        yield double
        if len(unbid) == 3:
            yield perfect
    for suit in unbid:
        yield from _overcall(at, suit, borrowed)
    if at.last_chance and alone:
        yield Rule("3NT", 20, needs=guards, rare=True)
    if len(unbid) > 1 and level <= 3:
        yield Rule(
            DOUBLE,
            low + 3,
            has=dict.fromkeys(unbid, 3),
            name=TAKEOUT,
            says=says,
            rare=True,
            optional=True,
        )


def _jumps(at: Spot) -> Rules:
    if at.opening.level > 1:
        for suit in at.unbid:
            if suit in MAJORS:
                yield Rule(
                    f"4{suit}", 17, has={suit: 6}, count=LENGTH, needs=(good(suit),), optional=True
                )
        return
    for suit in at.unbid:
        for level in (4, 3, 2):
            if level > at.level(suit):
                yield Rule(
                    f"{level}{suit}",
                    5,
                    10,
                    {suit: level + 4},
                    needs=(good(suit),),
                    name=WEAK_JUMP,
                    optional=level == 4,
                )


def _overcall(at: Spot, suit: str, borrowed: int) -> Rules:
    level = at.level(suit)
    if level > 4:
        return

    def decent(hand: Valued) -> bool:
        return (
            hand.is_good(suit)
            or hand[suit] > 5
            or (hand.hcp + borrowed + (hand.honours(suit) > 1) >= 11 and level == 1)
            or (hand.hcp + borrowed >= 13 and hand.honours(suit) >= 2)
            or (bool(borrowed) and level <= 2)
        )

    def safe(hand: Valued) -> bool:
        """Vulnerable or high, a bare minimum needs a sixth card."""
        return (
            level == 1
            or hand[suit] > 5
            or hand.hcp >= low + (level > 2 or (hand.vulnerable and low < 12)) * 2
        )

    # It takes an opening hand to come in over a pre-empt.
    least = (8, 10 if at.opening.level == 1 else 12, 12, 13)[level - 1]
    low = least - min(borrowed, 2 if level == 1 else 1)
    needs = (best_of(suit, at.unbid), Need("a suit worth leading", "your suit is too poor", decent))
    yield Rule(
        at.bid(suit),
        low,
        17,
        {suit: 5 if level < 4 else 6},
        needs=needs,
        name="Overcall",
        prefer=safe,
    )
    yield Rule(
        at.bid(suit),
        low - 3,
        17,
        {suit: 6},
        needs=(*needs, SIX_FIVE),
        name="Overcall",
        rare=True,
        optional=True,
    )
    # With length in their suit, even a very strong hand cannot double.
    yield Rule(at.bid(suit), 18, has={suit: 5}, needs=needs, name="Overcall", rare=True)
    if borrowed and level <= 2:
        yield Rule(
            at.bid(suit),
            low - 3,
            17,
            {suit: 6},
            needs=(good(suit),),
            name="Overcall",
            rare=True,
            optional=True,
        )
