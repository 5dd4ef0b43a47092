"""Why a call is right or wrong, in this hand's own points and cards."""

from dataclasses import replace

from oversix.engine.bridge.calls import PASS, Bid, call_label
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.marks.judge import Ground, Judge, Standing
from oversix.engine.coach.bridge.marks.outcomes import Trial
from oversix.engine.coach.bridge.meanings import Meaning, Shown
from oversix.engine.coach.bridge.rules import LENGTH, MOST, Rule, cards_in, is_bid
from oversix.engine.coach.bridge.spot import PARTNER
from oversix.engine.coach.bridge.unlisted import points_for
from oversix.engine.coach.bridge.valuation import Valued
from oversix.engine.coach.comparison import Verdict
from oversix.engine.words import listed, sentence

FAR = 6  # a call that misses by this much is not worth a mention
LONGEST = 38  # words


class Reasons:
    def __init__(self, judge: Judge) -> None:
        self.auction, self.at, self.hand = judge.auction, judge.at, judge.hand
        self.best, self.nearest, self.is_listed = judge.best, judge.nearest, judge.is_listed
        right = (self.best.call, *judge.sound, PASS)
        others = dict.fromkeys(rule.call for rule in judge.rules if rule.call not in right)
        self.tempting = sorted(others, key=self.distance)

    def distance(self, call: str) -> float:
        """How wrong a call is. Of two that miss alike, the higher does more harm."""
        return self.nearest(call).miss(self.hand) + (int(call[0]) if is_bid(call) else 2) / 2

    def reason(self, call: str, standing: Standing, verdict: Verdict, trial: Trial | None) -> str:
        meaning, ours = bidder.meaning(self.auction, call), _called(self.best.call)
        if trial:
            fine = verdict is Verdict.FINE
            return self._tried(meaning, trial.words(_called(call), ours, fine), fine)
        if standing.ground is Ground.STYLE:
            facts = self._facts(standing.rule)
            return f"With {facts}, many good players choose {_called(call)} rather than {ours}."
        if standing.ground is Ground.CONVENTION:
            named = self.is_listed(call) and not standing.rule.general and meaning.promise
            return (
                f"{call_label(call)} would be right with {standing.note}, which this table does "
                f"not play. {f'Here it shows {meaning.promise}. ' if named else ''}"
                f"The call is {ours}."
            )
        if verdict in (Verdict.BEST, Verdict.FINE):
            return self._right(meaning, standing.rule, standing.note)
        return self._wrong(meaning)

    def _tried(self, meaning: Meaning, evidence: str, fine: bool) -> str:
        if self.is_listed(meaning.call) and meaning.promise and (faults := self._faults(meaning)):
            told = f"{_told(meaning, 'promises', briefly=True)}; {faults}."
            whole = f"{told} {f'Still, {evidence}' if fine else sentence(evidence)}."
            if len(whole.split()) <= LONGEST:
                return whole
        return f"A matter of judgement: {evidence}." if fine else f"{sentence(evidence)}."

    def _right(self, meaning: Meaning, rule: Rule, excuse: str = "") -> str:
        hand, told = self.hand, _told(meaning)
        if excuse:
            counted = rule if rule.miss(hand) else self.best
            return f"{told}. You have {_points(counted, hand)}, but {excuse}."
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
        if not meaning.promise and self.at.asked:
            return f"{self._asked()}, so {told}."
        if not meaning.promise and asked.features and asked.artificial:
            return f"Partner's {_named(asked)} shows {asked.promise}. {told}."
        partner, ranged = self.at.partner, meaning.low or meaning.high < MOST
        if meaning.features and not (ranged or rule.has):
            return f"{told}."
        facts = self._facts(rule, meaning.features)
        if partner.low and ranged and not rule.artificial:
            return f"{told}. You have {facts}, opposite partner's {_range(partner)}."
        return f"{told}. You have {facts}."

    def _nothing_fits(self) -> str:
        start = f"With {self._facts(self.best)} no bid fits, so pass."
        for call in self.tempting[:1]:
            meaning = bidder.meaning(self.auction, call)
            if self.distance(call) < FAR and (faults := self._faults(meaning)):
                return f"{start} {_told(meaning, 'would promise', briefly=True)}; {faults}."
        return start

    def _facts(self, rule: Rule, said: tuple[str, ...] = ()) -> str:
        """What this hand holds of the things that the rule asks about, less those just said."""
        hand = self.hand
        facts = [_points(rule, hand), *(cards_in(hand[suit], suit) for suit in rule.has)]
        features = [need.text for need in rule.needs if need.text and need.test(hand)]
        if not rule.has and (rule.balanced or not features):
            facts.append(f"{_shape(hand)} shape")
        return listed(facts + [feature for feature in features if feature not in said])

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

    def _too_high(self, call: str) -> str:
        hand, partner = self.hand, self.at.partner
        if not (isinstance(call, Bid) and self.at.partners and call.level > 2):
            return ""
        if hand.with_length + min(partner.high, partner.low + 3) >= points_for(call):
            return ""
        return (
            f"{call.label} takes about {points_for(call)} points between you. You have "
            f"{hand.hcp}, and partner has shown {_range(partner)}."
        )

    def _wrong(self, meaning: Meaning) -> str:
        asked, best = self.at.last(PARTNER), bidder.meaning(self.auction, self.best.call)
        if meaning.call == PASS and self.at.forced:
            if not asked.forcing:
                return "Your side is committed to game, so you may not pass below it."
            return f"{self._asked()}, so you may not pass."
        if self.at.asked and not self.is_listed(meaning.call):
            answer = f"The answer with this hand is {call_label(best.call)}."
            return f"{self._asked()}, and {call_label(meaning.call)} ignores that. {answer}"
        if (rule := self.nearest(meaning.call)).needless:
            return f"{sentence(rule.needs[0].lack)}."
        if not self.is_listed(meaning.call) and (short := self._too_high(meaning.call)):
            return short
        exact = self.best.firm and self.best.balanced and meaning.call[0] == "1"
        if exact and not replace(rule, needs=()).miss(self.hand):
            return f"With {self._facts(self.best)}, {_named(best)} describes the hand in one bid."
        if faults := self._faults(meaning):
            return f"{_told(meaning, 'promises', briefly=True)}; {faults}."
        facts, told = self._facts(self.best), _told(meaning, briefly=True)
        if best.call == PASS:
            return f"{told}. With {facts} it is better to pass."
        if meaning.call == PASS:
            return f"{self._left_in()} With {facts}, the call is {_named(best)}."
        if (best.call, meaning.call) == ("1H", "1S") and self.hand["H"] == self.hand["S"] == 4:
            return "With four cards in each major, bid 1♥ first: it leaves room to find either fit."
        start = f"{call_label(meaning.call)} fits this hand" if meaning.promise else told
        return f"{start}, but with {facts} the call that tells partner most is {_named(best)}."


def _named(meaning: Meaning) -> str:
    label = call_label(meaning.call)
    if not is_bid(meaning.call):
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


def _range(shown: Shown) -> str:
    if shown.low == shown.high:
        return str(shown.low)
    return f"{shown.low} or more" if shown.high == MOST else f"{shown.low} to {shown.high}"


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


def _called(call: str) -> str:
    return Bid(call).label if is_bid(call) else f"a {call_label(call).lower()}"
