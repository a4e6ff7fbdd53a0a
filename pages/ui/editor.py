"""The matrix editor. Python sends it the draft, its problems and the current step's marks."""

from dataclasses import asdict
from typing import Any

import streamlit as st

from lessons.document import Margin, Marks
from lessons.examples import example_of
from lessons.render.html import HTML, classes
from solver.game import Player
from solver.route import MAX_WORKING

from . import parts
from .oversize import corner
from .state import EDITOR, Visit


def editor(visit: Visit, marks: Marks | None = None) -> None:
    """On a page with no matrix this draws nothing, but still collects an edit made just before leaving."""
    draft = None if visit.draft and visit.draft.large else visit.draft
    data: dict[str, Any] = {"revision": visit.revision, "visible": bool(visit.example and draft)}
    if draft:
        data |= {
            "draft": asdict(draft),
            "story": [example.title, example.story] if (example := example_of(draft)) else None,
            "blockAlone": asdict(visit.block_alone) if visit.block_alone else None,
            "limit": MAX_WORKING,
            "problems": [[i, j, message] for (i, j), message in draft.problems.items()],
            "notices": [*visit.notices, *draft.notices],
            "marks": _marks(visit.form.shape, marks) if visit.form and marks else None,
        }
    scripts = ("draft.js", "grid.js", "keys.js", "editor.js")
    result = parts.mount(EDITOR, scripts, data, on_edit_change=lambda: None)
    if visit.example and not draft:
        corner(visit)
    # After a server restart the first message arrives only here, too late for the working above.
    if visit.receive(result.get("edit")):
        st.rerun()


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
