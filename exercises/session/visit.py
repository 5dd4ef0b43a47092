"""Keeping what is done at a page, and holding on to whatever the records will not take yet."""

import json
import time
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any
from weakref import WeakSet

import htpy as h

from oversix.engine.words import counted
from oversix.exercises.records import Answer, blank_device
from oversix.exercises.records.model import answer_row
from oversix.exercises.session import my_rules
from oversix.exercises.session.identity import Identity
from oversix.exercises.session.my_rules import MyRules
from oversix.widgets.background import background
from oversix.widgets.controls import aside, button, pad, row
from oversix.widgets.panel import Panel, Press

RETRY_AFTER = 5.0  # seconds
OPEN_AFTER = 0.25  # seconds, so that a press that was waiting for Python goes first
Place = dict[str, Any]


@dataclass
class Held:
    """What the records would not take. It lasts as long as the page does."""

    answers: list[Answer] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)


class Visit(Identity):
    def __init__(self) -> None:
        super().__init__()
        self.questions: dict[str, None] = {}  # the keys of a lesson's questions, in order
        self.dice = Random()  # deals the page's first hand, which the site draws beforehand
        self.trying = False  # a teacher is trying a lesson out, and none of it is kept
        self.warning: WeakSet[Remembering] = WeakSet()  # the panels that show the trouble
        self._answers: dict[str, list[Answer]] = {}
        self._held: dict[str, Held] = {}  # by learner's id, or "" until there is one
        self._will_retry = False

    def notice(self, press: Press) -> None:
        self.trouble = self.trouble if self._held else ""
        super().notice(press)
        if self._held and not self.trouble:  # it was only jotted down
            self.try_again()

    def get_ready(self) -> None:
        """Open the records before the first answer needs them. A blank device's can wait."""
        if blank_device():
            self._try_later(OPEN_AFTER)
        else:
            with self.carefully():
                _ = self.records

    def _carry_over(self, former_id: str) -> None:
        self.read_afresh()
        if old := self._held.pop(former_id, None):
            new = self._held.setdefault(self._me, Held())
            new.answers += old.answers
            new.places |= old.places

    def read_afresh(self) -> None:
        """After answers have been added in some other way than by `keep`."""
        self._answers.clear()

    def answers(self) -> list[Answer]:
        """Read once, since months of them take a while, and then kept up to date by `keep`."""
        if self.learner and self._me not in self._answers:
            with self.carefully():
                self._answers[self._me] = self.records.answers(self._me)
        stored, held = self._answers.get(self._me, []), self._held.get(self._me)
        return stored + held.answers if held else stored

    def places(self) -> dict[str, Place]:
        stored: dict[str, Place] = {}
        with self.carefully():
            stored = self.records.places(self._me) if self.learner else {}
        held = deepcopy(self._held.get(self._me, Held()).places)
        return {name: place for name, place in stored.items() if name not in held} | held

    def place(self, name: str) -> Place | None:
        if name in (held := self._held.get(self._me, Held()).places):
            return deepcopy(held[name])
        with self.carefully():
            return self.records.place(self._me, name) if self.learner else None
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
        self._keep(panel, (name, place), answer)

    def keep_answer(self, panel: Panel, answer: Answer) -> None:
        self._keep(panel, None, answer)

    def _keep(self, panel: Panel, place: tuple[str, Place] | None, answer: Answer | None) -> None:
        self.known_by(panel)
        waiting, blank = bool(self._held), blank_device()
        if not (waiting or blank):
            with self.carefully():
                learner = self._enrolled()
                if answer:
                    self.records.add(learner.id, answer, place)
                    self._answers.get(learner.id, []).append(answer)
                elif place:
                    self.records.keep_place(learner.id, *place)
                self.trouble = ""
                return
        held = self._held.setdefault(self._me, Held())
        if answer:
            answer_row(self._me, answer)  # one that can never be stored must not hold up the rest
            held.answers.append(answer)
        if place:
            held.places.pop(place[0], None)  # so that the latest comes last
            held.places[place[0]] = json.loads(json.dumps(place[1]))  # as it would be read back
        if blank:
            blank.jot(held.answers, held.places)
            self._try_later(OPEN_AFTER)
        elif waiting:
            self.try_again()
        else:
            self._try_later(RETRY_AFTER)

    def held_answers(self) -> list[Answer]:
        return [answer for held in self._held.values() for answer in held.answers]

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def try_again(self) -> None:
        """A write that seemed to fail may have been made, so each is looked for first."""
        from oversix.exercises.records import merging

        began = time.monotonic()
        with self.carefully():
            _ = self.records
            self.identify()
            if "" in self._held:
                self._enrolled()
            for learner_id, held in list(self._held.items()):
                if any(who.id == learner_id for who in (*self._here, self.learner) if who):
                    merging.add(self.records, learner_id, held.answers)
                    held.answers.clear()
                    self.read_afresh()
                    for name, place in held.places.items():
                        self.records.keep_place(learner_id, name, place)
                del self._held[learner_id]  # saved, or else its learner has been deleted
            self.trouble = self._logged = ""
        if self._held:  # a try that waits for a lock must leave the page time to answer
            self._try_later(max(RETRY_AFTER, 5 * (time.monotonic() - began)))

    def _try_later(self, seconds: float) -> None:
        def wake() -> None:
            self._will_retry = False
            self.try_again()
            for panel in list(self.warning):
                panel.update_warning()

        if background().live and not self._will_retry:  # a script tries at its next answer
            self._will_retry = True
            background().after(seconds, wake)


