"""Why the records can't be used, and what to do about it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oversix.engine.errors import BadInput

AFRESH = "To start afresh, move every file whose name starts with {path.name} to another folder."
RESTORE = "To bring back a backup, stop oversix and run: oversix restore"
ASIDE = f"It has been left as it is. {RESTORE}\n{AFRESH}"
SENTENCES = {
    "damaged": "The records file {path} is damaged. " + ASIDE,
    "not a database": "The records file {path} is not a database, or is badly damaged. " + ASIDE,
    "empty": "The records file {path} is empty, as after a copy that failed. " + ASIDE,
    "log alone": "The records file {path} is missing, but {path.name}-wal is there, and may hold "
    "its latest answers. If you moved the file, put it back: the two belong together. "
    f"{RESTORE}\n{AFRESH}",
    "wrong log": "The records file {path} is a backup, but {path.name}-wal beside it is from the "
    "records that were there before, and the two must not be mixed. To use the backup, run: "
    'oversix restore "{path}"',
    "foreign": "The file {path} is another program's database, not oversix's records. " + ASIDE,
    "newer": "The records file {path} was saved by a newer oversix. It has been left as it is. "
    "Update oversix and start it again.",
    "read-only": "The records file {path} or its folder is read-only, so nothing can be saved. "
    "Allow writing to both, or set OVERSIX_HOME to a folder that you can write to.",
    "full": "The disk that holds the records file {path} is full. What was saved before is safe. "
    "Free some space and try again.",
    "disk": "The disk that holds the records file {path} could not be read or written. "
    "Check that it is plugged in and not full, then try again.",
    "locked": "The records file {path} is locked by another program. "
    "Close whatever else has it open, or wait a moment, and try again.",
    "unreachable": "The records file {path} can't be opened: a file or folder is in the way, or "
    "you may not read it. Set OVERSIX_HOME to a folder that you can write to.",
    "moved": "The records file {path} was moved, replaced or deleted while in use. "
    "Start oversix again.",
    "closed": "The records file {path} has been closed. Open it again.",
    "no learner": "This learner is no longer in the records file {path}, perhaps because their "
    "record was deleted on another page. Reload the page to start afresh.",
    "traces": "The learner is deleted, but traces of them may remain in {path}, which is in use "
    "or can't be rewritten. Close whatever else has it open, check that the disk has room, and "
    "delete them again.",
}
# No part of the address is ever shown: a mistyped one can have its password anywhere.
DATABASE = "The PostgreSQL database in OVERSIX_DATABASE"
DATABASE_SENTENCES = {
    "no driver": "OVERSIX_DATABASE is set, but oversix was installed without PostgreSQL's driver. "
    "In the folder that you installed it from, run pip install '.[postgres]' and try again.",
    "address": "OVERSIX_DATABASE should look like postgresql://user:password@host/database. "
    "In a password, write @ as %40, / as %2F and % as %25.",
    "unreachable": f"{DATABASE} can't be reached. What was saved before is safe. Check that it is "
    "running and that its address is right, then try again.",
    "password": f"{DATABASE} did not accept the user and password. Check both, and that its "
    "pg_hba.conf lets this computer in.",
    "no database": f"{DATABASE} does not exist. Check its name, or make it with createdb.",
    "crowded": f"{DATABASE} has no connection to spare. Try again soon. If this keeps happening, "
    "its max_connections needs raising: each open page takes one.",
    "forbidden": f"{DATABASE} does not let this user make or use oversix's tables. "
    "Make the user its owner.",
    "encoding": f"{DATABASE} can't hold every name and card. Make it again with "
    "createdb --encoding=UTF8 --template=template0.",
    "foreign": f"{DATABASE} has another program's tables in it, and has been left as it is. "
    "Give oversix a database of its own.",
    "damaged": f"{DATABASE} is damaged: a table or value can't be read. Restore a backup.",
    "newer": f"{DATABASE} was saved by a newer oversix. It has been left as it is. "
    "Update oversix and start it again.",
    "read-only": f"{DATABASE} is read-only, so nothing can be saved. Use the primary server.",
    "full": f"{DATABASE} has a full disk. What was saved before is safe. "
    "Free some space and try again.",
    "locked": f"{DATABASE} is busy. Wait a moment, and try again.",
    "closed": f"{DATABASE} has been closed. Open it again.",
    "unstorable": "The records can't hold that: a number is too large, or it is not plain text.",
    "no learner": "This learner is no longer in the records, perhaps because their record was "
    "deleted on another page. Reload the page to start afresh.",
}
SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_PROTOCOL: "locked",
    sqlite3.SQLITE_CANTOPEN: "unreachable",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_ERROR: "damaged",  # our SQL is fixed, so a table or column has gone
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_IOERR_SHMSIZE: "full",  # how a full disk shows itself at opening
    sqlite3.SQLITE_NOTADB: "not a database",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_READONLY: "read-only",
}
SYSTEM_CAUSES: dict[int | None, str] = {
    errno.EACCES: "read-only",
    errno.EPERM: "read-only",
    errno.EROFS: "read-only",
    errno.EDQUOT: "full",
    errno.ENOSPC: "full",
    errno.EIO: "disk",
}


# After one of these, the file is not touched again until it is reopened.
FINAL = ("damaged", "not a database", "newer", "moved")
# The host must choose what to do before anything is saved, or a loss could go unnoticed.
STOPS_THE_START = ("empty", "log alone", "wrong log")
# What a page says, which names no file or setting. The host's window has the rest.
TELL_HOST = "Tell whoever runs oversix."
PUBLIC = {
    "full": f"Nothing new can be saved, because the disk is full. {TELL_HOST}",
    "disk": f"Nothing new can be saved, because the disk is full or has failed. {TELL_HOST}",
    "locked": "The records are busy. Wait a moment, and try again.",
    "no learner": "That record has been deleted, perhaps on another page.",
    "traces": f"The record is deleted, but traces of it may remain in a backup. {TELL_HOST}",
    "unstorable": DATABASE_SENTENCES["unstorable"],
}
# On the site there is no host to tell, and no file to name.
ON_A_DEVICE = {
    "newer": "A newer oversix has opened your record, and this page is too old to add to it. "
    "Save a copy of any answers that are waiting, then reload the page.",
    "damaged": "The record on this device is damaged. It has been left as it is, and nothing can "
    "be added to it. To start a new one, clear this site's data in your browser's settings.",
    "unreachable": "Your record can't be opened just now. Reload the page while you are online.",
    "no learner": "That record is no longer here. It may have been deleted in another tab.",
}


class RecordsError(BadInput):
    """The records can't be read or written. `path` is None when they are in PostgreSQL."""

    def __init__(self, path: Path | None, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        if self.path is None:
            return DATABASE_SENTENCES[self.cause]
        return SENTENCES[self.cause].format(path=self.path)

    @property
    def public(self) -> str:
        return PUBLIC.get(self.cause, f"The records can't be used just now. {TELL_HOST}")


class DeviceError(RecordsError):
    """The records that a browser keeps for the site can't be used."""

    def __init__(self, cause: str) -> None:
        cause = "damaged" if cause in ("not a database", "foreign") else cause
        super().__init__(None, cause if cause in ON_A_DEVICE else "unreachable")

    def __str__(self) -> str:
        return self.public

    @property
    def public(self) -> str:
        return ON_A_DEVICE[self.cause]


class Refused(BadInput):
    """Raised inside a transaction to undo it. Any other ValueError there is taken for damage."""


def cause_of(error: BaseException) -> str | None:
    """None for an error that is no fault of the file's."""
    error = getattr(error, "orig", None) or error  # SQLAlchemy wraps the driver's errors
    if isinstance(error, OSError):
        return SYSTEM_CAUSES.get(error.errno, "unreachable")
    if code := getattr(error, "sqlite_errorcode", None):
        # The low byte of an extended code is its family.
        return SQLITE_CAUSES.get(code) or SQLITE_CAUSES.get(code & 0xFF)
    if isinstance(error, sqlite3.OperationalError | UnicodeDecodeError):
        return "damaged"  # the driver's own complaint: stored text that is not UTF-8
    return None


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns trouble with the file into a RecordsError."""
    try:
        yield
    except Exception as error:
        if cause := cause_of(error):
            raise RecordsError(path, cause) from error
        raise
