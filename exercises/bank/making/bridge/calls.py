"""Bridge calls, from auctions that any book on the system would bid the same way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import ClassVar

from oversix.engine import coach
from oversix.engine.bridge import Deal, View
from oversix.engine.bridge.calls import PASS, Bid
from oversix.engine.coach import Advice
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.call_maxims import is_taught
from oversix.engine.coach.bridge.marks.advice import matters_of_judgement
from oversix.engine.coach.bridge.rules import Rule, strain_of
from oversix.engine.coach.bridge.spot import ME, PARTNER
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS
from oversix.engine.position import Phase
from oversix.exercises.bank.making.deals import CLUB, bridge_deal, turns
from oversix.exercises.bank.making.judgement import UNFIT, Judgement, is_right
from oversix.exercises.bridge.meanings import is_own_agreement
from oversix.exercises.questions.decision import skill_of
from oversix.exercises.study.skills import LEVELS

MOST_SPOKEN = 3  # calls other than passes; the books have little to say after that
EVERYDAY = ("", "Single raise", "Overcall")  # the names of calls that need no learning
FIRST_CONVENTIONS = (
    "Limit raise",
    "Stayman",
    "Strong 2♣",
    "Takeout double",
    "Transfer",
    "Waiting bid",
    "Weak two",
)
PRE_EMPTS = ("Pre-empt", "Weak jump overcall", "Weak two")
SOUND_PRE_EMPT, NEARLY_OPENS, NEAR_SLAM = 7, 11, 29  # points; the last in both hands
TEMPTED, TEMPTED_TO_RESPOND = 8, 3  # points; with fewer, a pass is no question


def textbook_rule(view: View) -> Rule | None:
    """The rule for this hand's call, if it is a written one and no judgement comes into it."""
    rules, hand = bidder.rules(view.auction), bidder.valued(view)
    rule = bidder.pick(rules, hand)
    first = next((each for each in rules if not (each.rare or each.miss(hand))), None)
    if rule.rare or first is None or first.call != rule.call or not rule.fits(hand):
        return None
    return None if rule.general and rule.call != PASS else rule


def situation(view: View) -> str | None:
    """Which chapter of the book this is."""
    at, spoken = bidder.spot(view.auction), _spoken(view)
    if not spoken:
        return f"seat {len(view.auction.calls) + 1}"
    opening = _kind(at.opening)
    if not at.theirs:
        if len(spoken) == 1:
            return f"partner's {opening}"
        return f"{'opener' if at.opener == ME else 'responder'} after {opening}"
    if at.mine or at.opening.level > 1 + (len(spoken) == 1) or opening == "2♣" or len(spoken) > 2:
        return None
    if len(spoken) == 1:
        return "balancing" if at.last_chance else f"over their {opening}"
    unusual = any(said.artificial or said.name in PRE_EMPTS for said in at.said)
    if unusual or not at.partners or not at.opening.trump:
        return None
    if at.opener == PARTNER:
        return "they come in"
    return "partner overcalls" if at.ours else "partner doubles"


def _spoken(view: View) -> list[str]:
    return [call for call in view.auction.calls if call != PASS]


def _kind(opening: Bid) -> str:
    if opening.trump is None:
        return "no trumps"
    if opening.level == 1:
        return "major" if opening.strain in "SH" else "minor"
    return "2♣" if opening == "2C" else "pre-empt"


def _rivals(view: View, rule: Rule) -> list[Rule]:
    return [r for r in bidder.rules(view.auction) if r.call != rule.call and not r.rare]


def _is_a_matter_of_taste(view: View, rule: Rule) -> bool:
    at, hand, strain = bidder.spot(view.auction), bidder.valued(view), strain_of(rule.call)
    if rule.name == "Waiting bid":
        return hand.hcp >= TEMPTED
    if rule.name == "Positive response":
        return strain == "NT" and hand.longest() > 4
    if rule.name in PRE_EMPTS:
        return hand.hcp < SOUND_PRE_EMPT or len(at.said) == 3
    if rule.call == PASS and not at.partners:
        return hand.longest() > 5  # few players wait for a perfect suit
    if at.theirs and rule.call != PASS and not (at.forced or rule.firm):
        return min(hand.hcp + 1, rule.points(hand)) <= rule.low  # a bare minimum may keep quiet
    if not at.mine:
        return False
    # Partner may have passed already, or there may be a slam, or the suit too poor to jump in.
    passed = len(at.by(PARTNER)) > len(at.partners)
    poor = strain in SUITS and rule.has.get(strain, 0) > 5 and not hand.is_good(strain)
    flat = hand.pattern[0] == 4 and hand.pattern[1] == 3 and rule.call in ("1H", "1S")
    return passed or poor or flat or hand.hcp + at.partner.low >= NEAR_SLAM or rule.call == "4NT"


