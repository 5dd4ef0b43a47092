"""Advice on a call, straight from the system: no deals are simulated."""

from collections.abc import Iterable
from dataclasses import replace

from oversix.engine.bridge.calls import PASS, call_label
from oversix.engine.bridge.view import View
from oversix.engine.coach.advice import Advice, Option
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.meanings import Meaning
from oversix.engine.coach.bridge.rules import BLACKWOOD, LENGTH, MOST, Rule, cards_in, plural
from oversix.engine.coach.bridge.sayc.no_trumps import MINOR_RELAY, STAYMAN, TRANSFER
from oversix.engine.coach.bridge.sayc.slams import GERBER, KING_ASK
from oversix.engine.coach.bridge.spot import PARTNER
from oversix.engine.coach.bridge.valuation import SUITS, Valued
from oversix.engine.coach.comparison import Verdict
from oversix.engine.words import listed, sentence

TEMPTING = 3  # wrong calls shown unasked, besides a pass
QUESTIONS = (STAYMAN, TRANSFER, MINOR_RELAY, BLACKWOOD, GERBER, KING_ASK)
FAR = 6  # a call that misses by this much is not worth a mention
FINE_COST, LEAST_MISTAKE = 0.25, 1.0


def advise(view: View, also: Iterable[str] = ()) -> Advice:
    judge = _Judge(view)
    best = judge.best.call
    calls = dict.fromkeys(
        map(view.auction.check, (best, *judge.fine, *judge.tempting, PASS, *also))
    )
    options = sorted(map(judge.option, calls), key=lambda option: option.cost)
    return Advice(tuple(options), view, 0)


class _Judge:
    def __init__(self, view: View) -> None:
        self.auction, self.hand = view.auction, bidder.valued(view)
        self.rules = bidder.rules(view.auction)
        self.best = bidder.pick(self.rules, self.hand)
        self.at, self.fine = bidder.spot(view.auction), self._acceptable()
        right = (self.best.call, *self.fine, PASS)
        wrong = dict.fromkeys(rule.call for rule in self.rules if rule.call not in right)
        self.tempting = sorted(wrong, key=self.distance)[:TEMPTING]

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
        if meaning.call == PASS and not self.auction.bids and hand.hcp > meaning.high:
            return (
                f"With {hand.hcp} points and {_shape(hand)} shape you fall short of the rule of 20."
            )
        if meaning.call == PASS and rule is self.best and not meaning.says and self.auction.bids:
            return self._nothing_fits()
        if faults := _faults(rule, hand):
            return f"{told}. Nothing fits exactly ({faults[0]}), and this comes closest."
        if rule.rare and self.nearest(meaning.call).miss(hand):
            told = _told(meaning, "usually shows")
            return f"{told}. It also serves for this hand, with {self._facts(rule)}."
        asked = self.at.last(PARTNER)
        if not meaning.promise and asked.name in QUESTIONS:
            return f"{self._asked()}, so {told}."
        if not meaning.promise and asked.features and asked.artificial:
            return f"Partner's {_named(asked)} shows {asked.promise}. {told}."
        partner = self.at.partner
        if partner.low and meaning.low + (meaning.high < MOST) and not rule.artificial:
            between = f"{partner.low} " + (
                "or more" if partner.high == MOST else f"to {partner.high}"
            )
            return f"{told}. You have {self._facts(rule)}, opposite partner's {between}."
        return f"{told}. You have {self._facts(rule)}."

    def _nothing_fits(self) -> str:
        start = f"With {self._facts(self.best)} no bid fits, so pass."
        for call in self.tempting[:1]:
            meaning = bidder.meaning(self.auction, call)
            if self.distance(call) < FAR and (faults := self._faults(meaning)):
                return f"{start} {_told(meaning, 'would promise', briefly=True)}; {faults}."
        return start

    def _facts(self, rule: Rule) -> str:
        """What this hand holds of the things that the rule asks about."""
        hand = self.hand
        facts = [_points(rule, hand), *(cards_in(hand[suit], suit) for suit in rule.has)]
        features = [need.text for need in rule.needs if need.text and need.test(hand)]
        if not rule.has and (rule.balanced or not features):
            facts.append(f"{_shape(hand)} shape")
        return listed(facts + features)

    def _faults(self, meaning: Meaning) -> str:
        rule = self.nearest(meaning.call)
        # The range that partner hears is the one to hold the hand against.
        heard = replace(rule, low=min(rule.low, meaning.low), high=meaning.high)
        return listed(_faults(heard, self.hand)[:2])

    def _asked(self) -> str:
        asked = self.at.last(PARTNER)
        message = asked.message.partition(", and says nothing")[0]
        message = message.replace("partner's", "your").replace("asks partner", "asks you")
        return f"Partner's {_named(asked).removeprefix('a ')} {message}"

    def _left_in(self) -> str:
        if not self.auction.bids:
            return "A pass hides a hand that is worth an opening bid."
        if self.at.ours:
            return f"A pass may leave your side in {self.at.standing.label}."
        return f"A pass may let the opponents play {self.at.standing.label}."

    def _wrong(self, meaning: Meaning) -> str:
        asked, best = self.at.last(PARTNER), bidder.meaning(self.auction, self.best.call)
        if meaning.call == PASS and self.at.forced:
            if not asked.forcing:
                return "Your side is committed to game, so you may not pass below it."
            return f"{self._asked()}, so you may not pass."
        if asked.name in QUESTIONS and self.at.forced and not (meaning.says or meaning.name):
            answer = f"The answer with this hand is {call_label(best.call)}."
            return f"{self._asked()}, and {call_label(meaning.call)} ignores that. {answer}"
        if faults := self._faults(meaning):
            return f"{_told(meaning, 'promises', briefly=True)}; {faults}."
        facts, told = self._facts(self.best), _told(meaning, briefly=True)
        if best.call == PASS:
            return f"{told}. With {facts} it is better to pass."
        if meaning.call == PASS:
            return f"{self._left_in()} With {facts}, the call is {_named(best)}."
        if (best.call, meaning.call) == ("1H", "1S") and self.hand["H"] == self.hand["S"] == 4:
            return "With four cards in each major, bid 1♥ first: it leaves room to find either fit."
        return f"{told}, but with {facts} the call that tells partner most is {_named(best)}."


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
        return f"a {meaning.name or label}".lower()
    if label in meaning.name:
        return meaning.name
    return f"{label} ({meaning.name})" if meaning.name else label


def _told(meaning: Meaning, verb: str = "shows", *, briefly: bool = False) -> str:
    subject = sentence(_named(meaning))
    if not meaning.promise:
        return f"{subject} {meaning.message or 'has nothing to add'}"
    message = "" if briefly or not meaning.message else f"; it {meaning.message}"
    return f"{subject} {verb} {meaning.promise}{message}"


def _shape(hand: Valued) -> str:
    return "–".join(map(str, hand.pattern))


def _points(rule: Rule, hand: Valued, noun: bool = True) -> str:
    points = rule.points(hand)
    counted = f"{points} point{'' if points == 1 else 's'}" if noun else str(points)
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
    if rule.balanced and not hand.balanced:
        held.append(f"{_shape(hand)} shape")
    if not rule.low <= rule.points(hand) <= rule.high:
        held.insert(0, _points(rule, hand, noun=bool(held)))
    lacks = [need.lack for need in rule.needs if not need.test(hand)]
    # Which suit to bid first is beside the point when the hand does not fit at all.
    return [f"you have {listed(held)}"] if held else lacks
