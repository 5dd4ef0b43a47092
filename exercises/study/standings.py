"""How each skill stands, in words, as tiles to start from, and after a round."""

from collections.abc import Mapping, Sequence

import htpy as h

from oversix.engine.words import sentence
from oversix.exercises.study.kept import Item
from oversix.exercises.study.schedule import SkillStanding
from oversix.exercises.study.skills import SKILLS, TOPICS
from oversix.widgets.controls import heading
from oversix.widgets.sheet import sheet_row


def standing_words(stands: SkillStanding, *, levelled: bool = True) -> str:
    if not stands.answered:
        return "Not tried yet"
    form = "too few answers to judge" if stands.recent is None else f"{stands.recent:.0%} lately"
    parts = [f"level {stands.level}", form] if levelled else [form]
    return sentence(" · ".join([*parts, "due for review"] if stands.is_due else parts))


def _tile(skill: str, stands: SkillStanding) -> h.Element:
    look = ["o6-tile", "o6-review" if stands.is_due else None]
    return h.button(class_=look, type="button", data_act="start", value=skill, data_key=skill)[
        h.b[SKILLS[skill].label], h.span[standing_words(stands)]
    ]


def skill_tiles(standings: Mapping[str, SkillStanding]) -> h.Node:
    first, later = (
        [_tile(name, stands) for name, stands in standings.items() if SKILLS[name].later is held]
        for held in (False, True)
    )
    return [
        h.div(".o6-tiles.o6-skills")[first],
        later and [heading("Going further", ""), h.div(".o6-tiles.o6-skills")[later]],
    ]


def by_skill(answered: Sequence[Item], standings: Mapping[str, SkillStanding]) -> h.Node:
    rows = []
    for name in dict.fromkeys(item.skill for item in answered):
        marks = [item.right for item in answered if item.skill == name]
        now = h.small[standing_words(standings[name])] if name in standings else None
        label = (SKILLS | TOPICS)[name].label
        rows.append(sheet_row([label, now], f"{sum(marks)} of {len(marks)}"))
    return h.table(".o6-sheet")[h.tbody[rows]]
