"""An exam question, and the answer to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from lessons.boards import DEFAULT_BOARD, Board
from lessons.document.blocks import Marks, Plot, Scored, Step, Table, Text, Working, counted, say, text
from solver.table import PayoffTable

Why = Callable[[], Iterable[Step]]


@dataclass(frozen=True)
class Ask:
    """One part of a question, with details that apply to that part alone."""

    task: str
    given: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ExamQuestion:
    table: PayoffTable
    asks: tuple[str | Ask, ...]  # Tasks' slugs, in the order of the question's parts.
    board: Board = DEFAULT_BOARD
    given: Mapping[str, str] = field(default_factory=dict)  # As typed. The keys are in `details.DETAILS`.
    letter: str = ""  # The question's own letter for the probability.
    costs: bool = False  # The entries are what the row player pays.
    values: Mapping[str, Fraction] = field(default_factory=dict)  # Those put in for letters to make `table`.

    @property
    def parts(self) -> tuple[Ask, ...]:
        return tuple(Ask(ask) if isinstance(ask, str) else ask for ask in self.asks)


@dataclass(frozen=True)
class Line:
    text: Text
    marks: tuple[str, ...] = ()  # Each is M1, A1 or B1.
    figure: Table | Plot | None = None
    why: Why = field(default=tuple, compare=False)  # Makes the full steps, which only a page needs.
    on_matrix: Marks | None = None  # What to show on the matrix beside the answer.


@dataclass(frozen=True)
class Part:
    task: str
    label: str  # Such as (a).
    title: Text
    lines: tuple[Line, ...]
    applies: bool = True  # If not, its one line says why.

    @property
    def marks(self) -> int:
        return sum(len(line.marks) for line in self.lines)


@dataclass(frozen=True)
class ExamAnswer:
    question: ExamQuestion
    opening: Table | None  # The question's table with its caption, unless it is too large to print.
    parts: tuple[Part, ...]

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def note(self) -> Text:
        return say(
            "**{total} in all.** The marks are typical of {board} papers, and are not official. M1 is for "
            "the method, A1 for getting it right, and B1 for a correct statement.",
            total=counted(self.marks, "mark"),
            board=self.question.board.name,
        )

    def working(self, *, explained: bool = False, by_line: bool = False) -> Working:
        """A step for each part, or with `by_line` for each line that scores. `explained` adds “Why?”."""
        steps = [step for part in self.parts for step in _steps(part, explained, by_line)]
        if self.question.costs:  # Pay-offs in the margins would mislead beside the costs in the editor.
            steps = [replace(step, marks=None) for step in steps]
        if steps:
            steps[-1] = replace(steps[-1], blocks=(*steps[-1].blocks, self.note))
        return Working(
            tuple(steps),
            (),
            title="Exam answer",
            opening=self.opening,
            one_page=True,
            table=self.question.table,
        )


def _steps(part: Part, explained: bool, by_line: bool) -> Iterator[Step]:
    groups: list[list[Line]] = (
        [[], []] if by_line else [[]]
    )  # A class sees the task before any of its answer.
    for line in part.lines:
        if by_line and groups[-1] and groups[-1][-1].marks:
            groups.append([])
        groups[-1].append(line)
    title = part.title + text(f"[{counted(part.marks, 'mark')}]" if part.marks else "")
    for number, lines in enumerate(groups):
        yield Step(
            Text() if number else title,
            tuple(Scored(x.text, x.marks, x.figure, tuple(x.why()) if explained else ()) for x in lines),
            marks=next((line.on_matrix for line in reversed(lines) if line.on_matrix), None),
            label=part.label,
        )
