"""Small pieces that the teacher's and the pupil's pages share."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta

import htpy as h

from oversix.app.classroom.store import Store
from oversix.exercises.session.visit import Remembering
from oversix.widgets.controls import aside, button, note, row, section
from oversix.widgets.panel import Press


class ClassroomPage(Remembering):
    @property
    def store(self) -> Store:
        return Store(self.visit.records)


class TypedInPage(ClassroomPage):
    """It has boxes that act "change", with no value, as they are typed in."""

    _typing = False

    def handle(self, act: str, press: Press) -> None:
        self._typing = act == "change" and not press.value
        try:
            super().handle(act, press)
        finally:
            self._typing = False

    def redraw(self) -> None:
        """Not for mere typing: a late drawing would undo a menu that has been changed since."""
        if self._typing and not self.problem:
            self.send({})
        else:
            super().redraw()


def tile(title: h.Node, about: h.Node, act: str, value: str, badge: h.Node = None) -> h.Element:
    return h.button(".o6-tile.o6-entry", type="button", data_act=act, value=value, data_key=value)[
        h.b[title], badge, h.span[about]
    ]


def badge(text: str, tone: str = "") -> h.Element:
    return h.i(class_=["o6-badge", tone and f"o6-{tone}"])[text]


def lines(*tiles: h.Node) -> h.Element:
    return h.div(".o6-lines")[tiles]


def way_back(label: str, act: str, value: str = "") -> h.Element:
    return h.div(".o6-way-back")[button(f"‹ {label}", act, value)]


def way_to_writing() -> h.Element:
    about = "Write a lesson from your own words, hands and questions, or open a colleague's."
    link = h.a(".o6-button", href="writer.ipynb")["Write a lesson"]
    return section("Lessons of your own", aside(about), row(link))


def ticks(legend: str, prefix: str, labels: Mapping[str, str], on: Collection[str]) -> h.Element:
    """Boxes that report each change. A ticked one comes as the field `prefix + its key`."""
    return h.fieldset(".o6-ticks.o6-plain", data_key=prefix + legend, data_live=True)[
        h.legend[legend],
        [
            h.label[h.input(type="checkbox", name=prefix + key, checked=key in on), label]
            for key, label in labels.items()
        ],
    ]


def are_you_sure(question: str, why: str, yes: str, act: str) -> h.Node:
    """Acts with "yes" or "no"."""
    return [
        note(why, title=question, kind="warning", news=question),
        row(button("Not now", act, "no", main=True), button(yes, act, "yes")),
    ]


def due_words(due: date | None) -> str:
    if due is None:
        return ""
    near = {timedelta(0): "today", timedelta(1): "tomorrow"}.get(due - date.today())
    was = "was " if due < date.today() else ""
    return f"{was}due {near or f'{due:%a} {due.day} {due:%b}'}"


def time_words(moment: datetime) -> str:
    """By the server's clock, with the day unless it is today."""
    local = moment.astimezone()
    day = "" if local.date() == date.today() else f"on {local:%a} {local.day} {local:%b} "
    return f"{day}at {local:%H:%M}"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
