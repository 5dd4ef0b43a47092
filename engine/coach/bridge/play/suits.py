"""How declarer handles one suit: its sure tricks, what more it may yield, and the card to lead."""

from dataclasses import dataclass
from enum import Enum, auto

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.bridge.play.facts import JACK, TEN, Facts, height


class Way(Enum):
    CASH = auto()
    CROSS = auto()  # low to a winner opposite
    FINESSE = auto()  # low toward an honour opposite
    RUN = auto()  # lead an honour, and let it ride unless it is covered
    DRIVE = auto()  # force out a higher card with one of a sequence
    CONCEDE = auto()


@dataclass(frozen=True)
class Lead:
    card: Card
    way: Way
    key: Card  # the card that is meant to do the work


class Combination:
    """One suit in declarer's two hands; `near` is the hand that is to play."""

    def __init__(self, facts: Facts, suit: Suit) -> None:
        self.facts, self.suit = facts, suit
        self.near, self.far, self.out = facts.mine(suit), facts.partners(suit), facts.against(suit)
        self.ours = Hand.in_pack_order((*self.near, *self.far))
        self.length = max(len(self.near), len(self.far))
        self.tops = min(self.length, sum(map(facts.is_master, self.ours)))
        # The rounds that it takes to exhaust the opponents on a usual break.
        split = all(facts.may_hold(seat, suit) for seat in (facts.seat.left, facts.seat.right))
        self.rounds = len(self.out) // 2 + 1 if split and len(self.out) > 2 else len(self.out)
        self.sure = self.length if self.tops >= len(self.out) else self.tops

    @property
    def likely(self) -> int:
        """The tricks to be had once the opponents have taken theirs."""
        theirs, tricks = list(self.out[: self.rounds]), 0
        for card in self.ours[: self.length]:
            if theirs and height(theirs[0]) > height(card):
                theirs.pop(0)
            else:
                tricks += 1
                theirs = theirs[:-1]
        return tricks

    @property
    def runs(self) -> bool:
        """Its top cards should bring down all the rest."""
        return self.tops >= min(self.length, self.rounds)

    def finesse_card(self, hand: Hand, over: Hand) -> Card | None:
        """The card of this hand to try when the opponents' `over` may lie in front of it."""
        facts = self.facts
        if self.runs or (self.tops >= 2 and len(self.out) <= 4 and self.rounds < len(self.out)):
            return None
        for card in hand:
            missing = facts.above(card)
            if missing and len(missing) <= 2 and height(card) >= TEN and set(missing) <= set(over):
                better = [c for c in self.ours if height(c) > height(missing[-1])]
                backed = any(c in hand for c in better)
                supported = len(missing) == 1 or backed or height(card) > JACK
                if supported and len(better) < self.length:
                    return [c for c in hand if facts.above(c) == missing][-1]
        return None

    def equals(self, card: Card) -> Hand:
        """Our cards, in either hand, that lose to just the same ones."""
        return Hand(c for c in self.ours if self.facts.above(c) == self.facts.above(card))

    @property
    def better_from_far(self) -> Card | None:
        """An honour here that should be led toward, not away from."""
        over = self.facts.may_hold(self.facts.seat.right, self.suit)
        card = self.finesse_card(self.near, over) if self.far and len(self.near) > 1 else None
        if not card:
            return None
        equals = len(self.equals(card))
        worth_it = (self.tops or equals < 3) and (self.facts.is_master(self.near[0]) or equals == 1)
        return card if worth_it else None

    def lead(self) -> Lead:
        facts, near, far = self.facts, self.near, self.far
        top, low = near[0], near[-1]
        over = facts.may_hold(facts.seat.left, self.suit)
        missing = facts.above(top)
        trapped = len(missing) == 1 and missing[0] in over
        master_opposite = far and facts.is_master(far[0])
        can_ride = master_opposite and len(far) > 1 and len(self.equals(top)) > 1
        if trapped and can_ride and not self.runs:
            return Lead(top, Way.RUN, top)
        key = self.finesse_card(far, over) if len(far) > 1 else None
        if key and height(low) < height(key):
            if facts.is_master(top) and len(near) > 1 and master_opposite:
                return Lead(top, Way.CASH, top)
            if self.tops or len(self.equals(key)) < 3:
                return Lead(low, Way.FINESSE, key)
        # High cards from the short hand first, so that the suit is not blocked.
        far_first = not facts.is_master(top) or len(far) < len(near)
        if master_opposite and height(low) < height(far[0]) and far_first:
            return Lead(low, Way.CROSS, far[0])
        if facts.is_master(top):
            return Lead(top, Way.CASH, top)
        best = self.ours[0]
        can_outlast = len(facts.above(best)) < self.length
        if len(self.equals(best)) > 1 and height(best) >= TEN and can_outlast:
            equals = self.equals(best)
            if top in equals and (len(near) <= len(far) or not far or far[0] not in equals):
                return Lead(top, Way.DRIVE, top)
            return Lead(low, Way.DRIVE, far[0])
        return Lead(low, Way.CONCEDE, low)
