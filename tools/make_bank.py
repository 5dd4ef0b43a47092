"""Generate and grade the bank of practice hands: python tools/make_bank.py --help"""

import json
import sys
from dataclasses import asdict

import click

from oversix.exercises import bank
from oversix.exercises.bank.making.gradings import Gradings
from oversix.exercises.bank.making.hands import RECIPES, make
from oversix.exercises.study.skills import LEVELS


def save(skill: str, entries: list[bank.Entry]) -> None:
    lines = (
        json.dumps(asdict(entry), ensure_ascii=False, separators=(",", ":")) + "\n"
        for entry in sorted(entries, key=lambda entry: (entry.level, entry.id))
    )
    # Put in place whole, so that neither a page nor an interrupted run meets half a file.
    draft = bank.FOLDER / f"{skill}.draft"
    draft.write_text("".join(lines), encoding="utf-8", newline="\n")
    draft.replace(draft.with_suffix(".jsonl"))


@click.command()
@click.option("--skill", "skills", type=click.Choice(RECIPES), multiple=True, help="[default: all]")
@click.option("--seed", default=1, show_default=True)
@click.option("--regrade", is_flag=True, help="Keep the hands that still pass; replace the rest.")
@click.option("--size", type=click.IntRange(1), help="Hands at each level, for a trial run.")
@click.option("--effort", type=click.FloatRange(0.1, 100), help="For a trial run.")
def main(
    skills: tuple[str, ...], seed: int, regrade: bool, size: int | None, effort: float | None
) -> None:
    """Write exercises/bank/SKILL.jsonl. A run that is stopped goes on from SKILL.work."""
    for skill in skills or RECIPES:
        old = bank.entries(skill) if regrade else []
        work = bank.FOLDER / f"{skill}.work"
        hands = make(skill, seed, keep=old, size=size, effort=effort, gradings=Gradings(work))
        total = len(LEVELS) * (size or RECIPES[skill].size)
        with click.progressbar(hands, total, f"{skill:14}", show_pos=True, file=sys.stderr) as bar:
            entries = list(bar)
        save(skill, entries)
        work.unlink()
        if regrade:
            kept = {entry.id for entry in old} & {entry.id for entry in entries}
            click.echo(f"{skill}: kept {len(kept)} of {len(old)}", err=True)


if __name__ == "__main__":
    main()
