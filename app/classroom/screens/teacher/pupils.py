"""Inviting pupils, and looking after the list of them."""

from dataclasses import replace

import htpy as h

from oversix.app import caller
from oversix.app.classroom.model import Pupil
from oversix.app.classroom.roster.rows import MOST_BYTES
from oversix.app.classroom.screens.parts import are_you_sure, badge, tile
from oversix.app.classroom.screens.teacher.class_list.checking import CheckingScreen
from oversix.app.classroom.screens.teacher.class_list.draft import Draft
from oversix.app.classroom.screens.teacher.pupil import PupilScreen, ways_in
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.store import Store
from oversix.engine.errors import BadInput
from oversix.widgets.controls import (
    aside,
    button,
    heading,
    note,
    pad,
    row,
    section,
    switch,
    upload,
)
from oversix.widgets.panel import Panel, Press

NEWCOMERS = {"open": "Anybody with the link", "closed": "Only names on the list"}
RENEWING = (
    "The old link and code stop at once, for everybody. Pupils open the new one once, and find "
    "their name and answers as they were."
)
TAP_A_NAME = "Tap a name to rename or remove it, or if the pupil has changed phone."
OPTIONAL = "This is optional. With a list, each pupil taps their name in place of typing it."


def reach() -> h.Node:
    words = caller.reach_words()
    alone = caller.reach() is caller.Reach.HERE
    return note(words, title="Phones can't reach this yet") if alone else aside(words)


class PupilsScreen(Screen):
    _news = ""
    _added = 0
    _drawn: list[Pupil] | None = None

    def __init__(self, panel: Panel, store: Store, class_id: str) -> None:
        super().__init__(panel, store, class_id)
        self._draft = Draft(store, class_id)
        if roster := self._draft.reading():
            self.enter(CheckingScreen(self, roster, self._saved))

    def look(self) -> bool:
        return self.store.pupils.of(self.class_id) != self._drawn

    def act_change(self, press: Press) -> None:
        if not press.value:
            self._draft.type(press.fields.get("names", "")[:MOST_BYTES])
        elif (chosen := press.fields.get("newcomers")) in NEWCOMERS:
            self.store.classes.save(replace(self.group, open=chosen == "open"))

    def act_renew(self, press: Press) -> None:
        if self.confirmed("renew", press):
            self.store.classes.renew(self.group)
            self.panel.say = "The class has a new link and code."

    def act_typed(self, press: Press) -> None:
        self._news, typed = "", press.fields.get("names", "")
        self._draft.type(typed[:MOST_BYTES])
        if not typed.strip():
            raise BadInput("Type or paste the names first, one on each line.")
        self.enter(CheckingScreen(self, self._draft.begin(typed), self._saved))

    def act_upload(self, press: Press) -> None:
        self._news = ""
        if press.file_size > MOST_BYTES:
            raise BadInput(f"That file is too big for a roster: the limit is {MOST_BYTES:,} bytes.")
        self.enter(CheckingScreen(self, self._draft.begin(press.file), self._saved))

    def _saved(self, news: str) -> None:
        self._news = self.panel.say = news
        self._added += 1

    def act_pupil(self, press: Press) -> None:
        self.enter(PupilScreen(self, press.value))

    def draw(self) -> h.Node:
        group = self.group
        self._drawn = pupils = self.store.pupils.of(group.id)
        joined = sum(pupil.joined for pupil in pupils)
        title = f"{joined} of {len(pupils)} joined" if pupils else "Nobody has joined yet"
        badges = {True: badge("✓ Joined", "good"), False: badge("Not yet")}
        tiles = [tile(p.name, "", "pupil", p.id, badges[p.joined]) for p in pupils]
        renew: h.Node = row(button("Make a new link…", "renew", "ask"))
        if self.asking:
            renew = are_you_sure("Make a new link and code?", RENEWING, "Make them", "renew")
        newcomers = "open" if group.open else "closed"
        ways = ways_in(self.store.classes.invitation(group))
        listing = [h.div(".o6-tiles.o6-plain")[tiles], aside(TAP_A_NAME)]
        return [
            pad(heading("", "Pupils scan this, and give their name."), reach(), ways),
            section(title, listing if pupils else aside("Names appear here as pupils arrive.")),
            section("Add names to the list", self._listing()),
            section("", switch("Who may join", "newcomers", NEWCOMERS, newcomers), renew),
        ]

    def _listing(self) -> h.Node:
        area = h.textarea(name="names", rows=4, spellcheck="false")[self._draft.typed]
        return [
            note(self._news, kind="right", news=str(self._added)) if self._news else None,
            aside(OPTIONAL),
            h.div(data_key=self._added, data_saves=True)[
                h.label(".o6-field")[h.span["Type or paste names, one on each line"], area]
            ],
            row(button("Read the names", "typed")),
            upload("Or choose a file, as CSV or Excel (.xlsx)", MOST_BYTES),
            self.panel.refusal(),
        ]
