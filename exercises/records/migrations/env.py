"""Alembic runs this, inside a transaction that upgrade.py has begun and will commit."""

from alembic import context

from oversix.exercises.records.schema import VERSION_TABLE

# `config` exists only while Alembic is at work, not when a tool imports every module.
if hasattr(context, "config"):
    context.configure(
        connection=context.config.attributes["connection"], version_table=VERSION_TABLE
    )
    context.run_migrations()
