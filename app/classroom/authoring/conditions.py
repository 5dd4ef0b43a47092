"""A class's house rules and scoring method govern its questions, or the question says otherwise."""

from dataclasses import replace
from typing import Any

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine import serialise
from oversix.engine.bridge.methods import Scoring, read_scoring
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import WHIST
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.exercises.questions.question import question_from

_BIDDING = ("lowest_bid", "downtown_outranks", "dealer_needs")
_SCORING = ("lowest_bid", "extra_books_score", "boston_wins", "game")
# The house rules that bear on each kind of question that knows only the standard ones.
_STANDARD_ONLY = {
    "whist.NotAllowed": _BIDDING,
    "whist.LowestBid": _BIDDING,
    "whist.WhichCards": ("joker_goes_first",),
    "whist.WhoHasWon": _SCORING,
    "whist.BooksToWin": _SCORING,
    "whist.WholeSheet": _SCORING,
    "whist.FindTheMistake": _SCORING,
}
_ONE_METHOD = {
    "bridge.Imps": (Scoring.DUPLICATE,),
    "bridge.Matchpoints": (Scoring.DUPLICATE,),
    "bridge.ContractToWin": (Scoring.CHICAGO,),
    "bridge.WhoIsVulnerable": (Scoring.CHICAGO, Scoring.CHICAGO_BONUS),
}
_ANY_METHOD = ("bridge.Score", "bridge.WholeSheet", "bridge.FindTheMistake")


def _rules_assumed(question: dict[str, Any]) -> tuple[Rules, tuple[str, ...]]:
    """Its rules, and which of them matter to it."""
    if "deal" in question:
        return Rules(**question["deal"]["rules"]), tuple(Rules.described())
    if question["kind"] == "whist.Score":
        return serialise.unpack(question.get("rules")) or STANDARD, _SCORING
    return STANDARD, _STANDARD_ONLY.get(question["kind"], ())


def _methods_assumed(question: dict[str, Any]) -> tuple[Scoring, ...]:
    if "deal" in question or question["kind"] in _ANY_METHOD:
        return (read_scoring(question.get("deal", question).get("scoring", Scoring.CHICAGO)),)
    return _ONE_METHOD.get(question["kind"], tuple(Scoring))


def caveat(item: Item, group: Class) -> str:
    """What this question assumes that the class does not play; nothing if they agree."""
    if item.game == WHIST:
        rules, names = _rules_assumed(item.question)
        other = [n for n in names if getattr(rules, n) != getattr(group.rules, n)]
        assumed = "; ".join(map(rules.words, other))
        return f"Not the class's rules: in this one, {assumed}." if other else ""
    methods = _methods_assumed(item.question)
    if group.scoring in methods:
        return ""
    return f"Not the class's method: this one uses {methods[0].label} scoring."


def fitted(item: Item, group: Class) -> Item:
    """The item under the class's conditions, to be graded afresh; or itself, if it can't be."""
    if not caveat(item, group):
        return item
    data, rules, method = (
        item.question,
        serialise.pack(group.rules),
        {"scoring": str(group.scoring)},
    )
    if "deal" in data:
        data = data | {"deal": data["deal"] | (rules if item.game == WHIST else method)}
    elif data["kind"] == "whist.Score":
        data = data | {"rules": rules}
    elif data["kind"] in ("bridge.Score", "bridge.WholeSheet"):
        data = data | method
    else:
        return item
    try:
        question = question_from(data)
        for answer in item.accepted:
            serialise.unpack(data["deal"]).after(answer.split())
    except (BadInput, IllegalMove):  # such as a bid of 3 where the lowest is 4
        return item
    return replace(item, question=question.data, advice=None)


def in_force(item: Item, group: Class) -> str:
    """A line to show with the question, when its conditions are not the usual ones."""
    if other := caveat(item, group):
        return other
    unusual = item.game == WHIST and "deal" in item.question and group.rules != STANDARD
    return f"House rules: {group.rules}." if unusual else ""
