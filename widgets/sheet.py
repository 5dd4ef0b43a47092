"""The working of one score, and the sheet for a whole game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import htpy as h

from oversix.engine import bridge, whist
from oversix.engine.bridge.scoring import BridgeScore
from oversix.engine.games import BRIDGE, WHIST, Match
from oversix.engine.score import Line, Score
from oversix.engine.seats import Side
from oversix.engine.words import figure
from oversix.widgets.controls import felt, pad
from oversix.widgets.panel import Panel

Names = Mapping[Side, str] | None  # what to call each side, if not by its seats


def _name(side: Side, names: Names) -> str:
    return (names or {}).get(side) or side.label


def result_card(contract: str, by: str, facts: list[str]) -> h.Element:
    """A result as the table would announce it, before it is scored."""
    return felt(
        h.p(".o6-plaque")[contract, h.small[by]], h.ul(".o6-facts")[[h.li[f] for f in facts]]
    )


def working(score: Score, *, seated: bool = False) -> h.Element:
    """Line by line, as the side that won the auction sees it. `seated` names who scores."""
    total = "Total"
    if isinstance(score, BridgeScore) and score.total:
        total = "To declarer's side" if score.total > 0 else "To the defenders"
    # A bridge penalty is written as the other side's points, so it needs no minus signs.
    sign = -1 if total == "To the defenders" else 1
    if seated and score.total:
        total = f"To {(score.side if sign > 0 else score.side.other).label}"
    return h.table(".o6-sheet", data_key="working")[
        h.caption[score.summary],
        h.tbody[
            [
                h.tr[h.th(scope="row")[line.label], h.td[figure(sign * line.points)]]
                for line in score.lines
            ]
        ],
        h.tfoot[h.tr[h.th(scope="row")[total], h.td[figure(sign * score.total)]]],
    ]


def _row(what: h.Node, points: list[int], *, signed: bool = False) -> h.Element:
    cells = [h.td[figure(each, signed=signed) if each else "–"] for each in points]
    return h.tr[h.th(scope="row")[what], cells]


def written_sheet(match: Match, rows: list[str], totals: list[int] | None, noun: str) -> h.Element:
    """Results with no scores yet, or with the bidding side's `totals` as somebody wrote them."""
    lines = []
    for number, text in enumerate(rows):
        what: h.Node = [h.b[f"{noun} {number + 1}. "], text]
        if totals is None:
            lines.append(h.tr[h.th(scope="row")[what]])
            continue
        written = replace(match.results[number].score, lines=(Line("", totals[number]),))
        lines.append(
            _row(what, [written.points(s) for s in Side], signed=isinstance(match, whist.Match))
        )
    head = totals and h.thead[h.tr[h.th(scope="col")["Result"], _side_headings()]]
    return h.table(".o6-sheet", data_key="written")[
        h.caption[_title(match)], head or None, h.tbody[lines]
    ]


def _title(match: Match) -> str:
    if isinstance(match, bridge.Match):
        return f"Bridge, {match.method.label} scoring"
    return f"Bid Whist, {match.rules}"


def _side_headings(names: Names = None) -> h.Node:
    return [
        h.th(scope="col", aria_label=side.label)["\u2060–\u2060".join(side)]
        if _name(side, names) == side.label
        else h.th(".o6-named", scope="col")[_name(side, names)]
        for side in Side
    ]


def _ending(match: Match, names: Names) -> str:
    if match.winner:
        return f"{_name(match.winner, names)} win."
    if isinstance(match, whist.Match):
        return f"Game is {match.rules.game}, up or down."
    if match.over:
        return "A tie."
    carried = [f"{_name(side, names)} carry {match.part_scores[side.place]}." for side in Side]
    carried = [text for text, points in zip(carried, match.part_scores, strict=True) if points]
    coming = f"Deal {match.number}: {match.dealer.label} deals, {match.vulnerable.label}."
    return " ".join([coming, *carried])


def itemised(score: Score) -> list[str]:
    """Each line of the working. The sheet's columns say which way the points go."""
    return [
        line.label + f": {figure(abs(line.points))}" * bool(line.points) for line in score.lines
    ]


def sheet_table(match: Match, told: Callable[[int], h.Node], names: Names = None) -> h.Element:
    """The columns of a sheet, with each result, numbered from 0, `told` beside its points."""
    signed = isinstance(match, whist.Match)
    scores = [result.score for result in match.results]
    rows = [
        _row(told(number), [score.points(side) for side in Side], signed=signed)
        for number, score in enumerate(scores)
    ]
    if isinstance(match, bridge.Match):
        rows += [
            _row(line.label, [line.points * (side is whose) for side in Side])
            for whose, line in match.bonuses
        ]
    totals = [h.td[figure(match.total(side))] for side in Side]
    return h.table(".o6-sheet", data_key="sheet")[
        h.caption[_title(match)],
        h.thead[h.tr[h.th(scope="col")["Result"], _side_headings(names)]],
        h.tbody[rows],
        h.tfoot[h.tr[h.th(scope="row")["Total"], totals]],
    ]


def score_sheet(match: Match, names: Names = None) -> h.Node:
    def told(number: int) -> h.Node:
        score = match.results[number].score
        items = itemised(score)
        if isinstance(match, whist.Match):
            items = ["made" if score.total > 0 else "set"]
        return [str(match.results[number]), [h.small[item] for item in items]]

    return [sheet_table(match, told, names), h.p[_ending(match, names)]]


class ScoreSheet(Panel):
    """A match's sheet, or the working of one score: `ScoreSheet(whist.score("4NT", 11))`."""

    def __init__(self, scored: Match | Score) -> None:
        self._scored = scored
        in_bridge = isinstance(scored, bridge.Match | BridgeScore)
        super().__init__(BRIDGE if in_bridge else WHIST)

    def draw(self) -> h.Node:
        scored = self._scored
        return pad(working(scored) if isinstance(scored, Score) else score_sheet(scored))

    def describe(self) -> str:
        return str(self._scored)
