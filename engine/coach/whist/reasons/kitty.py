"""Why a trump suit, a direction or a bury is good or poor."""

from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.coach.whist.reasons.phrases import (
    is_poor,
    longest,
    some,
    spelled,
    suits_named,
    sure_count,
    the,
    unstopped,
)
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.counting import ACE, LONG_SUIT, sure_books
from oversix.engine.whist.view import View
from oversix.engine.words import listed, sentence

TRUMPS_IN_THE_PACK = 15
HONOUR = ACE - 2  # the strength of the third best card of a suit


def _ranking(option: Option) -> Ranking:
    assert option.direction
    return Ranking(option.trump, option.direction)


def _voids(kept: Hand, ranking: Ranking) -> list[Suit]:
    return [suit for suit in Suit if suit is not ranking.trump and not kept.of(suit)]


def naming_reason(view: View, option: Option, best: Option) -> str:
    ranking, rival, hand = _ranking(option), _ranking(best), view.hand
    if ranking.trump is None:
        return _direction_reason(hand, option, best)
    trumps, theirs = ranking.trumps(hand), rival.trumps(hand)
    suit = sentence(ranking.trump.plural)
    if not trumps:
        return f"You hold no {ranking.trump.plural}, so every trump would be in another hand."
    held = f"{some(len(trumps), 'trump')} ({trumps.label})"
    if not is_poor(option):
        others = TRUMPS_IN_THE_PACK - len(trumps)
        first = f"{suit} give you {held}, with {spelled(others)} still out."
        if option.plan and (voids := _voids(hand.without(option.plan), ranking)):
            return f"{first} After the bury you can cut {suits_named(voids)} from the start."
        return first
    assert rival.trump
    other = sentence(rival.trump.plural)
    if len(theirs) > len(trumps):
        more = f"{spelled(len(theirs))} ({theirs.label})"
        return f"{suit} give you only {held}. {other} give you {more}."
    if [*map(rival.strength, theirs)] > [*map(ranking.strength, trumps)]:
        return f"{suit} give you {held}. {other} are stronger at the top: {theirs.label}."
    tops = Hand(card for card in trumps.of(ranking.trump) if ranking.strength(card) >= HONOUR)
    if tops:
        return (
            f"{suit} give you {held}, but {the(tops)} can win without being trump. "
            f"{sentence(the(theirs.of(rival.trump) or theirs))} gain more from it."
        )
    return f"{suit} give you {held}, but the hand takes more books with {theirs.label} as trumps."


def _direction_reason(hand: Hand, option: Option, best: Option) -> str:
    def summary(ranking: Ranking) -> str:
        sure, gaps = some(sure_count(hand, ranking), "sure book"), unstopped(hand, ranking)
        stops = f"nothing stops {suits_named(gaps, 'or')}" if gaps else "every suit is stopped"
        length = f"your longest suit is {longest(hand, ranking).label}"
        near = spelled(sum(HONOUR - 1 <= ranking.strength(card) < ACE for card in hand))
        high = ranking.direction is Direction.HIGH
        tops = f"{near} of the {'kings, queens and jacks' if high else 'twos, threes and fours'}"
        return f"Going {ranking.direction} you have {sure} and {tops}; {length}, and {stops}."

    return " ".join(summary(_ranking(each)) for each in [option, best][: 1 + is_poor(option)])


def bury_reason(view: View, option: Option, best: Option) -> str:
    ranking, hand = _ranking(option), view.hand
    if option is best:
        return _merits(hand, option.plan, ranking)
    instead = f"{the(option.plan.without(best.plan))} in place of"
    instead = f"{instead} {the(best.plan.without(option.plan))}"
    if not is_poor(option):
        return (
            f"{_merits(hand, option.plan, ranking)} It buries {instead}, to much the same effect."
        )
    faults = _faults(hand, option.plan, best.plan, ranking)
    if not faults:
        keep, spare = option.plan.without(best.plan), best.plan.without(option.plan)
        return f"It gives up {the(keep)} to keep {the(spare)}, and the hand plays worse for it."
    return " ".join(faults[:2])


def _merits(hand: Hand, bury: Hand, ranking: Ranking) -> str:
    kept, deeds = hand.without(bury), []
    if ranking.trump:
        if voids := [suit for suit in _voids(kept, ranking) if bury.of(suit)]:
            deeds.append(f"empties {suits_named(voids)} for you to cut")
        if not ranking.trumps(bury):
            deeds.append("keeps every trump")
        sure = sure_books(kept, ranking.trump, ranking.direction).without(ranking.trumps(kept))
        side = longest(kept, ranking)
        if len(side) >= LONG_SUIT:
            deeds.append(f"leaves {side.label} as a second suit")
        elif sure:
            deeds.append(f"holds on to {the(sure)}")
    else:
        if jokers := bury.of(None):
            deeds.append(f"gets rid of {the(jokers)} (dead in No Trump)")
        deeds.append(f"keeps {longest(kept, ranking).label} as your long suit")
        gaps = unstopped(kept, ranking)
        if stopped := [suit for suit in Suit if suit not in gaps]:
            deeds.append(f"leaves {suits_named(stopped) if gaps else 'every suit'} stopped")
    if not deeds:
        deeds.append(f"leaves you {ranking.sort(kept).label}")
    *first, last = deeds
    return f"This {', '.join(first)}, and {last}." if len(first) > 1 else f"This {listed(deeds)}."


def _faults(hand: Hand, bury: Hand, best: Hand, ranking: Ranking) -> list[str]:
    """What this bury does that the best one does not, the worst first."""
    kept, ideal, lost = hand.without(bury), hand.without(best), bury.without(best)
    faults = []
    if trumps := ranking.trumps(lost):
        faults.append(f"It buries {the(trumps)}, and trumps are the last cards to give up.")
    sure = sure_books(hand, ranking.trump, ranking.direction)
    if winners := Hand(card for card in lost.without(trumps) if card in sure):
        books = "a sure book" if len(winners) == 1 else "sure books"
        faults.append(f"It throws away {books}, {the(winners)}.")
    if ranking.trump:
        if missed := [suit for suit in _voids(ideal, ranking) if kept.of(suit)]:
            left = ranking.sort(card for card in kept if card.suit in missed)
            faults.append(
                f"Keeping {the(left)} means following suit when you could be cutting "
                f"{suits_named(missed)}."
            )
    else:
        if jokers := kept.of(None).without(ideal):
            faults.append(f"It keeps {the(jokers)}, and a joker never wins in No Trump.")
        if gaps := [s for s in unstopped(kept, ranking) if s not in unstopped(ideal, ranking)]:
            faults.append(f"It leaves nothing to stop {suits_named(gaps, 'or')}.")
    side = longest(ideal, ranking)
    long_cards = side.without(winners) if len(side) >= LONG_SUIT else ()
    if shortened := [card for card in long_cards if card in lost]:
        faults.append(
            f"It breaks up {side.label}, a long suit whose small cards can win "
            "once the others run out."
        )
    honours = [
        c for c in lost.without((*trumps, *winners, *shortened)) if ranking.strength(c) >= HONOUR
    ]
    if honours:
        faults.append(f"It gives up {the(honours)}, which could have won a book.")
    return faults
