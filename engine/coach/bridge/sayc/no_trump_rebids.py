"""After Stayman or a transfer: opener's answer, and the calls that follow it."""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS, Bid
from oversix.engine.coach.bridge.rules import (
    GAME,
    GRAND_SLAM,
    LENGTH,
    NO_MAJOR,
    SLAM,
    Force,
    Rule,
    Rules,
    best_of,
)
from oversix.engine.coach.bridge.sayc import slams
from oversix.engine.coach.bridge.sayc.no_trumps import (
    ASKING_DOUBLE,
    MINOR_RELAY,
    OTHER,
    STAYMAN,
    SUPER_ACCEPT,
    TRANSFER,
)
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS

PICK_A_SLAM = "Choice of slams"


def answers(at: Spot) -> Rules:
    asked = at.last(PARTNER)
    if asked.name in (STAYMAN, ASKING_DOUBLE):
        asked_at = 2 if asked.call == DOUBLE else int(asked.call[0])
        for major in ("H", "S"):
            if major not in at.their_suits and at.level(major) <= max(
                asked_at, 2 if at.free else 4
            ):
                most = (
                    {"H": 3}
                    if major == "S" and at.level("H") == at.level("S") and "H" not in at.their_suits
                    else {}
                )
                yield Rule(at.bid(major), has={major: 4}, most=most, says="answers Stayman")
        if at.free:
            if at.standing.trump:
                yield Rule(DOUBLE, has={at.standing.strain: 4}, name="Penalty double")
            yield Rule(PASS)
        elif asked.force is Force.GAME:
            yield Rule("3NT", says="denies the major that partner wants")
        else:
            yield Rule(
                at.bid("D"),
                most=NO_MAJOR,
                artificial=True,
                says="answers Stayman, and says nothing of diamonds",
                optional=at.last(RIGHT).call == DOUBLE,
            )
            if at.last(RIGHT).call == DOUBLE:
                yield Rule(PASS, most=NO_MAJOR, says="leaves the next move to partner")
    elif asked.name == TRANSFER:
        major = "H" if asked["H"] else "S"
        if at.standing.level == 2 and not at.free:
            yield Rule(
                at.bid(major, 1),
                at.me.high,
                has={major: 4},
                name=SUPER_ACCEPT,
                force=Force.INVITES,
                optional=True,
                firm=True,
            )
        if at.last(RIGHT).call == DOUBLE and at.standing.level == 2:
            yield Rule(
                at.bid(major), has={major: 3}, artificial=True, says="completes the transfer"
            )
            yield Rule(PASS, most={major: 2}, says="leaves the next move to partner")
        elif not at.free:
            yield Rule(at.bid(major), artificial=True, says="completes the transfer")
        elif at.level(major) <= 3:
            yield Rule(at.bid(major), at.me.low + at.level(major) - 2, has={major: 3})
            yield Rule(PASS)
    elif asked.name == PICK_A_SLAM:
        major = "H" if at.partners[0]["H"] else "S"
        yield Rule(f"6{major}", has={major: 3}, final=True)
        yield Rule("6NT", most={major: 2}, final=True)
    elif asked.name == MINOR_RELAY and not at.free:
        yield Rule("3C", artificial=True, says="does as partner asks")
    elif at.last(ME).name == MINOR_RELAY and at.standing == "3C":
        yield Rule("3D", has={"D": 6}, final=True)
        yield Rule(PASS, has={"C": 6})
    elif len(at.partners) == 2 and at.partners[0].name == MINOR_RELAY:
        yield Rule(PASS, says="respects partner's choice")
    elif at.last(ME).name == TRANSFER and at.standing == at.last(ME).call:
        yield from _after_a_doubled_transfer(at)
    elif at.last_bidder == PARTNER and at.last(RIGHT).call == PASS and not at.at_game:
        if at.last(ME).name in (STAYMAN, TRANSFER):
            yield from _slam_tries(at)
        elif len(at.partners) == 2 and at.partners[0].name == TRANSFER:
            yield from _choice_of_contract(at)


def _after_a_doubled_transfer(at: Spot) -> Rules:
    """Partner has passed with a doubleton, so the suit is still to be bid."""
    major, game = "H" if at.last(ME)["H"] else "S", GAME - at.partner.low
    yield Rule(f"4{major}", game, has={major: 6}, count=LENGTH, final=True)
    yield Rule(f"3{major}", game - 2, game - 1, {major: 6}, count=LENGTH, force=Force.INVITES)
    yield Rule("3NT", game, final=True)
    yield Rule("2NT", game - 2, game - 1, force=Force.INVITES)
    yield Rule(at.bid(major), 0, max(game - 3, 0), final=True)


