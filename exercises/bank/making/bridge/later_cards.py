"""Bridge cards that turn on the advice of one of the later lessons."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from random import Random
from typing import ClassVar

from oversix.engine import games
from oversix.engine.bridge import Deal, View
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach import Advice, Option, Verdict
from oversix.engine.coach.bridge.play.facts import TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.maxims import signalling, taught
from oversix.engine.coach.bridge.play.notes import bare, the
from oversix.engine.position import Phase
from oversix.engine.words import sentence
from oversix.exercises.bank.making.bridge.cards import CHANCE_TO_BEAT, CHANCE_TO_MAKE
from oversix.exercises.bank.making.bridge.planting import Theme, planted
from oversix.exercises.bank.making.cards import CardPlay, undecided
from oversix.exercises.bank.making.deals import turns
from oversix.exercises.bank.making.judgement import UNFIT, is_right
from oversix.exercises.bridge.questions import Decide

GAME = range(23, 28)  # points
FALSE_SIGNAL = 0.4  # what it costs, on the scale of a doubtful call


class _LessonCards(CardPlay[View]):
    ideas: ClassVar[Mapping[str, tuple[int, ...]]]  # the levels at which each maxim is asked
    themes: tuple[Theme, ...]
    fewest_cards = 7
    size = 12
    glance, look, effort = 0.25, 0.6, 1.5
    clear = 0.35
    shares: ClassVar = {"idea": 0.5, "guess": 0.5, "habit": 0.6}

    def suits_the_skill(self, deal: Deal) -> bool:
        return True

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            for deal in islice(turns(planted(random, random.choice(self.themes)), Phase.PLAY), 1):
                assert isinstance(deal, Deal)
                assert deal.contract
                if not deal.contract.doubles and self.suits_the_skill(deal):
                    yield from undecided(deal, self.fewest_cards)

    def _idea(self, view: View) -> tuple[str, tuple[str, ...]]:
        """The first of the skill's ideas that applies, and the cards that follow it."""
        followed = {maxim.name: cards for maxim, cards in taught(view).items()}
        return next(((name, followed[name]) for name in self.ideas if name in followed), ("", ()))

    def alike(self, view: View, answer: str, other: str) -> bool:
        """Declarer gives no signals, so one small card is much like another, unless it ruffs."""
        cards = Card(answer), Card(other)
        small = all(card.suit is cards[0].suit and height(card) < TEN for card in cards)
        led = view.play and view.play.trick.suit_led
        ruffs = led not in (None, cards[0].suit) and cards[0].suit is Facts(view).trump
        return (small and not ruffs and view.seat is view.declarer) or super().alike(
            view, answer, other
        )

    def usual(self, view: View) -> str:
        return next(iter(self._idea(view)[1]), view.legal_moves()[0])

    def about(self, view: View, answer: str) -> Iterable[str]:
        name, cards = self._idea(view)
        if any(self.alike(view, answer, card) for card in cards) and self.choices(view) > 1:
            yield f"idea: {name}"
            if self.alike(view, answer, self.obvious(view)):
                yield "habit"

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        return self.ideas[self._idea(view)[0]]

    def level(self, view: View, advice: Advice) -> int:
        """Of the idea's levels, the first if there is one plain answer, or else the last."""
        best, wrong = advice[0], [option for option in advice if not is_right(option)]
        followed = (card for cards in taught(view).values() for card in cards)
        if not (wrong and all(is_right(advice.option(card)) for card in followed)):
            return UNFIT
        if min(option.cost for option in wrong) < self.clear or not self.is_sound(view, advice):
            return UNFIT
        levels = self.likely_levels(view, best.move)
        alone = all(self.alike(view, best.move, each.move) for each in advice if is_right(each))
        return levels[0] if alone else levels[-1] if levels[-1] > 1 else UNFIT

    def is_sound(self, view: View, advice: Advice) -> bool:
        makes, declaring = advice[0].make_chance or 0, view.seat is view.declarer
        in_reach = makes >= CHANCE_TO_MAKE if declaring else 1 - makes >= CHANCE_TO_BEAT
        # Following suit, a choice of three may well have two small cards that do the same.
        following = view.play is not None and bool(view.play.trick.cards)
        return (in_reach or not declaring) and (following or super().is_sound(view, advice))


_SOLID_TRUMPS = "AKQJx Txx, AKQTx Jxx, AKJTx Qxx, AKQJxx Tx, AKQT9 Jxx"


class Ruffing(_LessonCards):
    skill = "ruffing"
    themes = (
        Theme(GAME, _SOLID_TRUMPS, "Axx x, Axxx x, xxx x", "Axx xxxx, Qxx Axxx, xx Axxx"),
        Theme(GAME, "AKQJxx Tx, AKQJT9 xx, AKQT9x Jx", "Axx x, AKx xx, xxx x", "Ax xxxxx, Kx Axxx"),
        Theme(GAME, _SOLID_TRUMPS, "AKx xx, Axx Kx, AKxx xx", "xxx Axxx, xx Axxx"),
        Theme(GAME, "KQJTx 9xx, QJT9x Kxx, KQJxx Txxx", "Kx AQx, Qx AKx", "Axx xxx, xxx Axx"),
        Theme(GAME, _SOLID_TRUMPS, "Kx AQJx, Qx AKx, Kxx AQJx", "Axx xxx, xx xxx"),
    )
    ideas: ClassVar = {
        "discard_first": (3,),
        "ruff_high": (3,),
        "discard_a_loser": (1, 2),
        "ruff_a_loser": (1, 2),
        "ruff_first": (2, 3),
        "draw_trumps": (1,),
    }
    shares: ClassVar = _LessonCards.shares | {"idea: ruff_a_loser": 0.6}

    def suits_the_skill(self, deal: Deal) -> bool:
        assert deal.contract
        assert deal.declarer
        trump = deal.contract.bid.trump
        hand, dummy = (deal.hand(seat) for seat in (deal.declarer, deal.declarer.partner))
        return trump is not None and len(hand.of(trump)) > len(dummy.of(trump)) > 1


