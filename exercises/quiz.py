"""The quizzes: scoring, rules and terms, in either game. Endless, by tens or against the clock."""

import time
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import htpy as h
import ipywidgets

from oversix.engine.agreements import Agreement
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.engine.serialise import fingerprint
from oversix.engine.words import listed, quoted
from oversix.exercises.bridge import quiz as bridge_quiz
from oversix.exercises.bridge import rules_quiz as bridge_rules
from oversix.exercises.bridge.tools import Calculator as BridgeCalculator
from oversix.exercises.links.code import UNKNOWN
from oversix.exercises.links.contents import read_rules
from oversix.exercises.links.panels import WRONG_PAGE
from oversix.exercises.questions import words
from oversix.exercises.questions.question import Question
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.session.rules_line import in_force
from oversix.exercises.session.visit import new_seed, this_visit
from oversix.exercises.study.kept import TEN, Item, Round
from oversix.exercises.study.rounds import Rounds, rules_in, rules_setting
from oversix.exercises.whist import quiz as whist_quiz
from oversix.exercises.whist import rules_quiz as whist_rules
from oversix.exercises.whist.tools import Calculator as WhistCalculator
from oversix.exercises.whist.tools import HandCounter
from oversix.widgets.controls import (
    button,
    columns,
    heading,
    menu,
    pad,
    row,
    section,
    tabs,
)
from oversix.widgets.panel import Panel, Press

Menus = Mapping[str, Mapping[str, str]]
LEVELS = {"1": "Starter", "2": "Regular", "3": "Scorekeeper"}
MODES = {"ten": "Round of ten", "clock": "Two minutes", "endless": "Endless"}
SIDES = {"vulnerable_side": bridge_quiz.VULNERABLE_SIDES}
TITLES = {"mode": "Length", "vulnerable_side": "Vulnerable on deals 2 and 3"}
CLOCK = 120  # seconds


class Maker(NamedTuple):
    """One game's form of a quiz."""

    menus: Menus
    make: Callable[..., Question]  # from a `Random` and the choices in the menus
    takes_rules: bool = False

    def question(self, random: Random, settings: Mapping[str, str], rules: Agreement) -> Question:
        table = {"rules": rules} if self.takes_rules else {}
        # A round kept from before a menu was added has no choice for it.
        chosen = {name: settings[name] for name in self.menus if name in settings}
        return self.make(random, **chosen, **table)


QUIZZES: dict[str, dict[str, Maker]] = {
    "scoring": {
        WHIST: Maker(
            {"topic": whist_quiz.TOPICS, "level": LEVELS}, whist_quiz.question, takes_rules=True
        ),
        BRIDGE: Maker(
            {"topic": bridge_quiz.TOPICS, "level": LEVELS, "scoring": bridge_quiz.METHODS, **SIDES},
            bridge_quiz.question,
        ),
    },
    "rules": {
        WHIST: Maker({"topic": whist_rules.TOPICS}, whist_rules.question, takes_rules=True),
        BRIDGE: Maker({"topic": bridge_rules.TOPICS, **SIDES}, bridge_rules.question),
    },
    "terms": {game: Maker({}, words.maker(game)) for game in GAME_NAMES},
}
CALCULATORS: dict[str, Callable[[Any], list[Panel]]] = {
    WHIST: lambda rules: [WhistCalculator(rules=rules), HandCounter(rules=rules)],
    BRIDGE: lambda rules: [BridgeCalculator(scoring=rules.scoring)],
}
FRESH_TRIES = 20
OTHER_VERSION = "The link was made by another version of oversix. The kind of round is the same."


def _random(settings: Mapping[str, str], number: int) -> Random:
    return Random(f"{settings['seed']}/{number}")


