"""The piece of card sense, if any, that a Bid Whist card is an example of."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.whist.counting import LONG_SUIT

FEW_TRUMPS = 2
ADVANCED = {
    "drive out cheaply",
    "leave their best trump out",
    "keep your last trumps",
    "make the bidder cut",
    "give partner a cut",
    "keep a guard",
    "set up a suit",
}
# These are about which suit to lead, so a hand teaches them only if no other suit will do.
ONE_SUIT = {"return trump", "return partner's suit", "drive out cheaply", "set up a suit"}


def idea(facts: Facts, card: Card) -> str | None:
    if facts.is_fault(card) or facts.is_wasteful(card):
        return None
    suit = facts.ranking.suit_of(card)
    if suit is None:
        return "throw the joker"
    if facts.trick.cards:
        return _following(facts, card, suit)
    if facts.trump is None:
        return _no_trump_lead(facts, card, suit)
    if facts.seat is facts.bidder:
        return _bidders_lead(facts, card, suit)
    return _other_lead(facts, card, suit)


def _bidders_lead(facts: Facts, card: Card, suit: Suit) -> str | None:
    mine, out = facts.mine(facts.trump), facts.out(facts.trump)
    if not mine or len(mine) == len(facts.hand):
        return None
    if suit is facts.trump:
        if not facts.opponents_may_hold(suit):
            return None
        if facts.is_boss(mine[0]):
            return "pull from the top" if facts.is_boss(card) else None
        return "drive out their trump" if card in _equals(facts, mine[0]) else "drive out cheaply"
    if card != facts.mine(suit)[0] and not facts.is_boss(card) and len(facts.mine(suit)) < 3:
        return None
    if not facts.opponents_may_hold(facts.trump):
        return "stop pulling" if out or len(mine) <= FEW_TRUMPS else None
    if len(mine) > FEW_TRUMPS + 1:
        return None
    if len(out) == 1 and not facts.is_boss(mine[0]):
        return "leave their best trump out"
    return "keep your last trumps" if len(mine) <= min(FEW_TRUMPS, len(out)) else None


def _equals(facts: Facts, card: Card) -> list[Card]:
    mine = facts.mine(facts.ranking.suit_of(card))
    return [each for each in mine if facts.better_out(each) == facts.better_out(card)]


def _other_lead(facts: Facts, card: Card, suit: Suit) -> str | None:
    if suit is facts.trump:
        return "return trump" if facts.declaring and facts.opponents_may_hold(suit) else None
    if facts.may_cut(facts.bidder, suit) and not facts.declaring:
        return "make the bidder cut"
    if any(facts.may_cut(seat, suit) for seat in facts.opponents):
        return None
    if facts.is_boss(card):
        return None if facts.declaring else "cash a winner"
    return "give partner a cut" if facts.may_cut(facts.partner, suit) else None


def _no_trump_lead(facts: Facts, card: Card, suit: Suit) -> str | None:
    mine = facts.mine(suit)
    if facts.seat is not facts.bidder and facts.opened(facts.partner) is suit:
        return "return partner's suit" if facts.may_hold(facts.partner, suit) else None
    if facts.is_boss(card):
        return "run your suit" if len(mine) >= 3 and facts.is_boss(mine[1]) else None
    equals = _equals(facts, mine[0])
    sequence = card in equals and len(equals) > 1
    if len(mine) >= LONG_SUIT or (sequence and len(facts.better_out(card)) == 1):
        return "set up a suit"
    return None


def _following(facts: Facts, card: Card, suit: Suit) -> str | None:
    trick, played = facts.trick, len(facts.trick.cards)
    could_win = [each for each in facts.legal if facts.takes_lead(each)]
    if trick.suit_led is None:
        return None
    if facts.takes_lead(card):
        if suit is not trick.suit_led:
            return None if trick.winner is facts.partner else "cut"
        if played == 2:
            return None if facts.partner_has_it else "third hand high"
        cheapest = min(could_win, key=facts.strength)
        if trick.winner is facts.partner or facts.better_out(card) != facts.better_out(cheapest):
            return "take the book" if played == 1 and facts.is_boss(card) else None
        return "take the book" if played == 3 or facts.is_boss(card) else None
    if trick.winner is facts.partner and (could_win or suit is trick.suit_led):
        # In No Trump a strong player may throw the top of two, to get out of partner's way.
        unblocks = facts.trump is None and len(facts.mine(suit)) == 2
        return None if unblocks and trick.leader is facts.partner else "spare partner's book"
    if suit is trick.suit_led:
        return "second hand low" if played == 1 and could_win else None
    spared = [guard for guard in guards(facts) if guard.suit is not suit]
    return "keep a guard" if spared and not could_win else None


def guards(facts: Facts) -> list[Card]:
    """The small cards without which a second or third best card would fall."""
    suits = filter(None, (facts.mine(suit) for suit in Suit if suit is not facts.trump))
    return [c[-1] for c in suits if 0 < len(facts.better_out(c[0])) == len(c) - 1 <= 2]
