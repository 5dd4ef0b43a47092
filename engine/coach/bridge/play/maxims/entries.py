"""Lesson 17, on hold-ups and entries at no trumps."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.declarer_leads import Plan
from oversix.engine.coach.bridge.play.facts import JACK, Facts, height, suit_of
from oversix.engine.coach.bridge.play.suits import Combination
from oversix.engine.coach.maxim import Found, in_play
from oversix.engine.seats import Seat

SEVEN = 7


def _plan(facts: Facts) -> Plan | None:
    return Plan(facts) if facts.declaring and not facts.trump and facts.wanted > 0 else None


def _last_stopper(facts: Facts) -> Plan | None:
    """The defenders have led a long suit, and this hand can take its one winner or wait."""
    plan, led = _plan(facts), suit_of(facts.trick.cards[0])
    if not plan or facts.trick.leader.side is facts.seat.side or len(facts.mine(led)) < 2:
        return None
    suit = plan.suits[led]
    lone = facts.is_master(suit.near[0]) and height(suit.ours[1]) < JACK and suit.likely == 1
    return plan if lone and len(suit.out) > 2 and not Contest(facts).ours else None


def _wide_open(plan: Plan) -> bool:
    return any(suit.out and not suit.likely for suit in plan.suits.values())


def times_to_hold_up(facts: Facts, suit: Suit) -> int:
    """The Rule of Seven: seven, less the cards of the suit that declarer and dummy began with."""
    ours = (facts.declarer, facts.dummy)
    held = [*facts.mine(suit), *facts.partners(suit)]
    return SEVEN - len(held) - sum(len(facts.play.played_by(seat).of(suit)) for seat in ours)


@in_play(Facts, 17, "hold up your only stopper", leading=False)
def hold_up(facts: Facts) -> Found:
    """Short of tricks, with no other suit wide open, as often as the Rule of Seven says."""
    plan, led = _last_stopper(facts), suit_of(facts.trick.cards[0])
    if not plan or plan.sure >= facts.wanted or _wide_open(plan):
        return None
    rounds = sum(trick.suit_led is led for trick in facts.play.finished)
    both_follow = not any(led in facts.voids[seat] for seat in (facts.seat.left, facts.seat.right))
    can_afford = facts.tricks_left - facts.wanted > 1
    due = rounds < times_to_hold_up(facts, led) and both_follow and can_afford
    return facts.mine(led)[-1:] if due else None


@in_play(Facts, 17, "with enough tricks, win at once", leading=False)
def win_at_once(facts: Facts) -> Found:
    """Where a switch to another suit could do harm."""
    plan = _last_stopper(facts)
    if not plan or plan.sure < facts.wanted or not any(not s.tops for s in plan.suits.values()):
        return None
    return facts.mine(suit_of(facts.trick.cards[0]))[:1]


def _entries(facts: Facts, seat: Seat, beside: Suit) -> list[Card]:
    """The hand's top cards in the other suits."""
    return [card for card in facts.seen[seat] if card.suit is not beside and facts.is_master(card)]


def _long_hand(suit: Combination) -> Seat:
    seat = suit.facts.seat
    return seat if len(suit.near) > len(suit.far) else seat.partner


@in_play(Facts, 17, "keep the entry to your long suit", leading=False)
def keep_the_entry(facts: Facts) -> Found:
    """When either hand can win their lead, and one has a long suit that is not ready yet."""
    plan, led = _plan(facts), suit_of(facts.trick.cards[0])
    if not plan or len(facts.trick.cards) != 1 or plan.sure >= facts.wanted:
        return None
    here, there = facts.mine(led), facts.partners(led)
    if not (here[1:] and there[1:] and facts.is_master(here[0]) and facts.is_master(there[0])):
        return None
    long = max(plan.suits.values(), key=lambda suit: suit.likely - suit.sure)
    if long.suit is led or long.likely - long.sure < 2 or len(long.near) == len(long.far):
        return None
    entries = _entries(facts, _long_hand(long), long.suit)
    if len(entries) != 1:
        return None
    return here[-1:] if _long_hand(long) is facts.seat else facts.run(here[0])


@in_play(Facts, 17, "unblock your long suit", leading=True)
def unblock(facts: Facts) -> Found:
    """With enough tricks, but no entry beside them: the short hand's high cards go first."""
    plan = _plan(facts)
    if not plan or plan.sure < facts.wanted:
        return None
    for suit in plan.suits.values():
        uneven = suit.near and suit.far and len(suit.near) != len(suit.far)
        if uneven and suit.sure == suit.length > 2:
            honours = facts.is_master(suit.near[0]) and facts.is_master(suit.far[0])
            short = min(suit.near, suit.far, key=len)
            way_over = not facts.is_master(short[-1])
            if honours and way_over and not _entries(facts, _long_hand(suit), suit.suit):
                return [suit.lead().card]
    return None


@in_play(Facts, 17, "overtake to reach your long suit", leading=False)
def overtake(facts: Facts) -> Found:
    """When the short hand has led its last card, and the long one has no other entry."""
    plan, cards = _plan(facts), facts.trick.cards
    if not plan or len(cards) != 2 or facts.trick.best != cards[0]:
        return None
    suit = plan.suits[suit_of(cards[0])]
    if suit.far or suit.tops < 3 or _entries(facts, facts.seat, suit.suit):
        return None
    over = [card for card in suit.near if height(card) > height(cards[0])]
    return over[-1:] if facts.is_master(cards[0]) else None
