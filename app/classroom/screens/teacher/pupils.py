"""Inviting pupils, and looking after the list of them."""

from dataclasses import replace

import htpy as h

from oversix.app import caller
from oversix.app.classroom.model import Pupil
from oversix.app.classroom.roster.headings import id_columns
from oversix.app.classroom.roster.reading import Roster, read_roster
from oversix.app.classroom.roster.rows import MOST_BYTES
from oversix.app.classroom.screens.parts import are_you_sure, badge, tile
from oversix.app.classroom.screens.teacher.pupil import PupilScreen, ways_in
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed
from oversix.widgets.controls import (
    aside,
    button,
    entry,
    fields,
    heading,
    more,
    note,
    pad,
    row,
    section,
    switch,
    upload,
)
from oversix.widgets.panel import Press

NEWCOMERS = {"open": "Anybody with the link", "closed": "Only names on the list"}
RENEWING = (
    "The old link and code stop at once, for everybody. Pupils open the new one once, and find "
    "their name and answers as they were."
)
TAP_A_NAME = "Tap a name to rename or remove it, or if the pupil has changed phone."
OPTIONAL = "This is optional. With a list, each pupil taps their name in place of typing it."
NAMES_SHOWN = 6


def reach() -> h.Node:
    words = caller.reach_words()
    alone = caller.reach() is caller.Reach.HERE
    return note(words, title="Phones can't reach this yet") if alone else aside(words)


class PupilsScreen(Screen):
    _roster: Roster | None = None
    _news = ""
    _added = 0
    _drawn: list[Pupil] | None = None

    def look(self) -> bool:
        return self.store.pupils.of(self.class_id) != self._drawn

    def act_change(self, press: Press) -> None:
        if (chosen := press.fields.get("newcomers")) in NEWCOMERS:
            self.store.classes.save(replace(self.group, open=chosen == "open"))

    def act_renew(self, press: Press) -> None:
        if self.confirmed("renew", press):
            self.store.classes.renew(self.group)
            self.panel.say = "The class has a new link and code."

    def act_add(self, press: Press) -> None:
        self._news = ""
        if not self.store.pupils.enrol(self.class_id, (), [(press.fields.get("name", ""), {})]):
            raise BadInput("That name is on the list already.")
        self._added += 1

    def act_upload(self, press: Press) -> None:
        self._news, self._roster = "", None
        if press.file_size > MOST_BYTES:
            raise BadInput(f"That file is too big for a roster: the limit is {MOST_BYTES:,} bytes.")
        self._roster = read_roster(press.file)

    def act_roster(self, press: Press) -> None:
        if press.value == "yes" and (roster := self._roster):
            rows = [(each.name, each.cells) for each in roster.pupils]
            new = self.store.pupils.enrol(self.class_id, roster.columns, rows)
            known = f" {len(rows) - new} had been on it already." if new < len(rows) else ""
            self._news = self.panel.say = f"{counted(new, 'name')} added to the list.{known}"
        self._roster = None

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
            section("Start from a list", self._listing()),
            section("", switch("Who may join", "newcomers", NEWCOMERS, newcomers), renew),
        ]

    def _listing(self) -> h.Node:
        if roster := self._roster:
            names = [each.name for each in roster.pupils]
            rest = [f"{len(names) - NAMES_SHOWN} more"] if len(names) > NAMES_SHOWN else []
            found = f"{listed([*names[:NAMES_SHOWN], *rest])}."
            kept = f"Exports will keep its columns: {listed(id_columns(roster.columns))}."
            title = f"{counted(len(names), 'name')} found"
            return [
                note(found, kept, title=title, kind="saved", news="roster"),
                note(*roster.warnings[:10], title="Worth checking") if roster.warnings else None,
                self.panel.refusal(),
                row(button("Add them", "roster", "yes", main=True), button("Cancel", "roster")),
            ]
        one = fields(entry("A name", "name"), button("Add", "add"), key=self._added)
        return [
            aside(OPTIONAL),
            upload("A roster, as CSV or Excel (.xlsx)", MOST_BYTES),
            more("Or add one name", one),
            self.panel.refusal(),
            note(self._news, kind="right") if self._news else None,
        ]
