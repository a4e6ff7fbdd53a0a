"""What a worksheet is made from, all kept in the link, and the buttons that download it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from lessons.export.worksheet import MAX_TITLE, USUAL_TITLE, Worksheet, read_home, read_title
from lessons.large.limits import within_limits
from lessons.links import qr, seal
from lessons.practice.sets import MAX_COUNT, SET_KEYS, QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from lessons.render.export import FORMATS, PRINTED
from pages.ui import state
from pages.ui.controls import settings as controls
from pages.ui.controls import waiting
from pages.ui.share import base_url
from pages.ui.state import Visit
from solver import InputError

_KEYS = (*SET_KEYS, "title", "address", "room")
_MIXED = "mixed"
_PRIVATE = (
    "<b>The sheet’s link and QR code work only on this computer.</b> For a class, run "
    "<code>playsafe --host 0.0.0.0</code> and give this computer’s network address under More options."
)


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
    with st.expander("More options", type="compact"):
        controls.field("Title", "title", placeholder=USUAL_TITLE, max_chars=MAX_TITLE)
        controls.field("The app’s address, for students", "address", placeholder=base_url.home())
        controls.pick("Room to work", "room", {"lines": "Lines and grids", "none": "None"})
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


def downloads(visit: Visit, sheet: Worksheet) -> None:
    """A file is made only when it is asked for."""

    def made(style: str, answers: bool) -> bytes:
        advice = "Choose fewer questions or fewer games of your own, or download the LaTeX file."
        file = partial(sheet.file, style, answers=answers)
        return within_limits(file, failure="This sheet could not be made", advice=advice).data

    seed = "".join(filter(str.isalnum, sheet.chosen.seed))
    with waiting.downloads("sheet") as offer, st.container(key="files"):
        for style in PRINTED:
            kind = FORMATS[style]
            for name, answers in (("Questions", False), ("Answers", True)):
                offer(
                    f"{name} ({kind.name})",
                    f"{name.lower()}-{seed}{kind.ending}",
                    kind.mime,
                    partial(made, style, answers),
                    key=f"{name}_{style}",
                    type="primary" if style == "pdf" else "secondary",
                    width="stretch",
                )
    notes = [_PRIVATE] * seal.is_private(sheet.home)
    if not qr.fits(sheet.link):
        notes.append("Your own games make the link too long for a QR code, so the sheet has the link alone.")
    link = f'<a href="{escape(sheet.link)}" target="_blank">Open this set in Practice</a>'
    own = '<a href="#own-game">Add a game of your own</a>'
    st.html(
        "".join(f'<p class="ps-notice">{note}</p>' for note in notes) + f'<p class="ps-to">{own} {link}</p>'
    )


def _sheet(visit: Visit, home: str) -> tuple[Worksheet, list[str]]:
    """The sheet that the link describes, and what in the link could not be used."""
    settings, chosen, faults = dict(visit.settings), QuestionSet(), []
    try:
        chosen = QuestionSet.from_link(settings)
    except InputError as error:
        faults.append(f"The sheet in this link could not be opened, so this is another. {error}")
    try:
        home = read_home(settings.get("address", "").strip() or home)
    except InputError as error:
        faults.append(f"{error} Until then the sheet uses {home}.")
    roomy = settings.get("room", "").lower() != "none"
    return Worksheet(chosen, visit.board, read_title(settings.get("title", "")), home, roomy), faults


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
    def bound(name: str, value: object, read: Callable[[Any], Any]) -> dict[str, Any]:
        """Swaps belong to places, which these choices move."""
        return state.bind(
            f"sheet_{name}",
            value,
            lambda new: change(visit, lambda old: replace(old, swaps=(), **{name: read(new)})),
        )

    st.pills(
        "Topics" if chosen.topics else "Topics (all, until you choose some)",
        list(TOPICS),
        selection_mode="multi",
        format_func=lambda key: TOPICS[key].title,
        **bound("topics", list(chosen.topics), tuple),
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.segmented_control(
            "Level",
            [_MIXED, *map(str, LEVELS)],
            format_func=str.capitalize,
            required=True,
            **bound("level", str(chosen.level or _MIXED), lambda new: None if new == _MIXED else int(new)),
        )
        least = 0 if chosen.added else 1
        st.number_input("Questions", least, MAX_COUNT, width=130, **bound("count", chosen.count, int))
