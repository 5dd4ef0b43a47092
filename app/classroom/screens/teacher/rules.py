"""A class's name, house rules, scoring method and convention card."""

from dataclasses import replace

import htpy as h

from oversix.app.classroom.screens import card
from oversix.app.classroom.screens.parts import are_you_sure
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.screens.teacher.staff.co_teachers import CoTeachersScreen, teachers_line
from oversix.engine.bridge.system import PRESETS
from oversix.engine.words import counted, quoted
from oversix.widgets.controls import aside, button, entry, fields, pad, row, section
from oversix.widgets.house_rules import house_rules, system_form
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
        system = group.system.with_choices({press.value: press.fields.get(press.value)})
        self.store.classes.save(replace(group, rules=house, bridge_rules=bridge, system=system))

    def act_preset(self, press: Press) -> None:
        if press.value in PRESETS:
            self.store.classes.save(replace(self.group, system=PRESETS[press.value]))
            self.panel.say = "Saved."

    def act_print_rules(self, press: Press) -> None:
        self.panel.offer_print(card.printed(self.group, press.value))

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
            h.div(".o6-section")[pad(aside(GOVERNS))],
            section("Bridge", house_rules(group.bridge_rules)),
            section("Bridge convention card", system_form(group.system), card.print_button("card")),
            section("Bid Whist house rules", house_rules(group.rules), card.print_button("rules")),
            section("", ending) if self.store.teaching.is_main(group.id) else None,
        ]
