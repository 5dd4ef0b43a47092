"""Bridge calls that turn on the advice of one of the later lessons."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import ClassVar

from oversix.engine import bridge, coach, games
from oversix.engine.bridge import Deal, View
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, read_call
from oversix.engine.bridge.system import SAYC
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import PACK, Hand
from oversix.engine.coach import Advice
from oversix.engine.coach.bridge import bidder, explain
from oversix.engine.coach.bridge.call_maxims import MAXIMS, is_taught
from oversix.engine.coach.bridge.fitting import fitted
from oversix.engine.coach.bridge.marks.advice import matters_of_judgement
from oversix.engine.coach.bridge.valuation import Valued, high_card_points
from oversix.engine.seats import SEATS
from oversix.exercises.bank.making.deals import bridge_deal
from oversix.exercises.bank.making.judgement import UNFIT, Judgement, is_right
from oversix.exercises.bank.making.recipe import Find
from oversix.exercises.questions.positions import YOU

TRIES = 3000  # hands, for one that would have made South's calls so far and needs the lesson
CHEAPEST = 2  # calls that are stored though they may not tempt, so that one is wrong
_BY_NAME = {maxim.name: maxim for maxim in MAXIMS}
_POINTS = {card: high_card_points([card]) for card in PACK}
OTHERS = [seat for seat in SEATS if seat is not YOU]


def _spelled_out(auction: str, random: Random) -> tuple[str, ...]:
    """M is either major and T the suit below it, m is either minor, and ? any suit."""
    major, below = random.choice(("HD", "SH"))
    suits = {"M": major, "T": below, "m": random.choice("DC"), "?": random.choice("SHDC")}
    return tuple(read_call(call[0] + suits.get(call[1:], call[1:])) for call in auction.split())


def _would_have_called(hand: Valued, auction: Auction) -> bool:
    turns = range(len(auction.calls) % len(SEATS), len(auction.calls), len(SEATS))
    return all(
        bidder.pick(bidder.rules(replace(auction, calls=auction.calls[:turn])), hand).call
        == auction.calls[turn]
        for turn in turns
    )


def _names(auction: Auction) -> list[str]:
    return [said.name for said in explain(auction)]


def _dealt(view: View) -> Deal:
    """The same every time, so that a hand that is regraded keeps its id."""
    return bridge.deal(
        str(view.hand),
        hands={YOU: view.hand},
        dealer=view.auction.dealer,
        vulnerable=view.vulnerable,
        scoring=view.scoring,
        system=view.system,
    )


@lru_cache(maxsize=1)
def _fitted(view: View) -> Deal:
    calls = view.auction.calls
    return fitted(_dealt(view), OTHERS, calls, None, (), 1).after(calls)


class LessonCalls(Judgement[View]):
    lesson: int
    ideas: ClassVar[Mapping[str, tuple[int, ...]]]  # the levels at which each maxim is asked
    auctions: str  # up to South's turn, with commas between; "with 22" sets the least points
    glance = look = effort = 1.0  # nothing is simulated
    shares: ClassVar = {"idea": 0.5, "answer": 0.3}

    def views(self, random: Random) -> Iterator[View]:
        """South's turns at which one of the lesson's ideas applies."""
        while True:
            spoken, _, points = random.choice(self.auctions.split(",")).partition("with")
            calls, least = _spelled_out(spoken, random), int(points or 0)
            dealt = bridge_deal(random)
            auction = replace(dealt.auction, dealer=YOU.after(-len(calls)), calls=calls)
            if _names(auction) != _names(replace(auction, system=SAYC)):
                continue  # the learner does not play this convention
            view = replace(dealt, auction=auction).view(YOU)
            shown = bidder.shown(auction, YOU)
            for _ in range(TRIES):
                cards = random.sample(PACK, HAND_SIZE)
                if sum(map(_POINTS.__getitem__, cards)) >= max(shown.low - 2, least):
                    view = replace(view, hand=Hand.in_pack_order(cards))
                    if _would_have_called(bidder.valued(view), auction) and self._idea(view):
                        yield view
                        break

    def positions(self, random: Random) -> Iterator[Deal]:
        return (_dealt(view).after(view.auction.calls) for view in self.views(random))

    def appraise(self, position: games.Deal, effort: float, seed: int) -> Find:
        """Only a hand that is wanted has the other three dealt to fit the auction."""
        assert isinstance(position, Deal)
        return super().appraise(_fitted(position.view(YOU)), effort, seed)

    def _idea(self, view: View) -> str:
        return next((name for name in self.ideas if _BY_NAME[name](view)), "")

    def about(self, view: View, answer: str) -> Iterable[str]:
        if is_taught(view, answer, self.lesson) and (idea := self._idea(view)):
            yield f"idea: {idea}"

    def grade(self, view: View, effort: float, seed: int) -> Advice:
        """A call that only the solver can mark is left until somebody makes it."""
        cheap = view.legal_moves()[:CHEAPEST]
        close = matters_of_judgement(view, cheap)
        also = [self.usual(view), *(call for call in cheap if call not in close)]
        return coach.advise(view, seed, also=also)

    def lures(self, view: View) -> Iterable[str]:
        return (PASS,)

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        return self.ideas[self._idea(view)]

    def level(self, view: View, advice: Advice) -> int:
        """Of the idea's levels, the first if there is one answer, or else the last."""
        levels, right = self.likely_levels(view, advice[0].move), sum(map(is_right, advice))
        if right > min(levels[-1], 2, len(advice) - 1) or "Nothing fits" in advice[0].reason:
            return UNFIT
        return levels[0] if right == 1 else levels[-1]


