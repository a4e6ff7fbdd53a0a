"""The tables as they are today. A change here needs a migration beside it: see docs/class-data.md."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

# Times are seconds since 1970. SQLite must not reuse an id: an answer may be on its way to the old row.
metadata = MetaData()

classes = Table(
    "classes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("key_hash", Text, nullable=False, unique=True),
    Column("channel", Text, nullable=False, unique=True),
    Column("locked", Boolean, nullable=False),
    Column("pace", Text, nullable=False),
    Column("plan", JSON, nullable=False),
    Column("stage", JSON, nullable=False),
    Column("stamp", Integer, nullable=False),  # Goes up at every change to the class.
    Column("phones_stamp", Integer, nullable=False),  # `stamp`, at the last change that every phone shows.
    Column("started_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

students = Table(
    "students",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("key_hash", Text, nullable=False, unique=True),
    Column("move_hash", Text, unique=True),  # Of the code that moves the student to a new device.
    Column("move_until", Double),
    Column("stamp", Integer, nullable=False),  # The class's, at the last change for this phone alone.
    Column("joined_at", Double, nullable=False),
    UniqueConstraint("class_id", "folded_name"),
    sqlite_autoincrement=True,
)

activities = Table(
    "activities",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("link", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("setting", Text, nullable=False),
    Column("revealed", Integer, nullable=False),
    Column("due", Text),  # ISO 8601, with the teacher's offset from UTC.
    Column("set_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

work = Table(
    "work",
    metadata,
    Column("activity_id", ForeignKey("activities.id", ondelete="CASCADE"), primary_key=True),
    Column("student_id", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("question", Integer, primary_key=True),
    Column("moves", JSON, nullable=False),
    Column("results", JSON, nullable=False),
    Column("late", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
)

pairs = Table(
    "pairs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("activity_id", ForeignKey("activities.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("row_id", ForeignKey("students.id", ondelete="SET NULL")),
    Column("column_id", ForeignKey("students.id", ondelete="SET NULL")),
    Column("play", JSON, nullable=False),
)

# The messages that have been acted on, so that one which is sent again counts once.
receipts = Table(
    "receipts",
    metadata,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("message_hash", Text, primary_key=True),
)
