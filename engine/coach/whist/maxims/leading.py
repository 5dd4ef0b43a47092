"""What to lead."""

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims.maxim import Found, on_lead
from oversix.engine.coach.whist.maxims.naming import all_best
from oversix.engine.whist.counting import LONG_SUIT


def sides_of(facts: Facts) -> list[Hand]:
    return [facts.mine(suit) for suit in Suit if suit is not facts.trump and facts.mine(suit)]


def side_winners(facts: Facts) -> list[Card]:
    """Leaving out any that an opponent is known to be ready to cut."""
    return [
        card
        for cards in sides_of(facts)
        if facts.is_boss(cards[0])
        and not any(facts.may_cut(seat, cards[0].suit) for seat in facts.opponents)
        for card in facts.peers(cards[0])
    ]


def _trumps_to_pull(facts: Facts) -> Hand:
    pulling = facts.trump and facts.seat is facts.bidder and facts.opponents_may_hold(facts.trump)
    return facts.trumps if pulling else Hand()


@on_lead(6, "pull trump from the top")
def pull_from_the_top(facts: Facts) -> Found:
    trumps = _trumps_to_pull(facts)
    return facts.peers(trumps[0]) if trumps and facts.is_boss(trumps[0]) else None


@on_lead(6, "drive out their best trump")
def drive_out(facts: Facts) -> Found:
    trumps = _trumps_to_pull(facts)
    if len(trumps) < 3 or facts.is_boss(trumps[0]) or len(facts.out(facts.trump)) == 1:
        return None
    tops = facts.peers(trumps[0])
    return tops if len(tops) > 1 else facts.peers(trumps[-1])


@on_lead(6, "stop once they are out")
def stop_pulling(facts: Facts) -> Found:
    if not (facts.trump and facts.seat is facts.bidder and facts.trumps):
        return None
    if facts.opponents_may_hold(facts.trump) or not facts.may_hold(facts.partner, facts.trump):
        return None
    return side_winners(facts) or longest_side(facts)


@on_lead(6, "leave their best trump out")
def leave_the_best_trump(facts: Facts) -> Found:
    trumps = _trumps_to_pull(facts)
    if not trumps or facts.is_boss(trumps[0]) or len(facts.out(facts.trump)) > 1:
        return None
    return side_winners(facts) or longest_side(facts)


def longest_side(facts: Facts) -> Found:
    """From the longest side suit: the top if it is a winner or has an equal, or else low."""
    return [card for cards in all_best(sides_of(facts), len) for card in card_from(facts, cards)]


def card_from(facts: Facts, cards: Hand) -> Hand:
    tops = facts.peers(cards[0])
    return tops if facts.is_boss(cards[0]) or len(tops) > 1 else facts.peers(cards[-1])


@on_lead(8, "return trump")
def return_trump(facts: Facts) -> Found:
    trumps = facts.trumps
    asked = facts.bidder is facts.partner and facts.opened(facts.partner) is facts.trump
    pulling = facts.opponents_may_hold(facts.trump) and facts.may_hold(facts.partner, facts.trump)
    if trumps and asked and pulling and not side_winners(facts):
        return facts.peers(trumps[0])
    return None


@on_lead(8, "take your side winners")
def cash_on_defence(facts: Facts) -> Found:
    if facts.declaring or not facts.trump:
        return None
    return side_winners(facts)


@on_lead(9, "lead your long suit")
def long_suit_first(facts: Facts) -> Found:
    if facts.trump or facts.seat is not facts.bidder:
        return None
    longest = all_best(sides_of(facts), len)
    if len(longest) != 1 or len(longest[0]) < LONG_SUIT:
        return None
    return card_from(facts, longest[0])


@on_lead(9, "return partner's suit")
def return_partners_suit(facts: Facts) -> Found:
    suit = facts.opened(facts.partner)
    if facts.trump or facts.bidder is not facts.partner or not facts.may_hold(facts.partner, suit):
        return None
    return facts.peers(facts.mine(suit)[0]) if facts.mine(suit) else None
