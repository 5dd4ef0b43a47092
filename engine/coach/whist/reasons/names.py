"""Why a trump suit or a direction is good or poor, beside another one."""

from collections.abc import Iterator, Sequence

from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.coach.maxim import exception
from oversix.engine.coach.odds import odds
from oversix.engine.coach.whist.maxims import taught
from oversix.engine.coach.whist.maxims.naming import top_cards
from oversix.engine.coach.whist.reasons.phrases import (
    honour_points,
    some,
    spelled,
    suits_named,
    sure_count,
    tempting,
    the,
    unstopped,
)
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.bids import Bid
from oversix.engine.whist.counting import ACE, LONG_SUIT
from oversix.engine.whist.view import View
from oversix.engine.words import briefest, listed, sentence

ANYWAY = "can win without being trump"


def naming_reason(view: View, option: Option, options: Sequence[Option]) -> str:
    rules = {move: maxim for maxim, moves in taught(view).items() for move in moves}
    best, compare = options[0], _suits if option.trump else _directions
    if option.verdict.is_poor:
        return briefest(
            f"{exception(rules.get(option.move), against)}. {sentence(praise)}."
            for praise, against in compare(view, _ranking(best), _ranking(option))
        )
    other = options[option is best]
    rival = tempting(options, lambda each: each.move in rules, lambda each: _is_showy(view, each))
    if rival and other.verdict.is_poor:
        broken = None if option.move in rules else rules.get(rival.move)
        return briefest(
            f"{exception(broken, praise)}. {sentence(against)}."
            for praise, against in compare(view, _ranking(option), _ranking(rival))
        )
    one, two = (_summary(view.hand, _ranking(each)) for each in (option, other))
    same = f"{sentence(one)}. {sentence(two)}, which comes to about the same."
    makes, also = (odds(each.make_chance or 0) for each in (option, other))
    either = f"{sentence(one)}, and {two}. Either way you make {makes}."
    return briefest([either, same]) if makes == also else same


def _is_showy(view: View, option: Option) -> bool:
    """A suit with two or more top cards."""
    return bool(option.trump) and len(top_cards(view.hand.of(option.trump), _ranking(option))) > 1


def _ranking(option: Option) -> Ranking:
    assert option.direction
    return Ranking(option.trump, option.direction)


def _summary(hand: Hand, ranking: Ranking) -> str:
    if ranking.trump:
        trumps = ranking.trumps(hand)
        shown = f" ({trumps.label})" if trumps else ""
        return f"{ranking.trump.plural} give you {some(len(trumps), 'trump')}{shown}"
    sure = some(sure_count(hand, ranking), "sure book")
    return f"going {ranking.direction} you have {sure} and {_seconds(hand, ranking)}"


def _suits(view: View, better: Ranking, worse: Ranking) -> Iterator[tuple[str, str]]:
    """What to say for the one and against the other, at length and then briefly."""
    assert better.trump
    assert worse.trump
    hand, name, other = view.hand, better.trump.plural, worse.trump.plural
    ours, theirs = (each.holding(hand.of(each.trump), each.trump) for each in (better, worse))
    many, few = len(better.trumps(hand)), len(worse.trumps(hand))
    good = Hand(card for card in theirs if honour_points([card], worse) > 1)
    anyway = f"{the(good)} {ANYWAY}"
    if many > few:
        only = f"{other} give you {'only ' if few else ''}{some(few, 'trump')}"
        if tops := top_cards(theirs, worse):
            yield _summary(hand, better), f"{only}, and {the(tops)} {ANYWAY}"
        yield _summary(hand, better), only
    elif good and honour_points(theirs, worse) >= honour_points(ours, better):
        length = "as many trumps" if many == few else some(few - many, "more trump")
        needy = f"your {name} ({ours.label}) need the help more"
        yield f"{needy}: as trumps, the small ones win too", f"{other} give {length}, but {anyway}"
        yield needy, anyway
    else:
        length = "as long" if many == few else "longer"
        strong = f"{name} ({ours.label}) lose fewer books while you pull trump"
        yield strong, f"{other} ({theirs.label}) are {length}, but weaker"


def _seconds(hand: Hand, ranking: Ranking) -> str:
    """The top cards other than aces, which are the same both ways."""
    number = sum(ranking.strength(card) < ACE for card in top_cards(hand, ranking))
    one, other = ("king", "queen") if ranking.direction is Direction.HIGH else ("two", "three")
    if number <= 1:
        return f"{some(number, one).removesuffix('s')} or {other}"
    return f"{spelled(number)} {one}s or {other}s"


def _directions(view: View, better: Ranking, worse: Ranking) -> Iterator[tuple[str, str]]:
    points = sorted(_differences(view, better, worse), key=lambda point: -point[0])
    points = [point for point in points if point[0] > 0]
    for number in (2, 1) if points else ():
        _, gains, lacks = zip(*points[:number], strict=True)
        yield (
            f"going {better.direction} you have {listed(gains)}",
            f"going {worse.direction} you have {listed(lacks)}",
        )
    if not points:
        middles = "your middle cards fill out the suits better"
        yield f"going {better.direction} {middles}", _summary(view.hand, worse)


def _differences(view: View, better: Ranking, worse: Ranking) -> Iterator[tuple[float, str, str]]:
    """Roughly how many books each is worth to the better direction, and how it looks each way."""
    hand = view.hand
    more, fewer = sure_count(hand, better), sure_count(hand, worse)
    yield more - fewer, some(more, "sure book"), some(fewer, "sure book")
    tops = len(top_cards(hand, better)) - len(top_cards(hand, worse))
    yield (tops - max(0, more - fewer)) / 2, _seconds(hand, better), _seconds(hand, worse)
    for suit in Suit:
        strong, weak = better.holding(hand, suit), worse.holding(hand, suit)
        if len(strong) >= LONG_SUIT:
            gain = honour_points(strong, better) - honour_points(weak, worse)
            weaker = f"weaker {suit.plural} ({weak.label})"
            yield gain * len(strong) / 20, f"{strong.label} to set up", weaker
    if gaps := [suit for suit in unstopped(hand, worse) if suit not in unstopped(hand, better)]:
        yield 0.7, f"{suits_named(gaps)} stopped", f"no stopper in {suits_named(gaps, 'or')}"
    for turn, call in enumerate(view.auction.calls):
        seat = view.dealer.after(turn + 1)
        if isinstance(call, Bid) and (way := call.kind.direction):
            if seat is view.seat.partner and way is better.direction:
                yield 0.8, f"partner's {way.label} cards behind you", "less help from partner"
            elif seat is not view.seat.partner and way is worse.direction:
                cards = f"{seat.label}'s {way.label} cards"
                yield 0.6, f"less to fear from {seat.label}", f"{cards} against you"
