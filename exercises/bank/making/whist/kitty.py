"""Hands for naming trump and for burying."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from oversix.engine import coach
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach import Advice, Option, Player
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction
from oversix.engine.whist import Deal, View, sure_books
from oversix.engine.whist.counting import ACE, best_count, keeps_a_worse_card
from oversix.engine.whist.rules import HAND_SIZE
from oversix.exercises.bank.making.deals import CLUB, turns, whist_deal
from oversix.exercises.bank.making.judgement import Judgement, is_right
from oversix.exercises.bank.making.whist import lessons

FAIR_CHANCE = 0.4  # to make; a hopeless contract is no fun to plan
# With more cards than this among the good buries, too many others are left unsettled.
MOST_SPARE_CARDS = 11


class _WithKitty(Judgement[View]):
    phase: Phase
    effort = 1.0

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            yield next(turns(whist_deal(random), self.phase))

    def about(self, view: View, answer: str) -> Iterable[str]:
        assert view.bid
        yield f"kind: {view.bid.kind}"
        yield from lessons.traits(view, answer)

    def level(self, view: View, advice: Advice) -> int:
        return lessons.fair_level(advice, super().level(view, advice))

    def is_sound(self, view: View, advice: Advice) -> bool:
        return (advice[0].make_chance or 0) >= FAIR_CHANCE


class Naming(_WithKitty):
    skill, phase = "naming", Phase.NAMING
    clear, blunder = 1.0, 1.2
    shares: ClassVar = {"answer": 0.27, "kind": 0.47, "kind: NT": 0.17, "exception": 0.2}

    def obvious(self, view: View) -> str:
        """By the count that the hand was bid on, which favours the suit with the top cards."""
        assert view.bid
        if way := view.bid.kind.direction:
            return str(best_count(view.hand, way).ranking.trump)
        return max(Direction, key=lambda way: len(sure_books(view.hand, None, way)))

    def lures(self, view: View) -> Iterable[str]:
        """What the hand was bid on, the longest suit, and the one with the most pictures."""
        yield self.usual(replace(view, hand=view.hand.without(view.kitty)))
        if view.bid and view.bid.kind.direction:
            longest = max(len(view.hand.of(suit)) for suit in Suit)
            yield from (suit for suit in Suit if len(view.hand.of(suit)) == longest)
            yield max(Suit, key=lambda s: sum(card.rank in "AKQJ" for card in view.hand.of(s)))

    def is_sound(self, view: View, advice: Advice) -> bool:
        return sum(map(is_right, advice)) == 1 and super().is_sound(view, advice)


class Burying(_WithKitty):
    skill, phase = "burying", Phase.BURYING
    clear, fair, blunder = 0.5, 0.55, 1.6
    shares: ClassVar = {
        "kind": 0.44,
        "kind: NT": 0.24,
        "trump": 0.3,
        "guess": 0.25,
        "voids": 0.55,
        "exception": 0.2,
    }

    def usual(self, view: View) -> str:
        return _bury_by(CLUB, view)

    def obvious(self, view: View) -> str:
        """Keep trumps and aces, and empty the shortest suits whatever is in them."""
        ranking, hand = view.ranking, view.hand
        assert ranking

        def worth(card: Card) -> tuple[object, ...]:
            suit, strength = ranking.suit_of(card), ranking.strength(card)
            length = len(ranking.holding(hand, suit)) if suit else 0
            return ranking.is_trump(card), strength == ACE, length, suit or "", strength

        return _written(sorted(hand, key=worth)[: len(hand) - HAND_SIZE])

    def lures(self, view: View) -> Iterable[str]:
        return [_weakest(view)]

    def answer_of(self, option: Option) -> str:
        return _written(option.plan)

    def alike(self, view: View, answer: str, other: str) -> bool:
        """As many from each suit, and the same top cards kept."""
        return _outline(view, answer) == _outline(view, other)

    def grade(self, view: View, effort: float, seed: int) -> Advice:
        also = (*view.legal_moves(), self.obvious(view), *self.lures(view))
        return coach.advise(view, seed, also=also, effort=effort)

    def about(self, view: View, answer: str) -> Iterable[str]:
        assert view.ranking
        yield from super().about(view, answer)
        kept = view.hand.without(read_hand(answer))
        yield f"trump: {view.ranking.trump}"
        yield f"voids: {sum(not kept.of(suit) for suit in Suit)}"

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        fixed = {
            "weakest six": _weakest(view),
            "last six": _written(view.hand[-view.rules.kitty_size :]),
            "the kitty": _written(view.kitty),
        }
        for name, guess in fixed.items():
            if any(self.alike(view, guess, answer) for answer in right):
                yield f"guess: {name}"

    def is_sound(self, view: View, advice: Advice) -> bool:
        spare = {card for option in advice if is_right(option) for card in option.plan}
        assert view.ranking
        tidy = not keeps_a_worse_card(view.hand, view.ranking, advice[0].plan)
        return tidy and len(spare) <= MOST_SPARE_CARDS and super().is_sound(view, advice)


def _written(cards: Iterable[Card]) -> str:
    return str(Hand.in_pack_order(cards))


def _bury_by(player: Player, view: View) -> str:
    for count in range(1, view.rules.kitty_size + 1):
        card = Card(player.choose(view))
        buried = Hand((*view.buried, card))
        view = replace(view, hand=view.hand.without([card]), buried=buried, cards_buried=count)
    return _written(view.buried)


def _weakest(view: View) -> str:
    """The six weakest cards outside trumps, whatever their suits."""
    ranking = view.ranking
    assert ranking
    cards = sorted(view.hand, key=lambda card: (ranking.is_trump(card), ranking.strength(card)))
    return _written(cards[: view.rules.kitty_size])


def _outline(view: View, bury: str) -> Counter[tuple[Suit | None, bool]]:
    ranking = view.ranking
    assert ranking
    sure = sure_books(view.hand, ranking.trump, ranking.direction)
    return Counter((ranking.suit_of(card), card in sure) for card in read_hand(bury))