_LONE_ACE = "Axx xx, Axx xxx, xx Axx, xxx Axx, Ax xxx"
_RUNNING = "Kx AQJx, AQx KJxxx, KQx AJxxx, Ax KQJxx, Qx AKJTx"


class Entries(_LessonCards):
    skill, fewest_cards = "entries", 10
    themes = (
        Theme(GAME, _LONE_ACE, "Qxx KJTxx, KJx QT9xx, KQx JT9x, QJT A9xxx, Kx QJTxx"),
        Theme(GAME, _LONE_ACE, _RUNNING, "xx xxx, xx Qxx, Jxx xx"),
        Theme(
            GAME,
            "Axx Kx, Kxx Ax, Ax Kxx, Kx Axx",
            "Kx QJT9xx, Qx KJT9x, Jx KQT9xx",
            "AKx xx, AQxx xx",
        ),
        Theme(GAME, _RUNNING, "AKx xxx, Axxx xx", "AKx xx, Axx xxx, AQx xxx"),
        Theme(
            GAME,
            "K AQJTx, KQ AJT9x, Q AKJTx, xx AKxxxx, xxx AKxxx",
            "AKx xxx, AKxx xx",
            "Axxx xx, AQx xx",
        ),
    )
    ideas: ClassVar = {
        "overtake": (3,),
        "keep_the_entry": (2,),
        "duck": (3,),
        "win_at_once": (1, 2),
        "hold_up": (1, 2),
        "unblock": (3,),
        "short_hand_first": (2,),
    }

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        """After the first trick, a hold-up needs the Rule of Seven."""
        levels = super().likely_levels(view, usual)
        return levels[-1:] if view.play and view.play.finished else levels

    def suits_the_skill(self, deal: Deal) -> bool:
        assert deal.contract
        return deal.contract.bid.trump is None


# What a high card says, and what a low one does.
_ATTITUDE = "encourages partner to go on", "tells partner that you have no help"
_MESSAGES = {
    signalling.encourage: _ATTITUDE,
    signalling.discourage: _ATTITUDE,
    signalling.give_count: ("starts a high-low, to show an even number", "shows an odd number"),
}


class Signals(_LessonCards):
    """The solver sees every hand and needs no signal, so one is marked by the agreement."""

    skill = "signals"
    themes = (
        Theme(GAME, "? ? AKxx, ? ? AKxxx, ? ? KQJx"),
        Theme(GAME, "Axx QJx, AJx Qxx, ATx Jxx, AQx Jx, Axxx QJ9"),
    )
    ideas: ClassVar = {
        "nothing_to_promote": (3,),
        "wait_for_the_last": (3,),
        "cover": (2,),
        "go_on": (2, 3),
        "give_count": (3,),
        "encourage": (1, 2),
        "discourage": (1,),
    }

    def positions(self, random: Random) -> Iterator[Deal]:
        """Declarer also tries each queen or jack in dummy that faces the ace."""
        for deal in super().positions(random):
            yield deal
            assert deal.play
            assert deal.declarer
            if not deal.play.trick.cards and deal.play.trick.turn is deal.declarer.partner:
                for suit in Suit:
                    dummys = Hand.in_pack_order(deal.hand(deal.declarer.partner).of(suit))
                    faces = f"A{suit}" in deal.hand(deal.declarer)
                    if faces and dummys[1:] and dummys[0].rank in "QJ":
                        yield deal.apply(dummys[0])

    def grade(self, view: View, effort: float, seed: int) -> Advice:
        for maxim, messages in _MESSAGES.items():
            if cards := maxim(view):
                return _by_agreement(view, Card(cards[0]), *messages)
        return super().grade(view, effort, seed)

    def question(self, deal: games.Deal, advice: Advice) -> Decide:
        if advice.deals:
            return Decide(deal, advice=advice)
        return Decide(deal, "Which card gives partner the right signal?", advice=advice)


def _by_agreement(view: View, signal: Card, high: str, low: str) -> Advice:
    cards = Facts(view).mine(suit_of(signal))
    true = low if signal == cards[-1] else high

    def option(card: Card) -> Option:
        said, name = low if card == cards[-1] else high, sentence(the(card))
        if height(card) >= TEN:
            verdict, reason = Verdict.DOUBTFUL, f"{name} is too good to spend on a signal."
        elif said != true:
            verdict, reason = Verdict.DOUBTFUL, f"{name} {said}, but you hold {bare(cards)}."
        elif card == signal:
            verdict, reason = Verdict.BEST, f"{name} {said}: you hold {bare(cards)}."
        else:
            verdict, reason = Verdict.FINE, f"{name} {said}, though {the(signal)} is clearer."
        cost = FALSE_SIGNAL if verdict.is_poor else 0.0
        return Option(
            move=card,
            label=card.label,
            value=0.0 - cost,
            error=0.0,
            cost=cost,
            cost_error=0.0,
            verdict=verdict,
            reason=reason,
            points=0.0,
            win_chance=0.0,
        )

    options = sorted(map(option, cards), key=lambda each: (each.move != signal, each.cost))
    return Advice(tuple(options), view, 0)