def is_arguable(view: View, rule: Rule) -> bool:
    """Good players might well choose another call that the system would mark wrong."""
    hand, strain = bidder.valued(view), strain_of(rule.call)
    if _is_a_matter_of_taste(view, rule):
        return True
    if not view.auction.bids:
        return False
    for rival in _rivals(view, rule):
        if rival.miss(hand) == 1 and not (rule.firm or rival.firm):
            return True
        if rival.miss(hand) or rival.call == PASS:
            continue
        # Where two calls fit, the books agree only on conventions and on majors before minors.
        major_first = (
            strain in MAJORS and rule.call[0] < "4" and strain_of(rival.call) not in MAJORS
        )
        up_the_line = rule.call == "1H" and rival.call == "1S"
        if not (rule.artificial or rule.optional or major_first or up_the_line):
            return True
    return False


def snags(view: View, rule: Rule) -> int:
    """How many things make this call hard to find; the worst count double."""
    at, hand, strain = bidder.spot(view.auction), bidder.valued(view), strain_of(rule.call)
    rivals, natural_suit = _rivals(view, rule), strain not in ("", "NT") and not rule.artificial
    jump = int(rule.call[0]) - at.level(strain) if strain and rule.call != "3NT" else 0
    to_learn = 1 if rule.name in FIRST_CONVENTIONS else 2
    count = min(jump, 1) if rule.name in EVERYDAY else to_learn
    # These have the points and the length, and only some finer point is against them.
    nearly = [
        r for r in rivals if strain_of(r.call) != strain and not replace(r, needs=()).miss(hand)
    ]
    count += strain != "NT" and any(hand[s] >= 4 for r in nearly for s in r.has if s != strain)
    count += natural_suit and hand[strain] < hand.longest() and not at.partner[strain]
    count += natural_suit and hand[strain] == 3 and not at.partner[strain]
    count += 2 * any(rival.firm and rival.miss(hand) == 1 for rival in rivals)
    count += rule.call == PASS and hand.hcp >= NEARLY_OPENS
    count += bool(at.theirs) and at.last_chance
    return count + (len(_spoken(view)) == MOST_SPOKEN and bool(at.partners[-1].artificial))


class _Calls(Judgement[View]):
    effort = 1.0  # as when a learner asks, so that the mark is the same either way
    vague = ("Nothing fits exactly", "nothing to add")
    most_spoken = MOST_SPOKEN
    rests_on: tuple[int, int, int]  # the last lesson that each level may draw on

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            for deal in turns(bridge_deal(random), Phase.AUCTION):
                assert deal.actor
                view = deal.view(deal.actor)
                if len(_spoken(view)) > self.most_spoken or not textbook_rule(view):
                    break
                if skill_of(view) == self.skill:
                    yield deal

    def about(self, view: View, answer: str) -> Iterable[str]:
        rule, chapter, hand = textbook_rule(view), situation(view), bidder.valued(view)
        if not (rule and chapter) or is_arguable(view, rule):
            return
        least = TEMPTED_TO_RESPOND if bidder.spot(view.auction).partners else TEMPTED
        if answer == PASS and hand.with_length < least:
            return
        yield f"situation: {chapter}"
        yield f"auction: {' '.join([*_spoken(view), answer])}"
        if rule.name:
            yield f"name: {rule.name}"

    def grade(self, view: View, effort: float, seed: int) -> Advice:
        # Only the last grading is worth the solver's time. What is not stored needs no solver.
        close = matters_of_judgement(view) if effort >= self.effort else [CLUB.choose(view)]
        return coach.advise(view, seed, also=close)

    def lures(self, view: View) -> Iterable[str]:
        return ()  # the system's advice names the tempting calls

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        """By its snags, but no earlier than the lessons have taught this very call."""
        rule = textbook_rule(view)
        levels = LEVELS[min(2, snags(view, rule)) :] if rule else ()
        if is_own_agreement(view, usual):
            return levels
        return tuple(n for n in levels if is_taught(view, usual, self.rests_on[n - 1]))

    def level(self, view: View, advice: Advice) -> int:
        right = sum(map(is_right, advice))
        if right == len(advice) or any(words in advice[0].reason for words in self.vague):
            return UNFIT
        # Only the harder hands may have more than one call that is right.
        return next((n for n in self.likely_levels(view, advice[0].move) if n >= right), UNFIT)


class Opening(_Calls):
    skill, most_spoken, rests_on = "opening", 0, (5, 5, 5)
    shares: ClassVar = {"answer": 0.17, "situation": 0.44, "name": 0.27}


_SPREAD = {"answer": 0.27, "situation": 0.6, "name": 0.27, "auction": 0.14}


class Responding(_Calls):
    skill, most_spoken, rests_on = "responding", 1, (6, 6, 13)
    shares: ClassVar = _SPREAD


class Rebidding(_Calls):
    skill, rests_on = "rebidding", (6, 6, 13)
    shares: ClassVar = _SPREAD | {"situation: opener after 2♣": 0.1}


class Competing(_Calls):
    skill, most_spoken, rests_on = "competing", 2, (7, 7, 14)
    shares: ClassVar = _SPREAD | {"situation": 0.44, "answer: X": 0.37, "name": 0.4}