@cache
def this_visit() -> Visit:
    """A kernel serves one page, so it has one visit."""
    return Visit()


def dice(seed: int | None = None) -> Random:
    return this_visit().dice if seed is None else Random(seed)


def new_seed() -> str:
    return dice().randbytes(3).hex()


def _strip(title: str, *content: h.Node) -> h.Element:
    """It stays in view at the top of the panel, and opens for the rest."""
    return h.div(".o6-unsaved.o6-plain", role="alert", data_key="unsaved")[
        h.details[h.summary[title], pad(content)]
    ]


class Remembering(Panel):
    """A panel that knows who is pressing it. It is greeted when a browser first shows it."""

    greeted = False
    pressed = False  # the learner has done more than look
    _warned: tuple[str, str] | None = None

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
            self.visit.get_ready()
            self.arrive()

    def arrive(self) -> None:
        """Pick up where the learner left off."""

    def unsaved(self) -> h.Node:
        """What is not being saved and why, if anything."""
        visit, self._warned = self.visit, self._warning()
        if not self._warned:
            parted = "It was deleted or moved on another page. What you do here starts a new one."
            return _strip("Your record has gone", h.p[parted]) if visit.parted else None
        visit.warning.add(self)
        title, text = self._warned
        rescue = [
            row(button("Save a copy to this device", "rescue")),
            aside("If you must leave, add the copy to your record later, from your progress page."),
        ]
        return _strip(title, h.p[text], rescue if visit.held_answers() else None)

    def _warning(self) -> tuple[str, str] | None:
        visit = self.visit
        if not visit.trouble:
            return None
        if not visit.holding:
            return "This is not being saved", visit.trouble
        count = len(visit.held_answers())
        what = f"{counted(count, 'answer')} {'is' if count == 1 else 'are'}" if count else "This is"
        if not visit.has_server:  # nobody else will mend it while the page waits
            return f"{what} not saved.", visit.trouble
        title = f"{what} not saved yet. Keep this page open."
        return title, f"{visit.trouble} This page tries again every few seconds."

    def update_warning(self) -> None:
        if self._warned != self._warning():
            self._warned = self._warning()
            self.say = "" if self._warned else "Everything is saved now."
            self._quiet, self._keeps = False, True
            self.redraw()

    def act_rescue(self, press: Press) -> None:
        from oversix.exercises.records.store import exported

        text = json.dumps(exported(self.visit.held_answers()), ensure_ascii=False, indent=1)
        self.offer_file("oversix-unsaved-answers.json", text)
