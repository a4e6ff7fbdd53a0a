"""The Share dialog: a link to the game, its QR code, and files to download."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.curriculum import PAGES
from lessons.document.blocks import Working
from lessons.links import qr, seal
from lessons.links.game import to_link
from pages.ui import components
from pages.ui.controls import dialogs
from pages.ui.state import Visit
from solver.table import PayoffTable

from . import base_url

_STYLES = ("pdf", "latex", "markdown")
_NOT_SHARED = ("present",)  # It suits the teacher's projector, not the phones that scan the code.
_PRIVATE = (
    "<b>This address works only on this computer.</b> To serve a class, start the app with "
    "<code>playsafe --host 0.0.0.0</code>, open <code>http://ADDRESS:{port}</code> (ADDRESS is this "
    "computer’s address on the network) and share from there."
)


def button(visit: Visit, working: Working | None) -> None:
    dialogs.button(visit, "Share", "Share this game", lambda: _dialog(visit, working))


def _dialog(visit: Visit, working: Working | None) -> None:
    _link(visit)
    form = visit.draft.form if visit.draft else None
    if form is None:
        _notice("There is nothing to download until every cell of the matrix is filled in and can be read.")
        return
    with st.container(key="downloads", horizontal=True):
        _game_files(form)
        if working:
            _working_files(visit, form, working)
    if form.letters:
        st.html('<p class="ps-hint">Gambit’s files cannot hold letters.</p>')


def _link(visit: Visit) -> None:
    game = to_link(visit.draft) if visit.draft else {}
    settings = {key: value for key, value in visit.settings.items() if key not in _NOT_SHARED}
    link = seal.shared(base_url.home(), visit.page, game | settings)
    if (visit.draft and not game) or len(link) > seal.MAX_LENGTH:
        _notice("This game is too long for a link or a QR code. Send it as a file, which Import opens.")
        return
    if seal.is_private(link):
        _notice(_PRIVATE.format(port=urlsplit(link).port or 80))
    components.mount(
        "link", ("share/share.js",), {"link": link, "code": qr.svg(link) if qr.fits(link) else None}
    )
    if not qr.fits(link):
        _notice("This link is too long for a QR code that a phone could read. Send the link or a file.")


def _game_files(form: PayoffTable) -> None:
    from lessons.formats.write import KINDS

    with _group("Download the game"):
        for kind in KINDS:
            usable = kind.takes_letters or not form.letters
            _download(kind.name, f"game{kind.ending}", kind.mime, partial(kind.write, form), usable)


def _working_files(visit: Visit, form: PayoffTable, working: Working) -> None:
    from lessons.export.handout import with_game
    from lessons.render.export import FORMATS, export

    title = working.title + ("" if visit.page == "solve" else f": {PAGES[visit.page].title}")
    values = visit.values

    def written(style: str) -> bytes:
        return export(style, title, with_game(working, form, values)).data

    with _group("Download the working"):
        for style in _STYLES:
            kind = FORMATS[style]
            _download(kind.name, f"working{kind.ending}", kind.mime, partial(written, style))


def _group(title: str) -> DeltaGenerator:
    group = st.container(gap="xsmall", width="content")
    group.html(f"<h3>{title}</h3>")
    return group.container(horizontal=True, gap="xsmall")


def _download(label: str, name: str, mime: str, write: Callable[[], bytes], usable: bool = True) -> None:
    """The file is made only when it is asked for."""
    st.download_button(label, write, name, mime, key=name, on_click="ignore", disabled=not usable)


def _notice(html: str) -> None:
    st.html(f'<p class="ps-notice">{html}</p>')
