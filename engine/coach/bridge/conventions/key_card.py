"""Roman Key Card Blackwood, with the 1430 answers. The trump king counts as a fifth ace."""

from dataclasses import replace

from oversix.engine.bridge.calls import Bid
from oversix.engine.coach.bridge.rules import (
    GRAND_SLAM,
    Need,
    Rule,
    Rules,
    others,
    outranks,
    plural,
)
from oversix.engine.coach.bridge.sayc import slams
from oversix.engine.coach.bridge.sayc.slams import KEY_CARD, VOID, answer, question
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import UP_THE_LINE, Valued
from oversix.engine.words import NUMBER_WORDS

QUEEN_ASK, SIDE_KINGS = "Queen ask", "Side-king ask"
CARD = ("1S pass 3S pass 4NT pass",)
KEYS = ((1, 4), (0, 3), (2, 5), (2, 5))  # for each step; the last adds the trump queen


def rules(at: Spot) -> Rules:
    asked, mine, trump = at.last(PARTNER).name, at.last(ME).name, at.agreed
    if not trump:
        return
    if asked == KEY_CARD:
        yield from _answers(at, trump)
    elif asked == QUEEN_ASK and not at.free:
        yield from _show_the_queen(at, trump)
    elif asked == SIDE_KINGS and not at.free:
        for count, call in enumerate(slams.STEPS["5NT"]):
            yield answer(call, _side_kings(trump, count))
    elif mine == KEY_CARD and asked != VOID:
        yield from _place_the_contract(at, trump)
    elif mine == QUEEN_ASK:
        if at.last(PARTNER).call != f"5{trump}":
            yield Rule(f"6{trump}", final=True, says="bids the slam")
        yield from slams.stop_in(at, trump, "stops")
    elif mine == SIDE_KINGS and (step := slams.step_of(at)) is not None:
        yield Rule(f"7{trump}", needs=(_side_kings(trump, 3 - step),), final=True)
        yield from slams.stop_in(at, trump, "stops, with kings missing")


def _keys(hand: Valued, trump: str) -> int:
    return hand.count("A") + hand.honours(trump, "K")


def _holds(trump: str, numbers: tuple[int, ...]) -> Need:
    what = " or ".join(NUMBER_WORDS[number] if number else "zero" for number in numbers)
    lack = "you hold a different number"
    return Need(f"{what} key cards", lack, lambda hand: _keys(hand, trump) in numbers)


def _side_kings(trump: str, count: int) -> Need:
    what = f"{NUMBER_WORDS[count] if count else 'none'} of the three side kings"
    lack = "you hold a different number"
    return Need(what, lack, lambda hand: hand.count("K") - hand.honours(trump, "K") == count)


def _queen(at: Spot, trump: str, held: bool = True) -> Need:
    """Ten trumps between the hands are as good as the queen."""

    def test(hand: Valued) -> bool:
        return held == bool(hand.honours(trump, "Q") or hand[trump] + at.partner[trump] >= 10)

    if held:
        return Need("the trump queen or ten trumps between you", "you have no trump queen", test)
    return Need("no trump queen", "you have the trump queen, or length as good", test)


def _answers(at: Spot, trump: str) -> Rules:
    voids = list(slams.with_a_void(at, _holds(trump, (2, 4)), _holds(trump, (1, 3))))
    for step, call in enumerate(slams.steps(at, "4NT")):
        queen = [_queen(at, trump, step == 3)] if step > 1 else []
        yield replace(answer(call, _holds(trump, KEYS[step]), *queen), optional=bool(voids))
    yield from voids


def _show_the_queen(at: Spot, trump: str) -> Rules:
    yield answer(at.bid(trump), _queen(at, trump, held=False))
    for suit in sorted(others(trump), key=lambda suit: Bid(at.bid(suit)).height):
        if at.level(suit) == 5 or outranks(trump, suit):
            yield answer(at.bid(suit), _queen(at, trump), _king(suit))
    yield answer(f"6{trump}" if at.level(trump) == 5 else "5NT", _queen(at, trump))


def _king(suit: str) -> Need:
    what = f"the king of {plural(suit)}"
    return Need(what, f"you do not have {what}", lambda hand: hand.honours(suit, "K"))


def _place_the_contract(at: Spot, trump: str) -> Rules:
    if (step := slams.step_of(at)) is None:
        return

    def together(least: int, text: str) -> Need:
        def test(hand: Valued) -> bool:
            own, (fewer, more) = _keys(hand, trump), KEYS[step]
            # Of the two numbers, a strong partner or a poor holding here points to the higher.
            higher = own + more <= 5 and (own + fewer < 3 or at.partner.low >= 15)
            return own + (more if higher else fewer) >= least

        return Need(text, "too many key cards are missing", test)

    every, four = (
        together(5, "every key card between you"),
        together(4, "four key cards between you"),
    )
    queen = () if step == 3 else (_queen(at, trump),)
    says = "promises every key card, and asks for kings"
    yield question("5NT", SIDE_KINGS, says, GRAND_SLAM - 1 - at.partner.low, every, *queen)
    yield Rule(f"6{trump}", needs=(every,), final=True)
    yield Rule(f"6{trump}", needs=(four, *queen), final=True)
    below = [s for s in UP_THE_LINE if at.level(s) == 5 and outranks(trump, s)]
    if step < 2 and below and not at.free:
        yield question(f"5{below[0]}", QUEEN_ASK, "asks for the trump queen", 0, four)
    yield from slams.stop_in(at, trump, "stops, with too much missing")
