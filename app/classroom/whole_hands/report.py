"""What is kept of a hand that a pupil has played. It is stored as their answer."""

import json
from typing import NamedTuple

from oversix.exercises.records.model import BEFORE_MARK


class Slip(NamedTuple):
    """One decision that could have been better."""

    when: str  # such as "Trick 3"
    chose: str
    better: str
    why: str
    costly: bool  # any teacher would correct it


class Report(NamedTuple):
    result: str  # such as "4♠ by South, 10 tricks"
    points: int  # to the pupil's side
    decisions: int = 0  # that mattered
    credit: float = 0.0
    slips: tuple[Slip, ...] = ()
    to_mark: str = ""  # every move, until the coach has been over them

    @property
    def right(self) -> bool:
        return not (self.to_mark or any(slip.costly for slip in self.slips))

    def __str__(self) -> str:
        return self.result + BEFORE_MARK + json.dumps(self[1:], ensure_ascii=False)

    @classmethod
    def read(cls, answer: str) -> "Report":
        result, _, rest = answer.partition(BEFORE_MARK)
        points, decisions, credit, slips, *to_mark = json.loads(rest)
        return cls(result, points, decisions, credit, tuple(Slip(*s) for s in slips), *to_mark)
