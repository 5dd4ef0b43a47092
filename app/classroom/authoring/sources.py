"""Questions for a class from the bank and the quizzes, under its own conditions."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import islice
from random import Random

from oversix.app.classroom.authoring.conditions import caveat, fitted
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine import bridge, serialise
from oversix.engine.bridge.methods import Scoring
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import GAME_NAMES
from oversix.exercises import bank
from oversix.exercises.quiz import QUIZZES
from oversix.exercises.whist import TrumpsLeft

TRIES = 12  # at each question wanted, before settling for fewer
SLIP_TRIES = 600


def _choose(found: Iterable[Item], group: Class, count: int, used: Collection[str]) -> list[Item]:
    """Those that fit the class. Only if none can, those that will say what they assume."""
    fit: dict[str, Item] = {}
    unfit: dict[str, Item] = {}
    for item in (fitted(each, group) for each in found):
        if item.key not in used:
            (unfit if caveat(item, group) else fit)[item.key] = item
        if len(fit) == count:
            break
    return list((fit or unfit).values())[:count]


def _banked(skill: str, level: int | None, random: Random) -> Iterator[Item]:
    """At random, but with an answer that has come twice held back until the others have too."""
    entries = [each for each in bank.entries(skill) if level in (None, each.level)]
    random.shuffle(entries)
    met: Counter[str] = Counter()

    def pairs_before(entry: bank.Entry) -> int:
        met[entry.best] += 1
        return (met[entry.best] - 1) // 2

    for entry in sorted(entries, key=pairs_before):
        yield Item(entry.question, entry.skill, entry.level)


def from_bank(
    group: Class,
    skill: str,
    level: int | None,
    count: int,
    random: Random,
    used: Collection[str] = (),
) -> list[Item]:
    """Easiest first, and still to be graded. `used` are the keys of questions not to repeat."""
    found = _choose(_banked(skill, level, random), group, count, used)
    return sorted(found, key=lambda item: item.level)


def quiz_topics(game: str, about: str) -> dict[str, str]:
    """The class's own house rules take the place of the quiz's topic on them."""
    topics = QUIZZES[about][game].menus.get("topic", {"all": "Everything"})
    return {name: label for name, label in topics.items() if name != "house"}


def _quizzed(
    group: Class, game: str, about: str, topic: str, level: int, random: Random
) -> Iterator[Item]:
    quiz = QUIZZES[about][game]
    settings = {"topic": topic, "level": str(level), **asdict(group.bridge_rules)}
    while True:
        # A rubber may be over before the sheet is, for one.
        with suppress(BadInput, IllegalMove):
            question = quiz.question(random, settings, group.rules_for(game))
            yield Item.of(question, level if "level" in quiz.menus else 0)


def from_quiz(
    group: Class,
    game: str,
    about: str,
    topic: str,
    level: int,
    count: int,
    random: Random,
    used: Collection[str] = (),
) -> list[Item]:
    """`about` is "scoring", "rules" or "terms"."""
    found = _quizzed(group, game, about, topic, level, random)
    return _choose(islice(found, TRIES * count + len(used)), group, count, used)


def _trump_counts(random: Random) -> Iterator[Item]:
    for item in _banked("drawing-trump", None, random):
        with suppress(BadInput):
            yield Item.of(TrumpsLeft(serialise.unpack(item.question["deal"])))


def on_slip(
    group: Class, slip: str, count: int, random: Random, used: Collection[str] = ()
) -> list[Item]:
    """Fresh questions on which this slip gives a wrong answer, from the plainest source of them."""
    sources = [
        _quizzed(group, game, about, "all", level, random)
        for about, level in (("rules", 1), ("scoring", 1), ("scoring", 2), ("scoring", 3))
        for game in GAME_NAMES
    ]
    sources += [_quizzed(group, "bridge", "scoring", "imps", 2, random), _trump_counts(random)]
    # The slip may have been made before the class changed its method.
    quizzed = Scoring.CHICAGO, Scoring.HOME_CHICAGO, Scoring.DUPLICATE
    methods = [bridge.Rules(scoring=each) for each in quizzed]
    elsewhere = [
        _quizzed(replace(group, bridge_rules=rules), "bridge", "scoring", "all", 2, random)
        for rules in methods
        if rules.scoring != group.bridge_rules.scoring
    ]

    def catching(source: Iterator[Item], tries: int, *, fit: bool) -> Iterator[Item]:
        tried = (fitted(item, group) if fit else item for item in islice(source, tries))
        fresh = (item for item in tried if item.key not in used)
        return (i for i in fresh if any(i.mark(each).slip == slip for each in i.ask().tempting()))

    for source in (*sources, *elsewhere):
        fit = source not in elsewhere
        if first := next(catching(source, SLIP_TRIES // 4, fit=fit), None):
            rest = catching(source, SLIP_TRIES, fit=fit)
            found = {first.key: first}
            while len(found) < count and (item := next(rest, None)):
                found[item.key] = item
            return list(found.values())
    return []
