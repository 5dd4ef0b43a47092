"""What a finished auction comes to: a mark for each call, and the fate of the contract."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.methods import Scoring
from oversix.engine.coach import Verdict, jobs
from oversix.engine.coach.odds import odds
from oversix.engine.seats import Seat
from oversix.engine.words import counted
from oversix.exercises.bridge.auctions.dealing import bid_on, is_routine
from oversix.exercises.bridge.questions import Decide
from oversix.exercises.questions.asking import Attempt
from oversix.exercises.questions.positions import YOU

LAYOUTS = 30
LIKELY, UNLIKELY = 0.6, 0.4  # the chances beyond which the other result is called luck


class Marked(NamedTuple):
    """One of the learner's calls."""

    attempt: Attempt
    verdict: Verdict | None  # None for a poor call that an earlier one may have led to
    counts: bool  # toward the learner's record
    best: str  # the coach's own call

    @property
    def is_slip(self) -> bool:
        return bool(self.verdict and self.verdict.is_poor)


class Fate(NamedTuple):
    """Of one contract, with best play by all four."""

    deal: bridge.Deal
    here: int  # declarer's tricks as the cards lie
    elsewhere: Sequence[int]  # and on other layouts of the opponents' cards

    @property
    def needed(self) -> int:
        assert self.deal.goal
        return self.deal.goal.needed

    @property
    def ours(self) -> bool:
        return self.deal.declarer in (YOU, YOU.partner)

    @property
    def chance(self) -> float:
        return fmean(tricks >= self.needed for tricks in self.elsewhere)

    @property
    def usually(self) -> str:
        name = f"{'' if self.ours else 'Their '}{self.deal.declared}"
        typical = counted(median_low(self.elsewhere), "trick")
        return (
            f"{name} {_makes(self.chance)}. It needs {self.needed}, and typically takes {typical}."
        )

    @property
    def this_time(self) -> str:
        extra, total = self.here - self.needed, self.deal.score_with(self.here).total
        over = f"makes with {counted(extra, 'overtrick')}" if extra else "just makes"
        to = "you" if (total > 0) == self.ours else "them"
        honours = self.deal.honours and self.deal.scoring is not Scoring.DUPLICATE
        points = f", for {abs(total):,} to {to}" if total else ", for no score"
        points += " once honours are counted" if honours else ""
        return f"As the cards lie, it {f'goes down {-extra}' if extra < 0 else over}{points}."

    @property
    def luck(self) -> str:
        made = self.here >= self.needed
        if self.chance > UNLIKELY if made else self.chance < LIKELY:
            return ""
        return f"That is {'good' if made == self.ours else 'bad'} luck, and changes no mark."


class Fates(NamedTuple):
    """Each is None if all four passed."""

    yours: Fate | None
    computers: Fate | None


class Review(NamedTuple):
    deal: bridge.Deal
    marks: dict[int, Marked]  # by the call's place in the auction
    computers: bridge.Deal  # had it sat in the learner's seat

    @property
    def slip(self) -> Marked | None:
        return next((each for each in self.marks.values() if each.is_slip), None)


def _makes(chance: float) -> str:
    said = odds(chance)
    return f"{said} makes" if said.startswith("hardly") else f"makes {said}"


def marks(start: bridge.Deal, calls: Sequence[str]) -> Iterator[tuple[int, Marked]]:
    """Each on what the learner could see. After a slip, a call can earn a mark but not lose one."""
    deal, slipped = start, False
    for call in calls:
        if deal.actor is YOU:
            question = Decide(deal)
            advice, option = question.judged(call)
            verdict = option.verdict
            attempt = Attempt(question, answer=call, mark=question.mark(call))
            excused = slipped and verdict.is_poor
            routine = call == PASS and verdict is Verdict.BEST and is_routine(question.view)
            counts = not (excused or routine)
            marked = Marked(attempt, None if excused else verdict, counts, advice[0].move)
            yield len(deal.auction.calls), marked
            slipped |= verdict.is_poor
        deal = deal.apply(call)


def _declared(deal: bridge.Deal) -> tuple[str | None, Seat] | None:
    return (deal.contract.bid.trump, deal.declarer) if deal.contract and deal.declarer else None


def review(start: bridge.Deal, calls: Sequence[str], *, competing: bool) -> Review:
    """It needs the solver only for a call that is a matter of judgement."""
    computers = bid_on(start, competing=competing, for_you=True)
    return Review(start.after(calls), dict(marks(start, calls)), computers)


def fates(found: Review) -> Fates:
    """Slow. Both contracts are tried on the same layouts."""
    deals = found.deal, found.computers
    contracts = list(filter(None, map(_declared, deals)))
    taken = jobs.run("try_bridge_contracts", found.deal, YOU, contracts, LAYOUTS)

    def fate(deal: bridge.Deal) -> Fate | None:
        tricks = taken.get(_declared(deal))
        return Fate(deal, tricks[0], tricks[1:]) if tricks else None

    return Fates(*map(fate, deals))
