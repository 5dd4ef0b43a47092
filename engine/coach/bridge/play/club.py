"""The club player's card: the one that the rules of thumb like most."""

from oversix.engine.bridge.view import View
from oversix.engine.cards import Card, Hand
from oversix.engine.coach.bridge.play import defender_leads, discards, follows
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


def choose_card(view: View) -> Card:
    return next(iter(notes(Facts(view))))
