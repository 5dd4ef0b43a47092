"""Why a bury is good or poor: what it gives up that another keeps, and what it keeps instead."""

from collections.abc import Sequence
from typing import NamedTuple

from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.coach.maxim import exception
from oversix.engine.coach.whist.maxims import taught
from oversix.engine.coach.whist.maxims.burying import top_run
from oversix.engine.coach.whist.maxims.naming import top_cards
from oversix.engine.coach.whist.reasons.phrases import (
    honour_points,
    longest,
    some,
    suits_named,
    tempting,
    the,
    unstopped,
)
from oversix.engine.ranking import Ranking
from oversix.engine.whist.counting import ACE, LONG_SUIT, sure_books
from oversix.engine.whist.view import View
from oversix.engine.words import briefest, listed, sentence


class Fault(NamedTuple):
    weight: float  # roughly in books; it decides which fault is mentioned
    deed: str
    effect: str

    def __str__(self) -> str:
        return f"{self.deed} {self.effect}"

    @property
    def instead(self) -> str:
        return sentence(f"{self.deed} instead {self.effect}")


def bury_reason(view: View, option: Option, options: Sequence[Option]) -> str:
    """`option` need not be one of `options`: its plan may be any bury."""
    ranking, hand, best = view.ranking, view.hand, options[0]
    assert ranking
    rules = {bury: maxim for maxim, buries in taught(view).items() for bury in buries}

    def text(option: Option) -> str:
        return str(Hand.in_pack_order(option.plan))

    if option.verdict.is_poor:
        (loss, *_), (burden, *_) = _faults(hand, best.plan, option.plan, ranking)
        return f"{exception(rules.get(text(option)), str(loss))}. {burden.instead}."
    merits = _merits(hand, option.plan, ranking)
    if text(option) != text(best):
        ours, theirs = option.plan.without(best.plan), best.plan.without(option.plan)
        swap = f"Burying {the(ours)} in place of {the(theirs)} comes to about the same."
        same = f"This {merits[-1]}, and comes to about the same as the best bury."
        return briefest([*(f"This {merit}. {swap}" for merit in merits), same])
    rival = tempting(options, lambda each: text(each) in rules)
    if rival is None:
        return briefest(f"This {m}. The other buries shown do about as well." for m in merits)
    losses, burdens = _faults(hand, option.plan, rival.plan, ranking)
    broken = None if text(option) in rules else rules.get(text(rival))
    fault = max(losses[0], burdens[0]).instead
    return briefest(f"{exception(broken, f'this {merit}')}. {fault}." for merit in merits)


def _merits(hand: Hand, bury: Hand, ranking: Ranking) -> list[str]:
    """What the bury does, at length and then briefly."""
    kept, deeds = hand.without(bury), []
    side = longest(kept, ranking)
    sides = [suit for suit in Suit if suit is not ranking.trump]
    if ranking.trump:
        if voids := [suit for suit in sides if bury.of(suit) and not kept.of(suit)]:
            deeds.append(f"empties {suits_named(voids)} for you to cut")
        if outside := ranking.sort(kept.without(ranking.trumps(kept))):
            deeds.append(f"keeps {outside.label} beside your trumps")
    else:
        if jokers := bury.of(None):
            deeds.append(f"gets rid of {the(jokers)}")
        deeds.append(f"keeps {side.label} to run")
        gaps = unstopped(kept, ranking)
        if stopped := [suit for suit in sides if suit not in gaps]:
            deeds.append(f"leaves {suits_named(stopped) if gaps else 'every suit'} stopped")
    deeds = deeds or ["leaves you nothing but trumps"]
    return [listed(deeds[:number]) for number in range(len(deeds), 0, -1)]


def _faults(
    hand: Hand, better: Hand, worse: Hand, ranking: Ranking
) -> tuple[list[Fault], list[Fault]]:
    """Of the worse bury, the gravest first: in what it buries, and in what it keeps instead."""
    ideal, kept = hand.without(better), hand.without(worse)
    losses, burdens = [], []
    for suit in (*Suit, None):
        good, poor = ranking.holding(ideal, suit), ranking.holding(kept, suit)
        if gone := good.without(poor):
            weight, effect = _loss(good, poor, ranking)
            losses.append(Fault(weight, f"burying {the(gone)}", effect))
        if extra := poor.without(good):
            weight, effect = _burden(good, poor, ranking)
            burdens.append(Fault(weight, f"keeping {the(extra)}", effect))
    return sorted(losses, reverse=True), sorted(burdens, reverse=True)


def _loss(good: Hand, poor: Hand, ranking: Ranking) -> tuple[float, str]:
    """What it costs to keep the poor holding of a suit, for the cards that it lacks."""
    suit, gone = ranking.suit_of(good[0]), good.without(poor)
    if suit is None:
        return 0, "changes nothing"
    if suit is ranking.trump:
        return 3 + len(gone), f"{'shortens' if len(poor) < len(good) else 'weakens'} your trumps"
    if sure := len({*gone} & {*sure_books(good, ranking.trump, ranking.direction)}):
        return 2 + sure, f"throws away {some(sure, 'sure book')}"
    if not ranking.trump and suit in {*unstopped(poor, ranking)} - {*unstopped(good, ranking)}:
        return 1.5, f"leaves {suit.plural} without a stopper"
    if len(good) >= LONG_SUIT and len(good) > len(poor):
        harm = f"shortens {good.label}" if poor else "gives up a long suit"
        return 0.8 + len(gone) / 4, f"{harm}, whose small cards can win late"
    if tops := top_cards(gone, ranking):
        return 1 + len(tops) / 2, f"gives up a good chance of a {suit.singular} book"
    if len(poor) >= len(good):
        return 0.5, f"leaves you weaker {suit.plural}"
    if poor and ranking.strength(poor[0]) < ACE and len(top_cards(poor, ranking)) == 1:
        return 0.9, f"takes a guard from your {poor[0].label}"
    if poor or honour_points(gone, ranking):
        return 0.4, f"gives up the chance of a late {suit.singular} book"
    if ranking.trump:
        return 0.1, "does less for the hand"
    return 0.3, f"leaves you no {suit.singular} to follow or lead with"


def _burden(good: Hand, poor: Hand, ranking: Ranking) -> tuple[float, str]:
    """Why the cards that only the poor holding has are not worth their place."""
    suit, extra = ranking.suit_of(poor[0]), poor.without(good)
    if suit is None:
        return 3, "gains nothing, as jokers never win in No Trump"
    if suit is ranking.trump or len(poor) <= len(good):
        return 0, "does less for you"
    if {*extra} & {*top_run(poor, ranking)}:
        return 0, "adds a winner that you need less"
    if ranking.trump and not good:
        return 0.85 + len(extra) / 10, f"stops you cutting the first {suit.singular} lead"
    if top_cards(extra, ranking):
        return 0.2, f"counts on {'a card' if len(extra) == 1 else 'cards'} that can be beaten"
    if len(poor) >= LONG_SUIT:
        return 0.25, f"helps only if you get to run your {suit.plural}"
    return 0.3, "adds a likely loser" if len(extra) == 1 else "adds likely losers"
