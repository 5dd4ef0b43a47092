"""Why a card is good or poor."""

from oversix.engine.cards import Card
from oversix.engine.coach.advice import Option
from oversix.engine.coach.whist.chances import Chances
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.follow_notes import follow_note
from oversix.engine.coach.whist.lead_notes import lead_note
from oversix.engine.coach.whist.phrases import is_poor, the
from oversix.engine.words import sentence


def card_reason(facts: Facts, chances: Chances, option: Option, best: Option) -> str:
    card, better = Card(option.move), Card(best.move)
    if len(facts.legal) == 1:
        led = facts.trick.suit_led
        if len(facts.hand) == 1:
            return f"{sentence(the(card))} is your last card."
        if led and facts.trick.followers(facts.hand):
            return f"{sentence(the(card))} is your only {led.singular}, and you must follow suit."
        return "At this table a No Trump joker must go at the first chance."
    note_on = follow_note if facts.trick.suit_led else lead_note
    note = note_on(facts, chances, card)
    if is_poor(option):
        aim = note_on(facts, chances, better).aim
        return f"{sentence(note.drawback)}. {sentence(the(better))} is better: it {aim}."
    if card != better and facts.equals([better, card])[card] == better:
        return f"{sentence(the(card))} does the same job as {the(better)}: it {note.aim}."
    return f"{sentence(note.merit)}."