def _slam_tries(at: Spot) -> Rules:
    """No suit has been raised, so 4NT is still an invitation and 4♣ asks for aces."""
    if at.last(PARTNER).name == SUPER_ACCEPT or at.theirs:
        return
    low, suit = SLAM - at.partner.low, at.standing.strain
    transfer = at.last(ME).name == TRANSFER
    fit = 6 if transfer else 4
    if suit in MAJORS:
        yield replace(
            slams.gerber(slams.for_a_slam(at)),
            has={suit: fit},
            count=suit,
            agrees=suit,
            prefer=lambda hand: hand.hcp >= low - 3 and hand.count("A") > 0,
        )
    else:
        yield replace(slams.gerber(low), optional=True, prefer=lambda hand: hand.longest() > 5)
    if transfer and suit in MAJORS:
        yield Rule(
            "5NT",
            low,
            GRAND_SLAM - 1 - at.partner.low,
            most={suit: 5},
            count=LENGTH,
            name=PICK_A_SLAM,
            says=f"is forcing, and offers a choice of {Bid(f'6{suit}').label} or 6NT",
            force=Force.ROUND,
            optional=True,
        )
    yield Rule(
        "4NT",
        SLAM - at.partner.high,
        low - 1,
        most={suit: fit - 1} if suit in MAJORS else {},
        count=LENGTH if transfer else "",
        name=slams.QUANTITATIVE,
        says="invites slam, and does not ask for aces",
        prefer=lambda hand: hand.balanced or at.standing.level > 2 or hand.longest() < 5,
    )


def _choice_of_contract(at: Spot) -> Rules:
    """Opener's third call, when partner has transferred and bid again."""
    asked, major = at.last(PARTNER), "H" if at.partners[0]["H"] else "S"
    other, extra = OTHER[major], at.me.low + 1
    if asked.artificial or not at.last(ME).artificial:
        return
    yes, no = "accepts the invitation", "declines the invitation"
    if asked.call == "2NT":
        yield Rule(f"4{major}", extra, has={major: 3}, says=yes, final=True)
        yield Rule(f"4{major}", extra, has={major: 4}, count=major, rare=True, optional=True)
        yield Rule(f"3{major}", 0, extra - 1, {major: 3}, says=no, final=True)
        yield Rule("3NT", extra, most={major: 2}, says=yes, final=True)
        yield Rule(PASS, 0, extra - 1, most={major: 2}, says=no)
    elif asked.call == "2S":
        for suit in MAJORS:
            longer = best_of(suit, MAJORS).test
            yield Rule(
                f"4{suit}", extra, has={suit: 3}, count=suit, says=yes, final=True, prefer=longer
            )
        yield Rule(
            "3H", 0, extra - 1, {"H": 3}, says=no, final=True, prefer=lambda h: h["H"] > h["S"]
        )
        yield Rule(PASS, 0, extra - 1, says=no)
    elif asked.force is Force.GAME:
        if asked[other] >= 5:
            yield Rule(f"4{other}", has={other: 3}, prefer=lambda hand: hand[other] > hand[major])
        if at.level(major) == 3:
            yield Rule(f"3{major}", at.me.high, has={major: 3}, force=Force.GAME, optional=True)
        yield Rule(f"4{major}", has={major: 3})
        yield Rule("3NT", most={major: 2})


def rebids(at: Spot) -> Rules:
    """Responder's second call. The natural rules raise to game or invite it."""
    asked, game = at.last(ME), GAME - at.partner.low
    if at.last(RIGHT).call != PASS or at.last_bidder != PARTNER or at.at_game:
        return
    level = at.standing.level
    if asked.name == TRANSFER and at.last(PARTNER).artificial:
        major = at.standing.strain
        yield Rule(f"4{major}", game, has={major: 6}, count=LENGTH, final=True)
        yield Rule(f"3{major}", game - 2, game - 1, {major: 6}, count=LENGTH, force=Force.INVITES)
        if major == "H":
            yield Rule("2S", game - 4, game - 1, {"S": 5}, force=Force.INVITES)
        else:
            yield Rule(
                at.bid("H"), game - 1, has={"H": 5}, force=Force.GAME if level == 2 else Force.NONE
            )
        for minor in MINORS:
            yield Rule(
                f"3{minor}",
                game,
                has={minor: 4},
                needs=(best_of(minor, MINORS),),
                force=Force.GAME,
                optional=True,
                prefer=lambda hand: hand.pattern[3] < 2 or hand.hcp >= game + 4,
            )
        yield Rule("3NT", game - (level > 2), most={major: 5}, says="offers a choice of games")
        yield Rule("2NT", game - 2, game - 1, most={major: 5}, force=Force.INVITES)
        yield Rule(PASS, 0, max(game - 3, 0), says="sees no game")
    elif at.last(PARTNER).name == SUPER_ACCEPT:
        yield Rule(f"4{at.standing.strain}", game - 1, count=LENGTH, final=True)
    elif asked.name in (STAYMAN, ASKING_DOUBLE):
        yield Rule(PASS, 0, asked.low - 2, rare=True, says="settles for the part-score")
        for major in MAJORS:
            if at.partner[major] >= 4:
                yield Rule(f"4{major}", game - (level > 2), has={major: 4}, count=major, final=True)
                yield Rule(
                    f"3{major}", game - 2, game - 1, {major: 4}, count=major, force=Force.INVITES
                )
        for major in MAJORS:
            if at.partner[major] < 4:
                yield Rule(f"3{major}", game, has={major: 5}, force=Force.GAME)
                yield Rule(f"2{major}", game - 2, game - 1, {major: 5}, force=Force.INVITES)
        for minor in MINORS:
            yield Rule(f"3{minor}", game + 3, has={minor: 5}, force=Force.GAME, optional=True)
        # Stayman promised a major, so no trumps over hearts shows spades.
        has = {"S": 4} if at.standing.strain == "H" else {}
        yield Rule("3NT", game - (level > 2), has=has)
        yield Rule("2NT", game - 2, game - 1, has, force=Force.INVITES)
