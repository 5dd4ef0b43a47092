"""Declarer on lead: count sure tricks, then find the rest by ruff, long suit or finesse."""

from dataclasses import replace

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play.facts import TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.notes import Note, bare, some, the
from oversix.engine.coach.bridge.play.suits import Combination, Lead, Way
from oversix.engine.words import NUMBER_WORDS


class Plan:
    def __init__(self, facts: Facts) -> None:
        self.facts, self.far = facts, facts.seat.partner
        self.suits = {suit: Combination(facts, suit) for suit in Suit}
        self.sure = sum(suit.sure for suit in self.suits.values())
        self.trumps_out = facts.trumps_against
        near, far = len(facts.trumps(facts.seat)), len(facts.trumps(self.far))
        # Only ruffs in the hand with fewer trumps add tricks.
        self.ruffer = (
            self.far if far < near or (far == near and self.far is facts.dummy) else facts.seat
        )
        self.spare_trumps = min(near, far)
        self.drawing = bool(facts.trump and self.trumps_out) and self._should_draw()

    def _should_draw(self) -> bool:
        assert self.facts.trump
        trumps = self.suits[self.facts.trump]
        if len(self.trumps_out) == 1 and not trumps.tops:
            return False
        return trumps.length >= trumps.rounds + (not trumps.tops)

    def ruffs(self, suit: Suit) -> int:
        """Losers of this suit that the short trump hand could ruff."""
        combination = self.suits[suit]
        short = len(self.facts.may_hold(self.ruffer, suit))
        if suit is self.facts.trump or short > 2 or combination.runs:
            return 0
        return min(self.spare_trumps, combination.length - max(short, combination.tops))

    @property
    def _left_to_ruff(self) -> int:
        trump = self.facts.trump
        return self.spare_trumps - self.suits[trump].rounds if trump else 0

    @property
    def trumps_would_run_out(self) -> bool:
        """Drawing trumps would leave too few for the ruffs that there are to take."""
        wanted = sum(map(self.ruffs, Suit))
        return wanted > 0 and self._left_to_ruff < min(wanted, 2)

    @property
    def ruffs_first(self) -> bool:
        """And the contract needs them."""
        if not self.trumps_would_run_out:
            return False
        likely = sum(max(suit.sure, suit.likely) for suit in self.suits.values())
        return likely + max(self._left_to_ruff, 0) <= self.facts.wanted

    def note(self, card: Card) -> Note:
        suit = self.suits[suit_of(card)]
        lead = suit.lead()
        note = self._trump(suit, lead) if suit.suit is self.facts.trump else self._side(suit, lead)
        if lead.card in self.facts.run(card):
            return replace(note, liking=note.liking - (card != lead.card))
        other, liking = self._other(card, suit, lead), note.liking - 40 - height(card) / 10
        general = self._trumps_left if self.drawing and suit.suit is not self.facts.trump else ""
        if suit.suit is self.facts.trump:
            general = self._spends_trumps(suit)
        wins = any(map(self.facts.is_master, (card, *suit.far)))
        if not (general or wins or self.facts.can_ruff(self.far, suit.suit)):
            general = self._loses_the_lead(suit)
        if not general and self.facts.is_master(card):
            general = f"takes a {suit.suit.singular} trick that could wait"
        elif not general and height(card) >= TEN:
            general = other.risk
        elif not general:
            general = self._spends_the_entry(suit)
        return replace(other, liking=liking, rivals=suit.near, otherwise=general)

    @property
    def _trumps_left(self) -> str:
        return f"leaves the defenders {some(len(self.trumps_out), 'trump')} to ruff with"

    def _loses_the_lead(self, suit: Combination) -> str:
        """With a suit that the defenders could then run, if there is one."""
        others = [each for each in self.suits.values() if each is not suit and len(each.out) > 2]
        bare_suits = [each for each in others if not each.likely and not self.facts.trump]
        said = f"can lose the lead to {the(suit.out[0])}"
        widest = max(bare_suits, key=lambda each: len(each.out), default=None)
        return f"{said} with no sure stopper in {widest.suit.plural}" if widest else said

    def _spends_the_entry(self, suit: Combination) -> str:
        if self.facts.can_ruff(self.far, suit.suit) or not suit.far:
            return ""
        top = f"{self.facts.whose(self.far)} {bare(suit.far[0])}"
        if len(suit.far) > 1 and not self.facts.is_master(suit.far[1]):
            return f"uses up {top} early, or else risks the trick"
        return f"uses up {top} early"

    def _spends_trumps(self, suit: Combination) -> str:
        """What is wrong with any lead of a trump, if anything is."""
        if not self.trumps_out:
            return "spends trumps when the defenders have none left to draw"
        if len(self.trumps_out) == 1 and not suit.tops:
            return f"spends your trumps on {the(self.trumps_out)}, which will win a trick anyway"
        ruffs, who = [side.plural for side in Suit if self.ruffs(side)], self.facts.who(self.ruffer)
        return f"uses up a trump that {who} could ruff {ruffs[0]} with" if ruffs else ""

    def _how(self, suit: Combination, lead: Lead) -> str:
        facts, key = self.facts, f"{self.facts.whose(self.far)} {bare(lead.key)}"
        missing, left = facts.above(lead.key), facts.who(facts.seat.left)
        if lead.way is Way.FINESSE:
            honours = [c for c in suit.far if height(c) >= height(lead.key)]
            either = the(missing) if len(missing) == 1 else f"{the(missing[0])} or {missing[1].pip}"
            toward = f"{facts.whose(self.far)} {bare(honours)}"
            return f"leads toward {toward}, a finesse that gains when {left} has {either}"
        if lead.way is Way.RUN:
            return f"takes the finesse, trapping {the(missing)} if {left} has it"
        if lead.way is Way.DRIVE:
            return f"starts to force out {the(missing)}"
        if lead.way is Way.CROSS:
            unblocks = len(suit.far) < len(suit.near) and suit.tops > 1
            short = ", high cards from the short hand first" if unblocks else ""
            return f"goes over to {key}{short}"
        if lead.way is Way.CASH:
            if len(suit.near) < len(suit.far) and suit.tops > 1 and suit.out:
                return "takes a top card from the short hand first"
            return f"cashes a {suit.suit.singular} winner"
        return f"gives up a round of {suit.suit.plural} while {the(suit.out[0])} is still out"

    def _trump(self, suit: Combination, lead: Lead) -> Note:
        out = len(self.trumps_out)
        risk = self._spends_trumps(suit)
        if not out:
            does = "cashes a trump, so that the defenders must discard"
            if lead.way is Way.CROSS:
                does = self._how(suit, lead)
            brief = "" if lead.way is Way.CROSS else "makes the defenders discard"
            return Note(max(8, self._crossing(lead) - 2), does, risk, brief=brief)
        does = f"draws trumps while the defenders still hold {NUMBER_WORDS[out]}"
        if lead.way not in (Way.CASH, Way.CONCEDE):
            does = f"draws trumps ({NUMBER_WORDS[out]} still out) and {self._how(suit, lead)}"
        liking = 70.0 if self.drawing else 12.0
        if honour := suit.better_from_far:
            liking, risk = liking - 8, self._wrong_hand(honour)
        return Note(liking, does, risk, brief="draws trumps")

    def _wrong_hand(self, honour: Card) -> str:
        suit, facts = suit_of(honour), self.facts
        honours = [card for card in facts.mine(suit) if height(card) >= height(honour)]
        return f"leads {suit.plural} from this side when they are better led toward {the(honours)}"

    def _crossing(self, lead: Lead) -> float:
        """How much it is worth to reach the other hand with this lead."""
        if lead.way is not Way.CROSS:
            return 0
        wants = [
            67 if suit.suit is self.facts.trump and self.drawing else 48
            for suit in self.suits.values()
            if suit.suit is not suit_of(lead.card)
            and (
                suit.better_from_far
                or (not suit.near and suit.likely and suit.suit is not self.facts.trump)
            )
        ]
        return max(wants, default=0)

    def _side(self, suit: Combination, lead: Lead) -> Note:
        facts, name, how = self.facts, suit.suit, self._how(suit, lead)
        winner = lead.way in (Way.CASH, Way.CROSS)
        if facts.can_ruff(self.far, name) and not (winner and (suit.runs or not self.trumps_out)):
            ruff = self._ruff(suit)
            throws = f"{how}, on which {facts.who(self.far)} can discard"
            brief = f"lets {facts.who(self.far)} discard"
            return replace(ruff, does=throws, risk="", brief=brief) if winner else ruff
        ruffers = [s for s in (facts.seat.left, facts.seat.right) if facts.can_ruff(s, name)]
        if ruffers:
            risk = f"can be ruffed by {ruffers[0].label}, who has no {name.plural} left"
            return Note(5, how, risk)
        risk = self._risk(suit, lead)
        if self.ruffs(name) and (short := facts.may_hold(self.ruffer, name)):
            where = f"{facts.who(self.ruffer)}, which has only {NUMBER_WORDS[len(short)]}"
            does = f"{how}, on the way to ruffing {name.plural} in {where}"
            brief = f"prepares to ruff {name.plural} in {facts.who(self.ruffer)}"
            return Note(76 - len(short) if self.ruffs_first else 46, does, risk, brief=brief)
        enough = self.sure >= facts.wanted > 0
        if winner and enough and not self.drawing and (suit.runs or not facts.trump):
            tops = some(min(self.sure, facts.tricks_left), "trick")
            does = f"{how}: you have {tops} in top cards and need {NUMBER_WORDS[facts.wanted]}"
            liking = 60 + 5 * suit.runs + (len(suit.near) < len(suit.far))
            return Note(liking, does, risk, brief="starts cashing the tricks that you need")
        gain = suit.likely - suit.sure + (lead.way in (Way.FINESSE, Way.RUN)) / 2
        if gain > 0 and not suit.better_from_far:
            brief = f"plays for the {name.singular} finesse"
            if lead.way not in (Way.FINESSE, Way.RUN):
                brief = f"starts setting up the {name.plural}"
                more = "more tricks" if gain > 1 else "another trick"
                how += f", to set up {more} from your side's {some(len(suit.ours), name.singular)}"
            return Note(48 + 3 * gain + len(suit.ours) / 10, how, risk, brief=brief)
        if crossing := self._crossing(lead):
            does = f"{how}, so that the next lead comes from {facts.who(self.far)}"
            return Note(crossing, does, risk, brief=f"puts the lead in {facts.who(self.far)}")
        if suit.better_from_far:
            return Note(15, how, risk)
        return Note((40 if suit.runs else 28) if winner else 20, how, risk)

    def _risk(self, suit: Combination, lead: Lead) -> str:
        facts, name = self.facts, suit.suit
        if honour := suit.better_from_far:
            return self._wrong_hand(honour)
        if self.drawing and name is not facts.trump:
            return self._trumps_left
        if lead.way in (Way.FINESSE, Way.RUN):
            right = facts.who(facts.seat.right)
            return f"takes a finesse that loses if {right} has {the(facts.above(lead.key)[0])}"
        if lead.way is Way.CROSS and sum(map(facts.is_master, suit.far)) == 1:
            return f"uses up {the(lead.key)}, an entry to {facts.who(self.far)}, too soon"
        if lead.way in (Way.CASH, Way.CROSS):
            if suit.out and not suit.runs:
                theirs = the(suit.out[0])
                return f"spends a top {name.singular} while the defenders still hold {theirs}"
            return f"takes a {name.singular} trick that could wait"
        if suit.out and not suit.tops:
            return self._loses_the_lead(suit)
        return ""

    def _ruff(self, suit: Combination) -> Note:
        facts, where, name = self.facts, self.facts.who(self.far), suit.suit
        does = f"can be ruffed in {where}, which has no {name.plural}"
        behind = facts.seat.right
        if facts.can_ruff(behind, name) and facts.above(facts.trumps(self.far)[0], behind):
            risk = f"risks an overruff, as {behind.label} is out of {name.plural} too"
            return Note(25, does, risk)
        if self.far is self.ruffer or len(facts.trumps(self.far)) == len(facts.trumps(facts.seat)):
            liking = 80 if self.ruffs_first or not self.drawing else 66
            return Note(
                liking,
                f"{does}, for an extra trump trick",
                self._trumps_left if self.drawing else "",
            )
        liking = 74 if self.ruffs_first else 35
        risk = f"has to be ruffed with one of {facts.whose(self.far)} long trumps"
        return Note(liking, does, risk)

    def _other(self, card: Card, suit: Combination, lead: Lead) -> Note:
        """A card of the suit that is not the usual one to lead."""
        facts, name = self.facts, suit.suit
        if facts.can_ruff(self.far, name) and not facts.is_master(card):
            does = f"can be ruffed in {facts.who(self.far)}, which has no {name.plural}"
            return Note(0, does, f"may cost {facts.who(self.far)} a trump to win the trick")
        if facts.is_master(card):
            draws = name is facts.trump and suit.out
            does = "draws a round of trumps" if draws else f"cashes a {name.singular} winner"
            if lead.way is Way.CROSS and len(suit.far) < len(suit.near):
                risk = f"is a top card from the long hand, which can block the {name.plural}"
                return Note(0, does, risk)
            missing = facts.above(lead.key)
            risk = f"plays for {the(missing[0])} to drop instead of finessing" if missing else ""
            return Note(0, does, risk)
        if suit.far and facts.is_master(suit.far[0]) and height(card) < TEN:
            return Note(0, f"leads toward {facts.whose(self.far)} {bare(suit.far[0])}")
        if suit.far and facts.is_master(suit.far[0]):
            does = f"leads an honour toward {facts.whose(self.far)} {bare(suit.far[0])}"
            return Note(0, does, f"is an honour that {the(facts.above(card)[-1])} can cover")
        if height(card) >= TEN:
            top = the(facts.above(card)[-1])
            does = f"tries to force out {top}"
            return Note(0, does, f"is an honour that {top} can cover, with little gained")
        if facts.is_master(suit.near[0]):
            does = f"ducks a round of {name.plural}, keeping {the(suit.near[0])} for later"
            risk = f"can lose a trick that {the(suit.near[0])} would win"
            return Note(0, does, risk)
        does = f"leads a low {name.singular}"
        return Note(0, does, f"lets the defenders win a {name.singular} trick cheaply")
