"""Setting work in one call, with no browser."""

from collections.abc import Iterable
from random import Random
from typing import Any

from oversix.app.classroom.authoring import sources
from oversix.app.classroom.authoring.grading import grade
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import LONGEST_TITLE, Assignment, Class, State
from oversix.app.classroom.store import Store
from oversix.engine.errors import BadInput
from oversix.engine.words import quoted
from oversix.exercises.study.skills import SKILLS, TOPICS

PRACTICE = 6  # questions


def keys_used(store: Store, class_id: str) -> set[str]:
    work = store.assignments.of(class_id)
    return {item.key for each in work for item in store.assignments.items(each.id)}


def on_skill(
    group: Class, skill: str, count: int, random: Random, used: Iterable[str] = ()
) -> list[Item]:
    """From the bank or the quiz that teaches it."""
    if skill in SKILLS:
        fresh = sources.from_bank(group, skill, None, count, random, set(used))
        return fresh or sources.from_bank(group, skill, None, count, random)
    if skill not in TOPICS:
        raise BadInput(f"There is no skill {quoted(skill)}.")
    game, _, about = skill.partition("-")
    return sources.from_quiz(group, game, about, "all", 2, count, random)


def give_out(
    store: Store, group: Class, title: str, items: Iterable[Item], **options: Any
) -> Assignment:
    """Grade the items and open them to the class. `options` are as for `Assignments.create`."""
    ready = [grade(item) for item in items]
    work = store.assignments.create(group.id, title, **options)
    store.assignments.add(work, ready)
    return store.assignments.move_to(work, State.OPEN)


def assign_practice(
    store: Store,
    class_id: str,
    pupil_ids: Iterable[str],
    *,
    slip: str = "",
    skill: str = "",
    count: int = PRACTICE,
    seed: int | None = None,
) -> Assignment:
    """An open assignment for these pupils, on a slip or else a skill.

    It may wait for the coach, so a page calls it through `Panel.later`.
    """
    group, random, used = store.classes.get(class_id), Random(seed), keys_used(store, class_id)
    only = frozenset(pupil_ids) & {pupil.id for pupil in store.pupils.of(class_id)}
    if not only:
        raise BadInput("There is nobody to give that practice to.")
    if slip:
        items, about = sources.on_slip(group, slip, count, random, used), f"if you {slip}"
    else:
        items = on_skill(group, skill, count, random, used)
        about = f"on {(SKILLS | TOPICS)[skill].label.lower()}"
    if not items:
        raise BadInput("No fresh questions could be found on that. Set some from the quizzes.")
    return give_out(store, group, f"Practice {about}"[:LONGEST_TITLE], items, only=only)
