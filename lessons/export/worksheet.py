"""A set of questions on paper: a sheet to write on, and a separate one with its mark scheme."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from urllib.parse import quote, urlsplit

from lessons.boards import DEFAULT_BOARD, Board
from lessons.curriculum import PAGES
from lessons.document.axes import Axes, ticks
from lessons.document.blocks import Block, Entry, Scored, Step, Table, Text, Working, counted, say, text
from lessons.document.drawing import Drawing, Ink, Stroke
from lessons.document.maths import Symbol
from lessons.exam.records import Line
from lessons.formats.cells import write_cell
from lessons.links import qr, seal
from lessons.papers.question import Section, scheme_of, sections_of
from lessons.practice.question import BlankAxes, Question, Room
from lessons.practice.sets import EXAM, PAPERS, QuestionSet
from lessons.practice.topics import TOPICS
from lessons.render import text as plain
from lessons.render.export import export_paper
from lessons.render.paper import (
    Blanks,
    Heading,
    Item,
    Lines,
    Link,
    Note,
    Paper,
    Prompt,
    SchemeLine,
    Title,
    Together,
    all_abridged,
    printable,
    steps,
)
from solver import InputError, solve
from solver.entries import spell

from .handout import opening_with

USUAL_TITLE = "Game theory worksheet"
TEST_TITLE = "Game theory test"
USUAL_HOME = "http://localhost:8501"
MAX_TITLE = 80
_SPELT_UP_TO = 240  # Characters of a link. Nobody would type a longer one.
_HOME = re.compile(
    r"(https?://)?([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[^\s?#]*)?", re.IGNORECASE | re.ASCII
)
_PAGE = re.compile(rf"(?<=[^/:])/+({'|'.join(PAGES)})/*([?#].*)?$", re.IGNORECASE)
_ROOM = Entry(text("\N{NO-BREAK SPACE}"))  # Printed as a cell large enough to write in.
_INSTRUCTIONS = say("**Answer every question.** Show your working, and give exact answers.")
_LENIENCE = Note(
    text(
        "M1 is for a sound method, A1 for getting it right, and B1 for a correct statement. Accept any valid "
        "method or equivalent answer, and follow an earlier error through. The marks are not official."
    )
)


@dataclass(frozen=True)
class Worksheet:
    chosen: QuestionSet
    board: Board = DEFAULT_BOARD
    title: str = ""  # Or else the usual one.
    home: str = USUAL_HOME  # The app's address, as students reach it.
    roomy: bool = True  # With room to work.
    test: bool = False  # Nothing on the question paper, or in its file's name, leads to the answers.
    worked: bool = False  # The full working follows the mark scheme.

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

    def heading(self, *, answers: bool = False) -> str:
        return (self.title or (TEST_TITLE if self.test else USUAL_TITLE)) + ": answers" * answers

    def details(self, *, answers: bool = False) -> str:
        counts = counted(len(self.chosen), "question"), counted(self.marks, "mark")
        board = f"{self.board.name} {'style' if self.chosen.style == EXAM else 'notation'}"
        return " · ".join((*counts, board, self._identity(answers)))

    def _identity(self, answers: bool) -> str:
        """What matches a sheet with its answers. The seed would open the questions in Practice."""
        return f"Set {self.chosen.seed} · " * (answers or not self.test) + f"Version {self.chosen.paper}"

    def file_name(self, *, answers: bool = False) -> str:
        """Without its ending."""
        paper = self.chosen.paper
        if self.test and not answers:
            return f"test-{paper}"
        seed = "".join(filter(str.isalnum, self.chosen.seed))
        return f"{'answers' if answers else 'questions'}-{seed}" + f"-{paper}" * (
            self.test or paper != PAPERS[0]
        )

    def file(self, style: str, *, answers: bool = False) -> bytes:
        """`style` is "pdf" or "latex"."""
        return export_paper(
            style, self.answer_paper(abridge=style == "pdf") if answers else self.question_paper()
        )

    def asked(self, section: Section) -> Iterator[Prompt | Block | Drawing | Lines]:
        yield from _prompts(section)
        for room in section.rooms if self.roomy else ():
            yield from _room(room)

    def scheme(self, question: Question) -> Iterator[SchemeLine | Table | Drawing]:
        for section, lines in zip(sections_of(question), scheme_of(question, self.board), strict=True):
            yield from _scheme_lines(section, lines)

    def question_paper(self) -> Paper:
        """A question runs on to the next page, since moving all of it would leave pages half empty."""
        items: list[Item] = [
            Title(text(self.heading()), text(self.details())),
            Blanks((("Name", 5), ("Class", 2), (f"Mark out of {self.marks}", 3))),
            _INSTRUCTIONS if self.test else self._link(),
        ]
        for number, question in enumerate(self.questions, start=1):
            heading = replace(_heading(number, question), text=Text())  # The topic can give the method away.
            items.append(Together((heading, *question.stem), leads=True))
            items += (item for section in sections_of(question) for item in self.asked(section))
        # The last lines fill their page in any case, and a few more are not worth another page.
        items[-1] = Lines(ceil(last.count / 2)) if isinstance(last := items[-1], Lines) else last
        return Paper(f"{self.heading()} · {self._identity(answers=False)}", tuple(items))

    def answer_paper(self, *, abridge: bool = False) -> Paper:
        title = self.heading(answers=True)
        items: list[Item] = [Title(text(title), text(self.details(answers=True))), _LENIENCE]
        for number, question in enumerate(self.questions, start=1):
            items += [_heading(number, question), *self.scheme(question)]
        if self.worked:
            items += self._full_working(abridge)
        return Paper(f"{title} · {self._identity(answers=True)}", tuple(items), compact=True)

    def _full_working(self, abridge: bool) -> Iterator[Item]:
        yield Title(text("Full working"))
        workings = [_in_full(question.working) for question in self.questions]
        for number, working in enumerate(all_abridged(workings) if abridge else workings, start=1):
            question = self.questions[number - 1]
            for table in [block for block in question.stem if isinstance(block, Table)][:1]:
                working = opening_with(working, table)
            yield from (_heading(number, question), *steps(working.steps, f"{number}."))

    def _link(self) -> Link:
        link = self.link
        size, runs = qr.runs(link) if qr.fits(link) else (0, [])
        how = "Scan the code or follow the link" if size else "Follow the link in this sheet’s PDF"
        invitation = text(f"{how} to try the same questions in Playsafe, which marks each part.")
        shown = link if len(link) <= _SPELT_UP_TO else f"{link.partition('?')[0]}?…"
        return Link((_INSTRUCTIONS, invitation), link, shown, size, tuple(runs))


def read_home(typed: str) -> str:
    """The address of the app's home page, however it was typed, or from the address of any other page."""
    home = _PAGE.sub("", typed.strip(), count=1)
    found = _HOME.fullmatch(home)
    try:
        sound = len(home) <= 200 and urlsplit(f"//{found[2]}{found[3] or ''}" if found else "").port != 0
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
    return " ".join(typed.split())[:MAX_TITLE]


