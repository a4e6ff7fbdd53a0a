"""The Share dialog: a link to the game, its QR code, and files to download."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

import streamlit as st

from lessons.curriculum import PAGES
from lessons.document.blocks import Working
from lessons.large.limits import within_limits
from lessons.links import qr, seal
from lessons.links.game import to_link
from lessons.stories import Story, story_of
from lessons.views.place import for_phones
from pages.ui import components
from pages.ui.controls import dialogs
from pages.ui.controls.waiting import Offer, downloads
from pages.ui.state import Visit
from solver.table import PayoffTable

from . import base_url

_in_worker = partial(within_limits, failure="This file could not be made")
_STYLES = ("pdf", "markdown", "latex")
_UNDER_MORE = (".nfg", ".tex")
_PRIVATE = (
    "<b>This address works only on this computer.</b> To share with a class, start the app with "
    "<code>playsafe --room</code>."
)


class _File(NamedTuple):
    group: str
    label: str
    name: str
    mime: str
    write: Callable[[], bytes]

    @property
    def extra(self) -> bool:
        return self.name.endswith(_UNDER_MORE)


def button(visit: Visit, working: Working | None) -> None:
    """`working` is what is on show, and names its own game. With none, the game is the one in the editor."""
    dialogs.button(visit, "Share", "Share this game", lambda: _dialog(visit, working))


def _dialog(visit: Visit, working: Working | None) -> None:
    _link(visit)
    in_editor = visit.draft.form if visit.draft else None
    form = working.table if working else in_editor
    if in_editor is None and (working is None or working.table == visit.form):
        _notice("There is nothing to download until every cell of the matrix is filled in and can be read.")
        return
    files = _working_files(visit, working) if working and working.steps else []
    files += _game_files(form) if form else []
    with downloads("share") as offer:
        _offer_files([file for file in files if not file.extra], offer)
        if extra := [file for file in files if file.extra]:
            with st.expander("More", type="compact"):
                _offer_files(extra, offer)


def _link(visit: Visit) -> None:
    game = to_link(visit.draft) if visit.draft else {}
    settings = {key: value for key, value in for_phones(visit.settings).items() if key != "more"}
    link = seal.shared(base_url.home(), visit.page, game | settings)
    if (visit.draft and not game) or len(link) > seal.MAX_LENGTH:
        _notice("This game is too long for a link or a QR code. Send it as a file, which Import opens.")
        return
    if seal.is_private(link):
        _notice(_PRIVATE)
    components.mount(
        "link", ("share/share.js",), {"link": link, "code": qr.svg(link) if qr.fits(link) else None}
    )
    if not qr.fits(link):
        _notice("This link is too long for a QR code that a phone could read. Send the link or a file.")


def _game_files(form: PayoffTable) -> list[_File]:
    from lessons.formats.write import KINDS

    return [
        _File(
            "Download the game",
            kind.name,
            f"game{kind.ending}",
            kind.mime,
            partial(_in_worker, kind.write, form),
        )
        for kind in KINDS
        if kind.takes_letters or not form.letters
    ]


def _working_files(visit: Visit, working: Working) -> list[_File]:
    from lessons.export.handout import with_game, with_story
    from lessons.render.export import FORMATS, export

    title = working.title + ("" if visit.page == "solve" else f": {PAGES[visit.page].title}")
    story = story_of(visit.draft) if visit.draft and working.table == visit.form else Story()
    title = f"{story.title}. {title}" if story.title else title
    group = "Download the working" if working.result else "Download the steps so far"

    def written(style: str) -> bytes:
        whole = with_story(with_game(working), story.text)
        return _in_worker(export, style, title, whole, advice="Try another format.")

    return [
        _File(group, kind.name, f"working{kind.ending}", kind.mime, partial(written, style))
        for style in _STYLES
        for kind in [FORMATS[style]]
    ]


def _offer_files(files: list[_File], offer: Offer) -> None:
    with st.container(horizontal=True, gap="medium"):
        for title, group in groupby(files, lambda file: file.group):
            with st.container(gap="xsmall", width="content"):
                st.html(f"<h3>{title}</h3>")
                with st.container(horizontal=True, gap="xsmall"):
                    for file in group:
                        offer(file.label, file.name, file.mime, file.write)


def _notice(html: str) -> None:
    st.html(f'<p class="ps-notice">{html}</p>')
