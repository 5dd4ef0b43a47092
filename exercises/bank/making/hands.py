"""Making hands: a whole skill's worth ahead of time, or one while a learner waits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import ceil
from random import Random
from typing import Any

from oversix.exercises.bank import Entry
from oversix.exercises.bank.making.bridge.calls import Competing, Opening, Rebidding, Responding
from oversix.exercises.bank.making.bridge.cards import Declarer, Defence
from oversix.exercises.bank.making.bridge.later_calls import (
    RespondersRebid,
    Slams,
    StaymanAndTransfers,
    TakeoutDoubles,
    Twos,
)
from oversix.exercises.bank.making.bridge.later_cards import Entries, Ruffing, Signals
from oversix.exercises.bank.making.bridge.leads import Leads
from oversix.exercises.bank.making.deals import Shuffler
from oversix.exercises.bank.making.gradings import Gradings
from oversix.exercises.bank.making.recipe import Find, Recipe, Traits
from oversix.exercises.bank.making.whist.bids import Bidding
from oversix.exercises.bank.making.whist.cards import DrawingTrump, NoTrump, Partner
from oversix.exercises.bank.making.whist.kitty import Burying, Naming
from oversix.exercises.bank.making.whist.later_bids import (
    DealersSeat,
    OverPartner,
    ReadingTheAuction,
)
from oversix.exercises.bank.making.whist.later_cards import Boston, Finessing, TrumpControl
from oversix.exercises.bank.making.whist.sure_books import Counting
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.study.skills import LEVELS

_ALL: tuple[Recipe[Any], ...] = (
    Bidding(),
    Counting(),
    Naming(),
    Burying(),
    DrawingTrump(),
    Partner(),
    NoTrump(),
    ReadingTheAuction(),
    OverPartner(),
    DealersSeat(),
    Finessing(),
    TrumpControl(),
    Boston(),
    Opening(),
    Responding(),
    Rebidding(),
    Competing(),
    Declarer(),
    Leads(),
    Defence(),
    RespondersRebid(),
    StaymanAndTransfers(),
    Twos(),
    TakeoutDoubles(),
    Slams(),
    Ruffing(),
    Entries(),
    Signals(),
)
RECIPES = {recipe.skill: recipe for recipe in _ALL}

# A glance weeds out most positions, a look finds the answer, and the
# grading that is shipped must confirm it on deals of its own.
GLANCE_SEED, LOOK_SEED, GRADING_SEED = 3, 2, 1
# Work, counted in positions read. It stands in for time, so that a seed always gives the same.
GLANCE_WORK, PATIENCE, LIVE_PATIENCE = 40, 4000, 800


def _share(shares: Mapping[str, float], trait: str) -> float:
    return shares.get(trait, shares.get(trait.partition(":")[0], 1.0))


class Shelf:
    """One skill's hands so far. It has room only for those that keep each level varied."""

    def __init__(self, recipe: Recipe[Any], size: int) -> None:
        self._shares, self._size = {"deal": 0.0, **recipe.shares}, size
        self._reserved, self._limits = recipe.reserved, recipe.limits
        self._held: Counter[tuple[int, str]] = Counter()
        self._counts: Counter[int] = Counter()
        self._deals: set[str] = set()
        self.slack = 0  # hands by which a trait may go over its share

    @property
    def full(self) -> bool:
        return all(self._counts[level] >= self._size for level in LEVELS)

    def has_room(self, level: int, traits: Traits) -> bool:
        if level not in LEVELS or self._counts[level] >= self._size or traits & self._deals:
            return False
        rare, share = self._reserved.get(level, ("", 0.0))
        owed = int(share * self._size) - self._held[level, rare]
        if owed > 0 and rare in traits:
            return True
        if self._size - self._counts[level] <= owed:
            return False
        return all(self._held[level, trait] < self._most(trait) for trait in traits)

    def _most(self, trait: str) -> int:
        share, limit = _share(self._shares, trait), _share(self._limits, trait)
        return max(1, min(ceil(share * self._size) + self.slack, int(limit * self._size)))

    def add(self, find: Find) -> None:
        self._counts[find.entry.level] += 1
        self._held.update((find.entry.level, trait) for trait in find.traits)
        self._deals |= {trait for trait in find.traits if trait.startswith("deal:")}


def _confirmed(
    gradings: Gradings, recipe: Recipe[Any], position: Any, shelf: Shelf, effort: float, look: Find
) -> Find | None:
    if recipe.look > recipe.glance:
        look = gradings.appraise(recipe, position, recipe.look, LOOK_SEED)
    if not shelf.has_room(look.entry.level, look.traits):
        return None
    find = gradings.appraise(recipe, position, effort, GRADING_SEED)
    agreed = look.entry.best in find.right and find.entry.best in look.right
    return find if agreed and shelf.has_room(find.entry.level, find.traits) else None


def make(
    skill: str,
    seed: int,
    *,
    keep: Iterable[Entry] = (),
    size: int | None = None,
    effort: float | None = None,
    gradings: Gradings | None = None,
) -> Iterator[Entry]:
    """Every level's hands, beginning with those of `keep` that still pass when graded afresh."""
    recipe = RECIPES[skill]
    shelf, effort = Shelf(recipe, size or recipe.size), effort or recipe.effort
    ids, work, gradings = set(), 0, gradings or Gradings()
    shelf.slack = size or recipe.size  # they were varied enough when they were chosen
    for entry in keep:
        ids.add(entry.id)
        find = gradings.appraise(recipe, recipe.position_of(entry), effort, GRADING_SEED)
        if shelf.has_room(find.entry.level, find.traits):
            shelf.add(find)
            yield find.entry
    positions = recipe.positions(Random(f"{skill} {seed}"))
    while not shelf.full:
        # The longer nothing turns up, the less choosy about variety.
        work, shelf.slack = work + 1, work // PATIENCE
        prospect = recipe.prospect(position := next(positions))
        if not prospect or not any(shelf.has_room(n, prospect.traits) for n in prospect.levels):
            continue
        work += GLANCE_WORK
        glance = gradings.appraise(recipe, position, recipe.glance, GLANCE_SEED)
        if glance.entry.id in ids or not shelf.has_room(glance.entry.level, glance.traits):
            continue
        if found := _confirmed(gradings, recipe, position, shelf, effort, glance):
            shelf.add(found)
            ids.add(found.entry.id)
            work = max(0, work - PATIENCE // 2) if shelf.slack else 0
            yield found.entry


def fresh(
    skill: str, level: int, seed: int, mine: MyRules | None = None, patience: int = LIVE_PATIENCE
) -> Entry:
    """A new hand at ordinary effort: of this level if one turns up soon, or else the nearest."""
    recipe = RECIPES[skill]
    seen: list[tuple[int, Any]] = []  # how far each is from the level, and the position
    work = 0
    for position in recipe.positions(Shuffler(seed, mine) if mine else Random(seed)):
        work += 1
        prospect = recipe.prospect(position)
        if prospect and (level in prospect.levels or not seen or work > patience // 2):
            work += GLANCE_WORK
            found = recipe.appraise(position, recipe.glance, GLANCE_SEED).entry.level
            seen.append((abs(found - level) if found else len(LEVELS), position))
        if seen and (seen[-1][0] == 0 or work > patience):
            break
    _, nearest = min(seen, key=lambda each: each[0])
    return replace(recipe.appraise(nearest, 1.0, GRADING_SEED).entry, level=level)
