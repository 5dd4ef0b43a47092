"""The scoring quiz: endless questions on either game, with its calculator beside it."""

import random
from collections.abc import Callable, Mapping

import htpy as h
import ipywidgets

from oversix.exercises.bridge import quiz as bridge_quiz
from oversix.exercises.bridge.tools import Calculator as BridgeCalculator
from oversix.exercises.question import Asker, Attempt, Mark
from oversix.exercises.scoring import ScoreQuestion
from oversix.exercises.whist import quiz as whist_quiz
from oversix.exercises.whist.tools import Calculator as WhistCalculator
from oversix.exercises.whist.tools import HandCounter
from oversix.widgets.controls import columns, menu, pad, submit, tabs
from oversix.widgets.panel import Panel, Press
from oversix.widgets.terms import BRIDGE, GAME_NAMES, WHIST

LEVELS = {"1": "Starter", "2": "Regular", "3": "Scorekeeper"}
MENUS: dict[str, dict[str, Mapping[str, str]]] = {
    WHIST: {"topic": whist_quiz.TOPICS, "level": LEVELS},
    BRIDGE: {"topic": bridge_quiz.TOPICS, "level": LEVELS, "scoring": bridge_quiz.METHODS},
}
RECENT = 6  # questions that are not asked again yet


class Quiz(Asker):
    def __init__(self, seed: int | None, on_game: Callable[[str], object]) -> None:
        self._random, self._on_game = random.Random(seed), on_game
        self._game = WHIST
        self._settings = {g: {n: next(iter(m)) for n, m in MENUS[g].items()} for g in MENUS}
        self._asked: list[str] = []
        self._marks: list[bool] = []
        self._ask()
        super().__init__(WHIST)

    def _question(self) -> ScoreQuestion:
        chosen = self._settings[self._game]
        topic, level = chosen["topic"], int(chosen["level"])
        if self._game == WHIST:
            return whist_quiz.question(self._random, topic, level)
        return bridge_quiz.question(self._random, topic, level, chosen["scoring"])

    def _ask(self) -> None:
        question = self._question()
        while repr(question) in self._asked[-RECENT:]:
            question = self._question()
        self._asked.append(repr(question))
        self.attempt, self.press, self.say = Attempt(question), Press(), question.prompt

    def draw(self) -> h.Node:
        chosen = self._settings[self._game]
        menus = [menu(n.title(), n, labels, chosen[n]) for n, labels in MENUS[self._game].items()]
        answered = len(self._marks)
        kicker = f"Question {answered + (self.attempt.mark is None)}"
        kicker += f" · {sum(self._marks)} of {answered} right" if answered else ""
        onward = submit("Next question", "next", focus=True)
        return [
            tabs(GAME_NAMES, self._game, "game"),
            h.div(".o6-settings", data_greet=True)[pad(columns(menus))],
            h.div(data_key=len(self._asked))[self.draw_attempt(kicker, onward)],
        ]

    def marked(self, answer: str, mark: Mark) -> None:
        super().marked(answer, mark)
        self._marks.append(mark.right)

    def act_next(self, press: Press) -> None:
        self._ask()

    def act_change(self, press: Press) -> None:
        for name, labels in MENUS[self._game].items():
            if press.fields.get(name) in labels:
                self._settings[self._game][name] = press.fields[name]
        self._ask()

    def act_game(self, press: Press) -> None:
        if press.value in MENUS and press.value != self._game:
            self.game = self._game = press.value
            self._on_game(self._game)
            self._ask()

    def act_greet(self, press: Press) -> None:
        """A link that ends in #bridge opens on Bridge."""
        self.act_game(Press(press.value.rpartition("#")[2]))

    def describe(self) -> str:
        return "The scoring quiz"


class ScoringQuiz(ipywidgets.Box):  # type: ignore[misc]
    """The whole dashboard. With a `seed` the questions come in the same order each time."""

    def __init__(self, seed: int | None = None) -> None:
        self._tools: dict[str, list[Panel]] = {}
        self._beside = ipywidgets.Box()
        self._beside.add_class("o6-stack")
        self._show_tools(WHIST)
        super().__init__([Quiz(seed, self._show_tools), self._beside])
        self.add_class("o6-dashboard")

    def _show_tools(self, game: str) -> None:
        if game not in self._tools:
            made = [WhistCalculator(), HandCounter()] if game == WHIST else [BridgeCalculator()]
            self._tools[game] = list(made)
        self._beside.children = self._tools[game]

    def __repr__(self) -> str:
        return "The scoring quiz for Bid Whist and Bridge, with a calculator beside it"
