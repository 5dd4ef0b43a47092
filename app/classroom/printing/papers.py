"""An assignment's three printouts."""

from collections.abc import Sequence

from oversix.app.classroom.authoring.conditions import caveat, terms_of
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, Class
from oversix.app.classroom.printing import documents
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.engine.words import listed, sentence

PAPERS = {"worksheet": "Worksheet", "key": "Answer key", "records": "Hand records"}


def _conditions(group: Class, items: Sequence[Item]) -> str:
    games = dict.fromkeys(item.game for item in items)
    lines = [f"{GAME_NAMES[game]}: {terms_of(group, game)}." for game in games]
    odd: dict[str, list[int]] = {}
    for number, item in enumerate(items, 1):
        if other := caveat(item, group):
            odd.setdefault(other, []).append(number)
    for other, numbers in odd.items():
        which = "Questions" if len(numbers) > 1 else "Question"
        lines.append(f"{which} {listed(numbers)}: {other[0].lower()}{other[1:]}")
    return " ".join(map(sentence, lines))


def paper(which: str, group: Class, work: Assignment, items: Sequence[Item]) -> str:
    if not items:
        raise BadInput("There are no questions to print yet.")
    if which == "records":
        deals = {number: item.deal for number, item in enumerate(items, 1) if item.deal}
        if not deals:
            raise BadInput("None of these questions has a whole deal behind it.")
        # The records are numbered from 1, which is not as the worksheet is if some have no deal.
        gaps = f" (questions {listed(deals)})" if len(deals) < max(deals) else ""
        asked = [item.ask() for item in items if item.deal]
        return documents.hand_records(work.title + gaps, list(deals.values()), asked)
    questions, conditions = [item.ask() for item in items], _conditions(group, items)
    if which == "worksheet":
        return documents.worksheet(work.title, questions, conditions)
    if not all(item.is_graded for item in items):
        raise BadInput("The coach has not graded every hand yet.")
    placed = list(enumerate(items))
    answers = {n: item.best_words for n, item in placed if item.accepted}
    notes = {n: item.note for n, item in placed if item.note}
    return documents.answer_key(work.title, questions, conditions, answers, notes)
