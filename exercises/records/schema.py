"""The tables as they are now. Any change needs a migration and a new VERSION."""

import sqlalchemy as sa

from oversix.exercises.records.slips import slip_id, slip_wording


class SlipText(sa.TypeDecorator[str]):
    """Stored as an id, and read in today's words."""

    impl, cache_ok = sa.Text, True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and slip_id(value)

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and slip_wording(value)


VERSION = "0006"
# Alembic's table under a name of our own, which is how we know our file from another program's.
VERSION_TABLE = "oversix_version"

# SQLite can alter only a constraint that has a name.
metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _part_of(table: str, name: str, *, index: bool = False) -> sa.Column[str]:
    """The row goes when its owner does, as everything held on a learner must."""
    whole = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, whole, nullable=False, index=index)


# Times are UTC, stored without a zone so that every database gives back what it was given.
learners = sa.Table(
    "learners",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
)

# A browser may hold several learners, and a learner may be in several browsers.
browsers = sa.Table(
    "browsers",
    metadata,
    sa.Column("token_hash", sa.Text, nullable=False),
    _part_of("learners", "learner_id", index=True),
    sa.Column("turn", sa.Integer, nullable=False),  # highest for the learner chosen last
    sa.Column("added", sa.DateTime),
    sa.PrimaryKeyConstraint("token_hash", "learner_id"),
)

links = sa.Table(
    "links",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),  # not hashed: its learner is shown it again
    _part_of("learners", "learner_id"),
    sa.Column("passes", sa.JSON, nullable=False),  # the invitations that it hands on
    sa.Column("created", sa.DateTime, nullable=False),
)

# So that a page which is open during a merge can follow its learner, and a deletion can find
# them in an older backup.
merges = sa.Table(
    "merges",
    metadata,
    sa.Column("former_id", sa.Text, primary_key=True),
    _part_of("learners", "learner_id"),
)

answers = sa.Table(
    "answers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _part_of("learners", "learner_id"),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("page", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("skill", sa.Text, nullable=False),
    sa.Column("level", sa.Integer, nullable=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("question", sa.JSON, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("right", sa.Boolean, nullable=False),
    sa.Column("credit", sa.Double, nullable=False),
    sa.Column("hinted", sa.Boolean, nullable=False),
    sa.Column("slip", SlipText, nullable=False),
    sa.Column("review", sa.Boolean, nullable=False),
    sa.Column("at", sa.DateTime, nullable=False),
    sa.Index(None, "learner_id", "key"),
)

places = sa.Table(
    "places",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),  # highest for the place kept last
    _part_of("learners", "learner_id"),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
    sa.Column("kept", sa.DateTime, nullable=False),
    sa.UniqueConstraint("learner_id", "name"),
)

keys = sa.Table(
    "keys",
    metadata,
    sa.Column("key_hash", sa.Text, primary_key=True),
    sa.Column("created", sa.DateTime, nullable=False),
)

# The host is a teacher too, with no row here.
teachers = sa.Table(
    "teachers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("key_hash", sa.Text, nullable=False, unique=True),
    sa.Column("created", sa.DateTime, nullable=False),
)

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("token", sa.Text, primary_key=True),  # not hashed: the host shows it again
    sa.Column("page", sa.Text, nullable=False),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("code", sa.Text, unique=True),
    sa.Column("created", sa.DateTime, nullable=False),
    # Of one that was made for the personal link of somebody at the host's browser.
    sa.Column("learner_id", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE")),
)

# What follows `day` repeats what the events say, so that it can be searched.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("learners", "learner_id"),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("day", sa.Date),  # of a daily deal
    sa.Column("start", sa.Integer, nullable=False),  # the event that began the present game
    sa.Column("due", sa.Boolean, nullable=False, index=True),  # the computer has a move to make
    sa.Column("points", sa.Integer),  # of a finished daily deal
    sa.Column("changed", sa.DateTime, nullable=False),
    sa.UniqueConstraint("learner_id", "game", "day"),
)

