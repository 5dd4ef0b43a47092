"""After a natural opening or overcall in no trumps: Stayman, transfers and raises."""

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.meanings import Meaning
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    SLAM,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    one_of,
    others,
    plural,
)
from oversix.engine.coach.bridge.sayc import slams
from oversix.engine.coach.bridge.spot import PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS

STAYMAN, TRANSFER, MINOR_RELAY = "Stayman", "Transfer", "Relay to a minor"
SUPER_ACCEPT, ASKING_DOUBLE = "Super-accept", "Double for a major"
BELOW = {"H": "D", "S": "H"}
OTHER = {"H": "S", "S": "H"}
THREE_SUITER = Need(
    "short clubs, so that any answer can be passed",
    "you could not pass every answer",
    lambda hand: (
        hand["C"] <= 1
        and hand["D"] >= 4
        and 3 <= min(hand["H"], hand["S"]) <= hand.longest(MAJORS) == 4
    ),
)
SLAM_MINOR = Need(
    "a long minor to bid next, with slam in mind",
    "you have no slam try in a minor",
    lambda hand: hand.hcp < 16 and any(hand[suit] >= 6 and hand.is_good(suit) for suit in MINORS),
)


def _described(calls: list[Meaning]) -> bool:
    """These calls are a natural no-trump bid, alone or after 2♣."""
    names = [meaning.call for meaning in calls]
    return names in (["1NT"], ["2NT"], ["3NT"], ["2C", "2NT"], ["2C", "3NT"]) and (
        calls[-1].balanced
    )


def is_due(at: Spot) -> bool:
    """Partner has just bid no trumps, and not merely to keep the opponents' auction alive."""
    if not _described(at.partners) or at.last(PARTNER).call == PASS:
        return False
    waited = [meaning.call for meaning in at.mine] == (["2D"] if len(at.partners) == 2 else [])
    return waited and (at.opener == PARTNER or at.partner.low >= 15)


def responses(at: Spot) -> Rules:
    if not is_due(at):
        return
    if at.free:
        yield from _over_interference(at)
        return
    level, game, slam = at.standing.level + 1, GAME - at.partner.low, SLAM - at.partner.low
    ask = max(game - 2, 0) if level == 2 else game - 1
    if level == 4 and at.partner.low < 25:
        return

    def stayman(
        low: int, *needs: Need, has: dict[str, int] | None = None, rare: bool = False
    ) -> Rule:
        says = "asks for a four-card major, and says nothing of clubs"
        return Rule(
            f"{level}C",
            low,
            has=has or {},
            needs=needs,
            name=STAYMAN,
            asks=True,
            says=says,
            force=Force.ROUND,
            artificial=True,
            rare=rare,
            optional=rare,
        )

    for major in MAJORS:
        yield stayman(
            ask,
            Need("", "you are not 5–4 in the majors", lambda h: h["H"] + h["S"] == 9),
            has={major: 5, OTHER[major]: 4},
            rare=True,
        )
    if not at.system.transfers:
        yield from _without_transfers(level, game, slam)
        yield stayman(ask, one_of(MAJORS, 5), rare=True)
    elif level == 2:
        for major in MAJORS:
            yield Rule(
                f"3{major}",
                slam - 3,
                has={major: 6},
                needs=(good(major),),
                force=Force.GAME,
                says="is forcing, with slam in mind",
                optional=True,
            )
        # With five of each, hearts come first to invite and spades first to force.
        yield Rule(
            "2D",
            ask - 2,
            game - 1,
            {"H": 5, "S": 5},
            most={"S": 5},
            rare=True,
            name=TRANSFER,
            asks=True,
            artificial=True,
            optional=True,
        )
    for major in MAJORS if at.system.transfers else ():
        yield Rule(
            f"{level}{BELOW[major]}",
            has={major: 5},
            needs=(best_of(major, MAJORS),),
            name=TRANSFER,
            asks=True,
            says=f"asks partner to bid {plural(major)}",
            force=Force.ROUND,
            artificial=True,
        )
    yield stayman(
        ask,
        one_of(MAJORS, 4),
        Need("", "your hand is too flat to ruff anything", lambda h: h.pattern[3] < 3),
    )
    yield stayman(ask, one_of(MAJORS, 4), rare=True)
    if level == 2:
        yield stayman(0, THREE_SUITER, rare=True)
        yield stayman(slam - 4, SLAM_MINOR, rare=True)
        for minor in MINORS:
            yield Rule(
                f"3{minor}",
                game - 4,
                game - 2,
                {minor: 6},
                needs=(good(minor),),
                force=Force.INVITES,
            )
    if level == 2 and at.system.transfers:
        yield Rule(
            "2S",
            0,
            game - 3,
            needs=(one_of(MINORS, 6),),
            name=MINOR_RELAY,
            asks=True,
            says="asks partner to bid 3♣, to be passed or turned into 3♦",
            force=Force.ROUND,
            artificial=True,
            optional=True,
        )
    yield from slams.in_no_trumps(at)
    yield Rule("3NT", game - (level > 2), slam - 3, final=True)
    yield Rule(
        "3NT", game + 1, slam, count=LENGTH, rare=True, prefer=lambda hand: hand.longest() > 5
    )
    yield Rule(
        "2NT",
        game - 2,
        game - 1,
        force=Force.INVITES,
        prefer=lambda hand: hand.pattern[3] < 3 or hand.hcp >= game - 1,
    )
    for major in MAJORS:
        yield Rule(f"4{major}", game - 2, slam - 4, {major: 6}, final=True)
    if level == 2:
        flat = Need("a flat hand", "", lambda hand: hand.pattern[3] == 3)
        yield Rule(PASS, game - 2, game - 2, needs=(flat,), rare=True, says="sees no game")
    yield Rule(PASS, 0, max(ask - 1, 0), says="sees no game")