def topic_of(question: Question) -> str:
    return TOPICS[question.topic].title if question.topic in TOPICS else ""


def in_words(question: Question) -> str:
    """The whole question as plain text."""
    chunks = list(map(plain.block, question.stem))
    for section in sections_of(question):
        for item in _prompts(section):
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


def _prompts(section: Section) -> list[Prompt | Block]:
    """The label goes with the first sentence, and the marks with the last."""
    blocks, marks = section.prompt, f"[{counted(section.marks, 'mark')}]"
    if not (blocks and isinstance(blocks[0], Text)):
        blocks = (Text(), *blocks)
    last = max(k for k, block in enumerate(blocks) if isinstance(block, Text))
    return [
        Prompt(section.label * (k == 0), block, marks * (k == last)) if isinstance(block, Text) else block
        for k, block in enumerate(blocks)
    ]


def _scheme_lines(section: Section, lines: Sequence[Line]) -> Iterator[SchemeLine | Table | Drawing]:
    for k, line in enumerate(lines):
        total = f"[{section.marks}]" * (k == len(lines) - 1)
        yield SchemeLine(section.label * (k == 0), line.text, " ".join(line.marks), total, bool(line.figure))
        if line.figure:
            yield printable(line.figure)


def _in_full(working: Working) -> Working:
    """If the working is a mark scheme, the full steps behind it. Those that its lines share come once."""
    full: list[Step] = []
    for step in working.steps:
        whys = [why for block in step.blocks if isinstance(block, Scored) for why in block.why]
        for why in whys:
            full += [] if why in full else [why]
        full += [] if whys else [step]
    return replace(working, steps=tuple(full))


def _room(room: Room) -> Iterator[Table | Drawing | Lines]:
    """Somewhere to answer."""
    if table := room.table:
        rows = (tuple(e if e.text else replace(_ROOM, roles=e.roles) for e in row) for row in table.rows)
        yield replace(table, rows=tuple(rows))
    if room.axes:
        yield _graph_paper(room.axes)
    if room.lines:
        yield Lines(room.lines)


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
