"""A class of simulated pupils, for the gradebook's and the projector's tests."""

from random import Random

from oversix.app.classroom.authoring.assigning import give_out
from oversix.app.classroom.items import Item
from oversix.app.classroom.store import Store
from oversix.exercises import bank
from oversix.exercises import whist as ask
from oversix.exercises.records import open_records

# It scores 4. Without the kitty book that would be 3, and 10 counts the first six.
KITTY = Item.of(ask.Score("3U", 10, told="played"))
DOUBLES = Item.of(ask.Score("4NT", 11))  # 10, or 5 undoubled


def banked(skill, number=0):
    entry = bank.entries(skill)[number]
    return Item(entry.question, entry.skill, entry.level)


class Simulated:
    def __init__(self, names=("Ann", "Bob", "Cyd"), records=None, roster=None):
        self.store = Store(records or open_records())
        self.group = self.store.classes.create("Tuesday cards")
        if roster:
            rows = [(pupil.name, pupil.cells) for pupil in roster.pupils]
            self.store.pupils.enrol(self.group.id, roster.columns, rows)
        self.pupils = {name: self.join(name) for name in names}

    def join(self, name):
        learner, _ = self.store.records.new_learner()
        return self.store.pupils.join(self.group.id, learner.id, name=name)

    def set(self, title, *items, **options):
        work = give_out(self.store, self.group, title, items, **{"listed_only": False} | options)
        return work, self.store.assignments.items(work.id)

    def answer(self, item, *, hinted=False, **answers):
        for name, answer in answers.items():
            self.store.replies.give(self.pupils[name], item, answer, hinted=hinted)


def some_answers(item, count, seed=1):
    """Mostly the best, and otherwise anything that the question's controls could send."""
    question, random = item.ask(), Random(seed)
    if item.is_judgement:
        burying = question.view.phase == "burying"
        others = [str(each.plan) if burying else each.move for each in question.advice()]
    elif hasattr(question, "slips"):
        others = [str(slip.total) for slip in question.slips()]
    elif hasattr(question, "wanted"):
        others = [" ".join(question.hand[:size]) for size in range(1, 9)]
    elif hasattr(question, "trick"):
        others = question.trick.cards
    else:
        others = getattr(question, "labels", None) or question.auction.legal_calls()
    return [item.best if random.random() < 0.5 else random.choice(others[:8]) for _ in range(count)]
