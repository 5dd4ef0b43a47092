"""Slams: Blackwood, Gerber and the invitations."""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS, Bid
from oversix.engine.coach.bridge.meanings import Meaning
from oversix.engine.coach.bridge.rules import (
    GRAND_SLAM,
    LENGTH,
    SLAM,
    Force,
    Need,
    Rule,
    Rules,
    good,
    others,
    outranks,
    plural,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.opener_rebids import REVERSE
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, UP_THE_LINE, Valued
from oversix.engine.words import NUMBER_WORDS

BLACKWOOD, KEY_CARD, GERBER = "Blackwood", "Roman Key Card Blackwood", "Gerber"
KING_ASK, QUANTITATIVE, GRAND_SLAM_FORCE = "King ask", "Quantitative raise", "Grand slam force"
SLAM_RAISE, VOID, STOP = "Slam invitation", "Void-showing answer", "Request for 5NT"
ACE_ASKS = (BLACKWOOD, KEY_CARD, GERBER)
STEPS = {"4NT": [f"5{s}" for s in UP_THE_LINE], "5NT": [f"6{s}" for s in UP_THE_LINE]}
STEPS |= {"4C": ["4D", "4H", "4S", "4NT"], "5C": ["5D", "5H", "5S", "5NT"]}
ANSWERS, YES, NO = "answers partner's question", "accepts the invitation", "declines the invitation"


def question(call: str, name: str, says: str, low: int = 0, *needs: Need) -> Rule:
    return Rule(
        call, low, needs=needs, name=name, says=says, force=Force.ROUND, artificial=True, asks=True
    )


def ace_ask(at: Spot, trump: str, low: int) -> Rule:
    if trump == "NT":
        return question("4NT", BLACKWOOD, "asks for aces", low)
    if at.system.key_card:
        says = f"asks for key cards: the aces and the king of {plural(trump)}"
        return replace(question("4NT", KEY_CARD, says, low), agrees=trump)
    return replace(question("4NT", BLACKWOOD, "asks for aces", low), agrees=trump)


def blackwood(at: Spot, trump: str, low: int, length: int) -> Rules:
    yield replace(
        ace_ask(at, trump, low),
        has={trump: length},
        count=trump,
        prefer=lambda hand: has_the_cards(hand, low) and hand.count("A") > 0,
    )


def has_the_cards(hand: Valued, low: int) -> bool:
    """Shortness is no use without high cards behind it, unless there are very few losers."""
    return hand.hcp >= low - (5 if hand.losers <= 4 else 3)


def gerber(low: int) -> Rule:
    return question("4C", GERBER, "asks for aces", low)


def in_no_trumps(at: Spot) -> Rules:
    partner, guards = at.partner, stoppers(at.their_suits)
    natural = at.last_bidder == PARTNER and not (at.standing.trump or at.last(PARTNER).artificial)
    if natural and at.standing.level <= 2 and partner.balanced:
        yield replace(
            gerber(SLAM - partner.low - 1),
            count=LENGTH,
            optional=True,
            prefer=lambda hand: hand.longest() >= 6 and hand.hcp >= SLAM - partner.low - 3,
        )
    yield Rule("7NT", GRAND_SLAM - partner.low, needs=guards, final=True)
    if natural and at.standing.level <= 2 and partner.high - partner.low <= 2:
        yield Rule(
            "5NT",
            GRAND_SLAM - partner.high,
            GRAND_SLAM - partner.low - 1,
            name=QUANTITATIVE,
            says="is forcing to 6NT, and invites 7NT",
            force=Force.ROUND,
            optional=True,
            prefer=lambda hand: hand.hcp + partner.low == GRAND_SLAM - 1,
        )
    yield Rule("6NT", SLAM - partner.low, GRAND_SLAM - partner.low - 1, needs=guards, final=True)
    if natural and partner.high - partner.low <= 3:
        yield Rule(
            "4NT",
            SLAM - partner.high,
            SLAM - partner.low - 1,
            name=QUANTITATIVE,
            says="invites 6NT, and does not ask for aces",
        )


def may_try(at: Spot) -> bool:
    """Partner has shown something, and nobody has yet asked the question or closed the matter."""
    if at.asked or not at.partners or at.partner.low < 6 or at.standing.level > 5:
        return False
    return not (at.has_said(*ACE_ASKS, QUANTITATIVE) or (at.last(PARTNER).final and at.at_game))


def has_told_all(at: Spot) -> bool:
    """A hand that opened in no trumps leaves it to partner, who is still bidding, to ask."""
    return at.me.balanced and at.me.limited and len(at.mine) == 1 and at.forced


def for_a_slam(at: Spot) -> int:
    """The points that a slam in a suit takes. Partner seldom has the very least that was shown."""
    return SLAM - min(at.partner.high, at.partner.low + 1 + (at.agreed in MAJORS))


def tries(at: Spot) -> Rules:
    if may_try(at) and not has_told_all(at):
        yield from (replace(rule, general=not at.agreed) for rule in _tries(at))


def _tries(at: Spot) -> Rules:
    partner, last = at.partner, at.last(PARTNER)
    low = for_a_slam(at)
    fits = [at.agreed] if at.agreed else [s for s in SUITS if s not in at.their_suits]
    natural = last.call.endswith("NT") and not last.artificial
    # A reverse leaves room to agree a suit first.
    for suit in () if last.name == REVERSE else fits:
        length = 8 - max(partner[suit], 1)
        if at.level("NT") <= 4 and not natural and suit == at.trump:
            yield from blackwood(at, suit, low, length)
        else:
            yield Rule(
                f"6{suit}",
                low,
                has={suit: length},
                count=suit,
                final=True,
                prefer=lambda hand: (
                    hand.hcp >= low - 2 and hand.count("A") >= 2 - (partner.low > 14)
                ),
            )
    if natural or partner.balanced or len(at.mine) > 1:
        yield from in_no_trumps(at)
    elif at.mine and not at.agreed:
        # Both have bid, and a hand with the points for a slam must not stop in game.
        for rule in in_no_trumps(at):
            yield replace(rule, prefer=lambda hand: hand.pattern[3] > 0 and hand.pattern[1] < 5)


def _holds(rank: str, numbers: tuple[int, ...]) -> Need:
    noun = {"A": "ace", "K": "king"}[rank] + ("" if numbers == (1,) else "s")
    what = " or ".join(NUMBER_WORDS[number] if number else "no" for number in numbers)
    text = f"no {noun} or all four" if numbers == (0, 4) else f"{what} {noun}"
    return Need(text, "you hold a different number", lambda hand: hand.count(rank) in numbers)


def answer(call: str, *needs: Need) -> Rule:
    return Rule(call, needs=needs, artificial=True, says=ANSWERS)


def steps(at: Spot, asked: str) -> list[str]:
    """The answers in order. Over a bid they begin double, pass."""
    if not at.free:
        return STEPS[asked]
    above = [bid for bid in at.auction.legal_calls() if isinstance(bid, Bid)]
    return [DOUBLE, PASS, *above[:2]]


def with_a_void(at: Spot, even: Need, odd: Need) -> Rules:
    """Answers to 4NT that add a void. Six of the trump suit stands for a higher one."""
    trump = at.last(PARTNER).agrees
    voids = [suit for suit in others(trump) if at.partner[suit] < 4] if trump else []
    for suit in () if at.free else voids:
        call = f"6{trump if outranks(suit, trump) else suit}"
        yield replace(answer(call, odd), most={suit: 0}, name=VOID)
    if voids and not at.free:
        void = Need("a void", "you have no useful void", lambda h: any(not h[s] for s in voids))
        yield replace(answer("5NT", even, void), name=VOID)


def answers(at: Spot) -> Rules:
    asked, mine = at.last(PARTNER), at.last(ME)
    if asked.name in (BLACKWOOD, GERBER, KING_ASK):
        rank = "K" if asked.name == KING_ASK else "A"
        shown = list(with_a_void(at, _holds("A", (2,)), _holds("A", (1, 3))))
        for step, call in enumerate(steps(at, asked.call)):
            rule = answer(call, _holds(rank, (step,) if step else (0, 4)))
            yield replace(rule, optional=bool(shown))
        yield from shown if asked.call == "4NT" else ()
    elif asked.name == STOP:
        yield Rule("5NT", says="does as partner asks", final=True)
    elif asked.name == QUANTITATIVE:
        yield from _accept_or_decline(at)
    elif asked.name == SLAM_RAISE:
        trump = asked.call[1:]
        yield Rule(f"6{trump}", needs=(good(trump),), says=YES, final=True)
        yield Rule(PASS, says=NO)
    elif asked.name == GRAND_SLAM_FORCE:
        trump, what = asked.agrees, "two of the top three trumps"
        tops = Need(what, f"you do not have {what}", lambda h: h.honours(trump, "AKQ") >= 2)
        yield Rule(f"7{trump}", needs=(tops,), says=ANSWERS, final=True)
        yield Rule(f"6{trump}", says=f"denies {what}", final=True)
    elif asked.name == VOID:
        yield from stop_in(at, mine.agrees, "settles for the small slam")
    elif mine.name in (BLACKWOOD, GERBER, KING_ASK):
        yield from _place_the_contract(at, mine)
    elif any(each.name in ACE_ASKS for each in at.partners) and not at.forced:
        yield Rule(PASS, says="respects partner's decision")


def _accept_or_decline(at: Spot) -> Rules:
    middle = (at.me.low + min(at.me.high, at.me.low + 3) + 1) // 2
    if at.last(PARTNER).call == "5NT":
        yield Rule("7NT", at.me.high, final=True, says=YES, optional=True)
        yield Rule("6NT", 0, at.me.high - 1, final=True, says=NO)
        return
    for suit in MAJORS:
        if at.partner[suit] >= 5 or (at.partner[suit] == 4 and at.me.balanced):
            has = {suit: 8 - at.partner[suit]}
            yield Rule(f"6{suit}", middle, has=has, final=True, says=YES)
            yield Rule(f"5{suit}", 0, middle - 1, has, final=True, says=NO)
    yield Rule("6NT", middle, final=True, says=YES)
    yield Rule(PASS, 0, middle - 1, says=NO)


def stop_in(at: Spot, trump: str, says: str) -> Rules:
    if at.ours and at.standing.strain == trump:
        yield Rule(PASS, says=says)
    elif at.ours or at.level(trump) <= at.standing.level:
        yield Rule(at.bid(trump), final=True, says=says)
    else:
        yield Rule(PASS, says=says)


def step_of(at: Spot) -> int | None:
    """Which answer partner gave to my question, counting from 0."""
    calls = at.auction.calls
    before = Spot(replace(at.auction, calls=calls[:-PARTNER]), at.said[:-PARTNER])
    answers = steps(before, at.last(ME).call)
    return answers.index(calls[-PARTNER]) if calls[-PARTNER] in answers else None


def _place_the_contract(at: Spot, asked: Meaning) -> Rules:
    step, trump = step_of(at), at.agreed or "NT"
    if step is None:
        return
    rank, noun = ("K", "king") if asked.name == KING_ASK else ("A", "ace")

    def missing(most: int, text: str) -> Need:
        # The first step is none or all four, and only a hand with none can be facing four.
        return Need(
            text,
            f"too many {noun}s are missing",
            lambda hand: 4 - hand.count(rank) - (step or 4 * (not hand.count(rank))) <= most,
        )

    if asked.name == KING_ASK:
        level, enough = 7, missing(0, "every king between you")
    else:
        level, enough = 6, missing(1, "three aces or more between you")
        yield question(
            "5C" if asked.name == GERBER else "5NT",
            KING_ASK,
            "promises every ace, and asks for kings",
            GRAND_SLAM - at.partner.low - 1,
            missing(0, "every ace between you"),
        )
    # With no suit agreed, the asker may have had a long one in mind.
    own = [] if at.agreed else [s for s in SUITS if s not in at.their_suits]
    for suit in own:
        yield Rule(f"{level}{suit}", has={suit: 6}, needs=(enough,), final=True, optional=True)
    yield Rule(f"{level}{trump}", needs=(enough,), final=True)
    stops = f"stops, with {noun}s missing"
    for suit in own:
        if suit in MAJORS and at.level(suit) == at.standing.level:
            yield Rule(at.bid(suit), has={suit: 6}, final=True, says=stops)
    if (
        asked.call == "4NT"
        and at.last(RIGHT).call == PASS
        and (trump == "NT" or at.level(trump) > 5)
    ):
        lack = "your side has three aces or more"
        short = Need("two aces or fewer between you", lack, lambda hand: not enough.test(hand))
        for suit in at.unbid:
            if at.level(suit) == 5 and not (suit in own and suit in MAJORS):
                yield question(f"5{suit}", STOP, "asks partner to stop in 5NT", 0, short)
    yield from stop_in(at, trump, stops)
