"""Copying all the records into another database."""

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.store import Records

AT_ONCE = 2000  # rows


def count(db: sa.Connection, table: sa.Table) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def copy_all(source: Records, target: Records) -> dict[str, int]:
    """The rows in each table, counted on both sides. Everything is copied, or nothing is."""
    tables = schema.metadata.sorted_tables
    with source.database.transaction() as old, target.database.transaction(write=True) as new:
        # Merely starting oversix on an empty database makes a key.
        if any(count(new, table) for table in tables if table is not schema.keys):
            raise Refused("The database has records in it already. Give oversix an empty one.")
        new.execute(schema.keys.delete())
        for table in tables:
            for rows in old.execute(table.select()).mappings().partitions(AT_ONCE):
                new.execute(table.insert(), [dict(row) for row in rows])
            if (serial := table.autoincrement_column) is not None:
                # Or PostgreSQL would hand out the same ids again.
                sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
                new.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))
        counts = {table.name: count(old, table) for table in tables}
        for table in tables:
            if (arrived := count(new, table)) != counts[table.name]:
                raise Refused(
                    f"Of {counts[table.name]} rows in {table.name}, {arrived} arrived. "
                    "Nothing has been copied."
                )
    return counts
