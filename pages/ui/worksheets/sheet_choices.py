"""What a worksheet is made from, all kept in the link, and the buttons that download it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape

import streamlit as st

from lessons.export.worksheet import MAX_TITLE, Worksheet, read_home, read_title
from lessons.large.limits import within_limits
from lessons.links import qr, seal
from lessons.practice.sets import DRILL, EXAM, MAX_COUNT, MAX_SEED, PAPERS, SET_KEYS, QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from lessons.render.export import FORMATS
from pages.ui import state
from pages.ui.controls import html_buttons, waiting
from pages.ui.controls import settings as controls
from pages.ui.share import base_url
from pages.ui.state import Visit
from solver import InputError

_KEYS = (*SET_KEYS, "title", "address", "room", "test", "answers")
_MIXED = "mixed"
_PRIVATE = (
    "<b>The sheet’s link works only on this computer.</b> For a class, run <code>playsafe --room</code>, or "
    "give the app’s address under More."
)
_TOO_LONG = "Your own games make the link too long for a QR code, so the sheet has only the link."


def choose(visit: Visit) -> Worksheet:
    problems = st.container(key="problems")
    if not visit.revision:  # So they are about the link. The editor shows them too, but it is far below.
        for notice in visit.notices:
            problems.html(f'<p class="ps-notice" role="status">{escape(notice)}</p>')
    _recall(visit)
    sheet, faults = _sheet(visit, base_url.home())
    with problems:
        for fault in faults:
            controls.problem(fault)
    _questions(visit, sheet.chosen)
    controls.pick_board()
    with st.container(horizontal=True):
        controls.pick("Use it as", "test", {"0": "Homework", "1": "A test"})
        controls.pick("Version", "paper", {paper.lower(): paper for paper in PAPERS})
    _downloads(sheet, "pdf")
    _notes(sheet)
    with st.expander("More", type="compact"):
        _more(visit, sheet)
    return sheet


def change(visit: Visit, how: Callable[[QuestionSet], QuestionSet]) -> None:
    """Starts from the link as it is now, so that two quick clicks both count."""
    chosen = QuestionSet()
    with suppress(InputError):
        chosen = QuestionSet.from_link(visit.settings)
    with suppress(InputError):
        keys = how(chosen).link()
        for key in SET_KEYS:
            visit.set(key, keys.get(key))


def reseeded(chosen: QuestionSet) -> QuestionSet:
    seeds = [seed for seed in map(str, range(1000, 10_000)) if seed != chosen.seed]
    return replace(chosen, seed=secrets.choice(seeds), swaps=())


def _downloads(sheet: Worksheet, style: str) -> None:
    """A file is made only when it is asked for."""

    def made(answers: bool) -> bytes:
        advice = "Choose fewer questions or fewer games of your own, or download the LaTeX file under More."
        file = partial(sheet.file, style, answers=answers)
        return within_limits(file, failure="This sheet could not be made", advice=advice)

    kind = FORMATS[style]
    with waiting.downloads(f"sheet_{style}") as offer, st.container(key=f"files_{style}"):
        for name, answers in (("Questions", False), ("Answers", True)):
            offer(
                f"{name} ({kind.name})",
                sheet.file_name(answers=answers) + kind.ending,
                kind.mime,
                partial(made, answers),
                key=f"{name}_{style}",
                type="primary" if style == "pdf" else "secondary",
                width="stretch",
            )


def _notes(sheet: Worksheet) -> None:
    notes = [_PRIVATE] * seal.is_private(sheet.home) + [_TOO_LONG] * (not qr.fits(sheet.link))
    shown = "".join(f'<p class="ps-notice">{note}</p>' for note in notes)
    if sheet.test:
        shown = '<p class="ps-aside">A test has no link or code on it that leads to the answers.</p>'
    link = f'<a href="{escape(sheet.link)}" target="_blank">Try these in Practice</a>'
    st.html(f'{shown}<p class="ps-to"><a href="#own-game">Add your own question</a> {link}</p>')


def _more(visit: Visit, sheet: Worksheet) -> None:
    controls.field("Title", "title", placeholder=replace(sheet, title="").heading(), max_chars=MAX_TITLE)
    controls.pick("Room to write", "room", {"lines": "Lines and grids", "none": "None"})
    controls.pick("Answers", "answers", {"scheme": "Mark scheme", "full": "Add the full working"})
    controls.field("Where students open Playsafe", "address", placeholder=base_url.home())
    st.text_input(
        "Seed (the same seed gives the same questions)",
        max_chars=MAX_SEED,
        autocomplete="off",
        **state.bind(
            "sheet_seed",
            sheet.chosen.seed,
            lambda new: change(visit, lambda old: replace(old, seed=new.strip(), swaps=())),
        ),
    )
    _downloads(sheet, "latex")


def _sheet(visit: Visit, home: str) -> tuple[Worksheet, list[str]]:
    """The sheet that the link describes, and what in the link could not be used."""
    settings, chosen, faults = dict(visit.settings), QuestionSet(), []
    try:
        chosen = QuestionSet.from_link(settings)
    except InputError as error:
        faults.append(f"The sheet in this link could not be opened, so here is a different one. {error}")
    typed = settings.get("address", "").strip()
    try:
        home = read_home(typed) if typed else home
    except InputError as error:
        faults.append(f"{error} Until then the sheet uses {home}.")
    return Worksheet(
        chosen,
        visit.board,
        read_title(settings.get("title", "")),
        home,
        roomy=settings.get("room", "").lower() != "none",
        test=settings.get("test") == "1",
        worked=settings.get("answers", "").lower() == "full",
    ), faults


def _recall(visit: Visit) -> None:
    """A teacher who looks at another page comes back to the same sheet. A new visitor gets a new one."""
    last: dict[str, str] = visit.memory("worksheet", dict)
    if not visit.settings.keys() & set(_KEYS):
        visit.settings |= last
    if "seed" not in visit.settings:
        with suppress(InputError):
            QuestionSet.from_link(visit.settings)
            change(visit, lambda chosen: replace(reseeded(chosen), swaps=chosen.swaps))
    last.clear()
    last |= {key: value for key, value in visit.settings.items() if key in _KEYS}
    state.save()


def _questions(visit: Visit, chosen: QuestionSet) -> None:
    """Swaps and picks belong to places, which a new topic or level would move."""

    def set_topics(topics: list[str]) -> None:
        change(visit, lambda old: replace(old, topics=tuple(topics), swaps=(), picks=()))

    def set_count(count: int) -> None:
        change(visit, lambda old: replace(old, count=count, swaps=()))

    controls.pick("Style", "style", {DRILL: "Drill", EXAM: "Exam style"})
    st.multiselect(
        "Topics",
        list(TOPICS),
        format_func=lambda key: TOPICS[key].title,
        placeholder="All topics",
        **state.bind("sheet_topics", list(chosen.topics), set_topics),
    )
    levels = {
        word: (word.capitalize(), {"level": None if word == _MIXED else word, "swaps": None, "picks": None})
        for word in (_MIXED, *map(str, LEVELS))
    }
    with st.container(horizontal=True, vertical_alignment="bottom"):
        html_buttons.draw(html_buttons.radios("Level", "level", levels, str(chosen.level or _MIXED), "pick"))
        least, bound = int(not chosen.added), state.bind("sheet_count", chosen.count, set_count)
        st.number_input("Questions", least, MAX_COUNT, width=130, **bound)
