"""Advice on a call, straight from the system: no deals are simulated."""

from collections.abc import Iterable
from dataclasses import replace

from oversix.engine.bridge.calls import PASS, call_label
from oversix.engine.bridge.view import View
from oversix.engine.coach.advice import Advice, Option
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.meanings import Meaning
from oversix.engine.coach.bridge.rules import LENGTH, Rule, cards_in, plural
from oversix.engine.coach.bridge.spot import PARTNER
from oversix.engine.coach.bridge.valuation import SUITS, Valued
from oversix.engine.coach.comparison import Verdict
from oversix.engine.words import listed

TEMPTING = 3  # wrong calls shown unasked, besides a pass
FINE_COST, LEAST_MISTAKE = 0.25, 1.0


def advise(view: View, also: Iterable[str] = ()) -> Advice:
    judge = _Judge(view)
    best = judge.best.call
    wrong = [rule.call for rule in judge.rules if rule.call not in (best, *judge.fine)]
    tempting = sorted(dict.fromkeys(wrong), key=judge.distance)[:TEMPTING]
    calls = dict.fromkeys(map(view.auction.check, (best, *judge.fine, *tempting, PASS, *also)))
    options = sorted(map(judge.option, calls), key=lambda option: option.cost)
    return Advice(tuple(options), view, 0)


class _Judge:
    def __init__(self, view: View) -> None:
        self.auction, self.hand = view.auction, bidder.valued(view)
        self.rules = bidder.rules(view.auction)
        self.best = bidder.pick(self.rules, self.hand)
        self.fine = self._acceptable()

    def _acceptable(self) -> dict[str, tuple[Rule, str]]:
        """Matters of style, and hands a point off that deserve it, each with its excuse."""
        hand, best = self.hand, self.best
        place = self.rules.index(best)
        styles = [rule for rule in self.rules[:place] if rule.optional and not rule.miss(hand)]
        if best.optional:
            styles += [r for r in self.rules[place:] if r.call != best.call and r.fits(hand)][:1]
        fine = {rule.call: (rule, "") for rule in styles}
        for stretch, excuse in _stretches(hand):
            rule = bidder.pick(self.rules, hand, stretch)
            if rule.fits(hand, stretch) and not (rule.firm or best.firm):
                fine.setdefault(rule.call, (rule, excuse))
        fine.pop(best.call, None)
        return fine

    def nearest(self, call: str) -> Rule:
        rules = bidder.rules_for(self.auction, call)
        return min([r for r in rules if not r.rare] or rules, key=lambda rule: rule.miss(self.hand))

    def distance(self, call: str) -> float:
        """How wrong a call is. Of two that miss alike, the higher does more harm."""
        return self.nearest(call).miss(self.hand) + (int(call[0]) if call[0].isdigit() else 2) / 2

    def option(self, call: str) -> Option:
        meaning = bidder.meaning(self.auction, call)
        if call == self.best.call:
            verdict, cost, reason = Verdict.BEST, 0.0, self._right(meaning, self.best)
        elif call in self.fine:
            verdict, cost, reason = Verdict.FINE, FINE_COST, self._right(meaning, *self.fine[call])
        else:
            cost = round(LEAST_MISTAKE + self.distance(call) / 10, 2)
            verdict, reason = Verdict.MISTAKE, self._wrong(meaning)
        return Option(
            move=call,
            label=call_label(call),
            value=0.0 - cost,
            error=0.0,
            cost=cost,
            cost_error=0.0,
            verdict=verdict,
            reason=reason,
            points=0.0,
            win_chance=0.0,
        )

    def _right(self, meaning: Meaning, rule: Rule, excuse: str = "") -> str:
        hand, told = self.hand, _told(meaning)
        if excuse:
            return f"{told}. You have {_points(rule, hand)}, but {excuse}."
        if faults := _faults(rule, hand):
            return f"{told}. Nothing fits exactly ({faults[0]}), and this comes closest."
        facts = [_points(rule, hand), *(cards_in(hand[suit], suit) for suit in rule.has)]
        facts += [need.text for need in rule.needs if need.text and rule.rare]
        if not rule.has and (meaning.call != PASS or rule.most):
            facts.append(f"{_shape(hand)} shape")
        usual = self.nearest(meaning.call)
        if rule.rare and usual.miss(hand):
            if meaning.call == PASS and not self.auction.bids:
                return f"With {facts[0]} and {_shape(hand)} shape you fall short of the rule of 20."
            told = _told(meaning, "usually shows")
            return f"{told}. It also serves for this hand, with {listed(facts)}."
        return f"{told}. You have {listed(facts)}."

    def _wrong(self, meaning: Meaning) -> str:
        at, best = bidder.spot(self.auction), bidder.meaning(self.auction, self.best.call)
        if meaning.call == PASS and at.forced:
            asked = at.last(PARTNER)
            if not asked.forcing:
                return "Your side is committed to game, so you may not pass below it."
            return f"Partner's {_named(asked)} {asked.message}, so you may not pass."
        rule = self.nearest(meaning.call)
        # The promise as partner hears it is the one to hold the hand against.
        heard = replace(rule, low=meaning.low, high=meaning.high)
        if faults := _faults(heard, self.hand):
            return f"{_told(meaning, 'promises', briefly=True)}; {listed(faults[:2])}."
        if best.call == PASS:
            better = f"With {_points(self.best, self.hand)} and {_shape(self.hand)} shape"
            return f"{_told(meaning, briefly=True)}. {better} it is better to pass."
        better = _told(best, briefly=True)
        if meaning.call == PASS:
            return f"A pass leaves too much unsaid. {better}, which fits this hand."
        return (
            f"{_told(meaning, briefly=True)}, but there is a better call for this hand. {better}."
        )


