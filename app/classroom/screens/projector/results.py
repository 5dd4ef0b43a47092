"""How one deal went at every desk. Like the other slides, it is given no pupil's name."""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from oversix.app.classroom.items import Item
from oversix.app.classroom.screens.projector.slides import Slide
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.app.classroom.whole_hands.report import Report
from oversix.engine.bridge.comparing import matchpoints
from oversix.engine.words import counted, figure
from oversix.widgets.controls import aside, heading, note
from oversix.widgets.felt.replay import replay
from oversix.widgets.sheet import sheet_row

MOST_ROWS, MOST_SLIPS = 6, 2


def _table(reports: Sequence[Report], side: str) -> h.Element:
    """The commonest results, the best first. "Beats" counts a tie as half, as at pairs."""
    counts = Counter((report.points, report.result) for report in reports)
    shown = sorted(counts, key=lambda each: (-counts[each], -each[0], each[1]))[:MOST_ROWS]
    scores = [report.points for report in reports]

    def beats(points: int) -> str:
        others = len(scores) - 1
        return f"{(matchpoints(points, scores) - 0.5) / others:.0%}" if others else "–"

    rows = [
        sheet_row(result, figure(points, signed=True), counts[points, result], beats(points))
        for points, result in sorted(shown, reverse=True)
    ]
    if rest := len(reports) - sum(counts[each] for each in shown):
        rows.append(sheet_row("Other results", "", rest, ""))
    head = h.tr[[h.th(scope="col")[name] for name in ("Result", side, "Pupils", "Beats")]]
    return h.table(".o6-sheet.o6-results")[h.thead[head], h.tbody[rows]]


def results(item: Item, kicker: str, answers: Sequence[str]) -> Slide:
    question, reports = item.ask(), list(map(Report.read, answers))
    assert isinstance(question, WholeHand)
    cards = h.div(".o6-cards-up")[replay(question.start, -1, question.seat)]
    if not reports:
        return cards, [heading(kicker, question.board), aside("Nobody finished this hand.")]
    slips = Counter(slip[:3] for report in reports for slip in report.slips)
    talk = [
        f"{when}: {counted(count, 'pupil')} chose {chose}, where {better} was better."
        for (when, chose, better), count in slips.most_common(MOST_SLIPS)
    ]
    sound = f"{sum(report.right for report in reports)} of {len(reports)} played it soundly"
    if waiting := sum(bool(report.to_mark) for report in reports):
        talk, sound = [], f"The coach is still marking {counted(waiting, 'hand')}"
    return cards, [
        heading(" · ".join(filter(None, (kicker, question.board))), ""),
        _table(reports, "–".join(question.seat.side)),
        note(*talk, item.note, title=sound, kind="answer"),
    ]
