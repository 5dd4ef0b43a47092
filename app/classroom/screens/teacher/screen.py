"""One screen of the teacher's dashboard."""

import htpy as h

from oversix.app.classroom.model import Class
from oversix.app.classroom.screens.parts import time_words
from oversix.app.classroom.store import Store
from oversix.app.classroom.store.departures import Departure
from oversix.exercises.records.in_classes import answers_lost
from oversix.widgets.controls import button, note, pad, row
from oversix.widgets.panel import Panel, Press


class Screen:
    """A subclass writes `draw`, and an `act_x` for each button that acts `x`.

    The dashboard checks the teacher's key before each press, look and drawing, and `store`
    refuses whatever is in another teacher's class, so use no other. Leave the dashboard the acts
    "greet", "tab", "marks", "classes", "noted" and "up". `panel` offers `refusal`, `later`, `say`,
    `offer_file` and `offer_print`. A screen draws `panel.refusal()` itself, near what was pressed.
    """

    inner: "Screen | None" = None  # shown in its place, until the act "up"
    finished = False  # an inner screen's way of going up by itself
    work_id = ""  # the assignment on show, which the page's address keeps
    asking = ""  # what the teacher is being asked to confirm

    def __init__(self, panel: Panel, store: Store, class_id: str) -> None:
        self.panel, self.store, self.class_id = panel, store, class_id

    @property
    def group(self) -> Class:
        return self.store.classes.get(self.class_id)

    def enter(self, inner: "Screen") -> None:
        self.inner, inner.finished = inner, False

    @property
    def top(self) -> "Screen":
        if self.inner and self.inner.finished:
            self.inner = None
        return self.inner.top if self.inner else self

    def confirmed(self, what: str, press: Press) -> bool:
        """Whether this press says "yes", to the question that "ask" brought up."""
        asked, self.asking = self.asking, what if press.value == "ask" else ""
        return press.value == "yes" and asked == what

    def act_noted(self, press: Press) -> None:
        self.store.departures.acknowledge(self.class_id, press.value)

    def notices(self) -> h.Node:
        """Shown above every screen of the class, until the teacher has read them."""

        def notice(gone: Departure) -> h.Node:
            went = (
                f"So did {answers_lost(gone.lost)}." if gone.lost else "They had no answers here."
            )
            what = f"Their name left the list {time_words(gone.at)}, with their lessons. {went}"
            since = "Totals, averages and exports leave them out, and this can't be undone."
            told = note(what, since, title="A pupil deleted their own record", kind="warning")
            return h.div(data_key=gone.id)[pad(told, row(button("Got it", "noted", gone.id)))]

        return [notice(each) for each in self.store.departures.of(self.class_id)]

    def draw(self) -> h.Node:
        raise NotImplementedError

    def look(self) -> bool:
        """Called every second or two. True if what pupils have done calls for a redraw."""
        return False
