"""SQLite files as a browser would hold them."""

import sqlite3
from contextlib import closing


def image_of(file, *statements):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.deserialize(file[:18] + b"\1\1" + file[20:])  # an image has no log
        for statement in statements:
            db.execute(statement)
        return db.serialize()
