"""Ogust: 2NT asks how good a weak two is, in points and in its suit."""

from dataclasses import replace

from oversix.engine.coach.bridge.rules import Force, Need, Rules
from oversix.engine.coach.bridge.sayc.openings import WEAK_TWO
from oversix.engine.coach.bridge.sayc.slams import answer, question
from oversix.engine.coach.bridge.spot import PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, Valued

OGUST = "Ogust"
CARD = ("2S pass 2NT pass",)
GOOD_HAND = 8  # points


def rules(at: Spot) -> Rules:
    trump = at.opening.strain
    if at.last(PARTNER).name == WEAK_TWO and not at.mine:

        def unsure(hand: Valued) -> bool:
            suit = any(hand[s] >= 5 and hand.is_good(s) for s in MAJORS if s != trump)
            return not suit and hand.with_fit(trump) < (17 if trump in MAJORS else 22)

        ask = question("2NT", OGUST, "asks how good the hand and the suit are", 15)
        yield replace(ask, has={trump: 2}, prefer=unsure)
    elif at.last(PARTNER).name == OGUST and not at.free:
        yield from _answers(trump)


def _answers(trump: str) -> Rules:
    def tops(text: str, *numbers: int) -> Need:
        lack = "you hold a different number of them"
        return Need(text, lack, lambda hand: hand.honours(trump, "AKQ") in numbers)

    poor = tops("at most one of the top three trumps", 0, 1)
    fair = tops("two of the top three trumps", 2)
    yield answer("3NT", tops("the top three trumps", 3))
    for call, suit in (("3C", poor), ("3D", fair), ("3H", poor), ("3S", fair)):
        low, high = (0, GOOD_HAND - 1) if call < "3H" else (GOOD_HAND, 14)
        force = Force.NONE if call[1] == trump else Force.ROUND
        yield replace(answer(call, suit), low=low, high=high, force=force)
