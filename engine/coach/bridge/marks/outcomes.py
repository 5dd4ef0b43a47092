"""How a call turned out on the deals that it was tried on, in figures and in a player's words."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from oversix.engine.coach.comparison import Estimate
from oversix.engine.coach.odds import odds

USUAL = 0.75  # a call leads to a contract when it ends there on this share of the deals


class Outcome(NamedTuple):
    contract: str  # its label, or empty when all pass
    ours: bool
    made: bool
    points: int  # for the caller's side


class Trial(NamedTuple):
    """A call beside the system's own, deal by deal."""

    tried: Sequence[Outcome]
    usual: Sequence[Outcome]

    @property
    def loss(self) -> Estimate:
        return Estimate.of_gap(*([each.points for each in row] for row in (self.usual, self.tried)))

    def words(self, call: str, usual_call: str, fine: bool) -> str:
        loss = self.loss.mean
        level = fine and not (loss < 0 and Estimate(-loss, self.loss.error).is_clear)
        way = "less" if loss > 0 else "more"
        scores = f"about {max(10, round(abs(loss), -1)):.0f} points a deal {way} than"
        compared = f"scores {'about as well as' if level else scores} {usual_call}"
        start, own = f"on {len(self.tried)} deals that fit the bidding", _fate(self.tried)
        if own.startswith(f"{call} "):
            return f"{start}, {own}, and {compared}"
        facts = own or _fate(self.usual)
        return f"{start}, {f'{facts}, and ' if facts else ''}{call} {compared}"


def _fate(outcomes: Sequence[Outcome]) -> str:
    """Such as "4♠ makes about 6 times in 10", when the call nearly always ends in one contract."""
    ((label, ours), count), *_ = Counter(each[:2] for each in outcomes).most_common()
    if count < USUAL * len(outcomes) or not label:
        return ""
    made = fmean(each.made for each in outcomes if each[:2] == (label, ours))
    return f"{'' if ours else 'their '}{label} makes {odds(made)}"
