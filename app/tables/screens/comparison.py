"""A finished daily deal, beside the expert's and everyone else's."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

import htpy as h

from oversix.app.tables.game.settings import CUSTOMS
from oversix.app.tables.game.state import lead
from oversix.app.tables.screens.names import told_apart
from oversix.engine.games import Deal, game_of
from oversix.engine.seats import Side
from oversix.engine.words import counted, figure, sentence
from oversix.exercises.questions.positions import YOU
from oversix.exercises.records.store import Records
from oversix.exercises.records.tables import TableLog
from oversix.widgets.controls import aside, fields, more
from oversix.widgets.felt.bidding import record
from oversix.widgets.sheet import sheet_row

MOST_LISTED = 50
WHO_THE_EXPERT_IS = (
    "The expert is the computer at its best. It held your cards, with the same three computer "
    "players, and saw only what you could see."
)


class Result(NamedTuple):
    who: str
    name: str  # empty for somebody who has given none
    points: int


def results(records: Records, game: str, day: date) -> list[Result]:
    scores = {each.learner_id: each.points or 0 for each in TableLog(records).results(game, day)}
    names = told_apart({who: name for who, name in records.names(scores).items() if name})
    return [Result(who, names.get(who, ""), points) for who, points in scores.items()]


def _signed(points: int) -> str:
    return figure(points, signed=True)


def _outcome(deal: Deal) -> str:
    view = deal.view(YOU)
    if not (goal := view.goal):
        return "Passed out"
    took = counted(deal.taken(goal.by.side), game_of(deal).trick)
    return f"{view.declared} by {goal.by.label}, {took}"


def side_by_side(tries: Mapping[str, Deal], side: Side = YOU.side) -> h.Element:
    """The same cards, as each of these played them."""
    sign = 1 if side is Side.NS else -1
    rows = [
        sheet_row([h.b[who], h.small[_outcome(deal)]], _signed(sign * lead(deal)))
        for who, deal in tries.items()
    ]
    return h.table(".o6-sheet")[
        h.caption["Your side's score, less the other side's"], h.tbody[rows]
    ]


def beside_expert(yours: Deal, experts: Deal, gap: str) -> h.Node:
    tricks = experts.play.finished if experts.play else ()
    played = [aside(f"{trick.label}. {trick.winner.label} won.") for trick in tricks]
    return [
        h.p[h.b[f"{sentence(gap)}. "], WHO_THE_EXPERT_IS],
        side_by_side({"You": yours, "The expert": experts}),
        aside(
            CUSTOMS[yours.game].daily_unit_note,
            " One deal has a lot of luck in it: the review judges the decisions.",
        ),
        more("How the expert bid and played", fields(record(experts.auction), played)),
    ]


def everyone(found: Sequence[Result], me: str) -> h.Node:
    """Those who gave no name count, but have no line of their own."""
    others = [each.points for each in found if each.who != me]
    mine = next((each for each in found if each.who == me), None)
    if not (mine and others):
        return h.p["Nobody else has finished it yet. They will appear here as they do."]
    ranked = sorted(found, key=lambda each: (-each.points, each.who != me, each.name))
    listed = [each for each in ranked if each.name or each is mine]

    def row(each: Result) -> h.Element:
        you = h.b[[h.bdi[each.name], " (you)"] if each.name else "You"]
        return sheet_row(you if each is mine else h.bdi[each.name], _signed(each.points))

    rows = [row(each) for n, each in enumerate(listed) if n < MOST_LISTED or each is mine]
    beaten, level = sum(points < mine.points for points in others), others.count(mine.points)
    tied = f", and tied with {level}" if level else ""
    unnamed = [_signed(each.points) for each in ranked if each not in listed]
    scores = ", ".join(unnamed[:MOST_LISTED]) + ("…" if len(unnamed) > MOST_LISTED else ".")
    return [
        h.p[f"You beat {beaten} of {counted(len(others), 'other')}{tied}."],
        h.table(".o6-sheet")[h.caption["Each side's score, less the other side's"], h.tbody[rows]],
        aside(f"{counted(len(unnamed), 'player')} gave no name: {scores}") if unnamed else None,
    ]
