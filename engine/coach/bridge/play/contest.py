"""The trick in progress: who is winning it, and what can still beat a card."""

from oversix.engine.cards import Card, Hand
from oversix.engine.coach.bridge.play.facts import Facts, height, suit_of
from oversix.engine.coach.bridge.play.notes import bare


class Contest:
    def __init__(self, facts: Facts) -> None:
        self.facts, self.trick = facts, facts.trick
        self.led, self.best = suit_of(self.trick.cards[0]), self.trick.best
        self.place = len(self.trick.cards) + 1
        self.next = facts.seat.left if self.place < 4 else None
        self.ours = self.trick.winner is facts.seat.partner
        self.holder = f"{facts.whose(self.trick.winner)} {bare(self.best)}"
        self.winners = Hand(
            card for card in Hand.in_pack_order(facts.legal) if self.trick.after(card).best == card
        )

    def threats(self, card: Card) -> Hand:
        """The cards of its suit with which the opponent still to play may beat it."""
        ruffs = suit_of(card) is not self.led
        if not self.next or (ruffs and self.facts.may_hold(self.next, self.led)):
            return Hand()
        return self.facts.above(card, self.next)

    def holds(self, card: Card) -> bool:
        """Barring a ruff that nothing has given warning of."""
        follows = suit_of(card) is self.led
        ruffed = self.next and follows and self.facts.can_ruff(self.next, self.led)
        return not ruffed and not self.threats(card)

    @property
    def partner_will_win(self) -> bool:
        """Partner's card is holding the trick, or declarer's other hand has one that can."""
        facts = self.facts
        if self.ours:
            return self.holds(self.best)
        if self.place != 2 or not facts.declaring:
            return False
        last = facts.partners(self.led)
        return bool(last) and height(last[0]) > height(self.best) and self.holds(last[0])
