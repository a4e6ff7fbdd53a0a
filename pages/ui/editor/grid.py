"""The matrix editor. Python sends it the draft, its problems and the current step's marks."""

from typing import Any

import streamlit as st

from lessons.document.blocks import Margin, Marks, Picture
from lessons.formats.draft import Draft
from lessons.render.html import HTML, classes
from lessons.render.text import PLAIN
from lessons.stories import origin_of, story_of
from lessons.views.exam import asked_in_words
from pages.ui import components
from pages.ui.pictures.show import described
from pages.ui.state import EDITOR, Visit, save
from solver.game import Player
from solver.route import MAX_WORKING

from .large_game import corner


def editor(visit: Visit, marks: Marks | None = None) -> None:
    """Draw the editor. On a page with no matrix it is hidden, but still receives edits and presses."""
    _exchange(visit, marks, {})
    _corner_if_large(visit)


def board(visit: Visit) -> None:
    """Reserve the place for a lesson's matrix and picture, outside the fragment that an edit reruns."""
    with st.container(key="board"):
        components.call("board", None, "_place")
        _corner_if_large(visit)


def lesson_editor(visit: Visit, marks: Marks | None, picture: Picture | None, html: str) -> None:
    """Fill the `board`, and show `html` here. One element does both, so an edit is a single message."""
    _exchange(visit, marks, {"lesson": {"picture": described(picture), "html": html}})


def _corner_if_large(visit: Visit) -> None:
    if visit.example and visit.draft and visit.draft.large:
        corner(visit)


def _exchange(visit: Visit, marks: Marks | None, more: dict[str, Any]) -> None:
    draft = None if visit.draft and visit.draft.large else visit.draft
    data = {"revision": visit.revision, "visible": bool(visit.example and draft), **more}
    data |= {"page": visit.page, "receipt": visit.inbox.receipt(EDITOR, "edit", "press")}
    if draft:
        origin = origin_of(draft)
        data |= {
            "draft": draft.typed | {"origin": origin.key if origin else ""},
            "untouched": visit.chosen is None,
            "atExample": draft == visit.example,
            "story": _story(visit, draft),
            "blockAlone": visit.block_alone.typed if visit.block_alone else None,
            "checkPaste": bool(visit.paste_to_check),
            "limit": MAX_WORKING,
            "problems": [[i, j, message] for (i, j), message in draft.problems.items()],
            "notices": [*visit.notices, *draft.notices],
            "marks": _marks(visit.form.shape, marks) if visit.form and marks else None,
        }
    save()
    components.call(EDITOR, data)


def _story(visit: Visit, draft: Draft) -> dict[str, Any]:
    parts = list(map(PLAIN.text, asked_in_words(visit.settings, visit.form))) if visit.form else []
    letter = visit.settings.get("prob", "")
    return vars(story_of(draft)) | {"problem": draft.story_problem, "letter": letter, "parts": parts}


def _marks(shape: tuple[int, int], marks: Marks) -> dict[str, Any]:
    height, width = shape
    return {
        "cells": [[classes(marks.roles((i, j))) for j in range(width)] for i in range(height)],
        "notes": {f"{i},{j}": note for (i, j), note in marks.notes.items()},
        **{
            f"{player.value}s": {
                "struck": marks.struck.get(player, ()),
                "margin": _margin(marks.margins.get(player)),
            }
            for player in Player
        },
    }


def _margin(margin: Margin | None) -> dict[str, Any] | None:
    if margin is None:
        return None
    values = {str(index): HTML.maths(value) for index, value in margin.values.items()}
    return {"title": margin.title, "values": values, "chosen": margin.chosen}
