"""What a link to a lesson shows, and no more, for a screen that follows another."""

from collections.abc import Mapping
from dataclasses import dataclass

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.curriculum import LESSONS
from lessons.document.blocks import Block, Picture, Step, Table
from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from lessons.links.game import from_link
from lessons.links.seal import unsealed
from lessons.steps.table_scene import TableScene
from solver import InputError

from .place import Place
from .setup import Setup
from .worked import work


@dataclass(frozen=True)
class Shown:
    draft: Draft
    table: Table | None  # With the marks so far. None if the game is too large to print.
    picture: Picture | None = None
    steps: tuple[Step, ...] = ()
    result: tuple[Block, ...] = ()  # Empty until it is revealed.


def shown_by(slug: str, params: Mapping[str, str]) -> Shown:
    """What the lesson `slug` shows for a link's query. Raises `InputError` if its matrix cannot be read."""
    lesson, settings = LESSONS[slug], unsealed(dict(params))
    if settings.get("example") in GALLERY:
        draft = GALLERY[settings["example"]].draft
    else:
        draft = from_link(settings)[0] if "m" in settings else GALLERY[lesson.example].draft
    if draft.form is None:
        raise InputError("The matrix is not finished yet.")
    scene = None if draft.large else TableScene(draft.form)
    if "try" in settings:
        return Shown(draft, scene.table() if scene else None)
    board = BOARDS.get(settings.get("board", "").lower(), DEFAULT_BOARD)
    place = Place.of(work(lesson, Setup(draft.form, board, settings)), settings)
    table = scene.table(place.marks) if scene else None
    return Shown(draft, table, place.picture, place.revealed.steps, place.revealed.result)
