"""One visitor's game and settings. No other module uses `st.session_state` or `st.query_params`.

The browser owns the draft while it is being typed. Each change has a revision number, and the higher number
wins on both sides, so a late or repeated message can never undo a newer edit. Revision 0 is whatever the page
opened with. To overrule the browser (an example, a paste), the server jumps far ahead.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from typing import Any, TypeVar

import streamlit as st

from lessons.boards import BOARDS, DEFAULT_BOARD, Board
from lessons.examples import GALLERY, Example, example_of
from lessons.formats.draft import Draft
from lessons.formats.paste import paste
from lessons.links.game import GAME_KEYS, from_link, to_link
from lessons.links.letter_values import read_values
from lessons.links.seal import SEAL, unsealed
from pages.ui.outbox.inbox import Inbox
from pages.ui.outbox.storage import BrowserStorage
from solver import Game, InputError
from solver.table import PayoffTable, zero_sum

EDITOR = "editor"
_OVERRULE = 1_000_000
LASTING = ("board", "let", "present")  # These settings follow the visitor. The rest belong to one page.
_SETTING = re.compile("[a-z][a-z0-9]{0,15}")
_MAX_SETTINGS = 40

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
    inbox: Inbox = field(default_factory=lambda: Inbox(lambda key: sent(key, "mail")))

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
    def game(self) -> Game | None:
        """The zero-sum game in numbers that the table is or converts to, if there is one."""
        try:
            return zero_sum(self.form.let(self.values)) if self.form else None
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
        if value:
            self.settings[key] = value
        else:
            self.settings.pop(key, None)

    def press(self, changes: Any) -> None:
        """Apply the changes of settings that a button asked for."""
        for key, value in changes.items() if isinstance(changes, dict) else ():
            if _is_setting(key) and len(self.settings) < 2 * _MAX_SETTINGS:
                self.set(key, value and str(value)[:100])

    def open(self, draft: Draft, notices: list[str]) -> None:
        """Start from the game in a link."""
        self._change(draft, 0, notices)

    def load(self, draft: Draft, notices: list[str] | None = None) -> None:
        """Replace the game, overruling the browser."""
        self._change(draft, self.revision + _OVERRULE, notices or [])
        self.loads += 1
        self.set("delete", None)

    def load_example(self, example: Example) -> None:
        own = self.chosen is not None and example_of(self.chosen) is None
        self.load(example.draft, ["Undo brings your own game back."] if own else [])

    def read_mail(self) -> None:
        """Apply the browser's new edits, then its presses. A press made on another page is dropped."""
        self.inbox.receive("edit", lambda message: self.receive(message.body))
        self.inbox.receive("press", lambda message: self._pressed(message.body))

    def receive(self, edit: Any) -> None:
        """Apply an edit from the browser, unless it is damaged or a newer one has been applied."""
        try:
            revision, draft = int(edit["revision"]), Draft.of(**edit["draft"])
            "".join([*chain(*draft.cells), *draft.rows, *draft.columns, *draft.players])  # All must be text.
        except (LookupError, TypeError, ValueError, InputError):
            return
        if revision <= self.revision:
            return
        self._change(draft, revision, [])
        match edit.get("paste"):
            case {"text": str(text), "row": int(row), "column": int(column)}:
                try:
                    done = paste(draft, text, (row, column))
                    self.load(done.draft, done.notices)
                    self.block_alone = done.block_alone
                except InputError as error:
                    self.load(draft, [f"Nothing was pasted. {error}"])

    def link(self) -> dict[str, str]:
        """The query for a link to another page: the game, and the settings that follow the visitor."""
        return self.address | self.lasting

    def _pressed(self, press: Any) -> None:
        if isinstance(press, dict) and press.get("page") == self.page:
            self.press(press.get("changes"))

    def _change(self, draft: Draft, revision: int, notices: list[str]) -> None:
        if draft.large and not (self.chosen and self.chosen.large):
            self.before_large = self.chosen
        self.chosen, self.revision, self.notices, self.block_alone = draft, revision, notices, None
        self.form = draft.form or self.form
        self.address = to_link(draft)


def current() -> Visit:
    visit: Visit = st.session_state["visit"]
    return visit


def arrive(page: str, example: Draft | None = None) -> Visit:
    """The visitor's state at the start of a run.

    The game is read from the address once, and then only written.
    """
    if "visit" not in st.session_state:
        st.session_state["visit"] = _from_address(page)
    visit = current()
    if visit.page != page:
        # A link to a page, or the browser's Back button, may bring that page's own settings.
        own = {} if SEAL in st.query_params else _settings(st.query_params.to_dict())
        visit.settings = {key: value for key, value in own.items() if key not in LASTING} | visit.lasting
        visit.page, visit.notices, visit.block_alone = page, [], None
    visit.example = example
    if visit.chosen is None:
        visit.form = example.form if example else None
    visit.read_mail()
    if (key := st.query_params.get("example")) is not None:  # An instruction, replaced by the game it names.
        del st.query_params["example"]
        if key in GALLERY:
            visit.load_example(GALLERY[key])
            visit.set("delete", st.query_params.get("delete"))
        else:
            visit.notices = [f"There is no example called “{key[:60]}”."]
    return visit


def refresh() -> Visit:
    """The visitor's state with the latest edit, for a fragment or a callback: neither follows `arrive`."""
    visit = current()
    visit.read_mail()
    return visit


def save() -> None:
    """Write the address bar. Every run must, because a change of page empties it."""
    visit = current()
    wanted = visit.link() | visit.settings
    if st.query_params.to_dict() != wanted:
        st.query_params.from_dict(wanted)


def sent(key: str, name: str) -> Any:
    """The latest message called `name` from the component `key`."""
    return (st.session_state.get(key) or {}).get(name)


def bind(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and report changes, and keep no state of its own."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def _is_setting(key: str) -> bool:
    return bool(_SETTING.fullmatch(key)) and key not in (*GAME_KEYS, "example")


def _settings(params: dict[str, str]) -> dict[str, str]:
    return dict([(key, value) for key, value in params.items() if value and _is_setting(key)][:_MAX_SETTINGS])


def _from_address(page: str) -> Visit:
    given = st.query_params.to_dict()
    try:
        params = unsealed(given)
    except InputError as error:
        st.query_params.clear()
        return Visit(
            page,
            {},
            notices=[f"This link could not be opened, so this is an example. {error}"],
            address={key: value for key, value in given.items() if key != "example"},
        )
    visit = Visit(page, _settings(params))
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
