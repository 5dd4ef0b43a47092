"""A class with work already set."""

from collections import namedtuple
from random import Random

from oversix.app.classroom.authoring.assigning import give_out, on_skill
from oversix.app.classroom.store import Store

SetUp = namedtuple("SetUp", "group assignment items invitation")


def set_up_class(
    records, name, skills=("bidding", "whist-scoring"), each=5, *, exam=False, seed=None
):
    """A new class with one open assignment, of `each` questions on each of the skills."""
    store, random = Store(records), Random(seed)
    group = store.classes.create(name)
    items = [item for skill in skills for item in on_skill(group, skill, each, random)]
    work = give_out(store, group, "First assignment", items, exam=exam, listed_only=False)
    return SetUp(group, work, store.assignments.items(work.id), store.classes.invitation(group))
