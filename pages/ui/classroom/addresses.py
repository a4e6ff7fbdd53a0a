"""The links that a teacher hands out."""

import os

from lessons.classroom import ROOM_VARIABLE
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import ready_plans
from lessons.links.seal import is_private
from pages.ui.share.base_url import home


def public_home() -> str:
    """The app's address for other devices. Under `playsafe --room`, the teacher's own says localhost."""
    own = home()
    return os.environ.get(ROOM_VARIABLE, own).rstrip("/") if is_private(own) else own


def plan_key(plan: Plan) -> str:
    """The value of `plan=` that opens it."""
    ready = (slug for slug, each in ready_plans().items() if plan in (each, each.without_notes()))
    return next(ready, None) or plan.packed()


def linked_plan(key: str) -> Plan:
    return ready_plans().get(key) or Plan.unpack(key)
