"""What one visitor has chosen: the only user of `st.session_state` and `st.query_params`.

The browser owns the draft while it is being typed. Each change has a revision number, and the higher number
wins on both sides, so a late or repeated message can never undo a newer edit. Revision 0 is whatever the page
opened with. To overrule the browser (an example, a paste), the server jumps far ahead.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from lessons.boards import BOARDS, DEFAULT_BOARD, Board
from lessons.examples import EXAMPLES, Example, example_of
from lessons.formats.draft import Draft
from lessons.formats.link import GAME_KEYS, from_link, to_link
from lessons.formats.paste import paste
from solver import Game, InputError

EDITOR = "editor"
_OVERRULE = 1_000_000
_LASTING = ("board",)  # These settings follow the visitor. The rest belong to one page.
_SETTINGS = (*_LASTING, "step", "player", "cell", "dominance", "delete", "reduce")


@dataclass
class Visit:
    page: str
    settings: dict[str, str]
    chosen: Draft | None = None  # None until the visitor has a game of their own.
    example: Draft | None = None  # What this page shows until then.
    last_good: Game | None = None
    revision: int = 0
    notices: list[str] = field(default_factory=list)
    block_alone: Draft | None = None  # On offer just after a paste that left old cells standing.
    unread_link: dict[str, str] = field(default_factory=dict)  # Kept in the address, so that it is not lost.

    @property
    def draft(self) -> Draft | None:
        return self.chosen or self.example

    @property
    def board(self) -> Board:
        return BOARDS.get(self.settings.get("board", "").lower(), DEFAULT_BOARD)

    @property
    def lasting(self) -> dict[str, str]:
        return {key: self.settings[key] for key in _LASTING if key in self.settings}

    def set(self, key: str, value: str | None) -> None:
        if value:
            self.settings[key] = value
        else:
            self.settings.pop(key, None)

    def load(self, draft: Draft, notices: list[str] | None = None) -> None:
        """Replace the game, overruling the browser."""
        self._change(draft, self.revision + _OVERRULE, notices or [])
        self.set("delete", None)

    def load_example(self, example: Example) -> None:
        own = self.chosen is not None and example_of(self.chosen) is None
        self.load(example.draft, ["Undo brings your own game back."] if own else [])

    def receive(self, edit: Any) -> bool:
        """Take the editor's message if it is news."""
        if not edit or edit["revision"] <= self.revision:
            return False
        draft = Draft.of(**edit["draft"])
        self._change(draft, edit["revision"], [])
        if pasted := edit.get("paste"):
            try:
                done = paste(draft, pasted["text"], (pasted["row"], pasted["column"]))
                self.load(done.draft, done.notices)
                self.block_alone = done.block_alone
            except InputError as error:
                self.load(draft, [f"Nothing was pasted. {error}"])
        return True

    def link(self) -> dict[str, str]:
        """What a link to another page carries."""
        game = to_link(self.chosen) if self.chosen else self.unread_link
        return game | self.lasting

    def _change(self, draft: Draft, revision: int, notices: list[str]) -> None:
        self.chosen, self.revision, self.notices, self.block_alone = draft, revision, notices, None
        self.last_good = draft.game or self.last_good


def current() -> Visit:
    visit: Visit = st.session_state["visit"]
    return visit


def arrive(page: str, example: Draft | None = None) -> Visit:
    """The visitor's state at the start of a run. The address is read once: after that it only follows."""
    if "visit" not in st.session_state:
        st.session_state["visit"] = _from_address(page)
    visit = current()
    if visit.page != page:
        visit.page, visit.notices, visit.block_alone, visit.settings = page, [], None, visit.lasting
    visit.example = example
    if visit.chosen is None:
        visit.last_good = example.game if example else None
    visit.receive((st.session_state.get(EDITOR) or {}).get("edit"))
    if (key := st.query_params.get("example")) is not None:  # An instruction, replaced by the game it names.
        del st.query_params["example"]
        if key in EXAMPLES:
            visit.load_example(EXAMPLES[key])
        else:
            visit.notices = [f"There is no example called “{key[:60]}”."]
    return visit


def save() -> None:
    """Write the address bar. Every run must, because a change of page empties it."""
    visit = current()
    wanted = visit.link() | visit.settings
    if st.query_params.to_dict() != wanted:
        st.query_params.from_dict(wanted)


def bind(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and report changes, and keep no state of its own."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def _from_address(page: str) -> Visit:
    params = st.query_params.to_dict()
    visit = Visit(page, {key: params[key] for key in _SETTINGS if params.get(key)})
    if "m" in params:
        try:
            visit.chosen, visit.notices = from_link(params)
            visit.last_good = visit.chosen.game
        except InputError as error:
            visit.notices = [f"The game in this link could not be opened, so this is an example. {error}"]
            visit.unread_link = {key: params[key] for key in GAME_KEYS if key in params}
    if visit.settings.get("board", DEFAULT_BOARD.key).lower() not in BOARDS:
        unknown = visit.settings.pop("board")[:60]
        visit.notices.append(
            f"There is no board called “{unknown}”, so {DEFAULT_BOARD.name} notation is used."
        )
    return visit
