"""The one kind of widget: Python draws the markup, and the browser reports what was pressed.

Only what is on screen is ever synced, and nothing synced is read back, so a browser can
neither see nor change a hidden card, an answer or a mark.
"""

import logging
import secrets
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import anywidget
import htpy as h
import traitlets

from oversix.engine.errors import BadInput, IllegalMove
from oversix.widgets import bundle
from oversix.widgets.background import Outcome, Result, background
from oversix.widgets.controls import note

# These may come faster than replies do, so they are never stale and make nothing else stale.
# No button sends them, and a page with nothing to do about one needs no method for it.
UNCOUNTED = ("change", "greet", "time")
AFTER_TROUBLE = 5.0  # seconds before a watch that failed looks again
log = logging.getLogger("oversix")
# The kernel's own stderr goes to the browser, where nobody sees it; this one is the terminal's.
log.addHandler(logging.StreamHandler(sys.__stderr__))


@dataclass(frozen=True)
class Press:
    """One press, with the state of every field and the cards picked out at that moment."""

    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    picked: tuple[str, ...] = ()
    address: str = ""  # of the page
    cookie: str = field(default="", repr=False)
    file: bytes = field(default=b"", repr=False)

    @property
    def file_size(self) -> int:
        """As the browser reports it, since a file that is too big is not sent."""
        return int(self.value[:12]) if self.value.isdecimal() else 0


@dataclass(frozen=True)
class Frame:
    """A moment that the browser shows on the way to the next drawing."""

    markup: h.Node
    say: str = ""  # for screen readers
    hold: int = 0  # milliseconds


def made_public(refused: BadInput) -> str:
    """What the page says. Anything that only the host may read goes to the terminal."""
    if refused.public != str(refused):
        log.warning("%s", refused)
    return refused.public


def _method(act: str, *owners: object) -> Callable[[Press], object] | None:
    return next(filter(None, (getattr(each, f"act_{act}", None) for each in owners)), None)


