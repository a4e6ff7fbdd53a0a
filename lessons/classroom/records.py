"""A class and its work, as the service hands them out."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any

from .plans.items import Item
from .plans.plan import Plan
from .plans.stage import Stage

MAX_STUDENTS = 400
MOVE_MINUTES = 15  # How long a code for moving to a new device lasts.
EVERY_PART = 1000  # As `Activity.revealed`: nothing is withheld.


class Pace(Enum):
    FOLLOW = "follow"
    PAUSED = "paused"
    OWN = "own"


class Setting(Enum):
    """Where an activity is done, which decides how much help there is."""

    ROOM = "room"  # All together. Hints and solutions come only from the teacher.
    OWN_PACE = "own-pace"
    HOME = "home"


@dataclass(frozen=True)
class Member:
    id: int
    name: str


@dataclass(frozen=True)
class Activity:
    """One asking of an item. To ask it again makes another."""

    id: int
    item: Item
    setting: Setting
    revealed: int  # How many of each question's parts have had their marks released.
    set_at: datetime
    due: datetime | None = None


@dataclass(frozen=True)
class Work:
    """One student's work on one question or vote."""

    student: int
    question: int
    moves: list[Any]
    results: list[Any]
    late: bool = False


@dataclass(frozen=True)
class Classroom:
    """What the teacher is told of the class."""

    name: str
    code: str
    locked: bool
    pace: Pace
    plan: Plan
    stage: Stage
    activity: Activity | None  # For the item on the projector.
    members: tuple[Member, ...]
    channel: str  # With `stamp`, what `changes.py` needs to say whether this is out of date.
    stamp: int


@dataclass(frozen=True)
class Seat:
    """What a student is told of the class: nothing about any other student."""

    me: Member
    class_name: str
    code: str
    pace: Pace
    stage: Stage
    item: Item | None  # On the projector.
    activity: Activity | None
    plan: Plan | None  # Only at the students' own pace.
    channel: str
    stamp: int
