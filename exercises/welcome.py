"""The home page: who is playing, each game's course, and the next step on it."""

from collections.abc import Sequence

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.exercises.session.visit import Place, Remembering
from oversix.exercises.study.course import Lesson, placement_name
from oversix.exercises.study.course_path import PLACEMENT, next_on_felt, path, tally
from oversix.exercises.study.next_step import Step, latest_game, link, next_step, round_left
from oversix.exercises.study.own_lessons import for_learner
from oversix.widgets.controls import (
    aside,
    button,
    entry,
    heading,
    more,
    pad,
    row,
    section,
    submit,
    tabs,
)
from oversix.widgets.panel import Press

NAMELESS = "Guest"


class Welcome(Remembering):
    """The home page: who is here, and where they have come to in each game."""

    def __init__(self, course: Sequence[Lesson]) -> None:
        self._course, self._changes, self._chosen = course, 0, ""
        super().__init__()

    def arrive(self) -> None:
        wanted = self.visit.fragment or self.visit.query.get("game", "")
        self._chosen = wanted if wanted in GAME_NAMES else ""

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self._chosen = press.value
            self.show_address({"game": press.value})

    def _name(self, press: Press) -> str:
        if not (name := press.fields.get("name", "").strip()):
            raise BadInput("Type a name first. Any name will do.")
        return name

    def act_name(self, press: Press) -> None:
        self.visit.give_name(self, self._name(press))
        self._changed()

    def act_add(self, press: Press) -> None:
        self.visit.add_player(self, self._name(press))
        self._changed()

    def act_switch(self, press: Press) -> None:
        if found := self.visit.others().get(press.value):
            self.visit.become(self, found)
            self._changed()

    def _changed(self) -> None:
        self._changes += 1
        self.say = f"Hello, {(self.visit.learner and self.visit.learner.name) or NAMELESS}."

    def _shortcuts(self, places: dict[str, Place], step: Step) -> h.Node:
        """Whatever else is waiting, and the five questions for whoever has not begun."""
        game, ways = self.game, []
        if (in_class := places.get("class")) and self.visit.has_server:
            ways.append(link(in_class["page"], "Your class", main=True))
        if (left := round_left(places, game)) and left != step:
            ways.append(link(left.page, left.label))
        if (table := places.get("table")) and not table["done"]:
            ways.append(link(table["page"], "Back to your game"))
        if not any(name.startswith((placement_name(game), f"lessons/{game}/")) for name in places):
            ways.append(link(f"{PLACEMENT}#{game}", "Already play? Take five questions"))
        ways.append(link(f"exercises/scoring-quiz.ipynb#{game}", "Scoring quiz"))
        ways.append(link(f"app/table.ipynb#{game}", "Play a game"))
        return h.div(".o6-shortcuts")[ways]

    def _home(self, hello: h.Node, who: h.Node) -> h.Node:
        answers, places = self.visit.answers(), self.visit.places()
        course = for_learner(self._course, self.visit)
        self.game = game = self._chosen or latest_game(course, places, answers)
        lessons = [lesson for lesson in course if lesson.game == game]
        step = next_step(course, places, answers, game)
        return [
            tabs(GAME_NAMES, game, "game"),
            next_on_felt(game, step),
            pad(hello, self._shortcuts(places, step), who),
            self.unsaved(),
            section("", aside(tally(lessons, places)), path(lessons, places)),
        ]

    def draw(self) -> h.Node:
        if not self.greeted:
            return h.div(".o6-arriving")[pad("Finding your place…")]
        learner, others = self.visit.learner, self.visit.others()
        switches = row([button(who.name or NAMELESS, "switch", id) for id, who in others.items()])
        hello: h.Node = None
        if learner and learner.name:
            hello, title = heading("", f"Hello, {learner.name}."), "Somebody else playing?"
            ways = row(submit("Add a player", "add"), button("Rename me", "name"))
            away = h.a(href="../app/record.ipynb")["Take your record to another phone"]
            form = [switches, entry("A name", "name"), ways, aside(away)]
        else:
            title = "Give a name, or find your record"
            back = h.a(href="../app/record.ipynb")["Been here on another phone?"]
            no_sign_up = aside("No sign-up: this browser remembers you. ", back)
            ways = row(submit("That's me", "name"))
            form = [entry("Your name", "name"), ways, no_sign_up, switches]
        who = more(title, h.div(".o6-fields")[form, self.refusal()])
        return self._home(hello, h.div(data_key=self._changes)[who])

    def describe(self) -> str:
        return "Start Bid Whist or Bridge, or continue where you left off"