class Quiz(Rounds):
    """`Quiz("rules")`, `Quiz("terms")` or `Quiz("scoring")`."""

    source, link_kind = "quiz", "round"

    def __init__(
        self, about: str, *, mode: str = "ten", on_game: Callable[[str], object] | None = None
    ) -> None:
        if about not in QUIZZES:
            raise BadInput(f"The quizzes are {listed(QUIZZES)}, not {quoted(about)}.")
        self._about, self._on_game = about, on_game
        self._settings = {"game": WHIST, "mode": mode}
        super().__init__(WHIST, f"quiz/{about}")

    def _menus(self, game: str) -> Menus:
        return {**QUIZZES[self._about][game].menus, "mode": MODES}

    def _choose(self, wanted: Mapping[str, str]) -> None:
        """Take whichever of these settings make sense, and defaults for the rest."""
        wanted = {**self._settings, "seed": "", **wanted}
        game = wanted["game"] if wanted["game"] in GAME_NAMES else WHIST
        self._settings = {"game": game, "seed": wanted["seed"][:20] or new_seed()} | {
            name: wanted[name] if wanted.get(name) in labels else next(iter(labels))
            for name, labels in self._menus(game).items()
        }
        self._settings |= {name: wanted[name] for name in ("rules", "shared") if wanted.get(name)}
        self.game = game
        if self._on_game:
            self._on_game(game)

    def followed(self, game: str) -> MyRules:
        maker, usual = QUIZZES[self._about][game], MyRules.standard(game)
        mine = self.visit.my_rules(game).rules
        asked = maker.takes_rules or maker.menus.keys() & mine.described().keys()
        return usual._replace(rules=mine) if asked else usual

    def _choose_own(self, wanted: Mapping[str, str]) -> None:
        """Under the learner's rules. A menu that is one of them starts from theirs."""
        game = wanted.get("game", self._settings["game"])
        mine, own = self.followed(game), {"rules": "", "shared": ""}
        if (game, mine) != (self._settings["game"], rules_in(self._settings)):
            names = mine.rules.described().keys() & self._menus(game).keys()
            own |= {name: str(getattr(mine.rules, name)) for name in names}
        self._choose({**own, **rules_setting(mine), **wanted})

    def arrive(self) -> None:
        if self.followed_link():
            return
        game = self.linked_game
        if "seed" in self.visit.query:  # as the first release wrote its links
            self._open_shared(self.visit.query | {"game": game or WHIST})
        else:
            self._go_to(game, self.kept_round(game))

    def act_link(self, press: Press) -> None:
        if self.visit.fragment in (*GAME_NAMES, ""):
            self.arrive()

    def _go_to(self, game: str | None, kept: Round | None) -> None:
        if kept and (kept.answered or kept.settings.get("shared") or not self.outdated(kept)):
            self.take_up(kept)
            return
        # A new round is like the last one in its game.
        last = kept or self.kept().current
        if last and game in (None, last.settings["game"]) and not last.settings.get("shared"):
            self._choose(last.settings)
        other = game and game != self._settings["game"]
        self._choose_own({"game": game, "topic": ""} if game and other else {})
        self._start()

    def take_up(self, round: Round) -> None:
        self._choose({"rules": "", "shared": "", **round.settings})
        self.begin(round)

    def _start(self, *, clock_running: bool = False) -> None:
        mode = self._settings["mode"]
        if mode == "clock" and not clock_running:
            self.drop_work()
            self.round = None  # the clock waits for the learner
        else:
            ends = time.time() + CLOCK if mode == "clock" else None
            self.begin_or_resume(Round(dict(self._settings), TEN if mode == "ten" else None, ends))

    def fetch(self, round: Round) -> None:
        settings = round.settings
        maker, rules = QUIZZES[self._about][settings["game"]], rules_in(settings).rules
        random = _random(settings, round.dropped + round.at)
        recent = [item.key for item in round.items[-TEN:]]
        for _ in range(FRESH_TRIES):
            question = maker.question(random, settings, rules)
            if question.key not in recent:
                break
        self.present(Item.of(question, int(settings.get("level", 0))), question)

    def act_change(self, press: Press) -> None:
        if press.value in self._menus(self._settings["game"]):
            self._choose_own({press.value: press.fields.get(press.value, "")})
            self._start()

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES and press.value != self._settings["game"]:
            self._go_to(press.value, self.kept_round(press.value))

    def act_new(self, press: Press) -> None:
        self._choose_own({})
        self._start()

    act_anew = act_new

    def act_go(self, press: Press) -> None:
        self._start(clock_running=True)

    def shared(self) -> dict[str, Any]:
        settings = {name: value for name, value in self._settings.items() if name != "shared"}
        return {"quiz": self._about, "questions": self._sample(settings), "settings": settings}

    def _sample(self, settings: Mapping[str, str]) -> str:
        """By which a link can tell that its seed still gives the questions that it did."""
        maker, rules = QUIZZES[self._about][settings["game"]], rules_in(settings).rules
        first = (maker.question(_random(settings, n), settings, rules) for n in range(TEN))
        return fingerprint([question.key for question in first])[:6]

    def follow(self, data: Mapping[str, Any]) -> None:
        settings = {name: str(value) for name, value in data["settings"].items()}
        game, questions = settings["game"], data["questions"]
        if data["quiz"] != self._about:
            raise BadInput(WRONG_PAGE)
        read_rules(game, dict(parse_qsl(settings.get("rules", ""))))
        menus = self._menus(game)
        if any(settings[name] not in menus[name] for name in menus.keys() & settings.keys()):
            raise BadInput(UNKNOWN)
        self._open_shared(settings)
        if self._sample(self._settings) != questions:
            self.tell_of_link("These may not be your friend's questions", OTHER_VERSION, "tip")

    def _open_shared(self, settings: Mapping[str, str]) -> None:
        self._choose({"rules": "", **settings, "shared": "yes"})
        # Whoever opens a link to their own round has answered those questions already.
        linked = {name: value for name, value in self._settings.items() if name != "shared"}
        if own := [each for each in self.kept().all if linked.items() <= each.settings.items()]:
            self.take_up(own[0])
        else:
            self._start()

    @property
    def _sides_matter(self) -> bool:
        """Elsewhere the menu would change nothing."""
        whole_chicago = self._settings["topic"] in ("sheet", "mistake", "vulnerable")
        return whole_chicago or self._settings["vulnerable_side"] != "dealer"

    def _rules_line(self) -> tuple[h.Node, h.Node]:
        """Above the question if the rules are not the learner's own, and otherwise below it."""
        settings, game = self._settings, self._settings["game"]
        if not QUIZZES[self._about][game].menus:
            return None, None
        chosen = {name: settings[name] for name in self._menus(game)}
        used, mine = rules_in(settings).rules.with_choices(chosen), self.followed(game).rules
        what = "This shared round" if settings.get("shared") else "This round"
        line = in_force(game, what, (used,), (mine,))
        again = self.start_again() if self.round and self.outdated(self.round) else None
        return (None, [line, again]) if used == mine else (line, again)

    def draw(self) -> h.Node:
        if not self.greeted:
            return self.draw_waiting()
        game, round = self._settings["game"], self.round
        menus = [
            menu(TITLES.get(name, name.title()), name, labels, self._settings[name])
            for name, labels in self._menus(game).items()
            if name not in SIDES or self._sides_matter
        ]
        if round is None:
            start = row(button("Start the clock", "go", main=True))
            body: h.Node = pad(heading("Two minutes", "How many can you get right?"), start)
        elif round.over:
            body = self.summary(button("New round", "new"))
        elif self.asking:
            kicker = f"{'From a friend · ' if 'shared' in round.settings else ''}{self.kicker()}"
            body = self.frame(self.draw_attempt(kicker, self.next_button()))
        else:
            body = self.draw_waiting()
        chosen, (above, below) = section("", columns(menus)), self._rules_line()
        share = self.sharing("round", "Your friend gets the same questions, from the first.")
        return [self.about_link, tabs(GAME_NAMES, game, "game"), above, body, chosen, below, share]

    def describe(self) -> str:
        return f"The {self._about} quiz, for Bid Whist and Bridge"


class ScoringQuiz(ipywidgets.Box):  # type: ignore[misc]
    """The scoring quiz, with the calculator for its game beside it."""

    def __init__(self) -> None:
        self._tools: dict[Agreement, list[Panel]] = {}
        self._beside = ipywidgets.Box()
        self._beside.add_class("o6-stack")
        self._show_tools(WHIST)
        super().__init__([Quiz("scoring", mode="endless", on_game=self._show_tools), self._beside])
        self.add_class("o6-dashboard")

    def _show_tools(self, game: str) -> None:
        rules = this_visit().my_rules(game).rules
        if rules not in self._tools:
            self._tools[rules] = CALCULATORS[game](rules)
        self._beside.children = self._tools[rules]

    def __repr__(self) -> str:
        return "The scoring quiz for Bid Whist and Bridge, with a calculator beside it"