class Panel(anywidget.AnyWidget):
    """A subclass writes `draw`, `describe`, and an `act_x` for each button that acts `x`."""

    _esm, _css = bundle.for_each_widget()
    shown = traitlets.Dict().tag(sync=True)
    game = traitlets.Unicode().tag(sync=True)  # whose glossary applies

    def __init__(self, game: str = "") -> None:
        self.press = Press()
        self.problem = ""  # why the last press was refused
        self.say = self._query = ""
        self.frames: list[Frame] = []
        self._step = self._drawn = 0
        self._heard: object = None
        self._id = secrets.token_hex(4)
        self._quiet = self._keeps = False
        self._parts_drawn: set[type] = set()
        self._job: Outcome[Any] | None = None
        self._look: Callable[[], object] | None = None
        self._every = 0.0
        super().__init__(game=game, shown=self._state())
        self.on_msg(self._receive)

    def draw(self) -> h.Node:
        raise NotImplementedError

    def describe(self) -> str:
        """The text that stands in for the widget on a code host. It must give nothing away."""
        raise NotImplementedError

    def parts(self) -> Sequence[object]:
        """Whatever is on show with `act_x` methods of its own, to be offered a press first."""
        return ()

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        """Surrounds every press. Raise `BadInput` before yielding to refuse it."""
        yield

    def __repr__(self) -> str:
        return self.describe()

    def redraw(self) -> None:
        self.shown = self._state()

    def offer_file(self, name: str, text: str | bytes) -> None:
        if isinstance(text, str):
            self.send({"download": {"name": name, "text": text}})
        else:
            self.send({"download": {"name": name, "base64": b64encode(text).decode()}})

    def offer_print(self, document: str) -> None:
        self.send({"print": document})

    def show_address(self, where: Mapping[str, object]) -> None:
        """So that a reload comes back here. Empty values are left out."""
        query = urlencode({name: value for name, value in where.items() if value})
        if query != self._query:
            self._query = query
            self.send({"query": query})

    def watch(self, seconds: float, look: Callable[[], object]) -> None:
        """Keep looking for changes made elsewhere, and redraw when `look` finds one."""
        first, self._look, self._every = self._look is None, look, seconds
        if first and background().live:
            background().after(seconds, self._keep_watch)

    def look_again(self) -> bool:
        """Whether the look went well. Unlike a press, it leaves a refusal on the page."""
        try:
            if self._look and self._look():
                self._quiet, self._keeps = False, True
                self.redraw()
        except BadInput as trouble:  # the records are out of reach, perhaps not for long
            log.warning("%s", trouble)
            return False
        except Exception:
            self._apologise()
            return False
        return True

    def _keep_watch(self) -> None:
        if self.comm:  # until the widget is closed
            wait = self._every if self.look_again() else AFTER_TROUBLE
            background().after(wait, self._keep_watch)

    def refusal(self) -> h.Node:
        return note(self.problem, kind="problem", news=self.problem) if self.problem else None

    def handle(self, act: str, press: Press) -> None:
        """Carry out a press. A refusal is shown, and leaves everything as it was."""
        self.press = press

        def carry_out() -> None:
            with self.guard(act):
                if method := self.method_for(act):
                    method(press)
                # A part may have gone, in another tab, while its button was still on the page.
                elif act not in UNCOUNTED and not _method(act, *self._parts_drawn):
                    raise LookupError(f"Nothing on {type(self).__name__} acts {act[:40]!r}.")
            self._step += act not in UNCOUNTED

        self._quiet, self._keeps = act == "greet", act in ("change", "time")
        self._safely(carry_out)

    def method_for(self, act: str) -> Callable[[Press], object] | None:
        return _method(act, *self.parts(), self)

    def later(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """Do slow work in the background, so that the page stays alive. The newest wins."""
        if not background().live:
            self._keeps = True
            done(work())
            return

        def finish(job: Outcome[Result]) -> None:
            if job is self._job:
                self._job, self._keeps = None, True
                self._safely(lambda: done(job.result()))

        self.drop_work()
        self._job = background().later(work, finish)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def drop_work(self) -> None:
        job, self._job = self._job, None
        if job:
            job.cancel()

    def _safely(self, change: Callable[[], object]) -> None:
        self.problem = ""
        try:
            try:
                change()
            except IllegalMove as refused:
                self.problem = self.say = str(refused)
            except BadInput as refused:
                self.problem = self.say = made_public(refused)
            self.redraw()
        except Exception:
            self._apologise()

    def _apologise(self) -> None:
        # The kernel would swallow the error, and the page would just look frozen.
        log.exception("%s failed", type(self).__name__)
        sorry = "Something went wrong on our side, not yours. Reload the page to go on."
        self.frames.clear()
        self.shown = self._state(note(sorry, kind="problem"))

    def _state(self, instead: h.Node = None) -> dict[str, object]:
        last = Frame(h.div(".o6-box")[instead or self.draw()], self.say)
        boxed = [Frame(h.div(".o6-box")[f.markup], f.say, f.hold) for f in self.frames]
        self.frames, self.say = [], ""
        self._parts_drawn.update(map(type, self.parts()))
        self._drawn += 1  # so that an identical drawing still counts as a reply
        frames = [{"html": str(f.markup), "say": f.say, "hold": f.hold} for f in (*boxed, last)]
        return {
            "panel": self._id,
            "step": self._step,
            "drawn": self._drawn,
            "heard": self._heard,  # when the last press that this answers was sent
            "frames": frames,
            "greets": hasattr(self, "act_greet"),
            "links": hasattr(self, "act_link"),  # it follows a change in the address's #
            "keeps": self._keeps,  # cards that are lifted or picked stay so
            "watches": self._look is not None,
            "quiet": self._quiet,  # nothing that the learner did: no sliding, scrolling or speech
        }

    def _receive(self, _: object, message: Any, buffers: Sequence[bytes]) -> None:
        match message:
            case {
                "act": str(act),
                "step": step,
                "value": str(value),
                "fields": dict(fields),
                "picked": list(picked),
                "address": str(address),
                "cookie": str(cookie),
            } if step == self._step or act in UNCOUNTED:
                self._heard = sent if isinstance(sent := message.get("sent"), int) else None
                fields = {name: str(text) for name, text in fields.items()}
                cards, file = tuple(map(str, picked)), b"".join(buffers)
                self.handle(act, Press(value, fields, cards, address, cookie, file))
            case _:
                # The second half of a double tap: answered, so that the page stops waiting.
                self.send({})


class Chooser(Panel):
    """A display that can report one choice: read `.choice`, or listen with `on_choice`."""

    def __init__(self, game: str = "") -> None:
        self.choice: Any = None
        self._listeners: list[Callable[[Any], object]] = []
        super().__init__(game)

    def on_choice(self, listener: Callable[[Any], object]) -> None:
        """The listener is called with each choice that is made."""
        self._listeners.append(listener)

    def report(self, choice: object) -> None:
        self.choice = choice
        for listener in self._listeners:
            listener(choice)
