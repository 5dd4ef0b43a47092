"""Lesson 10 on the opening lead. The pieces are in order: at most one applies to a hand."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play.defender_leads import sequence, standard_lead
from oversix.engine.coach.bridge.play.facts import ACE, JACK, Facts, height
from oversix.engine.coach.maxim import Found, in_play


def _leads(facts: Facts, suits: list[Suit]) -> list[Card]:
    if facts.play.tricks:
        return []
    return [standard_lead(facts.mine(suit), facts.trump)[0] for suit in suits]


def _partners(facts: Facts) -> list[Suit]:
    bid = facts.bid_by(facts.seat.partner)
    return [suit for suit in bid if facts.mine(suit) and suit is not facts.trump][:1]


def _unbid(facts: Facts) -> list[Suit]:
    """The side suits to choose among when partner has not bid one."""
    theirs = [facts.trump, *facts.bid_by(facts.declarer), *facts.bid_by(facts.dummy)]
    return [] if _partners(facts) else [s for s in Suit if facts.mine(s) and s not in theirs]


def _sequences(facts: Facts) -> list[Suit]:
    runs = {suit: sequence(facts.mine(suit)) for suit in _unbid(facts)}
    return [suit for suit, run in runs.items() if len(run) > 2 or (run and height(run[0]) == ACE)]


@in_play(Facts, 10, "lead the suit that partner bid", leading=True)
def lead_partners_suit(facts: Facts) -> Found:
    return _leads(facts, _partners(facts))


@in_play(Facts, 10, "lead your longest suit", leading=True)
def lead_longest(facts: Facts) -> Found:
    """At no trumps, unless they have bid it. Of two as long, the stronger."""

    def worth(suit: Suit) -> tuple[int, int]:
        cards = facts.mine(suit)
        return len(cards), sum(max(0, height(card) - JACK + 1) for card in cards)

    long = [] if facts.trump else [s for s in _unbid(facts) if len(facts.mine(s)) >= 4]
    return _leads(facts, [suit for suit in long if worth(suit) == max(map(worth, long))])


@in_play(Facts, 10, "lead the top of a sequence", leading=True)
def lead_a_sequence(facts: Facts) -> Found:
    """Against a trump contract, where an ace and king count as one."""
    return _leads(facts, _sequences(facts)) if facts.trump else None


@in_play(Facts, 10, "lead a singleton", leading=True)
def lead_a_singleton(facts: Facts) -> Found:
    """A small one, with a small trump to ruff with."""
    trumps = facts.trumps(facts.seat)
    if not trumps or height(trumps[-1]) >= JACK or _sequences(facts):
        return None
    lone = [suit for suit in _unbid(facts) if len(facts.mine(suit)) == 1]
    return _leads(facts, [suit for suit in lone if height(facts.mine(suit)[0]) < JACK])
