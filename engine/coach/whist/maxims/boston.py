"""Going for a Boston, and stopping one."""

from oversix.engine.cards import Suit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims.following import weakest_spare, winners_of
from oversix.engine.coach.whist.maxims.maxim import Found, after_a_lead, on_lead

IN_SIGHT = 8  # cards in hand


def boston_is_on(facts: Facts) -> bool:
    """The defenders have no book, and the end is in sight."""
    return len(facts.hand) <= IN_SIGHT and not facts.view.books(facts.bidder.side.other)


@on_lead(16, "run your winners, and keep the loser for last")
def loser_last(facts: Facts) -> Found:
    if facts.seat is not facts.bidder or not boston_is_on(facts):
        return None
    losers = [card for card in facts.hand if not facts.is_boss(card)]
    if len(losers) != 1 or facts.ranking.is_trump(losers[0]) or facts.out(facts.trump):
        return None
    (loser,) = losers
    return facts.trumps or [c for c in facts.hand if c.suit is not loser.suit]


@after_a_lead(16, "take the first book that you can")
def take_the_first_book(facts: Facts) -> Found:
    trick, winners = facts.trick, winners_of(facts)
    if facts.declaring or not boston_is_on(facts) or trick.winner is facts.partner:
        return None
    if not (winners and trick.followers(facts.hand)):
        return None
    if not facts.trump:
        return None
    if len(trick.cards) == 3 or not facts.may_hold(facts.seat.left, trick.suit_led):
        return facts.peers(winners[-1])
    return facts.peers(winners[0]) if facts.is_boss(winners[0]) else None


@after_a_lead(16, "go up for partner")
def go_up_for_partner(facts: Facts) -> Found:
    trick, winners = facts.trick, winners_of(facts)
    if facts.bidder is not facts.partner or not boston_is_on(facts) or facts.partner_has_it:
        return None
    third = len(trick.cards) == 2 and trick.followers(facts.hand)
    opposed = facts.may_hold(facts.seat.left, trick.suit_led)
    return facts.peers(winners[0]) if third and winners and opposed else None


def _must_throw(facts: Facts) -> bool:
    following = facts.trick.followers(facts.hand) or winners_of(facts) or facts.mine(None)
    return not (facts.declaring or following) and boston_is_on(facts)


@after_a_lead(16, "throw the suit that the bidder is out of")
def throw_a_dead_suit(facts: Facts) -> Found:
    voids = facts.play.voids(facts.bidder) - {facts.trump}
    dead = [facts.mine(suit)[-1] for suit in Suit if suit in voids and facts.mine(suit)]
    return dead if _must_throw(facts) else None


@after_a_lead(16, "hold on to your stopper")
def keep_your_stopper(facts: Facts) -> Found:
    if not _must_throw(facts) or throw_a_dead_suit(facts.view):
        return None
    stoppers = (
        c for c in facts.hand if facts.is_guard(c) or (facts.is_boss(c) and facts.out(c.suit))
    )
    return weakest_spare(facts) if any(stoppers) else None