def _without_transfers(level: int, game: int, slam: int) -> Rules:
    for major in MAJORS:
        first = (best_of(major, MAJORS),)
        yield Rule(f"4{major}", game, slam - 3, {major: 6}, count=LENGTH, final=True)
        says = "is forcing, and asks for a raise with three"
        yield Rule(
            f"3{major}",
            game - (level > 2),
            has={major: 5},
            needs=first,
            force=Force.GAME,
            says=says,
        )
    for suit in others("C"):
        says = "is to play: partner must pass"
        yield Rule(
            f"2{suit}",
            0,
            game - 3,
            {suit: 5},
            needs=(best_of(suit),),
            final=True,
            says=says,
            optional=suit == "D",
        )


def _over_interference(at: Spot) -> Rules:
    """Transfers are off, and Stayman is a cue bid or a double of 2♣."""
    game, theirs = GAME - at.partner.low, at.their_suits
    if at.standing == "2C":
        yield Rule(
            DOUBLE,
            game - 2,
            needs=(one_of(MAJORS, 4),),
            name=ASKING_DOUBLE,
            asks=True,
            says="is Stayman, in place of the 2♣ that was taken away",
            force=Force.ROUND,
            artificial=True,
            prefer=lambda hand: hand.longest(MAJORS) == 4,
        )
    for suit in at.unbid:
        if suit in MAJORS:
            yield Rule(f"4{suit}", game - 1, game + 5, {suit: 6}, final=True)
        if at.level(suit) <= 3:
            yield Rule(
                f"3{suit}",
                game,
                has={suit: 5},
                force=Force.GAME,
                prefer=None if suit in MAJORS else lambda hand: hand.pattern[3] < 2,
            )
        yield Rule(f"2{suit}", 4, game - 1, {suit: 5}, needs=(best_of(suit),), final=True)
    if len(theirs) == 1 and at.standing.level == 2 and at.standing != "2C":
        yield Rule(DOUBLE, game - 2, has={theirs[0]: 4}, name="Penalty double", final=True)
        majors = [major for major in MAJORS if major not in theirs]
        yield Rule(
            at.bid(theirs[0]),
            game,
            needs=(one_of(majors, 4),),
            name=STAYMAN,
            asks=True,
            says="asks for a four-card major, and is forcing to game",
            force=Force.GAME,
            artificial=True,
        )
