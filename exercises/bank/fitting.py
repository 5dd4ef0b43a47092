"""Practice hands at a learner's own table: banked ones where they fit, and otherwise new ones."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from oversix.engine import serialise
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import Deal
from oversix.exercises import bank
from oversix.exercises.bank.making.deals import CLUB
from oversix.exercises.bank.making.hands import GRADING_SEED, RECIPES, fresh
from oversix.exercises.bank.sharing import banked
from oversix.exercises.bridge.meanings import meanings
from oversix.exercises.questions.assuming import fits
from oversix.exercises.questions.decision import Decide, decide
from oversix.exercises.questions.question import Question
from oversix.exercises.session.my_rules import MyRules

MOST_GRADINGS = 3  # of banked hands, while a learner waits for one
PATIENCE = 120  # in the maker's units: about three glances


def _with_system(deal: Deal, mine: MyRules) -> Deal:
    """Only if every call so far is the one that this system makes, or it would mislead."""
    again: Deal = serialise.unpack(
        serialise.pack(deal) | {"system": mine.bidding.changes, "moves": ""}
    )
    for move in deal.moves:
        if not again.play and again.actor and CLUB.choose(again.view(again.actor)) != move:
            raise BadInput("This system bids that deal otherwise.")
        again = again.apply(move)
    return again


def _refitted(question: Question, mine: MyRules) -> Question | None:
    try:
        if isinstance(question, Decide) and question.system:
            return decide(_with_system(question.deal, mine))
        return question.under(mine.rules)
    except (BadInput, IllegalMove):
        return None


def _same_play(asked: Question, refitted: Question) -> bool:
    """A card after an auction that says the same in both systems, so that its grading holds."""
    views: list[Any] = [each.view for each in (asked, refitted) if isinstance(each, Decide)]
    if not (asked.system and views[0].play):
        return False
    return meanings(views[0].auction) == meanings(views[1].auction)


def regraded(skill: str, question: Question) -> bank.Entry | None:
    """A hand that the bank does not hold, graded as `hand_for` would have graded it."""
    if not isinstance(question, Decide):
        return None
    usual = {name: value for name, value in question.data["deal"].items() if name != "system"}
    entry = banked(skill, decide(serialise.unpack(usual)))
    if entry and _same_play(entry.ask(), question):
        return replace(entry, id=question.key, question=question.data)
    like, recipe = bank.entries(skill)[0].ask(), RECIPES[skill]
    same_turn = isinstance(like, Decide) and like.view.phase is question.view.phase
    if not (same_turn and recipe.prospect(question.deal)):
        return None
    return recipe.appraise(question.deal, 1.0, GRADING_SEED).entry


def hand_for(
    mine: MyRules, skill: str, level: int, unseen: Sequence[str], seen: Collection[str], seed: int
) -> bank.Entry:
    """The first of the `unseen` that can be asked at this table, graded there if need be."""
    recipe, gradings = RECIPES[skill], 0
    for entry in filter(None, (bank.entry(skill, id) for id in unseen)):
        asked = entry.ask()
        if fits(asked, mine):
            return entry
        question = _refitted(asked, mine)
        if question and question.key not in seen and fits(question, mine):
            if _same_play(asked, question):
                return replace(entry, id=question.key, question=question.data)
            position = recipe.position_of(replace(entry, question=question.data, advice=None))
            if recipe.prospect(position):
                graded, gradings = recipe.appraise(position, 1.0, GRADING_SEED).entry, gradings + 1
                # Other rules may have made it a harder hand, or one with no clear answer.
                if 0 < graded.level <= level or gradings == MOST_GRADINGS:
                    return replace(graded, level=level)
        # A new call is cheap, and the bank has none of the auctions that only this system bids.
        if isinstance(asked, Decide) and asked.by_rule() and not question:
            break
    return fresh(skill, level, seed, mine, PATIENCE) if unseen else fresh(skill, level, seed, mine)
