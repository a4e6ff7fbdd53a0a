"""A set of questions on paper: a sheet to write on, and a separate one with the answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from urllib.parse import quote, urlsplit

from lessons.boards import DEFAULT_BOARD, Board
from lessons.document.axes import Axes, ticks
from lessons.document.blocks import Block, Entry, Table, Text, counted, say, text
from lessons.document.drawing import Drawing, Ink, Stroke
from lessons.document.maths import Symbol
from lessons.formats.cells import write_cell
from lessons.links import qr, seal
from lessons.practice.question import BlankAxes, Part, Question, label
from lessons.practice.sets import QuestionSet
from lessons.practice.topics import TOPICS
from lessons.render import text as plain
from lessons.render.export import File, export_paper
from lessons.render.paper import (
    Blanks,
    Heading,
    Item,
    Lines,
    Link,
    Note,
    Paper,
    Prompt,
    Title,
    Together,
    all_abridged,
    steps,
)
from solver import InputError, solve
from solver.entries import spell

from .handout import opening_with

USUAL_TITLE = "Game theory worksheet"
USUAL_HOME = "http://localhost:8501"
MAX_TITLE = 80
_SPELT_UP_TO = 240  # Characters of a link. Nobody would type a longer one.
_HOME = re.compile(
    r"(https?://)?([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[^\s?#]*)?", re.IGNORECASE | re.ASCII
)
_ROOM = Entry(text("\N{NO-BREAK SPACE}"))  # Printed as a cell large enough to write in.
_INSTRUCTIONS = say("**Answer every question.** Show your working, and give exact answers.")
_LENIENCE = Note(
    text("Accept any equivalent answer, and follow an earlier error through. The full working comes after.")
)


@dataclass(frozen=True)
class Worksheet:
    chosen: QuestionSet
    board: Board = DEFAULT_BOARD
    title: str = USUAL_TITLE
    home: str = USUAL_HOME  # The app's address, as students reach it.
    roomy: bool = True  # With room to work.

    @property
    def questions(self) -> tuple[Question, ...]:
        return self.chosen.questions(self.board)

    @property
    def marks(self) -> int:
        return sum(question.marks for question in self.questions)

    @property
    def link(self) -> str:
        """Opens the same set in Practice."""
        return seal.shared(self.home, "practice", self.chosen.link() | {"board": self.board.key})

    @property
    def details(self) -> str:
        """With the seed, so that a sheet can be matched with its answers."""
        counts = counted(len(self.chosen), "question"), counted(self.marks, "mark")
        return " · ".join((*counts, f"{self.board.name} notation", f"Set {self.chosen.seed}"))

    def part(self, index: int, part: Part) -> Iterator[Prompt | Block | Drawing | Lines]:
        yield from _asked(index, part)
        if self.roomy:
            yield from _room(part)

    def file(self, style: str, *, answers: bool = False) -> File:
        """`style` is "pdf" or "latex"."""
        return export_paper(
            style, self.answer_paper(abridge=style == "pdf") if answers else self.question_paper()
        )

    def question_paper(self) -> Paper:
        items: list[Item] = [
            Title(text(self.title), text(self.details)),
            Blanks((("Name", 5), ("Class", 2), (f"Mark out of {self.marks}", 3))),
            self._link(),
        ]
        for number, question in enumerate(self.questions, start=1):
            heading = replace(_heading(number, question), text=Text())  # The topic can give the method away.
            first, *rest = (tuple(self.part(k, part)) for k, part in enumerate(question.parts))
            parts = tuple(map(Together, [(heading, *question.stem, *first), *rest]))
            # Moving the first question to a page of its own would leave nothing under the title.
            items += parts if number == 1 else [Together(parts)]
        return Paper(f"{self.title} · Set {self.chosen.seed}", tuple(items))

    def answer_paper(self, *, abridge: bool = False) -> Paper:
        """The answers to mark from, then every question worked in full."""
        numbered = list(enumerate(self.questions, start=1))
        items: list[Item] = [Title(text(self.title, ": answers"), text(self.details)), _LENIENCE]
        for number, question in numbered:
            answers = (item for k, part in enumerate(question.parts) for item in answered(k, part))
            items.append(Together((_heading(number, question), *answers)))
        items.append(Title(text("Full working")))
        items.append(Note(text("Any other valid method earns the marks too.")))
        workings = [question.working for question in self.questions]
        for (number, question), working in zip(
            numbered, all_abridged(workings) if abridge else workings, strict=True
        ):
            for table in [block for block in question.stem if isinstance(block, Table)][:1]:
                working = opening_with(working, table)
            items += [_heading(number, question), *steps(working.steps, f"{number}.")]
        return Paper(f"{self.title}: answers · Set {self.chosen.seed}", tuple(items))

    def _link(self) -> Link:
        link = self.link
        size, runs = qr.runs(link) if qr.fits(link) else (0, [])
        how = "Scan the code or follow the link" if size else "Follow the link in this sheet’s PDF"
        invitation = text(f"{how} to try the same questions in Playsafe, which marks each part.")
        shown = link if len(link) <= _SPELT_UP_TO else f"{link.partition('?')[0]}?…"
        return Link((_INSTRUCTIONS, invitation), link, shown, size, tuple(runs))


def read_home(typed: str) -> str:
    """The address of the app's home page, however it was typed."""
    found = _HOME.fullmatch(typed.strip())
    try:
        sound = len(typed) <= 200 and urlsplit(f"//{found[2]}{found[3] or ''}" if found else "").port != 0
    except ValueError:  # A port or an IPv6 address that cannot be.
        sound = False
    if not (found and sound):
        raise InputError(
            f"“{typed[:60]}” is not an address for the app. Give its home page, such as "
            "http://192.168.1.20:8501."
        )
    scheme, host, port, path = found.groups("")
    return f"{scheme.lower() or 'http://'}{host}{port}{quote(path, '/%', errors='replace').rstrip('/')}"


