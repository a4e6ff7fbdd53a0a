import streamlit as st

from lessons.boards import BOARDS
from lessons.curriculum import ACTIVITIES, LESSONS
from lessons.practice.sets import EXAM, SET_KEYS, STYLES, QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from pages.ui import state
from pages.ui.controls.settings import pick, problem
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, open_page, sync
from pages.ui.outbox.storage import Slot
from pages.ui.practice.question_panel import QuestionPanel
from pages.ui.practice.setting import is_set
from solver import InputError

MIXED = "mixed"
OPEN_SET = Slot("open-set", version=1)  # The link of the set being worked through, until it is left.


def linked_set() -> QuestionSet | None:
    try:
        return QuestionSet.from_link(visit.settings) if "seed" in visit.settings else None
    except InputError as error:
        problem(f"The set in this link could not be opened, so here is ordinary practice. {error}")
        return None


def reopen_set() -> bool:
    """Return to the open set if the link asks for nothing, as the menu's does.

    Returns whether there is a set that has been put aside for some other practice.
    """
    kept = visit.storage.get(OPEN_SET)
    if "seed" in visit.settings or not isinstance(kept, dict):
        return False
    if visit.settings.keys() & {"topic", "level", "style"}:
        visit.set("topic", visit.settings.get("topic", MIXED))
        return True
    visit.update({key: str(kept.get(key, "")) for key in (*SET_KEYS, "q")})
    return False


def return_to_set() -> None:
    visit.update({"topic": None, "level": None, "style": None})


def leave_set() -> None:
    visit.storage.set(OPEN_SET, None)
    for key in (*SET_KEYS, "q"):
        visit.set(key, None)


def pick_topic() -> str:
    titles = {MIXED: "Mixed: weaker topics more often"} | {key: topic.title for key, topic in TOPICS.items()}
    topic = visit.settings.get("topic", MIXED).lower()
    topic = topic if topic in titles else MIXED
    bound = state.bind("topic", topic, lambda new: visit.set("topic", new))
    st.selectbox("Topic", list(titles), format_func=titles.__getitem__, width=290, filter_mode=None, **bound)
    return topic


def pick_notation() -> None:
    """A menu, because a row of four boards would push the question off a phone's screen."""
    label = f"Notation: {visit.board.name}"
    if picked := st.menu_button(
        label, list(BOARDS), format_func=lambda key: BOARDS[key].name, key="notation"
    ):
        visit.set("board", picked)
        st.rerun()


visit = open_page("practice", "Practice · Playsafe")
aside = reopen_set()
sync(visit)
heading(ACTIVITIES["practice"], with_game=False)
with st.container(key="linked"):
    chosen = linked_set()
with st.container(key="choosing", horizontal=True, vertical_alignment="bottom"):
    if chosen is None:
        topic = pick_topic()
        level = pick("Level", "level", {MIXED: "Mixed"} | {str(level): str(level) for level in LEVELS})
        style = pick("Style", "style", {style: style.capitalize() for style in STYLES})
        if aside:
            st.button("Back to your set", on_click=return_to_set)
    else:
        st.button("Leave this set", on_click=leave_set)
    if chosen is None or chosen.style != EXAM:  # Another board would set other questions than the sheet's.
        pick_notation()
with st.container(key="desk"):
    if chosen is None:
        topics = list(TOPICS) if topic == MIXED else [topic]
        QuestionPanel(visit).endless(
            f"{topic}/{level}", topics, None if level == MIXED else int(level), report=True, style=style
        )
    elif is_set(chosen, visit.board):
        QuestionPanel(visit).through(chosen.questions)
        visit.storage.set(OPEN_SET, chosen.link() | {"q": visit.settings.get("q", "")})
with st.container(key="onward"):
    link_to(LESSONS["solve"], "Check my homework, with its own matrix →", settings={"try": "own"})
