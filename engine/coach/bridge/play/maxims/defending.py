"""Lesson 10 on defence after the opening lead."""

from oversix.engine.cards import Hand
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.defender_leads import sequence
from oversix.engine.coach.bridge.play.facts import TEN, Facts, height, suit_of
from oversix.engine.coach.maxim import Found, in_play


def _following_small_cards(facts: Facts, count: int) -> Hand:
    """A defender's cards in the suit led, when just this many small ones have been played."""
    cards = facts.trick.cards
    small = all(card.suit is cards[0].suit and height(card) < TEN for card in cards)
    applies = small and len(cards) == count and not facts.declaring
    return facts.mine(suit_of(cards[0])) if applies else Hand()


@in_play(Facts, 10, "third hand high", leading=False)
def third_hand_high(facts: Facts) -> Found:
    """When dummy has played low. Of touching cards, the lowest.

    A top card stays over an honour of dummy's, if the next one is a nine or better.
    """
    mine = _following_small_cards(facts, 2)
    if not mine or facts.dummy is not facts.seat.right or not Contest(facts).winners:
        return None
    top = facts.run(mine[0])
    rest, dummys = mine.without(top), facts.may_hold(facts.dummy, suit_of(mine[0]))
    over = rest and any(
        max(TEN, height(rest[0])) < height(each) < height(top[0]) for each in dummys
    )
    if over and len(top) == 1 and height(rest[0]) >= TEN - 1:
        return facts.run(rest[0])[-1:]
    return top[-1:]


@in_play(Facts, 10, "second hand low", leading=False)
def second_hand_low(facts: Facts) -> Found:
    mine = _following_small_cards(facts, 1)
    return None if not mine or take_the_setting_trick.find(facts.view) else mine[-1:]


@in_play(Facts, 10, "take the trick that beats the contract", leading=False)
def take_the_setting_trick(facts: Facts) -> Found:
    mine = facts.mine(suit_of(facts.trick.cards[0]))
    if facts.declaring or facts.wanted != 1 or len(facts.trick.cards) != 1 or not mine:
        return None
    at = Contest(facts)
    return mine[:1] if mine[0] in at.winners and at.holds(mine[0]) else None


@in_play(Facts, 10, "return partner's suit", leading=True)
def return_partners_suit(facts: Facts) -> Found:
    """At no trumps, on first winning a trick, unless dummy still has the suit's top card.

    With two cards left, the higher. With more, a winner or the top of a sequence, or else low.
    """
    first = facts.play.finished[:1]
    if facts.trump or not first or first[0].leader is not facts.seat.partner or facts.declaring:
        return None
    suit = suit_of(first[0].cards[0])
    mine = facts.mine(suit)
    if facts.led_by(facts.seat) or not mine or not facts.partners(suit):
        return None
    out = Hand.in_pack_order({*mine, *facts.partners(suit), *facts.against(suit)})
    if out[0] in facts.seen[facts.dummy]:
        return None
    return mine[:1] if len(mine) <= 2 or facts.is_master(mine[0]) or sequence(mine) else mine[-1:]
