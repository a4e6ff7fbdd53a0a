"""Version 1: the first tables. A released migration is never edited."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text, UniqueConstraint

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "classes",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("code", Text, nullable=False, unique=True),
        Column("key_hash", Text, nullable=False, unique=True),
        Column("channel", Text, nullable=False, unique=True),
        Column("locked", Boolean, nullable=False),
        Column("pace", Text, nullable=False),
        Column("plan", JSON, nullable=False),
        Column("stage", JSON, nullable=False),
        Column("stamp", Integer, nullable=False),
        Column("phones_stamp", Integer, nullable=False),
        Column("started_at", Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "students",
        Column("id", Integer, primary_key=True),
        Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
        Column("name", Text, nullable=False),
        Column("folded_name", Text, nullable=False),
        Column("key_hash", Text, nullable=False, unique=True),
        Column("move_hash", Text, unique=True),
        Column("move_until", Double),
        Column("stamp", Integer, nullable=False),
        Column("joined_at", Double, nullable=False),
        UniqueConstraint("class_id", "folded_name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "activities",
        Column("id", Integer, primary_key=True),
        Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("kind", Text, nullable=False),
        Column("link", Text, nullable=False),
        Column("title", Text, nullable=False),
        Column("setting", Text, nullable=False),
        Column("revealed", Integer, nullable=False),
        Column("due", Text),
        Column("set_at", Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "work",
        Column("activity_id", Integer, ForeignKey("activities.id", ondelete="CASCADE"), primary_key=True),
        Column(
            "student_id", Integer, ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        Column("question", Integer, primary_key=True),
        Column("moves", JSON, nullable=False),
        Column("results", JSON, nullable=False),
        Column("late", Boolean, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
    op.create_table(
        "pairs",
        Column("id", Integer, primary_key=True),
        Column(
            "activity_id",
            Integer,
            ForeignKey("activities.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        Column("row_id", Integer, ForeignKey("students.id", ondelete="SET NULL")),
        Column("column_id", Integer, ForeignKey("students.id", ondelete="SET NULL")),
        Column("play", JSON, nullable=False),
    )
    op.create_table(
        "receipts",
        Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
        Column("message_hash", Text, primary_key=True),
    )
