"""Keeping control of trump, and taking it from the bidder."""

from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims.boston import boston_is_on
from oversix.engine.coach.whist.maxims.following import SMALL, winners_of
from oversix.engine.coach.whist.maxims.leading import (
    card_from,
    longest_side,
    side_winners,
    sides_of,
)
from oversix.engine.coach.whist.maxims.maxim import Found, after_a_lead, on_lead
from oversix.engine.coach.whist.maxims.naming import all_best
from oversix.engine.whist.counting import LONG_SUIT

FEW = 2  # trumps


@on_lead(15, "set up your side suit while you still have a trump")
def keep_the_last_trump(facts: Facts) -> Found:
    if facts.seat is not facts.bidder or len(facts.trumps) != 1:
        return None
    if facts.opponents_may_hold(facts.trump) or side_winners(facts):
        return None
    return longest_side(facts) if any(len(c) >= LONG_SUIT for c in sides_of(facts)) else None


@on_lead(15, "pull their last trumps when yours are better")
def pull_the_last_trumps(facts: Facts) -> Found:
    best = [card for card in facts.trumps if facts.is_boss(card)]
    if facts.seat is not facts.bidder or not facts.opponents_may_hold(facts.trump):
        return None
    enough = len(facts.out(facts.trump)) <= min(len(best), FEW) and len(facts.trumps) > 1
    return best if enough and not facts.may_hold(facts.partner, facts.trump) else None


@on_lead(15, "make their best trump do the cutting")
def make_them_cut(facts: Facts) -> Found:
    trumps = facts.trumps
    if facts.seat is not facts.bidder or not 0 < len(trumps) <= FEW or facts.is_boss(trumps[0]):
        return None
    if not facts.opponents_may_hold(facts.trump) or len(facts.out(facts.trump)) > len(trumps):
        return None
    winners = all_best(side_winners(facts), lambda card: len(facts.mine(card.suit)))
    return winners or longest_side(facts)


@after_a_lead(15, "cut low, and keep your top trumps for pulling")
def cut_low(facts: Facts) -> Found:
    trick, winners = facts.trick, winners_of(facts)
    if facts.seat is not facts.bidder or trick.followers(facts.hand) or not winners:
        return None
    pulling = facts.opponents_may_hold(facts.trump) and trick.winner is not facts.partner
    return facts.peers(winners[-1]) if pulling else None


@on_lead(15, "make the bidder cut")
def force_the_bidder(facts: Facts) -> Found:
    if facts.declaring or len(facts.trumps) < FEW or side_winners(facts):
        return None
    forcing = (cards for cards in sides_of(facts) if facts.may_cut(facts.bidder, cards[0].suit))
    return [card for cards in forcing for card in card_from(facts, cards)]


@after_a_lead(15, "save your best trump for a big one")
def best_trump_on_a_big_one(facts: Facts) -> Found:
    trick, trumps = facts.trick, facts.trumps
    if facts.declaring or len(trick.cards) != 1 or trick.suit_led is not facts.trump:
        return None
    if len(winners_of(facts)) != 1 or not facts.is_boss(trumps[0]) or boston_is_on(facts):
        return None
    return facts.peers(trumps[0] if facts.strength(trick.best) > SMALL else trumps[-1])
