"""The top of the home page: who is playing, and where to pick up."""

from collections.abc import Sequence

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.exercises.session.visit import Remembering
from oversix.exercises.study.next_step import Lesson, link, next_step
from oversix.widgets.controls import aside, button, entry, heading, more, pad, row, submit
from oversix.widgets.panel import Press

NAMELESS = "Guest"


class Welcome(Remembering):
    """The top of the home page: who is here, and where they left off."""

    def __init__(self, course: Sequence[Lesson]) -> None:
        self._course, self._changes = course, 0
        super().__init__()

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

    def _ways_in(self) -> h.Node:
        answers, places = self.visit.answers(), self.visit.places()
        game = places.get("table")
        play = link("app/table.ipynb", "Play a game")
        if game and not game["done"]:
            play = link(game["page"], "Back to your game")
        in_class = places.get("class")
        company = [link(in_class["page"], "Your class", main=True) if in_class else None, play]
        if answers or any(not place["done"] for place in places.values() if place is not game):
            label, page = next_step(self._course, places, answers)
            progress = link("app/progress.ipynb", "Your progress")
            return row(link(page, label, main=True), company, progress)
        firsts = {lesson.game: lesson.page for lesson in reversed(self._course)}
        starts = [link(firsts[g], f"Start {name}", main=True) for g, name in GAME_NAMES.items()]
        return row(starts, company)

    def draw(self) -> h.Node:
        learner, others = self.visit.learner, self.visit.others()
        switches = row([button(who.name or NAMELESS, "switch", id) for id, who in others.items()])
        hello: h.Node = None
        if learner and learner.name:
            hello, title = heading("", f"Hello, {learner.name}."), "Somebody else playing?"
            ways = row(submit("Add a player", "add"), button("Rename me", "name"))
            form = [switches, entry("A name", "name"), ways]
        else:
            title = "Give a name, and we'll keep your place"
            back = h.a(href="../app/record.ipynb")["Been here on another phone?"]
            no_sign_up = aside("No sign-up: this browser remembers you. ", back)
            ways = row(submit("That's me", "name"))
            form = [entry("Your name", "name"), ways, no_sign_up, switches]
        who = more(title, h.div(".o6-fields")[form, self.refusal()])
        return [pad(hello, self._ways_in(), h.div(data_key=self._changes)[who]), self.unsaved()]

    def describe(self) -> str:
        return "Start Bid Whist or Bridge, or continue where you left off"
