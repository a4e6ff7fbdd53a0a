"""The menu's button that adds the page, as it stands, to the visitor's plan."""

import streamlit as st

from lessons.curriculum import LESSONS
from pages.ui import components, state
from solver import InputError

KEY = "add_to_plan"
_PAGES = (*LESSONS, "practice", "play", "worksheets")


@st.fragment
def add_to_plan() -> None:
    visit = state.current()
    if visit.page not in _PAGES:
        return
    said: dict[str, str] = visit.memory(KEY, dict)
    visit.inbox.receive(KEY, lambda message: said.update(said=_add(visit, message.body)))
    components.module("classroom/add_to_plan.js", KEY, said | {"receipt": visit.inbox.receipt(KEY)})


def _add(visit: state.Visit, body: object) -> str:
    """Returns what to tell the visitor. Every page draws the button, so these imports wait for a press."""
    from lessons.classroom.activities.from_links import item_for, with_question_in_hand
    from lessons.classroom.plans.items import Link
    from lessons.classroom.plans.plan import Plan

    from .saved_in_browser import SavedPlans

    sent, plans = body if isinstance(body, dict) else {}, SavedPlans(visit.storage)
    try:
        link = with_question_in_hand(Link.read(str(sent.get("address"))), sent.get("progress"), visit.board)
        plan = (plans.open_plan or Plan()).adding(item_for(link))
        plans.change(plan)
    except InputError as error:
        return f"Not added. {error}"
    return f"✓ Item {len(plan.items)} of “{plan.title}”. See Plans and classes."
