"""Exams that hold: who may sit one, each pupil's clock, and notice of a deleted record."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _part_of(table: str, column: str, whole: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{whole}.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    # With these defaults, an exam that is already stored behaves as it did.
    for table, column in (
        ("browsers", sa.Column("added", sa.DateTime)),
        ("pupils", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true())),
        ("pupils", sa.Column("joined_at", sa.DateTime)),
        ("assignments", sa.Column("opened", sa.DateTime)),
        ("assignments", sa.Column("minutes", sa.Integer)),
        ("replies", sa.Column("via", sa.Text, nullable=False, server_default="work")),
    ):
        op.add_column(table, column)
    for name in ("listed_only", "shuffled"):
        off = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("assignments", off)
    op.execute("UPDATE assignments SET listed_only = NOT exam")
    op.create_table(
        "sittings",
        sa.Column("pupil_id", sa.Text, nullable=False),
        sa.Column("assignment_id", sa.Text, nullable=False),
        sa.Column("started", sa.DateTime),
        sa.Column("extra", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("pupil_id", "assignment_id", name="pk_sittings"),
        _part_of("sittings", "pupil_id", "pupils"),
        _part_of("sittings", "assignment_id", "assignments"),
    )
    op.create_table(
        "departures",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("class_id", sa.Text, nullable=False),
        sa.Column("lost", sa.JSON, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_departures"),
        _part_of("departures", "class_id", "classes"),
    )
