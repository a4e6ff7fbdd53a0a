"""One visitor's game and settings, and every way in which they change.

The browser owns the draft while it is being typed. Each change has a revision number, and the higher number
wins on both sides, so a late or repeated message can never undo a newer edit. Revision 0 is whatever the page
opened with. To overrule the browser (an example, a paste), the server jumps far ahead.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import chain
from typing import Any, TypeVar

from lessons.boards import BOARDS, DEFAULT_BOARD, Board
from lessons.examples import Example, example_of
from lessons.formats.draft import Draft
from lessons.formats.paste import paste
from lessons.links import choices
from lessons.links.game import GAME_KEYS, from_link, to_link
from lessons.links.letter_values import read_values
from lessons.links.seal import unsealed
from lessons.views.bookmark import is_edit_of
from pages.ui.outbox.inbox import Inbox
from pages.ui.outbox.storage import BrowserStorage, Slot
from solver import Game, InputError
from solver.game import Cell
from solver.table import PayoffTable, negated, zero_sum

_OVERRULE = 1_000_000
# These settings follow the visitor. The rest belong to one page.
LASTING = ("board", "let", "present", *choices.QUESTION_KEYS)
COURSE = Slot("course", version=1, scope="browser")
_SETTING = re.compile("[a-z][a-z0-9]{0,15}")
_MAX_SETTINGS = 80
_MAX_PRESS = 1000  # Characters in a setting that a button makes.
_QUESTIONS_KEPT = 10

Kept = TypeVar("Kept")


@dataclass
class Visit:
    page: str
    settings: dict[str, str]
    chosen: Draft | None = None  # None until the visitor has a game of their own.
    example: Draft | None = None  # What this page shows until then.
    form: PayoffTable | None = None  # The last draft that had no bad cell.
    before_large: Draft | None = None  # What the editor held before a game too large for it.
    address: dict[str, str] = field(default_factory=dict)  # The game, as a link holds it.
    kept: dict[str, Any] = field(default_factory=dict)
    revision: int = 0
    loads: int = 0  # How many times the game has been replaced, as opposed to edited.
    notices: list[str] = field(default_factory=list)
    block_alone: Draft | None = None  # On offer just after a paste that left old cells standing.
    unsure_paste: tuple[int, str] | None = None  # A revision, and the text that needed a guess to make it.
    questions: dict[Draft, dict[str, str]] = field(default_factory=dict)  # Of the games that were replaced.
    details: dict[str, str] = field(default_factory=dict)  # Of the question, as they were on leaving Solve.
    course_recalled: bool = False
    course_in_menu: str = ""
    inbox: Inbox = field(default_factory=lambda: Inbox(lambda key: None))  # `arrive` connects it.

    @property
    def storage(self) -> BrowserStorage:
        return self.inbox.storage

    @property
    def draft(self) -> Draft | None:
        return self.chosen or self.example

    @property
    def board(self) -> Board:
        return BOARDS.get(self.settings.get("board", "").lower(), DEFAULT_BOARD)

    @property
    def presenting(self) -> bool:
        return self.settings.get("present", "0").lower() not in ("0", "no", "false") and self.page != "home"

    @property
    def lasting(self) -> dict[str, str]:
        return {key: self.settings[key] for key in LASTING if key in self.settings}

    @property
    def values(self) -> dict[str, Fraction]:
        """Where the slider stands for each of the table's letters."""
        try:
            given = read_values(self.settings.get("let", ""))
        except InputError:
            given = {}
        return {letter: given.get(letter, Fraction(0)) for letter in (self.form.letters if self.form else ())}

    @property
    def costs(self) -> bool:
        return self.settings.get("costs") == "1"

    @property
    def payoffs(self) -> PayoffTable | None:
        """The table, with its signs changed if it holds costs."""
        return negated(self.form) if self.form and self.costs else self.form

    @property
    def game(self) -> Game | None:
        """The zero-sum game in numbers that the table is or converts to, if there is one."""
        try:
            return zero_sum(payoffs.let(self.values)) if (payoffs := self.payoffs) else None
        except InputError:
            return None

    @property
    def why_no_game(self) -> str:
        if self.form is None:
            return "This needs a number in every cell."
        return "These pairs do not all have the same sum, so the zero-sum methods do not apply."

    def memory(self, key: str, factory: Callable[[], Kept]) -> Kept:
        """An object that lasts as long as the visit, made on first use."""
        if key not in self.kept:
            self.kept[key] = factory()
        kept: Kept = self.kept[key]
        return kept

    def set(self, key: str, value: str | None) -> None:
        self.update({key: value})

    def update(self, changes: Mapping[str, str | None]) -> None:
        """Change settings, and forget whatever was chosen for their old values."""
        for key, value in changes.items():
            if (value or None) != self.settings.get(key):
                self._forget(choices.FOR_SETTING.get(key, ()))
                if key == "view" and self.page == "dominance":  # Its tabs delete by different rules.
                    self._forget(["delete"])
        for key, value in changes.items():
            if value:
                self.settings[key] = value
            else:
                self.settings.pop(key, None)

    def press(self, changes: Any) -> None:
        """Apply the changes of settings that a button asked for."""
        if isinstance(changes, dict) and len(self.settings) + len(changes) < 2 * _MAX_SETTINGS:
            self.update(
                {key: value and str(value)[:_MAX_PRESS] for key, value in changes.items() if _is_setting(key)}
            )
            if "board" in changes:
                self.storage.set(COURSE, self.board.key)

    def open(self, draft: Draft, notices: list[str]) -> None:
        """Start from the game in a link."""
        self._change(draft, 0, notices)

    def load(self, draft: Draft, notices: list[str] | None = None) -> None:
        """Replace the game, overruling the browser."""
        self._leave_question()
        self._overrule(draft, notices or [])

    def load_example(self, example: Example) -> None:
        own = self.chosen is not None and example_of(self.chosen) is None
        self.load(example.draft, ["Undo brings your own game back."] if own else [])

    def turn_to(self, page: str, settings: dict[str, str]) -> None:
        """Change page. `settings` are the new page's own, from the link that led to it."""
        if self.page == "solve" and "ask" in self.settings:
            self.details = {key: self.settings[key] for key in choices.SOLVE_KEYS if key in self.settings}
        details = self.details if page == "solve" and "ask" in self.settings else {}
        self.settings = (
            details | {key: settings[key] for key in settings if key not in LASTING} | self.lasting
        )
        self.page, self.notices, self.block_alone = page, [], None

    def return_to(self, earlier: Visit) -> None:
        """Take up the page, game and settings of an address that Back or Forward has returned to."""
        course = {key: value for key, value in self.settings.items() if key == "board"}
        if earlier.chosen != self.chosen and (earlier.chosen or self.address):  # Else no address can hold it.
            self._leave_question()
            self._overrule(earlier.chosen, [])
        self.page, self.settings = earlier.page, earlier.settings | course
        self.notices, self.block_alone = earlier.notices, None
        self.kept.pop("place", None)  # The address says which step was on show.

    def read_edits(self) -> None:
        self.inbox.receive("edit", lambda message: self.receive(message.body))

    def read_mail(self) -> None:
        """Apply the browser's new edits, then its presses. A press made on another page is dropped."""
        self.read_edits()
        self._recall_course()
        self.inbox.deliver("press", lambda message: self._pressed(message.body))

    def receive(self, edit: Any) -> None:
        """Apply an edit from the browser, unless it is damaged or a newer one has been applied."""
        try:
            revision, draft = int(edit["revision"]), Draft.of(**edit["draft"])
            names = (*draft.rows, *draft.columns, *draft.players, draft.title, draft.story, draft.origin)
            "".join([*chain(*draft.cells), *names]).encode()  # All must be whole text.
        except (LookupError, TypeError, ValueError, InputError):
            return
        if revision <= self.revision:
            return
        if example_of(draft.bare):
            draft = replace(draft, origin="")
        self._follow_edit(draft)
        self._change(draft, revision, [])
        match edit.get("paste"):
            case {"text": str(text), "row": int(row), "column": int(column)}:
                self._paste(draft, text, (row, column))

    def link(self) -> dict[str, str]:
        """The query for a link to another page: the game, and the settings that follow the visitor."""
        return self.address | self.lasting

    def _pressed(self, press: Any) -> None:
        if not isinstance(press, dict) or press.get("page") != self.page:
            return
        self.press(press.get("changes"))
        if press.get("restore") and self.example:
            self.load(self.example)

    def _recall_course(self) -> None:
        """Use the course that this browser remembers, unless the link named one."""
        if self.storage.ready and not self.course_recalled:
            self.course_recalled, remembered = True, self.storage.get(COURSE)
            if isinstance(remembered, str) and remembered in BOARDS:
                if "board" not in self.settings and remembered != DEFAULT_BOARD.key:
                    # A place in the working, in a link with no board, is a place in the default's.
                    placed = self.settings.keys() & {"step", "pivots", "shift"}
                    self.settings["board"] = DEFAULT_BOARD.key if placed else remembered
            elif "board" in self.settings:
                self.storage.set(COURSE, self.board.key)

    def _paste(self, draft: Draft, text: str, at: Cell) -> None:
        try:
            done = paste(draft, text, at)
        except InputError as error:
            self._overrule(draft, [f"Nothing was pasted. {error}"])
            self.unsure_paste = self.revision, text
            return
        origin = draft.origin if is_edit_of(draft, done.draft) else ""
        pasted = replace(done.draft, title=draft.title, story=draft.story, origin=origin)
        self._follow_edit(pasted)
        self._overrule(pasted, done.notices)
        self.block_alone = done.block_alone
        self.unsure_paste = (self.revision, text) if done.guessed else None

    @property
    def paste_to_check(self) -> str:
        """Text that the preview in Import could correct, until the next edit."""
        return self.unsure_paste[1] if self.unsure_paste and self.unsure_paste[0] == self.revision else ""

    def _follow_edit(self, new: Draft) -> None:
        """Forget the choices that an edit has made meaningless."""
        old = self.draft
        if old is None or (old.cells, old.rows, old.columns) == (new.cells, new.rows, new.columns):
            return
        if not is_edit_of(old, new):
            question = self.questions.pop(new.bare, None)  # Undo or Redo has brought this game back.
            if question is not None or not any(map(any, new.cells)):
                self._leave_question()
            self._forget(choices.FOR_GAME)
            self.settings |= question or {}
        elif (len(old.rows), len(old.columns)) != (len(new.rows), len(new.columns)):
            self._forget(choices.FOR_STRATEGIES)
        else:
            if old.cells != new.cells:
                self._forget(choices.FOR_ENTRIES)
            renamed = {*old.rows, *old.columns} - {*new.rows, *new.columns}
            self._forget(choices.naming(self.settings, renamed))

    def _forget(self, keys: Collection[str]) -> None:
        """Forget these choices, except those that are part of the question, or of typed constraints."""
        spared = set(choices.SOLVE_KEYS if self.page == "solve" and "ask" in self.settings else ())
        if "lp" in self.settings and "lp" not in keys:
            spared.add("shift")
        choices.forget(self.settings, set(keys) - spared)

    def _leave_question(self) -> None:
        """Forget all that belongs to the game, but put its question aside in case Undo brings it back."""
        own = ("let", *choices.QUESTION_KEYS, *(choices.SOLVE_KEYS if self.page == "solve" else ()))
        if self.draft:
            self.questions[self.draft.bare] = {key: self.settings[key] for key in own if key in self.settings}
            self.questions = dict([*self.questions.items()][-_QUESTIONS_KEPT:])
        choices.forget(self.settings, {*own, *choices.FOR_GAME})
        self.details = {}

    def _overrule(self, draft: Draft | None, notices: list[str]) -> None:
        self._change(draft, self.revision + _OVERRULE, notices)
        self.loads += 1

    def _change(self, draft: Draft | None, revision: int, notices: list[str]) -> None:
        if draft and draft.large and not (self.chosen and self.chosen.large):
            self.before_large = self.chosen
        self.chosen, self.revision, self.notices, self.block_alone = draft, revision, notices, None
        self.form = (draft.form if draft else None) or self.form
        self.address = to_link(draft) if draft else {}


def _is_setting(key: str) -> bool:
    return bool(_SETTING.fullmatch(key)) and key not in (*GAME_KEYS, "example")


def settings_in(params: dict[str, str]) -> dict[str, str]:
    return dict([(key, value) for key, value in params.items() if value and _is_setting(key)][:_MAX_SETTINGS])


def from_address(page: str, given: dict[str, str]) -> Visit:
    try:
        params = unsealed(given)
    except InputError as error:
        return Visit(
            page,
            {},
            notices=[f"This link could not be opened, so this is an example. {error}"],
            address={key: value for key, value in given.items() if key != "example"},
        )
    visit = Visit(page, settings_in(params))
    if "m" in params:
        try:
            visit.open(*from_link(params))
        except InputError as error:
            visit.notices = [f"The game in this link could not be opened, so this is an example. {error}"]
            visit.address = {
                key: params[key] for key in GAME_KEYS if key in params
            }  # So that it is not lost.
    if visit.settings.get("board", DEFAULT_BOARD.key).lower() not in BOARDS:
        unknown = visit.settings.pop("board")[:60]
        visit.notices.append(
            f"There is no board called “{unknown}”, so {DEFAULT_BOARD.name} notation is used."
        )
    return visit
