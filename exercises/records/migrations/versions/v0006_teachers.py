"""Several teachers, each with a key. The classes that are stored already are the host's."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "teachers",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key_hash", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_teachers"),
        sa.UniqueConstraint("key_hash", name="uq_teachers_key_hash"),
    )
    op.create_table(
        "teaching",
        sa.Column("class_id", sa.Text, nullable=False),
        sa.Column("teacher_id", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("class_id", "teacher_id", name="pk_teaching"),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_teaching_class_id", ondelete="CASCADE"
        ),
    )
    op.execute("INSERT INTO teaching SELECT id, 'host', 0 FROM classes")
