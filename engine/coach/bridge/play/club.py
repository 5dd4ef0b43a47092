"""The club player's card: the one that the rules of thumb like most."""

from dataclasses import replace

from oversix.engine.bridge.view import View
from oversix.engine.cards import Card, Hand
from oversix.engine.coach.bridge.play import defender_leads, discards, follows, signals
from oversix.engine.coach.bridge.play.declarer_leads import Plan
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.notes import Note


def notes(facts: Facts) -> dict[Card, Note]:
    """A note on every legal card, the best liked first."""
    cards, led = Hand.in_pack_order(facts.legal), facts.trick.suit_led
    if led:
        part = follows if facts.mine(led) else discards
        found = {card: part.note(facts, card) for card in cards}
    elif facts.declaring:
        plan = Plan(facts)
        found = {card: plan.note(card) for card in cards}
    else:
        found = {card: defender_leads.note(facts, card) for card in cards}
    return dict(sorted(found.items(), key=lambda item: -item[1].liking))


def with_signal(facts: Facts, found: dict[Card, Note]) -> dict[Card, Note]:
    """The same notes, with the card that signals first if the one liked best is a small one."""
    low, liked = next(iter(found.items()))
    if not (signal := signals.given(facts, low)):
        return found
    card, says = signal
    marked = replace(liked, signal=says)
    if card != low:
        marked = replace(found[card], liking=liked.liking, does=liked.short, signal=says)
    return {card: marked} | {other: note for other, note in found.items() if other != card}


def choose_card(view: View) -> Card:
    facts = Facts(view)
    return next(iter(with_signal(facts, notes(facts))))
