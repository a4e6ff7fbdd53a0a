"""One item of a plan: a link to something in Playsafe, and what the class does with it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from urllib.parse import parse_qsl, urlencode, urlsplit

from lessons.boards import BOARDS, DEFAULT_BOARD, Board
from lessons.classroom.names import one_line
from lessons.curriculum import LESSONS
from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from lessons.links.game import from_link, to_link
from lessons.links.letter_values import read_values
from lessons.links.seal import unsealed
from lessons.stories import Story, story_of
from solver import Game, InputError
from solver.route import MAX_WORKING
from solver.table import PayoffTable, negated, zero_sum

MAX_TITLE = 120
MAX_NOTES = 2000
_MAX_LINK = 8000
SET_PAGES = ("practice", "worksheets")
_PLAY_EXAMPLE = "rock-paper-scissors"
_FROM_COSTS = "Each cost has had its sign changed, so this table shows pay-offs."


class Kind(Enum):
    """The values are stored in plans and in the database."""

    GUIDED = "guided"
    WORKED = "worked"
    QUESTION = "question"
    VOTE = "vote"
    MATCH = "match"
    HOMEWORK = "homework"

    @property
    def label(self) -> str:
        return {Kind.GUIDED: "Guided screen", Kind.WORKED: "Worked game"}.get(self, self.value.capitalize())


@dataclass(frozen=True)
class Link:
    """A page of this app and the keys of its address. It has no host, so a plan works on any server."""

    page: str
    keys: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, address: str) -> Link:
        """From a whole address, or from the part after the host, such as `solve?m=1,2;3,4`."""
        try:
            parts = urlsplit(address.strip().encode(errors="replace").decode())
        except ValueError:
            parts = urlsplit("")
        page = parts.path.rstrip("/").rpartition("/")[2]
        if page not in (*LESSONS, *SET_PAGES, "play"):
            raise InputError("That is not a link to a lesson, Solve, Practice, Play or Worksheets.")
        link = cls(page, tuple(unsealed(dict(parse_qsl(parts.query))).items()))
        if len(str(link)) > _MAX_LINK:
            raise InputError("That link is too long to go in a plan.")
        return link

    def __str__(self) -> str:
        return f"{self.page}?{urlencode(self.keys, safe=',;/')}".rstrip("?")

    @property
    def params(self) -> dict[str, str]:
        return dict(self.keys)

    def having(self, **changes: str | None) -> Link:
        """With these keys changed. None removes one."""
        return replace(self, keys=tuple((k, v) for k, v in (self.params | changes).items() if v))

    @property
    def board(self) -> Board:
        return BOARDS.get(self.params.get("board", "").lower(), DEFAULT_BOARD)

    @property
    def draft(self) -> Draft:
        """The table that the page opens with."""
        params = self.params
        if "m" in params and "example" not in params:
            return from_link(params)[0]
        usual = LESSONS[self.page].example if self.page in LESSONS else _PLAY_EXAMPLE
        return GALLERY.get(params.get("example", ""), GALLERY[usual]).draft

    @property
    def costs(self) -> bool:
        return self.params.get("costs") == "1"

    @property
    def story(self) -> Story:
        """The title and the story that go beside `table`."""
        story = story_of(self.draft)
        return replace(story, text=f"{story.text} {_FROM_COSTS}".strip()) if self.costs else story

    @property
    def table(self) -> PayoffTable:
        """The pay-offs, even if costs were typed."""
        return negated(self.typed_table) if self.costs else self.typed_table

    @property
    def typed_table(self) -> PayoffTable:
        draft = self.draft
        if draft.large:
            raise InputError(f"A class can work on games up to {MAX_WORKING} × {MAX_WORKING}.")
        if draft.form is None:
            raise InputError("Finish the matrix first: every cell needs an entry.")
        return draft.form

    @property
    def game(self) -> Game:
        """The table as a zero-sum game in numbers, with any letters at their sliders' values."""
        table, values = self.table, read_values(self.params.get("let", ""))
        return zero_sum(table.let({letter: values.get(letter, Fraction(0)) for letter in table.letters}))

    @property
    def on_play(self) -> Link:
        """The same game against the computer. Play does not read costs, so it is given the pay-offs."""
        link = replace(self, page="play").having(view=None, rounds=None, costs=None)
        return link.having(example=None, **to_link(Draft.showing(self.table))) if self.costs else link


@dataclass(frozen=True)
class Item:
    kind: Kind
    link: Link
    title: str
    notes: str = ""  # For the teacher. Students never see them.

    @classmethod
    def load(cls, stored: object) -> Item:
        match stored:
            case {"kind": str(kind), "link": str(link), "title": str(title), **rest} if kind in _KINDS:
                notes = one_line(str(rest.get("notes", "")), "A note", MAX_NOTES)
                title = one_line(title, "A title", MAX_TITLE) or Kind(kind).label
                return cls(Kind(kind), Link.read(link), title, notes)
        raise InputError("An item needs a kind, a link and a title.")

    def dump(self) -> dict[str, str]:
        stored = {"kind": self.kind.value, "link": str(self.link), "title": self.title, "notes": self.notes}
        return {key: value for key, value in stored.items() if value}


_KINDS = [kind.value for kind in Kind]
