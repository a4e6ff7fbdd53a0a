"""A worked solution as a file, for the download buttons and for `playsafe solve`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lessons.document.blocks import Working

from . import latex, markdown, pdf, text
from .paper import Paper, abridged, solution

Solved = tuple[str, Working, Sequence[str]]  # A title, the working, and the reader's notices.


@dataclass(frozen=True)
class Format:
    name: str
    ending: str
    mime: str


FORMATS = {
    "text": Format("Text", ".txt", "text/plain"),
    "markdown": Format("Markdown", ".md", "text/markdown"),
    "latex": Format("LaTeX", ".tex", "application/x-tex"),
    "pdf": Format("PDF", ".pdf", "application/pdf"),
}
PRINTED = ("pdf", "latex")


def export(style: str, title: str, working: Working, notices: Iterable[str] = ()) -> bytes:
    """Write one worked solution as a file. `style` is a key of `FORMATS`."""
    return export_all(style, [(title, working, tuple(notices))])


def export_all(style: str, solved: Sequence[Solved]) -> bytes:
    """Write several solutions as one file. In print, each solution starts a new page."""
    if style in PRINTED:
        title = solved[0][0] if len(solved) == 1 else "Worked solutions"
        if style == "pdf":
            solved = [(name, abridged(working), notices) for name, working, notices in solved]
        return export_paper(style, Paper(title, tuple(item for each in solved for item in solution(*each))))
    render = markdown.render if style == "markdown" else text.render
    return "\n".join(render(*each) for each in solved).encode(errors="replace")


def export_paper(style: str, paper: Paper) -> bytes:
    """Write a paper as a file. `style` is one of `PRINTED`."""
    return pdf.render(paper) if style == "pdf" else latex.render(paper).encode(errors="replace")


def style_of(name: str) -> str | None:
    """The format that a file's name asks for."""
    return next((key for key, each in FORMATS.items() if name.lower().endswith(each.ending)), None)
