"""Where a call stands: the system's own, a sound alternative, a near thing or a mistake."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import DOUBLE, PASS, Bid
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.marks import styles
from oversix.engine.coach.bridge.rules import (
    CARD,
    FEATURE,
    GAME,
    LENGTH,
    Force,
    Rule,
    game_in,
    plural,
    strain_of,
)
from oversix.engine.coach.bridge.sayc.controls import CONTROL
from oversix.engine.coach.bridge.sayc.no_trumps import STAYMAN, TRANSFER
from oversix.engine.coach.bridge.sayc.openings import STRONG_TWO
from oversix.engine.coach.bridge.sayc.overcalls import TAKEOUT
from oversix.engine.coach.bridge.sayc.responses import NEGATIVE
from oversix.engine.coach.bridge.sayc.slams import ACE_ASKS
from oversix.engine.coach.bridge.spot import ME, PARTNER
from oversix.engine.coach.bridge.unlisted import points_for
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued

NEAR = 2  # points out, for a call that is only doubtful
IN_REACH = 3  # points short, for a game or slam that is worth trying on the solver
# Every book has these come before whatever else the hand would fit.
FIRST_THINGS = (STAYMAN, TRANSFER, STRONG_TWO)
BY_LENGTH = "many players add a point for each card past the fourth in a suit"


class Ground(Enum):
    """Why a call stands where it does."""

    SYSTEM = auto()  # it is the system's own
    CHOICE = auto()  # the system allows it too, perhaps by valuing the hand a point differently
    STYLE = auto()  # other sound players choose it
    CONVENTION = auto()  # it would be right with a convention that is switched off
    JUDGEMENT = auto()  # only trying it on deals can tell
    NEAR = auto()
    FAR = auto()


@dataclass(frozen=True)
class Standing:
    ground: Ground
    rule: Rule
    gap: int = 0  # how far the hand is from the rule, in points
    note: str = ""  # the excuse for a stretch, or the convention's name


class Judge:
    def __init__(self, auction: Auction, hand: Valued) -> None:
        self.auction, self.hand = auction, hand
        self.at, self.rules = bidder.spot(auction), bidder.rules(auction)
        self.best = bidder.pick(self.rules, hand)

    def standing(self, call: str) -> Standing:
        if call == self.best.call:
            return Standing(Ground.SYSTEM, self.best)
        if sound := self.choices.get(call) or self._styles.get(call):
            return sound
        rule = self.nearest(call)
        gap = rule.miss(self.hand)
        if self._is_as_true(rule):
            return Standing(Ground.CHOICE, rule)
        if name := self._convention_for(call):
            return Standing(Ground.CONVENTION, rule, gap, name)
        if (short := self._judgement(rule)) is not None:
            return Standing(Ground.JUDGEMENT, rule, short)
        return Standing(Ground.NEAR if self._is_near(rule) else Ground.FAR, rule, gap)

    def nearest(self, call: str) -> Rule:
        rules = bidder.rules_for(self.auction, call)
        return min([r for r in rules if not r.rare] or rules, key=lambda rule: rule.miss(self.hand))

    def is_listed(self, call: str) -> bool:
        return any(rule.call == call for rule in self.rules)

    @cached_property
    def choices(self) -> dict[str, Standing]:
        """The system's own options, and hands a point off that deserve it."""
        hand, best = self.hand, self.best
        place = self.rules.index(best)
        options = [rule for rule in self.rules[:place] if rule.optional and not rule.miss(hand)]
        if best.optional:
            options += [r for r in self.rules[place:] if r.call != best.call and r.fits(hand)][:1]
        found = {rule.call: Standing(Ground.CHOICE, rule) for rule in options}
        for stretch, excuse in self._stretches():
            rule = bidder.pick(self.rules, hand, stretch)
            twice = excuse == BY_LENGTH and rule.count
            makeshift = rule.rare and rule.fits(hand)
            if rule.fits(hand, stretch) and not (rule.firm or best.firm or twice or makeshift):
                found.setdefault(rule.call, Standing(Ground.CHOICE, rule, abs(stretch), excuse))
        if best.name in ACE_ASKS and not self.at.has_said(CONTROL):
            # The asking can wait, while the bidding is sure to go on or partner is the strong one.
            rule = bidder.pick([r for r in self.rules if r.name not in ACE_ASKS], hand)
            captain = self.at.partner.low > hand.hcp + 8 and not self.at.partner.limited
            if rule.fits(hand) and (rule.force >= Force.ROUND or captain):
                found.setdefault(rule.call, Standing(Ground.CHOICE, rule))
        found.pop(best.call, None)
        return found

    def _stretches(self) -> list[tuple[int, str]]:
        """The mainstream reasons to count a hand as more or less than its points."""
        at, hand = self.at, self.hand
        long = [suit for suit in SUITS if hand[suit] >= 5 and hand.is_good(suit)]
        bare = any(
            ranks in ("K", "Q", "J") or (ranks[:1] in "QJ" and len(ranks) == 2)
            for ranks in hand.ranks.values()
        )
        asked = at.last(PARTNER).force is Force.INVITES and at.me.low < hand.hcp < at.me.high
        fit = any(at.partner[suit] and hand[suit] + at.partner[suit] > 8 for suit in SUITS)
        points = self.best.points(hand)
        length = hand.with_length - hand.hcp if max(at.me.fewest) < 6 else 0
        less = f"some players add less for {'length' if self.best.count == LENGTH else 'shape'}"
        reasons = [
            (1, long and f"your good {plural(long[0])} are worth one more"),
            (1, hand.count("T") >= 3 and "your tens are worth one more"),
            (1, hand.count("A") >= 3 and "your aces are worth one more"),
            (1, fit and "a ninth trump is worth one more"),
            (1, length and BY_LENGTH),
            (2, length > 1 and BY_LENGTH),
            (-1, hand.pattern == (4, 3, 3, 3) and "so flat a hand is worth one less"),
            (-1, not hand.count("A") and hand.hcp >= 8 and "a hand with no ace is worth one less"),
            (-1, bare and at.auction.bids and "an honour in a short suit may be worth less"),
            (-1, points > hand.hcp + 1 and less),
            (-2, points > hand.hcp + 2 and at.last(ME).name == TAKEOUT and less),
            *(
                (way, asked and "in the middle of your range either answer will do")
                for way in (1, -1)
            ),
        ]
        return [(stretch, excuse) for stretch, excuse in reasons if isinstance(excuse, str)]

    @cached_property
    def _styles(self) -> dict[str, Standing]:
        legal = self.auction.legal_calls()
        fitting = (rule for rule in styles.rules(self.at, self.best) if rule.fits(self.hand))
        found = {r.call: Standing(Ground.STYLE, r) for r in fitting if r.call in legal}
        return {call: each for call, each in found.items() if not self.nearest(call).needless}

    @property
    def sound(self) -> list[str]:
        """The alternatives that are worth showing unasked."""
        return [call for call in (*self.choices, *self._styles) if call != self.best.call]

    def _is_as_true(self, rule: Rule) -> bool:
        """The hand has all that the call promises, and no book has another call come first."""
        if rule.miss(self.hand) or rule.rare or rule.call == PASS or not self.is_listed(rule.call):
            return False
        # Where no book has a rule, only a call that keeps the bidding open can do no harm.
        if rule.general and (rule.force < Force.ROUND or not rule.fits(self.hand)):
            return False
        return not self._comes_second(rule)

    def _skips_a_convention(self, rule: Rule) -> bool:
        """A six-card major needs no search for a fit."""
        strain = strain_of(rule.call)
        return self.best.name in FIRST_THINGS and not (strain in MAJORS and self.hand[strain] > 5)

    def _comes_second(self, rule: Rule) -> bool:
        best, strain = self.best, strain_of(rule.call)
        if best.name in FIRST_THINGS:
            return self._skips_a_convention(rule)
        if best.firm or self.at.asked:
            # Responder may always show a suit on the way to no trumps.
            return self.at.asked or bool(self.at.mine) or rule.force < Force.ROUND
        if best.name == NEGATIVE and best.has.keys() & set(MAJORS):
            return strain not in MAJORS
        # Having started toward slam, a hand needs a reason to stop short.
        if self.at.last(PARTNER).name == CONTROL or self.at.last(ME).name in ACE_ASKS:
            return rule.force < Force.ROUND and rule.call[0] < "6"
        if self.at.last(ME).name == STAYMAN and rule.call == "3NT" and best.call in ("4H", "4S"):
            return self.hand.pattern[3] < 3
        if rule.force is Force.GAME and (best.force is Force.GAME or self.at.mine):
            return False
        major = strain_of(best.call) in MAJORS and not best.artificial and best.call[0] < "4"
        raised = major and self.at.partner[best.call[1]] >= 4
        if raised and strain != best.call[1]:
            return rule.force < Force.ROUND or best.force is Force.NONE
        up_the_line = (best.call, rule.call) == ("1H", "1S")
        return up_the_line or (
            major and best.call[0] == "1" and strain not in MAJORS and rule.call != "1D"
        )

    @cached_property
    def _with_more(self) -> dict[str, "Judge"]:
        """The same position with each convention that is off switched on, by its name."""
        system = self.auction.system
        return {
            each.choices[True].words: Judge(
                replace(self.auction, system=system.with_choices({name: True})), self.hand
            )
            for name, each in system.described().items()
            if getattr(system, name) is False
        }

    def _convention_for(self, call: str) -> str:
        """One that gives this call, or partner's last, a meaning that makes it right."""
        for name, other in self._with_more.items():
            if call != other.best.call and call not in other.choices:
                continue
            if other.at.last(PARTNER).name != self.at.last(PARTNER).name:
                return name
            there, here = (bidder.meaning(each.auction, call) for each in (other, self))
            if call != PASS and (there.name, there.features) != (here.name, here.features):
                return name
        return ""

    def _judgement(self, rule: Rule) -> int | None:
        """How many points out a call that places the contract is, if near enough to try."""
        at, said = self.at, bidder.meaning(self.auction, rule.call)
        if said.artificial or said.forcing or rule.needless or (rule.call == PASS and at.forced):
            return None
        if not at.partners or at.asked or self._skips_a_convention(rule):
            return None
        # The first answer to an opening of one in a suit describes the hand, and decides nothing.
        describes = not at.theirs or (at.opener == PARTNER and self._comes_second(rule))
        if describes and not (at.mine or at.partner.limited):
            return None
        # With the points for game in high cards, risking a part-score is no matter of judgement.
        sure = self.hand.hcp + at.partner.low >= GAME and not (at.theirs or at.carried)
        if sure and (said.force is Force.INVITES or (rule.call == PASS and not at.at_game)):
            return None
        gap = rule.miss(self.hand)
        gaps = [gap] if self.is_listed(rule.call) and gap <= NEAR else []
        if isinstance(said.call, Bid) and self._may_place(said.call):
            suit, partner = said.call.strain, at.partner
            points = max(self.hand.with_length, self.hand.with_fit(suit) if suit in SUITS else 0)
            short = points_for(said.call) - points - min(partner.high, partner.low + 1)
            gaps += [max(0, short)] if short <= IN_REACH - (suit == "NT") else []
        return min(gaps, default=None)

    def _may_place(self, bid: Bid) -> bool:
        """It is a game or a slam that could be played, and the decision is not partner's."""
        at, hand, suit = self.at, self.hand, bid.strain
        if bid != game_in(suit) and bid.level < 6:
            return False
        # Shape that the bidding has not shown may be worth another call.
        told = at.me.limited and (suit == "NT" or hand.with_fit(suit) <= at.me.high + 1)
        if at.ours and told and not (at.last(PARTNER).force or at.forced):
            return False
        if suit == "NT":
            ruffs = at.agreed in MAJORS and hand[at.agreed] > 2 and hand.pattern[3] < 3
            return (bid.level > 5 or not ruffs) and all(map(hand.stops, at.their_suits))
        repeated = sum(strain_of(each.call) == suit for each in at.partners) > 1
        return hand[suit] + max(1, at.partner[suit]) >= 8 - (hand[suit] > 5 or repeated)

    def _is_near(self, rule: Rule) -> bool:
        hand, best = self.hand, self.best
        if not self.is_listed(rule.call) or self.at.asked or rule.needless:
            return False
        gap = rule.miss(hand)
        if not gap and rule.call == PASS:
            return best.points(hand) - best.low <= CARD
        if not gap:
            later = best.firm and bool(self.at.partners)
            return later or DOUBLE in (rule.call, best.call) or not self._comes_second(rule)
        # A suit or a stopper that is not quite good enough, with all else in order.
        if gap == FEATURE and not replace(
            rule, needs=tuple(n for n in rule.needs if not n.text)
        ).miss(hand):
            return True
        # The first bid of each partner is learnt by heart, and has less leeway.
        first = not (self.at.mine or self.at.theirs)
        if first and rule.call == PASS:
            return gap == 1 and not self.at.partners and hand.hcp < 13
        return gap <= NEAR - (first or rule.firm or best.firm)
