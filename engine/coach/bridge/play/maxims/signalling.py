"""Lesson 18, on signals and covering honours."""

from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.bridge.play import signals
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.facts import JACK, KING, TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.signals import HIGH_SPOT, Kind
from oversix.engine.coach.maxim import Found, in_play

PLAINLY_HIGH = HIGH_SPOT + 1


def _signal(facts: Facts, high: bool) -> Found:
    """The lowest card, or else the highest small one, if it is plainly high and can be spared."""
    mine = facts.mine(suit_of(facts.trick.cards[0]))
    spots = [card for card in mine if height(card) < TEN]
    if len(spots) < 2 or height(spots[0]) < PLAINLY_HIGH or height(spots[-1]) >= HIGH_SPOT:
        return None
    if not high:
        return spots[-1:]
    return spots[:1] if len(facts.above(spots[0])) >= len(mine) else None


def _on_partners_ace(facts: Facts) -> Hand:
    """Third hand's cards, when partner's opening lead is a top card of a side suit."""
    cards = facts.trick.cards
    first = not (facts.declaring or facts.play.finished) and len(cards) == 2
    holding = first and height(cards[0]) >= KING and facts.trick.best == cards[0]
    return facts.mine(suit_of(cards[0])) if holding and cards[0].suit is not facts.trump else Hand()


def _likes(facts: Facts, mine: Hand) -> bool:
    """A queen or better, or a doubleton and a trump to ruff with."""
    return height(mine[0]) > JACK or (len(mine) == 2 and bool(facts.trumps(facts.seat)))


@in_play(Facts, 18, "encourage with a high card", leading=False)
def encourage(facts: Facts) -> Found:
    mine = _on_partners_ace(facts)
    return _signal(facts, high=True) if mine and _likes(facts, mine) else None


@in_play(Facts, 18, "discourage with a low card", leading=False)
def discourage(facts: Facts) -> Found:
    mine = _on_partners_ace(facts)
    return _signal(facts, high=False) if mine and not _likes(facts, mine) else None


@in_play(Facts, 18, "high-low shows an even number", leading=False)
def give_count(facts: Facts) -> Found:
    """With only small cards, the first time that declarer leads a high one of a side suit."""
    cards, led = facts.trick.cards, suit_of(facts.trick.cards[0])
    mine = facts.mine(led)
    if facts.declaring or facts.trick.leader.side is facts.seat.side or led is facts.trump:
        return None
    fresh = not any(card.suit is led for trick in facts.play.finished for card in trick.cards)
    if not (fresh and mine and height(mine[0]) < TEN <= height(cards[0])):
        return None
    return _signal(facts, high=len(mine) % 2 == 0)


@in_play(Facts, 18, "go on when partner encourages", leading=True)
def go_on(facts: Facts) -> Found:
    """With a top card of the suit, which neither opponent is known to ruff."""
    for suit in () if facts.declaring else facts.led_by(facts.seat)[:1]:
        mine, said = facts.mine(suit), signals.read(facts, suit, Kind.ATTITUDE)
        ruffed = any(facts.can_ruff(seat, suit) for seat in (facts.dummy, facts.declarer))
        if mine and said and said[1] and not ruffed and facts.play.finished[-1].suit_led is suit:
            return mine[:1] if facts.is_master(mine[0]) else _for_a_ruff(facts, suit)
    return None


def _for_a_ruff(facts: Facts, suit: Suit) -> Found:
    """The third round, after partner's high-low on your ace and king."""
    twice = facts.led_by(facts.seat) == [suit, suit] and len(facts.play.finished) == 2
    return facts.mine(suit)[-1:] if twice and facts.trump else None


def _over_dummys_honour(facts: Facts) -> Hand:
    """Second hand's cards, when dummy leads an honour that one of them could cover."""
    cards = facts.trick.cards
    if facts.declaring or len(cards) != 1 or facts.trick.leader is not facts.dummy:
        return Hand()
    mine, winners = facts.mine(suit_of(cards[0])), Contest(facts).winners
    one_honour = mine and len(winners) == 1 and not facts.is_master(mine[0])
    return mine if one_honour and height(cards[0]) >= TEN else Hand()


def _touches(facts: Facts) -> bool:
    """Dummy still has a card as good as the one led."""
    led, dummys = facts.trick.cards[0], facts.may_hold(facts.dummy, suit_of(facts.trick.cards[0]))
    return any(abs(height(card) - height(led)) == 1 for card in dummys)


@in_play(Facts, 18, "cover an honour with an honour", leading=False)
def cover(facts: Facts) -> Found:
    """In a side suit, when it is dummy's last or only one, and dummy's next card is small."""
    mine, led = _over_dummys_honour(facts), suit_of(facts.trick.cards[0])
    if not mine or led is facts.trump or _touches(facts):
        return None
    dummys = facts.may_hold(facts.dummy, led)
    return mine[:1] if all(height(card) < TEN for card in dummys) else None


@in_play(Facts, 18, "cover the last of touching honours", leading=False)
def wait_for_the_last(facts: Facts) -> Found:
    """With a small card to spare for each."""
    mine = _over_dummys_honour(facts)
    return mine[-1:] if len(mine) > 2 and _touches(facts) else None


@in_play(Facts, 18, "do not cover when there is nothing to promote", leading=False)
def nothing_to_promote(facts: Facts) -> Found:
    """In trumps, when your honour has more guards than dummy has cards left to lead."""
    mine = _over_dummys_honour(facts)
    if not mine or mine[0].suit is not facts.trump or _touches(facts):
        return None
    return mine[-1:] if len(mine) > len(facts.trumps(facts.dummy)) + 2 else None