events = sa.Table(
    "events",
    metadata,
    _part_of("tables", "table_id"),
    sa.Column("number", sa.Integer, nullable=False),
    # The others' game outlives a deleted learner, whose seat falls to the computer.
    sa.Column("learner_id", sa.Text, sa.ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("at", sa.DateTime, nullable=False),
    sa.PrimaryKeyConstraint("table_id", "number"),
)


classes = sa.Table(
    "classes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("rules", sa.JSON, nullable=False),
    sa.Column("scoring", sa.Text, nullable=False),
    sa.Column("headings", sa.JSON, nullable=False),  # of its roster
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("changes", sa.Integer, nullable=False),  # which pupils' pages watch
    sa.Column("created", sa.DateTime, nullable=False),
)

teaching = sa.Table(
    "teaching",
    metadata,
    _part_of("classes", "class_id"),
    sa.Column("teacher_id", sa.Text, nullable=False),  # or "host"
    sa.Column("place", sa.Integer, nullable=False),  # lowest for the main teacher
    sa.PrimaryKeyConstraint("class_id", "teacher_id"),
)

pupils = sa.Table(
    "pupils",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("classes", "class_id", index=True),
    sa.Column("learner_id", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE")),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("cells", sa.JSON, nullable=False),
    sa.Column("way_back", sa.Text),  # the hash of an invitation that has yet to be used
    # By the teacher, and not only by the pupil who typed it.
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("joined_at", sa.DateTime),
    sa.UniqueConstraint("learner_id", "class_id"),
)

assignments = sa.Table(
    "assignments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("classes", "class_id"),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("exam", sa.Boolean, nullable=False),
    sa.Column("due", sa.Date),
    sa.Column("lessons", sa.JSON, nullable=False),
    sa.Column("chosen", sa.JSON, nullable=False),  # pupils' ids, or JSON's null for all
    sa.Column("created", sa.DateTime, nullable=False),
    sa.Column("opened", sa.DateTime),
    sa.Column("minutes", sa.Integer),
    sa.Column("listed_only", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("shuffled", sa.Boolean, nullable=False, server_default=sa.false()),
)

items = sa.Table(
    "items",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("assignments", "assignment_id", index=True),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("question", sa.JSON, nullable=False),
    sa.Column("skill", sa.Text, nullable=False),
    sa.Column("level", sa.Integer, nullable=False),
    sa.Column("advice", sa.JSON, nullable=False),
    sa.Column("accepted", sa.JSON, nullable=False),
    sa.Column("note", sa.Text, nullable=False),
)

replies = sa.Table(
    "replies",
    metadata,
    _part_of("pupils", "pupil_id"),
    _part_of("items", "item_id", index=True),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("right", sa.Boolean, nullable=False),
    sa.Column("credit", sa.Double, nullable=False),
    sa.Column("slip", SlipText, nullable=False),
    sa.Column("hinted", sa.Boolean, nullable=False),
    sa.Column("told", sa.Boolean, nullable=False),  # until then the mark is the teacher's alone
    sa.Column("at", sa.DateTime, nullable=False),
    # "work", "projector", or "review" for the projector once its assignment had closed.
    sa.Column("via", sa.Text, nullable=False, server_default="work"),
    sa.PrimaryKeyConstraint("pupil_id", "item_id"),
)

# Whether a reply is part of its assignment's marks. The query must join its assignment.
COUNTS = (replies.c.via == "work") | ((replies.c.via == "projector") & ~assignments.c.exam)

sittings = sa.Table(
    "sittings",
    metadata,
    _part_of("pupils", "pupil_id"),
    _part_of("assignments", "assignment_id"),
    sa.Column("started", sa.DateTime),
    sa.Column("extra", sa.Integer, nullable=False),  # minutes
    sa.PrimaryKeyConstraint("pupil_id", "assignment_id"),
)

# That a pupil deleted their own record, for the teacher to read. It does not say who.
departures = sa.Table(
    "departures",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("classes", "class_id"),
    sa.Column("lost", sa.JSON, nullable=False),  # each assignment's title and number of answers
    sa.Column("at", sa.DateTime, nullable=False),
)

hand_ins = sa.Table(
    "hand_ins",
    metadata,
    _part_of("pupils", "pupil_id"),
    _part_of("assignments", "assignment_id"),
    sa.Column("at", sa.DateTime, nullable=False),
    sa.PrimaryKeyConstraint("pupil_id", "assignment_id"),
)

hands_up = sa.Table(
    "hands_up",
    metadata,
    _part_of("classes", "class_id"),
    _part_of("items", "item_id"),
    sa.Column("revealed", sa.Boolean, nullable=False),
    sa.Column("step", sa.Integer, nullable=False),
    sa.PrimaryKeyConstraint("class_id"),
)
