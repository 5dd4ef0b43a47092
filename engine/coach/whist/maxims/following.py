"""What to play when somebody else has led."""

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims.maxim import Found, after_a_lead
from oversix.engine.coach.whist.maxims.naming import all_best
from oversix.engine.whist.counting import ACE

SMALL = ACE - 4  # the strength of a ten Uptown


def _followers(facts: Facts) -> Hand:
    return facts.trick.followers(facts.hand)


def winners_of(facts: Facts) -> Hand:
    """The legal cards that would take the lead, best first."""
    return facts.ranking.sort(filter(facts.takes_lead, facts.legal))


def spare(facts: Facts) -> list[Card]:
    """Each side suit's weakest card, unless it is a winner or a guard."""
    sides = (facts.mine(suit) for suit in Suit if suit is not facts.trump)
    lowest = [cards[-1] for cards in sides if cards and cards[-1] in facts.legal]
    return [card for card in lowest if not (facts.is_boss(card) or facts.is_guard(card))]


def weakest_spare(facts: Facts) -> Found:
    return all_best(spare(facts), lambda card: -facts.strength(card))


@after_a_lead(2, "throw a No Trump joker")
def throw_the_joker(facts: Facts) -> Found:
    return None if facts.trump or _followers(facts) else facts.hand.of(None)


@after_a_lead(6, "spend nothing on partner's book")
def spare_partners_book(facts: Facts) -> Found:
    if not facts.partner_has_it:
        return None
    if followers := _followers(facts):
        return facts.peers(followers[-1])
    return weakest_spare(facts) if facts.trump else None


@after_a_lead(6, "third hand high")
def third_hand_high(facts: Facts) -> Found:
    trick, winners = facts.trick, winners_of(facts)
    if len(trick.cards) != 2 or not _followers(facts) or facts.partner_has_it or not winners:
        return None
    small_lead = facts.strength(trick.cards[0]) <= SMALL
    return facts.peers(winners[0]) if small_lead else None


@after_a_lead(8, "second hand low")
def second_hand_low(facts: Facts) -> Found:
    trick, followers = facts.trick, _followers(facts)
    if len(trick.cards) != 1 or not followers or facts.strength(trick.cards[0]) > SMALL:
        return None
    return None if facts.is_boss(followers[0]) else facts.peers(followers[-1])


@after_a_lead(8, "win as cheaply as you can")
def last_hand_wins_cheaply(facts: Facts) -> Found:
    trick, winners = facts.trick, winners_of(facts)
    if len(trick.cards) != 3 or trick.winner is facts.partner or not _followers(facts):
        return None
    return facts.peers(winners[-1]) if winners else None


@after_a_lead(8, "play low under a better card")
def low_under_a_better_card(facts: Facts) -> Found:
    followers = _followers(facts)
    if not followers or facts.trick.winner is facts.partner or winners_of(facts):
        return None
    return facts.peers(followers[-1])


@after_a_lead(8, "cut their winner")
def cut_their_winner(facts: Facts) -> Found:
    winners = winners_of(facts)
    if _followers(facts) or facts.trick.winner is facts.partner or not winners:
        return None
    return facts.peers(winners[-1])


@after_a_lead(8, "signal with your first discard")
def signal(facts: Facts) -> Found:
    if _followers(facts) or facts.has_discarded or facts.seat is facts.bidder:
        return None
    if facts.mine(None) or (winners_of(facts) and not facts.partner_has_it):
        return None
    holdings = {card: facts.mine(card.suit) for card in spare(facts)}
    return [c for c, cards in holdings.items() if len(cards) > 2 and facts.is_boss(cards[0])]


@after_a_lead(9, "keep your guards")
def keep_guards(facts: Facts) -> Found:
    if facts.trump or facts.declaring or _followers(facts) or facts.mine(None):
        return None
    return weakest_spare(facts) if any(map(facts.is_guard, facts.hand)) else None
