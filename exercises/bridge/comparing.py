"""Questions on comparing duplicate scores: IMPs and matchpoints."""

from collections.abc import Iterator, Sequence

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.bridge import Rules
from oversix.engine.bridge.comparing import IMP_SCALE, Band, imps, matchpoints
from oversix.engine.games import BRIDGE
from oversix.engine.words import counted, figure, listed
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.scoring import ScoreQuestion, Wrong
from oversix.exercises.records.slips import Slip
from oversix.widgets.controls import more
from oversix.widgets.panel import Press
from oversix.widgets.sheet import result_card, sheet_row

DUPLICATE = Rules(scoring="duplicate")


def _signed(points: int) -> str:
    return figure(points, signed=True)


def _span(band: Band) -> str:
    return f"{band.low} to {band.high}" if band.high else f"{band.low} or more"


class Imps(ScoreQuestion):
    """Your score and your team-mates', each as that pair sees it: `Imps(620, -170)`."""

    game, rules = BRIDGE, DUPLICATE
    idea = "Your team-mates held the other side's cards. Add the two scores, then use the scale."
    legend = "Who gains?"
    unit = "IMPs"

    def __init__(self, ours: int, team_mates: int, *, hint: str | bool = False) -> None:
        super().__init__("A team match, with duplicate scoring. What is this board worth?", hint)
        self.ways, self._ours, self._mates = {"+": "Our team", "-": "Their team"}, ours, team_mates

    @property
    def truth(self) -> int:
        return imps(self._ours + self._mates)

    def scene(self, answer: str | None, press: Press) -> h.Node:
        mates = f"Your team-mates, sitting the other way, scored {_signed(self._mates)}"
        return result_card(_signed(self._ours), "your score", [mates])

    def printed(self) -> h.Node:
        steps = h.div(".scale")[[h.div[f"{low}: ", h.b[won]] for low, _, won in IMP_SCALE]]
        return [super().printed(), h.small["The fewest points for each IMP"], steps]

    def controls(self, answer: str | None, press: Press) -> h.Node:
        rows = [sheet_row(_span(band), band.imps) for band in IMP_SCALE]
        head = h.thead[h.tr[h.th(scope="col")["Points"], h.th(scope="col")["IMPs"]]]
        scale = more("The IMP scale", h.table(".o6-sheet")[head, h.tbody[rows]])
        return [scale, super().controls(answer, press)]

    def in_words(self, total: int) -> str:
        to = "us" if total > 0 else "them"
        return f"{counted(abs(total), 'IMP')} to {to}" if total else "No swing"

    def slips(self) -> Iterator[Wrong]:
        ours, mates, add = self._ours, self._mates, "Both scores are your team's, so add them."
        yield Wrong(imps(ours - mates), Slip.SUBTRACTED_YOUR_TEAM_MATES_SCORE, add)
        yield Wrong(imps(ours), Slip.LEFT_OUT_THE_OTHER_TABLE, "Only the two together count.")
        yield Wrong(ours + mates, Slip.GAVE_THE_POINTS_NOT_THE_IMPS, "Now use the scale.")

    def working(self, answer: str) -> h.Node:
        net, band = self._ours + self._mates, IMP_SCALE[abs(self.truth)]
        both = f"{_signed(self._ours)} and {_signed(self._mates)} come to {_signed(net)}."
        return h.p[f"{both} On the scale, {_span(band)} is {counted(band.imps, 'IMP')}."]

    def given(self) -> str:
        return f"You scored {_signed(self._ours)}, and your team-mates {_signed(self._mates)}"


def _halves(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


class Matchpoints(OneOf):
    """Your score against the others who held your cards: `Matchpoints(450, [420, 450, -50])`."""

    game, rules = BRIDGE, DUPLICATE
    topic, about = "scoring", (Part.SCORING,)
    idea = "You get one for each pair that you beat, and a half for each tie. Size doesn't matter."

    def __init__(self, ours: int, others: Sequence[int], *, hint: str | bool = False) -> None:
        prompt = "A pairs game, with duplicate scoring. How many matchpoints do you get?"
        super().__init__(prompt, hint)
        self._ours = ours
        self._rivals = f"The other pairs with your cards scored {listed(map(_signed, others))}"
        self.labels = [_halves(half / 2) for half in range(2 * len(others) + 1)]
        self.right = _halves(matchpoints(ours, others))
        beaten, tied = sum(ours > other for other in others), others.count(ours)
        self.why = (
            f"You beat {counted(beaten, 'pair')} at one each and tied with {tied} at a half: "
            f"{self.right} out of {len(others)}."
        )

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return result_card(_signed(self._ours), "your score", [self._rivals])

    def given(self) -> str:
        return f"You scored {_signed(self._ours)}. {self._rivals}"
