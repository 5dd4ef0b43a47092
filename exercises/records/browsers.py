"""Which learners a browser holds. It is known by its cookie's tokens, of which one is enough."""

import hashlib
from collections.abc import Sequence
from datetime import UTC, datetime

import sqlalchemy as sa

from oversix.exercises.records.model import MOST_ON_A_DEVICE, Learner
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import browsers, invitations, learners, links

# Built once, since every press asks.
_HELD = (
    sa.select(learners.c.id, learners.c.name, browsers.c.turn, browsers.c.token_hash)
    .join(browsers)
    .where(browsers.c.token_hash.in_(sa.bindparam("hashes", expanding=True)))
)


def hashed(token: str) -> str:
    # A token is 256 random bits, so a salt or a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def _hashes(tokens: Sequence[str]) -> list[str]:
    # They come from a browser, so they could be anything.
    return [hashed(token) for token in tokens if isinstance(token, str) and token.isascii()]


def held(db: sa.Connection, tokens: Sequence[str]) -> list[Learner]:
    """The one chosen last comes first. Until one is chosen, the tokens' order decides."""
    hashes = _hashes(tokens)
    rows = db.execute(_HELD, {"hashes": hashes}).all()
    latest = sorted(rows, key=lambda row: (-row.turn, hashes.index(row.token_hash)))
    return list(dict.fromkeys(Learner(row.id, row.name) for row in latest))


def give(db: sa.Connection, tokens: Sequence[str], learner_id: str) -> None:
    """The browser holds this learner from now on, and first."""
    if len({who.id for who in held(db, tokens)} | {learner_id}) > MOST_ON_A_DEVICE:
        raise Refused(f"One browser can remember {MOST_ON_A_DEVICE} players at most.")
    hashes = _hashes(tokens)
    here = browsers.c.token_hash.in_(hashes)
    turn = (db.scalar(sa.select(sa.func.max(browsers.c.turn)).where(here)) or 0) + 1
    theirs = browsers.update().where(here, browsers.c.learner_id == learner_id)
    if not db.execute(theirs, {"turn": turn}).rowcount:
        row = {"token_hash": hashes[0], "learner_id": learner_id, "turn": turn}
        db.execute(browsers.insert(), row | {"added": datetime.now(UTC).replace(tzinfo=None)})


def keep_only(db: sa.Connection, tokens: Sequence[str], learner_id: str) -> None:
    """Every other browser loses this learner, and their personal link stops working."""
    for table in (browsers, links, invitations):
        db.execute(table.delete().where(table.c.learner_id == learner_id))
    give(db, tokens, learner_id)
