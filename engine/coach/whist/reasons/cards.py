"""Why a card is good or poor."""

from collections.abc import Sequence

from oversix.engine.cards import Card
from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import Verdict
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.follows import follow_note
from oversix.engine.coach.whist.reasons.leads import lead_note
from oversix.engine.coach.whist.reasons.phrases import Note, is_poor, the
from oversix.engine.coach.whist.simulation.chances import Chances
from oversix.engine.whist.rules import BOOKS
from oversix.engine.words import sentence


class CardReasons:
    def __init__(self, facts: Facts, chances: Chances, options: Sequence[Option]) -> None:
        self.facts, self.chances = facts, chances
        self.equals = facts.equals([Card(option.move) for option in options])

    def _note(self, card: Card) -> Note:
        note_on = follow_note if self.facts.trick.suit_led else lead_note
        return note_on(self.facts, self.chances, card)

    def reason(self, option: Option, best: Option) -> str:
        facts, card, better = self.facts, Card(option.move), Card(best.move)
        if len(facts.legal) == 1:
            return self._forced(card)
        note, first = self._note(card), self.equals[card]
        if is_poor(option):
            return f"{sentence(note.drawback)}. {self._instead(card, better)}"
        if card != first:
            same = f"{sentence(the(card))} is just as good as {the(first)}"
            if facts.ranking.suit_of(card) is None:
                return f"{same}: neither can win in No Trump."
            return f"{same}: no card still out comes between them."
        if settled := self._settled():
            return f"{settled} {sentence(the(card))} {note.aim}."
        if card != better and (facts.is_fault(card) or facts.is_wasteful(card)):
            slight = "Here it costs little" if option.verdict is Verdict.FINE else "It is close"
            if option.verdict is Verdict.BEST:
                slight = "Here it makes no difference"
            return f"{sentence(note.drawback)}. {slight}, but {the(better)} is the sound play."
        return f"{sentence(note.merit)}."

    def _instead(self, card: Card, better: Card) -> str:
        aim = self._note(better).aim
        facts = self.facts
        if facts.is_wasteful(card) and better in facts.trick.followers(facts.hand):
            if not facts.takes_lead(better) and facts.strength(better) < facts.strength(card):
                aim = f"saves your {card.label}"
        elif aim == self._note(card).aim:  # the same idea, so what counts is the card's size
            if facts.ranking.suit_of(card) is not facts.ranking.suit_of(better):
                return f"{sentence(the(better))} works out better."
            cheaper = facts.strength(better) < facts.strength(card)
            aim = "does the same job more cheaply" if cheaper else "is harder to beat"
        return f"{sentence(the(better))} is better: it {aim}."

    def _forced(self, card: Card) -> str:
        led = self.facts.trick.suit_led
        if len(self.facts.hand) == 1:
            return f"{sentence(the(card))} is your last card."
        if led and self.facts.trick.followers(self.facts.hand):
            name = "trump" if led is self.facts.trump else led.singular
            return f"{sentence(the(card))} is your only {name}, and you must follow suit."
        return f"At this table a No Trump joker must go at the first chance, so throw {the(card)}."

    def _settled(self) -> str | None:
        view = self.facts.view
        assert view.bid
        if view.books(self.facts.bidder.side.other) > BOOKS - view.bid.books_needed:
            return "The bid is already set, so no card can change the score."
        return None
