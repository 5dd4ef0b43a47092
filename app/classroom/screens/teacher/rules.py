"""A class's name, house rules and scoring method."""

from dataclasses import replace

import htpy as h

from oversix.app.classroom.screens.parts import are_you_sure
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.screens.teacher.staff.co_teachers import CoTeachersScreen, teachers_line
from oversix.engine.words import counted, quoted
from oversix.widgets.controls import aside, button, entry, fields, pad, row, section
from oversix.widgets.house_rules import house_rules
from oversix.widgets.panel import Press

GOVERNS = (
    "The rules below govern this class's questions and marks, and are saved as you change them. "
    "Drafts are regraded to match. A question already given out stays as it is, and says so."
)


class RulesScreen(Screen):
    def act_rename(self, press: Press) -> None:
        self.store.classes.save(replace(self.group, name=press.fields.get("name", "")))
        self.panel.say = "Renamed."

    def act_teachers(self, press: Press) -> None:
        self.enter(CoTeachersScreen(self))

    def act_change(self, press: Press) -> None:
        group = self.group
        house = group.rules.with_choices(press.fields)
        bridge = group.bridge_rules.with_choices(press.fields)
        self.store.classes.save(replace(group, rules=house, bridge_rules=bridge))

    def act_delete(self, press: Press) -> None:
        if self.confirmed("delete", press):
            self.store.classes.delete(self.class_id)

    def draw(self) -> h.Node:
        group = self.group
        ending: h.Node = row(button("Delete the class…", "delete", "ask"))
        if self.asking:
            pupils = counted(len(self.store.pupils.of(group.id)), "pupil")
            why = f"Its list of {pupils}, its assignments and its marks will go for good."
            ending = are_you_sure(f"Delete {quoted(group.name)}?", why, "Delete it", "delete")
        naming = fields(entry("The class's name", "name", group.name), button("Rename", "rename"))
        return [
            pad(naming, self.panel.refusal()),
            teachers_line(self),
            pad(aside(GOVERNS)),
            section("Bridge", house_rules(group.bridge_rules)),
            section("Bid Whist house rules", house_rules(group.rules)),
            section("", ending) if self.store.teaching.is_main(group.id) else None,
        ]
