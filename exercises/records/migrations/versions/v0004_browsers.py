"""A learner in several browsers: tokens in a table of their own, personal links, and merges."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _table(name: str, key: list[str], **columns: Any) -> None:
    op.create_table(
        name,
        *(sa.Column(column, kind, nullable=False) for column, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name=f"fk_{name}_learner_id", ondelete="CASCADE"
        ),
    )


def upgrade() -> None:
    key = ["token_hash", "learner_id"]
    _table("browsers", key, token_hash=sa.Text, learner_id=sa.Text, turn=sa.Integer)
    op.create_index("ix_browsers_learner_id", "browsers", ["learner_id"])
    _table("links", ["code"], code=sa.Text, learner_id=sa.Text, passes=sa.JSON, created=sa.DateTime)
    _table("merges", ["former_id"], former_id=sa.Text, learner_id=sa.Text)
    op.execute("INSERT INTO browsers SELECT token_hash, id, 0 FROM learners")
    with op.batch_alter_table("learners") as learners:
        learners.drop_column("token_hash")
    with op.batch_alter_table("invitations") as invitations:
        invitations.add_column(sa.Column("learner_id", sa.Text))
        invitations.create_foreign_key(
            "fk_invitations_learner_id", "learners", ["learner_id"], ["id"], ondelete="CASCADE"
        )
