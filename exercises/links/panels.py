"""Making a link to what a page shows, and opening a page on what a link holds."""

from collections.abc import Mapping
from typing import Any, ClassVar
from urllib.parse import quote, urlsplit

import htpy as h

from oversix.engine.errors import BadInput
from oversix.exercises.links.code import UNKNOWN, looks_like_code, read_code, write_code
from oversix.exercises.session.visit import Remembering, Visit, this_visit
from oversix.widgets.controls import aside, button, copyable, note, pad
from oversix.widgets.panel import UNCOUNTED, Panel, Press

MARK = "link"  # in the query, so that a link which has lost its # is still known for one
WRONG_PAGE = "That link is for another page of oversix, so it can't be opened here."
LOOPBACK = ("127.0.0.1", "localhost", "::1")
# What reading any data at all as a hand or a round may raise.
_MISREAD = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Sharing(Panel):
    """The link is made only when it is asked for, since it holds every card."""

    link_kind: ClassVar[str]
    _link = ""

    @property
    def visit(self) -> Visit:
        return this_visit()

    def shared(self) -> Mapping[str, Any] | None:
        """What a link to the page as it stands would hold, if there may be one."""
        raise NotImplementedError

    def handle(self, act: str, press: Press) -> None:
        if act != "time":
            self._link = ""
        super().handle(act, press)

    def link_to(self, data: Mapping[str, Any]) -> str:
        """To this page, at the address by which others reach it."""
        visit, kind = self.visit, self.link_kind
        page = f"{visit.told_root}/{quote(visit.page)}" if visit.told_root else visit.address
        return f"{page}?{MARK}={kind}#{write_code([kind, data])}"

    def _who_can_open(self) -> str:
        if urlsplit(self._link).hostname in LOOPBACK:
            return " At this address it opens only on this computer."
        return " It opens for anyone who has been let in here." if self.visit.has_server else ""

    def act_share(self, press: Press) -> None:
        if data := self.shared():
            self._link, self._keeps = self.link_to(data), True
            self.say = "Here is the link."

    def sharing(self, what: str, promise: str, *beside: h.Node) -> h.Node:
        """The foot of a page: the button, with any others, and the link once it is pressed."""
        foot = h.div(".o6-foot")[beside, button(f"Share this {what}", "share")]
        if not self._link:
            return foot
        link = h.div(".o6-share", data_key=self._link, data_news=True)
        return [foot, link[pad(aside(promise + self._who_can_open()), copyable(self._link))]]


class Following(Remembering):
    """Opens on what its address holds. Failing that it says why, and opens as usual."""

    link_kind: ClassVar[str]
    keeps_link = False  # in the address, once it has been followed
    about_link: h.Node = None  # drawn at the top, until the next press

    def follow(self, data: Mapping[str, Any]) -> None:
        """Anybody may have written `data`, so read all of it before changing anything."""
        raise NotImplementedError

    def handle(self, act: str, press: Press) -> None:
        if act not in UNCOUNTED:
            self.about_link = None
        super().handle(act, press)

    def followed_link(self) -> bool:
        visit = self.visit
        if MARK not in visit.query and not looks_like_code(visit.fragment):
            return False
        fragment, visit.fragment, visit.query = visit.fragment, "", {}
        if not self.keeps_link:
            self.send({"arrived": True})
        pressed, self.pressed = self.pressed, True  # what it opens must outlast the link
        try:
            self._follow(read_code(fragment))
        except BadInput as refused:
            self.pressed = pressed
            self.tell_of_link("This is not what your friend sent", refused.public, "problem")
            return False
        return True

    def _follow(self, held: Any) -> None:
        try:
            kind, data = held
            if kind != self.link_kind:
                raise BadInput(WRONG_PAGE)
            self.follow(data)
        except BadInput:
            raise
        except _MISREAD:
            raise BadInput(UNKNOWN) from None

    def tell_of_link(self, title: str, words: str, kind: str) -> None:
        said = note(words, title=title, kind=kind, news=words)
        self.about_link = h.div(role="alert", data_key="link")[pad(said)]
