"""Finesses, and what counting the cards tells you."""

from oversix.engine.cards import Hand
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims.boston import boston_is_on
from oversix.engine.coach.whist.maxims.following import SMALL, weakest_spare, winners_of
from oversix.engine.coach.whist.maxims.leading import sides_of
from oversix.engine.coach.whist.maxims.maxim import Found, after_a_lead, on_lead
from oversix.engine.whist.counting import LONG_SUIT
from oversix.engine.whist.rules import BOOKS


def _is_a_fork(facts: Facts, cards: Hand) -> bool:
    """Headed by the best card left and the third best, such as A Q."""
    return len(cards) > 1 and facts.is_boss(cards[0]) and len(facts.better_out(cards[1])) == 1


@after_a_lead(14, "win cheaply when the next player is out")
def marked_finesse(facts: Facts) -> Found:
    trick, winners, left = facts.trick, winners_of(facts), facts.seat.left
    led = trick.suit_led
    if len(trick.cards) == 3 or not (winners and trick.followers(facts.hand)):
        return None
    if led not in facts.play.voids(left) or facts.may_cut(left, led):
        return None
    return None if trick.winner is facts.partner else facts.peers(winners[-1])


def _fork_over_the_bidder(facts: Facts) -> Hand:
    """The cards of the suit that the bidder has led, if a finesse is there to be tried."""
    trick, mine = facts.trick, facts.trick.followers(facts.hand)
    if len(trick.cards) != 1 or trick.leader is not facts.bidder or not facts.trump:
        return Hand()
    return mine if _is_a_fork(facts, mine) and facts.takes_lead(mine[1]) else Hand()


def _one_book_sets(facts: Facts) -> bool:
    view = facts.view
    assert view.bid
    return view.books(facts.bidder.side.other) == BOOKS - view.bid.books_needed


@after_a_lead(14, "finesse against the bidder")
def finesse_the_bidder(facts: Facts) -> Found:
    fork = _fork_over_the_bidder(facts)
    if not fork or _one_book_sets(facts) or boston_is_on(facts):
        return None
    return None if facts.trick.suit_led is facts.trump and len(fork) > 2 else facts.peers(fork[1])


@after_a_lead(14, "take the book that sets them")
def take_the_setting_book(facts: Facts) -> Found:
    return _fork_over_the_bidder(facts)[:1] if _one_book_sets(facts) else None


@after_a_lead(14, "don't finesse on a guess")
def no_finesse_on_a_guess(facts: Facts) -> Found:
    trick, mine = facts.trick, facts.trick.followers(facts.hand)
    if len(trick.cards) != 2 or not (facts.trump and _is_a_fork(facts, mine)):
        return None
    if trick.suit_led is not facts.trump and len(mine) < LONG_SUIT:
        return None  # a short suit will stand a second round, so there is little to choose
    a_guess = trick.suit_led not in facts.play.voids(facts.seat.left)
    return mine[:1] if a_guess and facts.takes_lead(mine[1]) and not facts.partner_has_it else None


@after_a_lead(14, "keep a small card that has come good")
def keep_a_promoted_card(facts: Facts) -> Found:
    if facts.trick.followers(facts.hand) or winners_of(facts) or facts.mine(None):
        return None
    lowest = [cards[-1] for cards in sides_of(facts)]
    good = [card for card in lowest if facts.is_boss(card) and facts.out(card.suit)]
    return weakest_spare(facts) if any(facts.strength(card) <= SMALL for card in good) else None


@on_lead(14, "lead the suit that partner can cut")
def give_partner_a_cut(facts: Facts) -> Found:
    if facts.declaring or not facts.trump:
        return None
    return [
        cards[-1]
        for cards in sides_of(facts)
        if facts.may_cut(facts.partner, suit := cards[0].suit)
        if all(facts.may_hold(seat, suit) for seat in facts.opponents)
        if not facts.is_boss(cards[0])
    ]
