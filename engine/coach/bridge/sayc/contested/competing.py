"""Late in a contested auction: double them, or bid once more."""

from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    others,
    stoppers,
)
from oversix.engine.coach.bridge.spot import FIT, LEFT, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, Valued

PENALTY, COMPETES = "Penalty double", "competes, and does not invite game"
VALUES = "Competitive double"
TRICKS = Need("tricks in defence", "you have too few sure tricks", lambda h: h.quick_tricks >= 2)


def rules(at: Spot) -> Rules:
    """A side that is known to hold most of the points does not sell out cheaply."""
    if at.last(PARTNER).name == VALUES and not at.free:
        theirs = at.standing.strain
        has = {theirs: 6 - at.standing.level}
        yield Rule(PASS, has=has, says="turns the double into a penalty")
    elif at.ours or at.standing.level > 2 or at.opener != PARTNER or not at.opening.trump:
        return
    elif has_redoubled(at):
        yield from penalty(at)
        for suit in at.unbid:
            if at.level(suit) <= 2:
                has, first = {suit: 3 + at.level(suit)}, (best_of(suit),)
                yield Rule(at.bid(suit), has=has, needs=first, force=Force.ROUND)
    elif at.last_chance and at.mine and at.standing.trump and not at.agreed:
        theirs = at.standing.strain
        yield Rule(
            DOUBLE,
            max(10, at.me.low),
            has={theirs: 2},
            name=VALUES,
            says="asks partner to bid, or to pass with length in their suit",
            optional=True,
            prefer=lambda hand: (
                hand.longest() < 6
                and hand.hcp + at.partner.low < GAME
                and all(hand[s] + at.partner[s] < FIT for s in at.playable())
                and hand[theirs] + at.standing.level > 3
            ),
        )


def _is_a_freak(hand: Valued) -> bool:
    return hand.longest() > 6 or hand.pattern[0] + hand.pattern[1] > 10 or not hand.pattern[3]


def has_redoubled(at: Spot) -> bool:
    return at.opener == PARTNER and [each.call for each in at.mine] == [REDOUBLE]


def penalty(at: Spot) -> Rules:
    if at.ours:
        return
    level, trump, partner = at.standing.level, at.standing.strain, at.partner
    if trump == "NT":
        yield Rule(DOUBLE, min(max(23 - partner.low, 8), 18), name=PENALTY, final=True)
        return
    if (level >= 2 or has_redoubled(at)) and at.shown(LEFT).low + at.shown(RIGHT).low < GAME:
        low = min(max(8, (22 if level < 4 else 20) - partner.low), 16)
        has = {trump: 4 if level < 4 else 3}
        yield Rule(DOUBLE, low, has=has, needs=(TRICKS,), name=PENALTY, final=True)

    def defends(hand: Valued) -> bool:
        """Long suits and a big fit take no tricks against their trumps."""
        fit = max(hand[suit] + partner[suit] for suit in others(trump))
        fewest = (2 if level > 3 else 2 + (fit > FIT)) - (hand.quick_tricks >= 2)
        return hand[trump] >= max(fewest, 5 - level) and not _is_a_freak(hand)

    if level >= 3 and at.partners:
        low = 0 if at.game_forced else (23 if level == 3 else 22) - partner.low
        yield Rule(
            DOUBLE,
            max(at.me.low, low),
            has={trump: 1},
            name=PENALTY,
            final=True,
            rare=True,
            prefer=defends,
        )


def compete(at: Spot) -> Rules:
    """Bid for as many tricks as your side has trumps."""
    for suit in at.playable():
        if at.partner[suit] >= 3 and at.level(suit) <= (4 if suit in MAJORS else 3):
            yield from _raise(at, suit)
        elif at.level(suit) <= 3 and (at.mine or at.partners):
            yield from _own_suit(at, suit)
        elif at.level(suit) <= 5 and at.partners and at.standing.trump:
            yield from _bid_on(at, suit)
    if at.partners:
        yield Rule("1NT", max(7, 19 - at.partner.low), needs=stoppers(at.their_suits))
        yield from _last_resort(at)


def _raise(at: Spot, suit: str) -> Rules:
    call, level, partner = at.bid(suit), at.level(suit), at.partner
    has = {suit: max(FIT, level + 6) - partner[suit]}
    yield Rule(call, at.me.low or 5, has=has, says=COMPETES, count=suit, final=partner.limited)
    if level == 3:
        low = max(22 - partner.low, at.me.low + 2)
        yield Rule(call, low, has=at.fit(suit), count=suit, says=COMPETES, final=partner.limited)


def _own_suit(at: Spot, suit: str) -> Rules:
    call, level = at.bid(suit), at.level(suit)
    low = max(at.me.low, min(13 + 3 * level - at.partner.low, 7 + 3 * level))
    length = max(5 if level < 3 and suit in at.unbid else 6, at.me[suit] + 1)
    yield Rule(
        call,
        low,
        has={suit: length},
        needs=(best_of(suit), good(suit)) if at.me.balanced else (best_of(suit),),
        count=LENGTH,
        says=COMPETES,
        final=at.partner.limited,
    )
    seventh = {suit: max(7, at.me[suit] + 1)}
    yield Rule(call, low - 3, has=seventh, count=LENGTH, says=COMPETES, rare=True)


def _bid_on(at: Spot, suit: str) -> Rules:
    """Short in their suit, with nine trumps and the balance of the points, it pays to declare."""
    level = at.level(suit)
    yield Rule(
        at.bid(suit),
        max(at.me.low, 10 + 3 * level - at.partner.low),
        has={suit: min(7, FIT + 1 - at.partner[suit] - (at.partner[suit] == 3 and suit in MINORS))},
        most={at.standing.strain: 1},
        count=suit,
        says="would rather play than defend",
        final=True,
        # Five of a major gains nothing by making, so it takes a freak.
        prefer=lambda hand: (
            level < 5 or suit in MINORS or _is_a_freak(hand) or hand[suit] + at.partner[suit] > 9
        ),
    )


def _last_resort(at: Spot) -> Rules:
    """With the points for game between the hands, anything is better than a pass."""
    low, theirs = max(at.me.low, GAME - at.partner.low), at.standing.strain
    if theirs != "NT" and at.last_chance:
        yield Rule(DOUBLE, low, has={theirs: 1}, name=PENALTY, final=True, rare=True)
        for suit in at.playable():
            if at.level(suit) <= 5:
                yield Rule(at.bid(suit), low, has={suit: 7 - at.partner[suit]}, rare=True)
