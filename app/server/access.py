"""The one place where a request is let in or turned away."""

import time
from collections import deque
from functools import cached_property
from typing import NamedTuple

from tornado.httputil import HTTPServerRequest

from oversix.app.caller import Reach
from oversix.app.classroom.store.exam_lock import locked_to
from oversix.app.server.addresses import Addresses
from oversix.exercises.records import RecordsError, open_records
from oversix.exercises.records.invitations import (
    TOKEN,
    Invitation,
    Invitations,
    Keys,
    Staff,
    StaffMember,
)
from oversix.exercises.records.model import MOST_ON_A_DEVICE
from oversix.exercises.records.store import Records

# Two cookies that no script can read: keys and invitations, and what the browser is known by.
PASSES, LEARNERS = "oversix_passes", "oversix_learners"
MOST_PASSES = 30
# Wrong codes in a minute. A class may share one address, and some of thirty will mistype.
GUESSES_EACH, GUESSES_IN_ALL, MINUTE = 20, 60, 60


class Refusal(NamedTuple):
    status: int
    title: str
    advice: str
    ask_code: bool = False


FOREIGN = Refusal(
    403, "This address is not allowed", "Use the address that oversix printed when it started."
)
UNINVITED = Refusal(
    403,
    "You need an invitation",
    "Open the link or QR code that your host or teacher gave you, or type your class's code. "
    "If it has stopped working, ask them for a new one.",
    ask_code=True,
)
NO_RECORDS = Refusal(
    503, "The records can't be read", "Try again soon. The window that runs oversix says more."
)


def _cookie(request: HTTPServerRequest, name: str, most: int) -> list[str]:
    found = request.cookies.get(name)
    return list(filter(TOKEN.fullmatch, found.value.split(".")))[:most] if found else []


def passes(request: HTTPServerRequest) -> list[str]:
    return _cookie(request, PASSES, MOST_PASSES)


def tokens(request: HTTPServerRequest) -> list[str]:
    return _cookie(request, LEARNERS, MOST_ON_A_DEVICE)


class Guesses:
    """Wrong codes in the last minute. The limit on all of them holds when addresses are forged."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, str]] = deque()

    def allowed(self, address: str) -> bool:
        while self._recent and self._recent[0][0] < time.monotonic() - MINUTE:
            self._recent.popleft()
        own = sum(whose == address for _, whose in self._recent)
        return own < GUESSES_EACH and len(self._recent) < GUESSES_IN_ALL

    def count(self, address: str) -> None:
        self._recent.append((time.monotonic(), address))


class Access:
    def __init__(self, addresses: Addresses) -> None:
        self.addresses, self.guesses = addresses, Guesses()
        self._records: Records | None = None

    @property
    def records(self) -> Records:
        self._records = self._records or open_records()
        return self._records

    def reopen_records(self) -> None:
        self._records = None

    def is_foreign(self, request: HTTPServerRequest) -> bool:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        return not self.addresses.is_ours(host) or not (
            origin is None or self.addresses.trusts(origin, host)
        )


class Check:
    """One look at a browser's passes. None is kept, so revoking works at once on every server."""

    def __init__(self, access: Access, request: HTTPServerRequest) -> None:
        self._access, self._request = access, request

    @cached_property
    def _invitations(self) -> list[Invitation]:
        return Invitations(self._access.records).find(passes(self._request))

    @cached_property
    def _keys(self) -> set[str]:
        """The passes that could be keys. A pupil has none, and so costs no look for them."""
        return set(passes(self._request)) - {each.token for each in self._invitations}

    @cached_property
    def _is_host(self) -> bool:
        return Keys(self._access.records).fit(self._keys)

    @cached_property
    def _teacher(self) -> StaffMember | None:
        return Staff(self._access.records).holding(self._keys)

    def refusal(self) -> Refusal | None:
        if self._access.addresses.reach is Reach.HERE:
            return None
        try:
            return None if self._invitations or self._is_host or self._teacher else UNINVITED
        except RecordsError:
            self._access.reopen_records()
            return NO_RECORDS

    def exam_lock(self) -> str | None:
        """The only page that this browser may have, while it sits an exam."""
        try:
            records, held = self._access.records, tokens(self._request)
            page = locked_to(records, held, self._invitations)
            if not page or self._is_host:
                return None
            if not self._teacher:
                return page
            # A teacher is held only as a pupil of a colleague, and not for having a class's link.
            return locked_to(records, held, (), Staff(records).class_ids(self._teacher.id))
        except RecordsError:
            self._access.reopen_records()
            return None

    def may_try_lessons(self) -> bool:
        try:
            return self._is_host or self._teacher is not None
        except RecordsError:
            self._access.reopen_records()
            return False
