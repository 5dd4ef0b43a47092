"""Classes, with their pupils, assignments and answers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

WHOLES = {
    "learner_id": "learners",
    "class_id": "classes",
    "pupil_id": "pupils",
    "assignment_id": "assignments",
    "item_id": "items",
}
OPTIONAL = ("learner_id", "way_back", "due")


def _table(name: str, key: list[str], /, *others: sa.Constraint, **columns: Any) -> None:
    op.create_table(
        name,
        *(sa.Column(column, kind, nullable=column in OPTIONAL) for column, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint(
                [column], [f"{WHOLES[column]}.id"], name=f"fk_{name}_{column}", ondelete="CASCADE"
            )
            for column in columns
            if column in WHOLES
        ),
        *others,
    )


def upgrade() -> None:
    _table(
        "classes",
        ["id"],
        id=sa.Text,
        name=sa.Text,
        rules=sa.JSON,
        scoring=sa.Text,
        headings=sa.JSON,
        open=sa.Boolean,
        changes=sa.Integer,
        created=sa.DateTime,
    )
    _table(
        "pupils",
        ["id"],
        sa.UniqueConstraint("learner_id", "class_id", name="uq_pupils_learner_id_class_id"),
        id=sa.Text,
        class_id=sa.Text,
        learner_id=sa.Text,
        place=sa.Integer,
        name=sa.Text,
        cells=sa.JSON,
        way_back=sa.Text,
    )
    _table(
        "assignments",
        ["id"],
        id=sa.Text,
        class_id=sa.Text,
        title=sa.Text,
        state=sa.Text,
        exam=sa.Boolean,
        due=sa.Date,
        lessons=sa.JSON,
        chosen=sa.JSON,
        created=sa.DateTime,
    )
    _table(
        "items",
        ["id"],
        id=sa.Text,
        assignment_id=sa.Text,
        place=sa.Integer,
        question=sa.JSON,
        skill=sa.Text,
        level=sa.Integer,
        advice=sa.JSON,
        accepted=sa.JSON,
        note=sa.Text,
    )
    _table(
        "replies",
        ["pupil_id", "item_id"],
        pupil_id=sa.Text,
        item_id=sa.Text,
        answer=sa.Text,
        right=sa.Boolean,
        credit=sa.Double,
        slip=sa.Text,
        hinted=sa.Boolean,
        told=sa.Boolean,
        at=sa.DateTime,
    )
    _table(
        "hand_ins",
        ["pupil_id", "assignment_id"],
        pupil_id=sa.Text,
        assignment_id=sa.Text,
        at=sa.DateTime,
    )
    _table(
        "hands_up",
        ["class_id"],
        class_id=sa.Text,
        item_id=sa.Text,
        revealed=sa.Boolean,
        step=sa.Integer,
    )
    op.create_index("ix_pupils_class_id", "pupils", ["class_id"])
    op.create_index("ix_items_assignment_id", "items", ["assignment_id"])
    op.create_index("ix_replies_item_id", "replies", ["item_id"])