def read_title(typed: str) -> str:
    return " ".join(typed.split())[:MAX_TITLE] or USUAL_TITLE


def topic_of(question: Question) -> str:
    return TOPICS[question.topic].title if question.topic in TOPICS else ""


def in_words(question: Question) -> str:
    """The whole question as plain text."""
    chunks = list(map(plain.block, question.stem))
    for k, part in enumerate(question.parts):
        for item in _asked(k, part):
            if isinstance(item, Prompt):
                item = text(item.label) + item.text + text(item.aside)
            chunks.append(plain.block(item))
    return "\n\n".join(chunks)


def facts(question: Question) -> dict[str, object]:
    """For `playsafe worksheet --json`. The keys are public."""
    form, game = question.form, question.game
    found: dict[str, object] = {"topic": question.topic, "level": question.level, "marks": question.marks}
    for key, payoffs in (("matrix", form.payoffs), ("column_matrix", form.column_payoffs)):
        if payoffs:
            found[key] = [list(map(write_cell, row)) for row in payoffs]
    found["prompt"] = in_words(question)
    return found | ({"value": spell(solve(game).value)} if game else {})


def _heading(number: int, question: Question) -> Heading:
    return Heading(f"Question {number}", text(topic_of(question)), True, counted(question.marks, "mark"))


def _asked(index: int, part: Part) -> list[Prompt | Block]:
    return _labelled(label(index), part.prompt, f"[{counted(part.marks, 'mark')}]")


def answered(index: int, part: Part) -> list[Prompt | Block]:
    return _labelled(label(index), part.model, f"[{part.marks}]")


def _labelled(name: str, blocks: tuple[Block, ...], marks: str) -> list[Prompt | Block]:
    """The label goes with the first sentence, and the marks with the last."""
    if not (blocks and isinstance(blocks[0], Text)):
        blocks = (Text(), *blocks)
    last = max(k for k, block in enumerate(blocks) if isinstance(block, Text))
    return [
        Prompt(name * (k == 0), block, marks * (k == last)) if isinstance(block, Text) else block
        for k, block in enumerate(blocks)
    ]


def _room(part: Part) -> Iterator[Table | Drawing | Lines]:
    """Somewhere to answer."""
    if table := part.room.table:
        rows = (tuple(e if e.text else replace(_ROOM, roles=e.roles) for e in row) for row in table.rows)
        yield replace(table, rows=tuple(rows))
    if part.room.axes:
        yield _graph_paper(part.room.axes)
    if part.room.lines:
        yield Lines(part.room.lines)


def _graph_paper(blank: BlankAxes) -> Drawing:
    margin = min((blank.high - blank.low) / 4, Fraction(1)) or Fraction(1)
    span = (blank.low - margin, blank.high + margin)
    if blank.high - blank.low >= 2:
        span = (Fraction(floor(span[0])), Fraction(ceil(span[1])))
    axes = Axes((0, 1), span, width=620, height=380, left=70)
    fine = [((Fraction(k, 20), span[0]), (Fraction(k, 20), span[1])) for k in range(1, 20)]
    fine += [((Fraction(0), y), (Fraction(1), y)) for y in _fine(span)]
    shapes = [Stroke(axes.spots(ends), Ink.FAINT, 0.5) for ends in fine]
    shapes += [Stroke(axes.spots([(x, span[0]), (x, span[1])]), Ink.MUTED, 0.7) for x in ticks((0, 1))]
    shapes += [Stroke(axes.spots([(0, y), (1, y)]), Ink.MUTED, 0.7) for y in ticks(span)]
    shapes.append(Stroke(axes.spots([(1, span[0]), (1, span[1])]), width=1.2))
    shapes += [Stroke(axes.spots([(0, 0), (1, 0)]), width=1.2)] * (span[0] < 0 < span[1])
    return axes.drawing(text(Symbol(blank.variable)), text("Expected pay-off"), shapes, text("Blank axes."))


def _fine(span: tuple[Fraction, Fraction]) -> list[Fraction]:
    """Lines that divide the numbered ones evenly."""
    first, second, *_ = ticks(span)
    gap = (second - first) / (2 if second - first == 2 else 5)
    return [k * gap for k in range(ceil(span[0] / gap), floor(span[1] / gap) + 1)]
