"""Slams: Blackwood, Gerber and raises in no trumps."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.meanings import Meaning
from oversix.engine.coach.bridge.rules import (
    BLACKWOOD,
    GRAND_SLAM,
    SLAM,
    Force,
    Need,
    Rule,
    Rules,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.opener_rebids import REVERSE
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, UP_THE_LINE
from oversix.engine.words import NUMBER_WORDS

GERBER, QUANTITATIVE = "Gerber", "Quantitative raise"
KING_ASK = "King ask"
STEPS = {"4NT": [f"5{s}" for s in UP_THE_LINE], "5NT": [f"6{s}" for s in UP_THE_LINE]}
STEPS |= {"4C": ["4D", "4H", "4S", "4NT"], "5C": ["5D", "5H", "5S", "5NT"]}


def blackwood(at: Spot, trump: str, low: int, length: int) -> Rules:
    # Shortness is no use without high cards behind it.
    yield Rule(
        "4NT",
        low,
        has={trump: length},
        count=trump,
        name=BLACKWOOD,
        says="asks for aces",
        force=Force.ROUND,
        artificial=True,
        prefer=lambda hand: hand.hcp >= low - 3 and hand.count("A") > 0,
    )


def in_no_trumps(at: Spot) -> Rules:
    partner, guards = at.partner, stoppers(at.their_suits)
    yield Rule("7NT", GRAND_SLAM - partner.low, needs=guards, final=True)
    yield Rule("6NT", SLAM - partner.low, GRAND_SLAM - partner.low - 1, needs=guards, final=True)
    if at.last_bidder != PARTNER or at.standing.trump or at.last(PARTNER).artificial:
        return
    if partner.high - partner.low <= 3:
        yield Rule(
            "4NT",
            SLAM - partner.high,
            SLAM - partner.low - 1,
            name=QUANTITATIVE,
            says="invites 6NT, and does not ask for aces",
        )
    if at.standing.level <= 2 and partner.balanced:
        yield Rule(
            "4C",
            SLAM - partner.low - 2,
            name=GERBER,
            says="asks for aces",
            force=Force.ROUND,
            artificial=True,
            prefer=lambda hand: hand.longest() >= 6,
        )


def tries(at: Spot) -> Rules:
    partner = at.partner
    if not at.partners or partner.low < 6 or at.standing.level > 5:
        return
    if any(each.name in (BLACKWOOD, GERBER, QUANTITATIVE) for each in at.mine + at.partners):
        return
    if at.last(PARTNER).final and at.at_game:
        return
    low = SLAM - partner.low
    fits = [at.agreed] if at.agreed else [s for s in SUITS if s not in at.their_suits]
    natural = at.last(PARTNER).call.endswith("NT") and not at.last(PARTNER).artificial
    # A reverse leaves room to agree a suit first.
    for suit in () if at.last(PARTNER).name == REVERSE else fits:
        length = 8 - max(partner[suit], 1)
        # Blackwood is for the agreed suit, or else partner's longest.
        if at.level("NT") <= 4 and not natural and suit == _trump(at):
            yield from blackwood(at, suit, low, length)
        else:
            yield Rule(
                f"6{suit}",
                low,
                has={suit: length},
                count=suit,
                final=True,
                prefer=lambda hand: hand.hcp >= low - 2 and hand.count("A") >= 2,
            )
    if natural or partner.balanced or len(at.mine) > 1:
        yield from in_no_trumps(at)


def _trump(at: Spot) -> str:
    named = [suit for suit in SUITS if max(at.me[suit], at.partner[suit]) >= 4]
    return at.agreed or max(named, key=at.partner.__getitem__, default="NT")


def _holds(rank: str, numbers: tuple[int, ...]) -> Need:
    noun = {"A": "ace", "K": "king"}[rank] + ("" if numbers == (1,) else "s")
    what = " or ".join(NUMBER_WORDS[number] if number else "no" for number in numbers)
    text = f"no {noun} or all four" if numbers == (0, 4) else f"{what} {noun}"
    return Need(text, "you hold a different number", lambda hand: hand.count(rank) in numbers)


def answers(at: Spot) -> Rules:
    asked, mine = at.last(PARTNER), at.last(ME)
    if asked.name in (BLACKWOOD, GERBER, KING_ASK):
        rank = "K" if asked.name == KING_ASK else "A"
        for step, call in enumerate(STEPS[asked.call]):
            needs = (_holds(rank, (step,) if step else (0, 4)),)
            yield Rule(call, needs=needs, artificial=True, says="answers partner's question")
        yield Rule(PASS)
    elif asked.name == QUANTITATIVE:
        middle = (at.me.low + at.me.high + 1) // 2
        for suit in MAJORS:
            if at.partner[suit] >= 5 or (at.partner[suit] == 4 and at.me.balanced):
                has = {suit: 8 - at.partner[suit]}
                yield Rule(f"6{suit}", middle, has=has, final=True, says="accepts the invitation")
                yield Rule(
                    f"5{suit}", 0, middle - 1, has, final=True, says="declines the invitation"
                )
        yield Rule("6NT", middle, final=True, says="accepts the invitation")
        yield Rule(PASS, 0, middle - 1, says="declines the invitation")
    elif mine.name in (BLACKWOOD, GERBER, KING_ASK):
        yield from _place_the_contract(at, mine, asked.call)
    elif any(each.name in (BLACKWOOD, GERBER) for each in at.partners) and not at.forced:
        yield Rule(PASS, says="respects partner's decision")


def _place_the_contract(at: Spot, asked: Meaning, answer: str) -> Rules:
    if answer not in STEPS[asked.call]:
        return
    step, trump = STEPS[asked.call].index(answer), _trump(at)
    rank, noun = ("K", "king") if asked.name == KING_ASK else ("A", "ace")

    def missing(most: int, text: str) -> tuple[Need]:
        # The first step is none or all four, and only a hand with none can be facing four.
        return (
            Need(
                text,
                f"too many {noun}s are missing",
                lambda hand: 4 - hand.count(rank) - (step or 4 * (not hand.count(rank))) <= most,
            ),
        )

    if asked.name == KING_ASK:
        yield Rule(f"7{trump}", needs=missing(0, "every king between you"), final=True)
        stop = 6
    else:
        says = "promises every ace, and asks for kings"
        yield Rule(
            "5C" if asked.name == GERBER else "5NT",
            GRAND_SLAM - at.partner.low - 1,
            needs=missing(0, "every ace between you"),
            name=KING_ASK,
            says=says,
            force=Force.ROUND,
            artificial=True,
        )
        yield Rule(f"6{trump}", needs=missing(1, "three aces or more between you"), final=True)
        stop = at.standing.level
    if at.standing.strain != trump and (at.ours or at.level(trump) <= stop):
        yield Rule(at.bid(trump), final=True, says=f"stops, with {noun}s missing")
    else:
        yield Rule(PASS, says=f"stops, with {noun}s missing")
