"""Work out the coach's advice and the played-out deals of the lessons, so that they mark at once.

Run it after changing a lesson's hands or the coach: python tools/grade_lessons.py
"""

import ast
import json
import sys

import click

from oversix.app.server.pages import ROOT
from oversix.engine import coach
from oversix.exercises.playing.experts import played_out
from oversix.exercises.questions import graded
from oversix.exercises.questions.decision import Decide
from oversix.exercises.whist import both_ways
from oversix.lessons import course

EFFORT = 6


def shown_by(page: str) -> list[object]:
    """What each code cell of a notebook displays, without starting a kernel."""
    shown: list[object] = []
    names: dict[str, object] = {}
    for cell in json.loads((ROOT / page).read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            *steps, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(steps, []), page, "exec"), names)
            shown.append(eval(ast.unparse(last), names))
    return shown


def keys(thing: object) -> list[str]:
    if isinstance(thing, both_ways.BothWays):
        return [both_ways.deal_text(start) for start in thing.starts.values()]
    return [graded.position_text(thing.view)] if isinstance(thing, Decide) else []


def entries(thing: object) -> list[dict[str, object]]:
    if isinstance(thing, Decide):
        # What a system marks at once need not be stored.
        slow = [move for move in thing.view.legal_moves() if thing.needs_simulation(move)]
        if not slow:
            return []
        # Each Bridge call costs many whole deals solved, so it gets the effort of live advice.
        advice = coach.advise(thing.view, also=slow, effort=1 if thing.by_rule() else EFFORT)
        return [{"key": graded.position_text(thing.view), **graded.to_data(advice)}]
    if isinstance(thing, both_ways.BothWays):
        return [
            {
                "key": both_ways.deal_text(start),
                "moves": " ".join(played_out(start).moves[len(start.moves) :]),
            }
            for start in thing.starts.values()
        ]
    return []


@click.command()
@click.option("--all", "afresh", is_flag=True, help="Regrade the hands that are graded already.")
@click.option("--again", multiple=True, help="The same, for lessons with this in their path.")
def main(afresh: bool, again: tuple[str, ...]) -> None:
    things = [(lesson.page, thing) for lesson in course() for thing in shown_by(lesson.page)]
    lines = {}
    with click.progressbar(things, label="Grading", file=sys.stderr) as bar:
        for page, thing in bar:
            kept = [entry for key in keys(thing) if (entry := graded.for_lessons(key))]
            stale = afresh or any(word in page for word in again) or len(kept) < len(keys(thing))
            for entry in entries(thing) if stale else kept:
                lines[entry["key"]] = json.dumps(entry, ensure_ascii=False) + "\n"
    graded.LESSONS.write_text("".join(lines.values()), encoding="utf-8")


if __name__ == "__main__":
    main()
