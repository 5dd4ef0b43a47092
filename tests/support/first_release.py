"""The records that the first release kept, in whichever database is in use."""

from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from oversix.exercises.records import open_records, schema
from support import ROOT

SAMPLE = ROOT / "tests" / "exercises" / "records" / "samples" / "0003.sqlite"


@contextmanager
def first_release():
    """Gives the open transaction and that release's tables. The next opening migrates them."""
    old = sa.MetaData()
    file = sa.create_engine(f"sqlite:///file:{SAMPLE}?immutable=1&uri=true", poolclass=sa.NullPool)
    old.reflect(file, only=lambda name, _: name != schema.VERSION_TABLE)
    with pytest.MonkeyPatch.context() as released:
        released.setattr(schema, "VERSION", "0003")
        with (
            open_records() as records,
            records.database.transaction(write=True) as db,
            file.connect() as source,
        ):
            for table in old.sorted_tables:
                for row in source.execute(table.select()).mappings():
                    db.execute(table.insert(), dict(row))
            yield db, old.tables
