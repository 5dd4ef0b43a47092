"""Why a card is marked as it is: what it does, what the better one does, and when that matters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import StatisticsError, correlation, fmean

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.expert import CONTRACT, Trial
from oversix.engine.coach.bridge.play.facts import height, suit_of
from oversix.engine.coach.bridge.play.maxims import AIMS, taught
from oversix.engine.coach.bridge.play.maxims.ruffing import ruff_high
from oversix.engine.coach.bridge.play.notes import gist, some, the
from oversix.engine.coach.comparison import Verdict
from oversix.engine.coach.maxim import exception
from oversix.engine.coach.odds import odds
from oversix.engine.seats import SEATS
from oversix.engine.words import NUMBER_WORDS, briefest, sentence

# A lie of the cards is named if it holds in most of the layouts that gain, and goes with them.
FEWEST_GAINS, MOSTLY, TELLING = 5, 0.75, 0.45


class Reasons:
    def __init__(self, trial: Trial, options: Sequence[Option]) -> None:
        self.trial, self.facts = trial, trial.facts
        self.options = {Card(option.move): option for option in options}
        self.top, self.usual = Card(options[0].move), next(iter(trial.notes))
        self.taught = {
            Card(card): rule for rule, cards in taught(self.facts.view).items() for card in cards
        }
        self.notes = dict(trial.notes)
        for card, rule in self.taught.items():
            if rule in AIMS and card in self.notes:
                self.notes[card] = replace(self.notes[card], does=AIMS[rule], brief="")

    def of(self, card: Card) -> str:
        name, verdict, does = sentence(the(card)), self.options[card].verdict, self.notes[card].does
        if len(self.options) == 1:
            return f"{name} is the only card that can be played."
        if verdict.is_poor:
            return self._poor(card)
        if card == self.top:
            return self._best()
        top, better = the(self.top), self.notes[self.top].signal or self.notes[self.top].does
        if self.top in self.facts.run(card):
            same = f"{name} takes the same tricks as {top}, since no card between them is out"
            return briefest([f"{same}. {sentence(top)} {better}.", f"{same}."])
        if verdict is Verdict.CLOSE_CALL:
            close = f"It is a close call: {top}"
            return briefest(
                [
                    f"{name} {does}. {close} {better}, and may do a little better.",
                    f"{name} {does}. {close} may do a little better.",
                ]
            )
        level = "as well as" if verdict is Verdict.BEST else "nearly as well as"
        if self.notes[card].liking < self.notes[self.top].liking - 15 or does == better:
            return f"{name} does {level} {top} here. {sentence(top)} {better}."
        return briefest([f"{name} {does}. It does {level} {top} here.", f"{name} {does}."])

    def _best(self) -> str:
        """It says what it gains where the usual card loses, and where it is a lead or a discard."""
        note, led = self.notes[self.top], self.facts.trick.suit_led
        said = f"{sentence(the(self.top))} {note.does}."
        if note.signal:
            said = f"{sentence(the(self.top))} {note.short}, and {note.signal}."
        rivals = [self.usual] if self.options[self.usual].cost else []
        if not led or self.top.suit not in (led, self.facts.trump):
            rivals += [card for card in self.notes if self.options[card].verdict.is_poor]
        if not any(option.cost for option in self.options.values()):
            return briefest([f"{said} On the deals tried, any card did as well.", said])
        if not rivals:
            return said
        gain = f"Compared with {the(rivals[0])}, it {self._gain(rivals[0])}"
        short = f"{sentence(the(self.top))} {note.short}. {gain}."
        return briefest([f"{said} {gain}{self._when(rivals[0])}.", f"{said} {gain}.", short])

    def _poor(self, card: Card) -> str:
        note, better = self.notes[card], self.notes[self.top]
        risk = note.risk if not note.rivals or self.top in note.rivals else note.otherwise
        risk = self._too_low(card) or risk
        # What is as true of the better card is not the reason.
        is_telling = risk not in ("", better.risk, better.otherwise)
        fault = risk if is_telling else self._passes_over(card) or note.does
        merit, short = better.does, better.short
        shorter = note.short if fault == note.does else gist(fault)
        if self._is_wasted(card):
            fault = shorter = risk or fault
            merit = short = f"saves {the(card)}"
        elif shorter == short or (card in self.taught and self.taught[card].words in merit):
            merit = short = ""
        gain, when = self._gain(card), self._when(card)
        if "the contract" in gain and "the contract" in merit:
            merit = short

        def said(fault: str, merit: str, when: str) -> str:
            start = exception(self.taught.get(card), f"{the(card)} {fault}")
            both = f"{merit}, and {gain}" if merit else gain
            return f"{start}. {sentence(the(self.top))} is better: it {both}{when}."

        return briefest(
            [
                said(fault, merit, when),
                said(fault, short, when),
                said(fault, merit, ""),
                said(fault, short, ""),
                said(shorter, short, when),
                said(shorter, short, ""),
            ]
        )

    def _passes_over(self, card: Card) -> str:
        """Words for a lead that has no fault of its own, beyond what it leaves undone."""
        facts, suit = self.facts, suit_of(self.top)
        if facts.trick.cards or card.suit is suit:
            return ""
        if facts.declaring:
            return f"turns to {suit_of(card).plural} when the {suit.plural} should come first"
        if facts.is_master(self.top) and not facts.is_master(card):
            return f"may give up the lead before you have taken {the(self.top)}"
        partners = [*facts.bid_by(facts.seat.partner), *facts.led_by(facts.seat.partner)[:1]]
        is_passed_over = suit in partners and card.suit not in partners
        return f"passes over partner's {suit.plural}" if is_passed_over else ""

    def _too_low(self, card: Card) -> str:
        """Words for a card that tries for the trick, but can lose where the best one cannot."""
        trick = self.facts.trick
        if not trick.cards or card.suit is not self.top.suit or trick.after(card).best != card:
            return ""
        at = Contest(self.facts)
        if self.taught.get(self.top) is ruff_high and at.next and not at.threats(card):
            return f"can be overruffed if {self.facts.who(at.next)} has no more {at.led.plural}"
        between = [each for each in at.threats(card) if height(each) < height(self.top)]
        if not (between and at.next):
            return ""
        if at.next in self.facts.seen:
            return f"can lose to {self.facts.whose(at.next)} {between[-1].label}"
        return f"can lose if {self.facts.who(at.next)} has {the(between[0])}"

    def _is_wasted(self, card: Card) -> bool:
        """It is higher than the best card of the same suit, to no purpose on this trick."""
        trick, seat = self.facts.trick, self.facts.seat
        if not trick.cards or card.suit is not self.top.suit or height(card) < height(self.top):
            return False
        overtakes = trick.winner is seat.partner and Contest(self.facts).holds(trick.best)
        return overtakes or trick.after(card).best != card

    def _gain(self, card: Card) -> str:
        """What the best card gains, as a verb and the figures that decide the mark."""
        declaring, pair = self.facts.declaring, (self.options[self.top], self.options[card])
        more, fewer = (abs((not declaring) - (each.make_chance or 0)) for each in pair)
        tricks = (pair[0].books or 0) - (pair[1].books or 0)
        if more > fewer and (CONTRACT * (more - fewer) >= tricks or tricks < 0.05):
            aim = f"{'makes' if declaring else 'beats'} the contract"
            if odds(more) == odds(fewer):
                return f"{aim} a little more often"
            same_scale = odds(more)[-5:] == odds(fewer)[-5:]
            other = odds(fewer).split()[1] if same_scale else odds(fewer).removeprefix("about ")
            return f"{aim} {odds(more)}, instead of {other}"
        if tricks > 0.95:
            return f"gains about {some(round(tricks), 'trick') if tricks > 1.5 else 'a trick'}"
        return f"gains a trick {odds(tricks)}" if tricks > 0.04 else "now and then gains a trick"

    def _when(self, card: Card) -> str:
        """The lie of the hidden cards that best tells the layouts that gain from the rest."""
        pairs = zip(self.trial.worth[self.top], self.trial.worth[card], strict=True)
        gains = [float(better > worse) for better, worse in pairs]
        if not FEWEST_GAINS <= sum(gains) <= MOSTLY * len(gains):
            return ""
        found = [(TELLING, "")]
        for words, holds in self._lies(card):
            if fmean(held for held, gain in zip(holds, gains, strict=True) if gain) >= MOSTLY:
                try:
                    found.append((correlation(holds, gains), f", mostly when {words}"))
                except StatisticsError:  # it holds in every layout
                    continue
        return max(found, key=lambda each: each[0])[1]

    def _lies(self, card: Card) -> Iterator[tuple[str, list[bool]]]:
        facts = self.facts
        suits = [s for s in Suit if s in (suit_of(card), suit_of(self.top), facts.trump)]
        for seat in (seat for seat in SEATS if seat not in facts.seen):
            hands, who = [layout[seat.place] for layout in self.trial.layouts], facts.who(seat)
            for suit in suits:
                for high in sorted(facts.unseen.of(suit), key=height)[-3:]:
                    if height(high) >= 9:
                        yield f"{who} has {the(high)}", [high in hand for hand in hands]
                lengths = [sum(each.suit is suit for each in hand) for hand in hands]
                left = " left" if any(each.suit is suit for each in facts.play.cards) else ""
                yield f"{who} has no {suit.plural}{left}", [not n for n in lengths]
                for least in range(2, max(lengths) + 1):
                    many = f"{NUMBER_WORDS[least]} or more {suit.plural}{left}"
                    yield f"{who} has {many}", [n >= least for n in lengths]
