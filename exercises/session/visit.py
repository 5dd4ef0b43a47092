"""Who is at this page, and keeping what they do.

A browser is known by a secret token in its cookie, and the records say which learners it holds.
Somebody who answers before giving a name becomes a learner without one, so that nothing is lost.
"""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote, urlsplit
from weakref import WeakSet

import htpy as h

from oversix.engine.words import counted
from oversix.exercises.records import Answer, Learner, RecordsError, open_records
from oversix.exercises.records.model import MOST_ON_A_DEVICE, new_token, read_name
from oversix.exercises.records.refusals import FINAL
from oversix.exercises.session import my_rules
from oversix.exercises.session.my_rules import MyRules
from oversix.widgets.controls import button, note, pad, row
from oversix.widgets.panel import Panel, Press, log

if TYPE_CHECKING:
    from oversix.exercises.records.store import Records

RETRY_AFTER = 5.0  # seconds
Place = dict[str, Any]


@dataclass
class Held:
    """What the records would not take. It lasts as long as the page does."""

    answers: list[Answer] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)


class Visit:
    def __init__(self) -> None:
        self.learner: Learner | None = None
        self.trouble = ""  # why answers are not being saved
        self.parted = False  # from its learner, by something done on another page
        self.page = self.address = self.fragment = ""
        self.query: dict[str, str] = {}
        self.questions: dict[str, None] = {}  # the keys of a lesson's questions, in order
        self.told: list[str] = []  # the tokens in a cookie that only the server can read
        self.tokens: list[str] = []
        self.warning: WeakSet[Remembering] = WeakSet()  # the panels that show the trouble
        self._here: list[Learner] = []
        self._not_me: set[str] = set()
        self._answers: dict[str, list[Answer]] = {}
        self._held: dict[str, Held] = {}  # by learner's id, or "" until there is one
        self._retry: asyncio.TimerHandle | None = None
        self._logged = ""
        self._records: Records | None = None

    @property
    def records(self) -> "Records":
        self._records = self._records or open_records()
        return self._records

    @property
    def _me(self) -> str:
        return self.learner.id if self.learner else ""

    @contextmanager
    def carefully(self) -> Iterator[None]:
        """Trouble with the records is shown, and never stops a lesson."""
        try:
            yield
        except RecordsError as trouble:
            self.trouble = trouble.public
            if trouble.cause in (*FINAL, "closed"):
                self._records = None  # next time, open the file afresh
            if self._logged != str(trouble):
                self._logged = str(trouble)
                log.warning("%s", trouble)

    def notice(self, press: Press) -> None:
        address = urlsplit(press.address)
        self.address = address._replace(query="", fragment="").geturl()
        self.query, self.fragment = dict(parse_qsl(address.query)), address.fragment
        self.page = unquote(address.path).rpartition("/tree/")[2].lstrip("/")
        said = press.cookie.split(".")[:MOST_ON_A_DEVICE] if press.cookie else []
        self.tokens, self.parted = self.told or said or self.tokens, False
        with self.carefully():
            self.identify()
            if not self._held:
                self.trouble = ""

    def identify(self) -> None:
        """A page stays with the learner that it began with, whoever signs in on another tab."""
        before, self._here = self._here, self.records.in_browser(self.tokens)
        here, was = {who.id: who for who in self._here}, self._me
        if was in here:
            self.learner = here[was]
            return
        if was and (merged := here.get(self.records.merged_into(was) or "")):
            self.learner = merged
            self.read_afresh()
        elif was:
            # What is done here next must not go to somebody else who shares the browser.
            self._not_me = {who.id for who in self._here if who.name or who in before}
            self.learner, self.parted = None, True
            self._held.pop(was, None)
        else:
            self.learner = next((who for who in self._here if who.id not in self._not_me), None)
        self._hand_on(was)

    def _hand_on(self, was: str) -> None:
        if self.learner and was in self._held:
            old, new = self._held.pop(was), self._held.setdefault(self._me, Held())
            new.answers += old.answers
            new.places |= old.places

    def known_by(self, panel: Panel) -> list[str]:
        """The browser's tokens. Where no server of ours has given it one, its script keeps one."""
        if not self.tokens:
            self.tokens = [new_token()]
            panel.send({"remember": self.tokens[0]})
        return self.tokens

    def others(self) -> dict[str, Learner]:
        """Everybody else on this device, by id."""
        return {who.id: who for who in self._here if who.id != self._me}

    def become(self, panel: Panel, learner: Learner) -> None:
        self.records.choose(self.known_by(panel), learner.id)
        self.learner = learner
        self.identify()

    def add_player(self, panel: Panel, name: str = "") -> None:
        self.learner = self.records.new_learner(name, self.known_by(panel))[0]
        self.identify()

    def give_name(self, panel: Panel, name: str) -> None:
        """To whoever is here. Anything that they have already answered stays theirs."""
        name = read_name(name)
        self.learner = self.records.rename(self.enrol(panel).id, name)

    def enrol(self, panel: Panel) -> Learner:
        self.known_by(panel)
        return self._enrolled()

    def _enrolled(self) -> Learner:
        if self.learner is None:
            self.learner = self.records.enrol(self.tokens, self._not_me)
            self._hand_on("")
        return self.learner

    def delete(self, panel: Panel) -> None:
        if self.learner:
            self.records.delete(self.learner.id)
            self.identify()
            self.parted = False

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
        waiting = bool(self._held)
        if not waiting:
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
            from oversix.exercises.records.store import answer_row

            answer_row(self._me, answer)  # one that can never be stored must not hold up the rest
            held.answers.append(answer)
        if place:
            held.places.pop(place[0], None)  # so that the latest comes last
            held.places[place[0]] = json.loads(json.dumps(place[1]))  # as it would be read back
        if waiting:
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
                del self._held[learner_id]
            self.trouble = self._logged = ""
        if self._held:  # a try that waits for a lock must leave the page time to answer
            self._try_later(max(RETRY_AFTER, 5 * (time.monotonic() - began)))

    def _try_later(self, seconds: float) -> None:
        def wake() -> None:
            self._retry = None
            self.try_again()
            for panel in list(self.warning):
                panel.update_warning()

        with suppress(RuntimeError):  # a script has no loop, and tries at its next answer
            self._retry = self._retry or asyncio.get_running_loop().call_later(seconds, wake)


@cache
def this_visit() -> Visit:
    """A kernel serves one page, so it has one visit."""
    return Visit()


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
            with self.visit.carefully():
                _ = self.visit.records  # opened now, so that the first answer does not wait for it
            self.arrive()

    def arrive(self) -> None:
        """Pick up where the learner left off."""

    def unsaved(self) -> h.Node:
        """What is not being saved and why, if anything."""
        visit, self._warned = self.visit, self._warning()
        if not self._warned:
            parted = "It was deleted or moved on another page. What you do here starts a new one."
            return pad(note(parted, title="Your record has gone")) if visit.parted else None
        visit.warning.add(self)
        title, text = self._warned
        rescue = visit.held_answers() and row(button("Save a copy to this device", "rescue"))
        return pad(note(text, title=title, kind="problem", news="unsaved"), rescue or None)

    def _warning(self) -> tuple[str, str] | None:
        visit = self.visit
        if not visit.holding:
            return ("This is not being saved", visit.trouble) if visit.trouble else None
        count = len(visit.held_answers())
        what = f"{counted(count, 'answer')} {'is' if count == 1 else 'are'}" if count else "This is"
        stay = "Keep this page open, and it will keep trying."
        return f"{what} not saved yet", f"{stay} {visit.trouble}"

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
        self.say = "You can add that file to your record later, from your progress page."
