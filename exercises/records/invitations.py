"""Who may come in: the host's keys, and invitations."""

import re
import secrets
import string
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from oversix.exercises.records.schema import invitations, keys
from oversix.exercises.records.store import Records, hashed, now

TOKEN = re.compile(r"[A-Za-z0-9_-]{20,64}")
# No vowels, so that a code spells nothing, and nothing that looks like something else.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKMNPQRTVWXY34679", 7
# A messaging app would take a dash or underscore at the end of a link for punctuation.
LINK_LETTERS = string.ascii_letters + string.digits


def _drawn(letters: str, length: int) -> str:
    return "".join(secrets.choice(letters) for _ in range(length))


class Invitation(NamedTuple):
    token: str
    page: str  # where it leads
    label: str  # what the host knows it by
    code: str | None  # a short way of saying the token


class Invitations:
    def __init__(self, records: Records) -> None:
        self._database = records.database

    def make(self, page: str, label: str, *, with_code: bool = False) -> Invitation:
        code = None
        while with_code and (code is None or self.by_code(code)):
            code = _drawn(CODE_LETTERS, CODE_LENGTH)
        made = Invitation(_drawn(LINK_LETTERS, 22), page, label, code)
        self._database.write(invitations.insert().values(**made._asdict(), created=now()))
        return made

    def all(self) -> list[Invitation]:
        """Oldest first."""
        return self._where()

    def of_page(self, page: str) -> list[Invitation]:
        return self._where(invitations.c.page == page)

    def find(self, tokens: Iterable[str]) -> list[Invitation]:
        """The live ones. Tokens come from a browser, so they could be anything."""
        wanted = list(filter(TOKEN.fullmatch, tokens))
        return self._where(invitations.c.token.in_(wanted)) if wanted else []

    def by_code(self, code: str) -> Invitation | None:
        """Only the server may pass on a visitor's guess, since it counts them."""
        typed = re.sub("[^A-Z0-9]", "", code.upper())
        return next(iter(self._where(invitations.c.code == typed)), None)

    def revoke(self, token: str) -> None:
        if TOKEN.fullmatch(token):
            self._database.write(invitations.delete().where(invitations.c.token == token))

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[Invitation]:
        query = sa.select(*(invitations.c[name] for name in Invitation._fields)).where(*conditions)
        rows = self._database.rows(query.order_by(invitations.c.created))
        return [Invitation(*row) for row in rows]


class Keys:
    """Each server that shares the records has a key, and any of them opens everything."""

    def __init__(self, records: Records) -> None:
        self._database = records.database

    def make(self) -> str:
        key = _drawn(LINK_LETTERS, 32)
        self._database.write(keys.insert().values(key_hash=hashed(key), created=now()))
        return key

    def fit(self, tokens: Iterable[str]) -> bool:
        hashes = [hashed(token) for token in tokens if TOKEN.fullmatch(token)]
        query = keys.select().where(keys.c.key_hash.in_(hashes))
        return bool(hashes and self._database.rows(query))

    def revoke_all(self) -> None:
        self._database.write(keys.delete())
