"""Who is at this page.

A browser is known by a secret token in its cookie, and the records say which learners it holds.
Somebody who answers before giving a name becomes a learner without one, so that nothing is lost.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote, urlsplit

from oversix.exercises.records import Learner, RecordsError, blank_device, open_records
from oversix.exercises.records.model import MOST_ON_A_DEVICE, new_token, read_name
from oversix.exercises.records.refusals import FINAL
from oversix.widgets.panel import Panel, Press, log

if TYPE_CHECKING:
    from oversix.exercises.records.store import Records


class Identity:
    def __init__(self) -> None:
        self.learner: Learner | None = None
        self.trouble = ""  # why answers are not being saved
        self.parted = False  # from its learner, by something done on another page
        self.page = self.address = self.fragment = ""
        self.query: dict[str, str] = {}
        # What the server or the site says, before the first cell runs.
        self.told: list[str] = []  # the tokens, which no script of the page can read
        self.told_page = ""  # the notebook, where the address is not its path
        self.told_root = ""  # the address by which others reach the server
        self.has_server = True  # without one, there are no classes and no other phones
        self.tokens: list[str] = []
        self._here: list[Learner] = []
        self._not_me: set[str] = set()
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
        self.page = self.told_page or unquote(address.path).rpartition("/tree/")[2].lstrip("/")
        said = press.cookie.split(".")[:MOST_ON_A_DEVICE] if press.cookie else []
        self.tokens, self.parted = self.told or said or self.tokens, False
        with self.carefully():
            self.identify()

    def identify(self) -> None:
        """A page stays with the learner that it began with, whoever signs in on another tab."""
        if blank_device():
            return
        before, self._here = self._here, self.records.in_browser(self.tokens)
        here, was = {who.id: who for who in self._here}, self._me
        if was in here:
            self.learner = here[was]
            return
        if was:
            self.learner = here.get(self.records.merged_into(was) or "")
        else:
            self.learner = next((who for who in self._here if who.id not in self._not_me), None)
        if self.learner:
            self._carry_over(was)
        elif was:
            # What is done here next must not go to somebody else who shares the browser.
            self._not_me = {who.id for who in self._here if who.name or who in before}
            self.parted = True

    def _carry_over(self, former_id: str) -> None:
        """The page's learner is new, or has been merged: what was done so far is theirs."""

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
            self._carry_over("")
        return self.learner

    def delete(self, panel: Panel) -> None:
        if self.learner:
            self.records.delete(self.learner.id)
            self.identify()
            self.parted = False
