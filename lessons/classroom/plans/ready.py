"""The plans that come with Playsafe. A lesson has one if its folder has a `plan.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from lessons.curriculum import LESSONS

from .items import Item
from .plan import Plan

_COURSE = Path(__file__).parents[2] / "course"


@cache
def ready_plans() -> dict[str, Plan]:
    """By the lesson's slug."""
    plans = {}
    for slug, lesson in LESSONS.items():
        if (path := _COURSE / slug / "plan.toml").exists():
            items = tomllib.loads(path.read_text(encoding="utf-8"))["item"]
            plans[slug] = Plan(f"Lesson {lesson.number}: {lesson.title}", tuple(map(Item.load, items)))
    return plans


def plan_key(plan: Plan) -> str:
    """The value of `plan=` that opens it."""
    ready = (slug for slug, each in ready_plans().items() if plan in (each, each.without_notes()))
    return next(ready, None) or plan.packed()


def linked_plan(key: str) -> Plan:
    """The plan that a value of `plan=` names."""
    return ready_plans().get(key) or Plan.unpack(key)
