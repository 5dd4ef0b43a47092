"""Who is at this page, and keeping what they do.

A browser proves a learner by a secret token in its cookie. Somebody who answers before giving
a name becomes a learner without one, so that nothing is lost.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote, urlsplit

import htpy as h

from oversix.engine.errors import BadInput
from oversix.exercises.records import Answer, Learner, RecordsError, open_records
from oversix.exercises.session import my_rules
from oversix.exercises.session.my_rules import MyRules
from oversix.widgets.controls import note, pad
from oversix.widgets.panel import Panel, Press

if TYPE_CHECKING:
    from oversix.exercises.records.store import Records

MOST_ON_A_DEVICE = 40  # a cookie holds about 4,000 characters
Place = dict[str, Any]


class Visit:
    def __init__(self) -> None:
        self.learner: Learner | None = None
        self.trouble = ""  # why answers are not being saved
        self.page = self.address = self.fragment = self.token = ""
        self.query: dict[str, str] = {}
        self.questions: dict[str, None] = {}  # the keys of a lesson's questions, in order
        self._tokens: list[str] = []
        self._answers: dict[str, list[Answer]] = {}
        self._records: Records | None = None

    @property
    def records(self) -> "Records":
        self._records = self._records or open_records()
        return self._records

    @contextmanager
    def carefully(self) -> Iterator[None]:
        """Trouble with the records is shown, and never stops a lesson."""
        try:
            yield
        except RecordsError as trouble:
            self.trouble, self._records = str(trouble), None  # next time, open the file afresh

    def notice(self, press: Press) -> None:
        """A page stays with the learner that it began with, whoever signs in on another tab."""
        address = urlsplit(press.address)
        self.address = address._replace(query="", fragment="").geturl()
        self.query, self.fragment = dict(parse_qsl(address.query)), address.fragment
        self.page = unquote(address.path).rpartition("/tree/")[2].lstrip("/")
        self._tokens = press.cookie.split(".")[:MOST_ON_A_DEVICE] if press.cookie else []
        with self.carefully():
            tried = (token for token in (self.token, *self._tokens) if token)
            known = ((token, self.records.learner(token)) for token in tried)
            self.token, self.learner = next((pair for pair in known if pair[1]), ("", None))

    def others(self) -> dict[str, tuple[Learner, str]]:
        """Everybody else on this device, by id, each with their token."""
        found = ((self.records.learner(token), token) for token in self._tokens)
        return {who.id: (who, token) for who, token in found if who and token != self.token}

    def become(self, panel: Panel, learner: Learner, token: str) -> None:
        self.learner, self.token = learner, token
        self._tokens = list(dict.fromkeys([token, *self._tokens]))
        panel.send({"remember": token})

    def add_player(self, panel: Panel, name: str = "") -> None:
        if len(self.others()) + 1 >= MOST_ON_A_DEVICE:
            raise BadInput(f"One browser can remember {MOST_ON_A_DEVICE} players at most.")
        self.become(panel, *self.records.new_learner(name))

    def give_name(self, panel: Panel, name: str) -> None:
        """To whoever is here. Anything that they have already answered stays theirs."""
        if self.learner:
            self.learner = self.records.rename(self.learner.id, name)
        else:
            self.become(panel, *self.records.new_learner(name))

    def enrol(self, panel: Panel) -> Learner:
        if self.learner is None:
            self.become(panel, *self.records.new_learner())
        assert self.learner
        return self.learner

    def delete(self, panel: Panel) -> None:
        if self.learner:
            self.records.delete(self.learner.id)
            panel.send({"forget": self.token})
            self.learner, self.token = None, ""

    def answers(self) -> list[Answer]:
        """Read once, since months of them take a while, and then kept up to date by `keep`."""
        if self.learner is None:
            return []
        if self.learner.id not in self._answers:
            with self.carefully():
                self._answers[self.learner.id] = self.records.answers(self.learner.id)
        return self._answers.get(self.learner.id, [])

    def places(self) -> dict[str, Place]:
        with self.carefully():
            return self.records.places(self.learner.id) if self.learner else {}
        return {}

    def place(self, name: str) -> Place | None:
        with self.carefully():
            return self.records.place(self.learner.id, name) if self.learner else None
        return None

    def has_rules(self, game: str) -> bool:
        """Whether the learner has chosen any, even the standard ones."""
        return game in (self.place(my_rules.PLACE) or {})

    def my_rules(self, game: str) -> MyRules:
        """Read each time, since another tab may have changed them."""
        return MyRules.standard(game).with_choices((self.place(my_rules.PLACE) or {}).get(game, {}))

    def keep_rules(self, panel: Panel, game: str, mine: MyRules) -> None:
        place = self.place(my_rules.PLACE) or {"page": my_rules.PAGE, "done": True}
        self.keep(panel, my_rules.PLACE, place | {game: mine.changes})

    def keep(self, panel: Panel, name: str, place: Place, answer: Answer | None = None) -> None:
        """Store where the learner is, and in the same stroke any answer just given."""
        with self.carefully():
            learner = self.enrol(panel)
            if answer:
                self.records.add(learner.id, answer, (name, place))
                self._answers.get(learner.id, []).append(answer)
            else:
                self.records.keep_place(learner.id, name, place)
            self.trouble = ""


@cache
def this_visit() -> Visit:
    """A kernel serves one page, so it has one visit."""
    return Visit()


class Remembering(Panel):
    """A panel that knows who is pressing it. It is greeted when a browser first shows it."""

    greeted = False
    pressed = False  # the learner has done more than look

    @property
    def visit(self) -> Visit:
        return this_visit()

    def handle(self, act: str, press: Press) -> None:
        self.visit.notice(press)
        self.pressed |= act != "greet"
        super().handle(act, press)

    def act_greet(self, press: Press) -> None:
        first, self.greeted = not self.greeted, True
        if first:
            with self.visit.carefully():
                _ = self.visit.records  # opened now, so that the first answer does not wait for it
            self.arrive()

    def arrive(self) -> None:
        """Pick up where the learner left off."""

    def unsaved(self) -> h.Node:
        if not self.visit.trouble:
            return None
        return pad(note(self.visit.trouble, title="This is not being saved", kind="problem"))