def _stretches(hand: Valued) -> Iterable[tuple[int, str]]:
    if long := [suit for suit in SUITS if hand[suit] >= 5 and hand.is_good(suit)]:
        yield 1, f"your good {plural(long[0])} are worth one more"
    elif hand.count("T") >= 3:
        yield 1, "your tens are worth one more"
    if hand.pattern == (4, 3, 3, 3):
        yield -1, "so flat a hand is worth one less"
    elif not hand.count("A") and hand.hcp >= 8:
        yield -1, "a hand with no ace is worth one less"


def _named(meaning: Meaning) -> str:
    label = call_label(meaning.call)
    if not meaning.call[0].isdigit():
        return meaning.name.lower() or label.lower()
    return f"{label} ({meaning.name})" if meaning.name and label not in meaning.name else label


def _told(meaning: Meaning, verb: str = "shows", *, briefly: bool = False) -> str:
    subject = _named(meaning) if meaning.call[0].isdigit() else f"A {_named(meaning)}"
    if not meaning.promise:
        return f"{subject} {meaning.message or 'has nothing to add'}"
    message = "" if briefly or not meaning.message else f"; it {meaning.message}"
    return f"{subject} {verb} {meaning.promise}{message}"


def _shape(hand: Valued) -> str:
    return "–".join(map(str, hand.pattern))


def _points(rule: Rule, hand: Valued, noun: bool = True) -> str:
    points = rule.points(hand)
    counted = f"{points} point{'s' * (points != 1)}" if noun else str(points)
    if points == hand.hcp:
        return counted
    return f"{counted} counting {'length' if rule.count == LENGTH else 'shape'}"


def _faults(rule: Rule, hand: Valued) -> list[str]:
    """Each way in which the hand breaks the rule's promise."""
    held = [
        f"only {cards_in(hand[s], s)}".replace("only no", "no")
        for s, n in rule.has.items()
        if hand[s] < n
    ]
    held += [cards_in(hand[suit], suit) for suit, most in rule.most.items() if hand[suit] > most]
    if not rule.low <= rule.points(hand) <= rule.high:
        held.insert(0, _points(rule, hand, noun=bool(held)))
    if rule.balanced and not hand.balanced:
        held.append(f"{_shape(hand)} shape")
    lacks = [need.lack for need in rule.needs if not need.test(hand)]
    # Which suit to bid first is beside the point when the hand does not fit at all.
    return [f"you have {listed(held)}"] if held else lacks