class RespondersRebid(LessonCalls):
    skill, lesson = "responders-rebid", 11
    auctions = (
        "1m p 1M p 1NT p, 1H p 1S p 1NT p, 1m p 1M p 1NT p, 1m p 1M p 2M p, 1H p 1S p 2S p, "
        "1m p 1M p 3M p, 1m p 1M p 2NT p, 1H p 1S p 2H p, 1H p 1S p 2m p, 1D p 1M p 2C p, "
        "1M p 1NT p 2m p"
    )
    ideas: ClassVar = {
        "no_fit": (1,),
        "raised": (1, 2),
        "six_card_major": (2,),
        "after_a_jump": (2,),
        "repeated": (2, 3),
        "late_support": (3,),
        "preference": (3,),
        "fourth_suit_stopped": (3,),
    }


class StaymanAndTransfers(LessonCalls):
    skill, lesson = "stayman-and-transfers", 12
    auctions = (
        "1NT p, 1NT p 2C p, 1NT p 2T p, 1NT p 2C p 2M p, 1NT p 2C p 2D p, 1NT p 2T p 2M p, "
        "1NT p 2T p 2M p, 1NT p 2T p 2M p 2NT p, 1NT p 2T p 2M p 3NT p, 1NT p 2C p 2H p 3NT p"
    )
    ideas: ClassVar = {
        "hearts_first": (2,),
        "answering_no_trumps": (1,),
        "answering_stayman": (1,),
        "completing_a_transfer": (1,),
        "stayman_finds_a_fit": (2,),
        "stayman_finds_none": (2,),
        "transfer_with_five": (2,),
        "transfer_with_six": (3,),
        "choice_of_games": (3,),
        "answering_an_invitation": (3,),
        "the_other_major": (3,),
    }


class Twos(LessonCalls):
    skill, lesson = "twos", 13
    auctions = (
        ", p, with 22, 2C p, 2C p with 8, 2C p 2D p, 2C p 2D p 2M p, 2C p 2D p 2NT p, 2M p, "
        "2M p with 15, 2M p 2NT p, 2D p 2NT p, 2M p 3M p"
    )
    ideas: ClassVar = {
        "strong_two": (1,),
        "weak_two": (1,),
        "answering_two_clubs": (1, 2),
        "describing": (2,),
        "answering_a_weak_two": (2,),
        "saying_no_more": (3,),
        "going_on": (3,),
        "showing_a_feature": (3,),
    }


class TakeoutDoubles(LessonCalls):
    skill, lesson = "takeout-doubles", 14
    auctions = "1?, 1?, 1? X p, 1? X p, 1? X p, 1? X 2?, 1m X p 1M p, 1H X p 1S p"
    ideas: ClassVar = {
        "doubling": (1, 2),
        "naming_a_suit": (2,),
        "let_off": (2,),
        "naming_no_trumps": (3,),
        "cue_bid": (3,),
        "doublers_rebid": (3,),
    }
    shares: ClassVar = {"idea": 0.5, "idea: doubling": 1.0, "answer": 0.34, "answer: X": 0.4}


class Slams(LessonCalls):
    skill, lesson = "slams", 15
    auctions = (
        "1NT p with 14, 1NT p with 16, 2NT p with 9, 1NT p 4NT p, 2NT p 4NT p, "
        "1m p 1M p 3M p with 17, 1M p 3M p 4NT p, 1m p 1M p 3M p 4NT p, "
        "1m p 1M p 3M p 4NT p 5? p with 15, 1m p 1M p 3M p 4NT p 5D p with 15, "
        "1m p 1M p 4M p 4NT p 5? p with 12, 1m p 1M p 3M p 4NT p 5m p 5M p"
    )
    ideas: ClassVar = {
        "answering": (1,),
        "adding_up": (1, 2),
        "invited": (2,),
        "trusting": (2,),
        "asking": (3,),
        "placing": (3,),
    }
    shares: ClassVar = {"idea": 0.8, "idea: placing": 1.0, "idea: trusting": 0.14, "answer": 0.34}
