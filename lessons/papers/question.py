"""A question as it is printed, in lettered sections. On screen a long section is asked in several steps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from lessons.boards import Board
from lessons.document.blocks import Block, Scored, Step, Table, Text, Working, counted, text
from lessons.exam.answer import exam_answer, find_tasks
from lessons.exam.notation import Notation
from lessons.exam.records import Ask, ExamQuestion, Line
from lessons.exam.sheet import Sheet
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.explanation import explanation_part
from lessons.practice.question import Part, Question, Room, label
from lessons.steps.scene import ROW
from solver.table import PayoffTable, centred

from .plan import Asking, Plan, Task
from .scheme import drill_scheme, marks_of, remarked
from .screen import after_change, in_notation, sharing_marks

_NUMERALS = ("i", "ii", "iii", "iv", "v")
_ACCURATE = text("You gave all of that, with the right figures.")


@dataclass(frozen=True)
class Section:
    label: str
    prompt: tuple[Block, ...]
    marks: int
    rooms: tuple[Room, ...]


@dataclass(frozen=True, eq=False)
class PaperQuestion(Question):
    """A question with sections and a mark scheme of its own. In any other, each part is a section."""

    sections: tuple[Section, ...] = ()
    scheme: tuple[tuple[Line, ...], ...] = ()


def sections_of(question: Question) -> tuple[Section, ...]:
    if isinstance(question, PaperQuestion):
        return question.sections
    return tuple(Section(label(k), x.prompt, x.marks, (x.room,)) for k, x in enumerate(question.parts))


def scheme_of(question: Question, board: Board) -> tuple[tuple[Line, ...], ...]:
    """The lines of each section, whose marks add up to the section's."""
    return question.scheme if isinstance(question, PaperQuestion) else drill_scheme(question, board)


@dataclass(frozen=True)
class Chain:
    """The tasks that are asked about one table. Each may name the player that it is about."""

    table: PayoffTable
    tasks: tuple[tuple[Task, str], ...]
    given: Mapping[str, str] = field(default_factory=dict)
    letter: str = ""
    costs: bool = False
    announcement: tuple[Block, ...] = ()  # Of the change to the game that made this table.

    def planned(self, board: Board) -> Iterator[tuple[Plan, tuple[Line, ...]]]:
        """Each part with the lines of its mark scheme. A task that does not apply is left out."""
        plans: list[Plan] = []
        lettered = Notation(self.table, board, self.letter, ROW).board  # Its letters clash with no name.
        for task, who in self.tasks:
            case, details = self._case(lettered, plans), {"player": who, **self.given}
            plans.append(task(Asking(self.table, lettered, case, details, tuple(plans), self.costs)))
        asks: list[Ask] = [ask for plan in plans for ask in (plan.printed, plan.ask) if ask]
        question = ExamQuestion(self.table, tuple(asks), board, self.given, self.letter, self.costs)
        first = next((task.player for task in find_tasks(ask.task for ask in asks) if task.player), None)
        notation = Sheet(question, None, first).notation
        answers = iter(exam_answer(question).parts)
        for plan in plans:
            if plan.printed:
                next(answers)
            if (answer := next(answers)).applies:
                lines = tuple(plan.choose(answer.lines))
                if not self.table.letters:
                    steps = tuple(in_notation(step, notation) for step in plan.steps)
                    plan = replace(plan, prompt=notation.applied(plan.prompt), steps=steps)
                yield plan, lines if marks_of(lines) else remarked(lines, 1)

    def _case(self, board: Board, earlier: Sequence[Plan]) -> AskedGame | None:
        table = self.table
        converted = any(plan.ask.task == "convert-zero-sum" and plan.steps for plan in earlier)
        if self.costs or table.letters or self.given.get("total") or (table.column_payoffs and not converted):
            return None
        return AskedGame(centred(table).game, board)


def assemble(topic: str, level: int, stem: tuple[Block, ...], board: Board, *chains: Chain) -> PaperQuestion:
    sections: list[Section] = []
    scheme: list[tuple[Line, ...]] = []
    parts: list[Part] = []
    for chain in chains:
        for k, (plan, lines) in enumerate(chain.planned(board)):
            prompt = plan.prompt if k else (*chain.announcement, *plan.prompt)
            steps = _steps(plan, lines, label(len(sections)), prompt)
            sections.append(Section(label(len(sections)), prompt, marks_of(lines), _rooms(steps, lines)))
            scheme.append(lines)
            parts += map(after_change, steps) if chain.announcement else steps
    explain = partial(_working, sections, scheme)
    table = centred(chains[0].table)
    return PaperQuestion(
        topic, level, stem, table, tuple(parts), explain, sections=tuple(sections), scheme=tuple(scheme)
    )


def _steps(plan: Plan, lines: Sequence[Line], name: str, prompt: tuple[Block, ...]) -> list[Part]:
    """The section as it is asked on screen, with the same marks in all."""
    key, points = f"explain-{name.strip('()')}", _points(lines)
    if not plan.steps or plan.explained >= len(points):
        figures = tuple(x for line in lines for x in (line.text, line.figure) if isinstance(x, Text | Table))
        return [replace(explanation_part(key, prompt, points), written=figures, label=name)]
    steps = sharing_marks(plan.steps, len(points) - plan.explained)
    if plan.explained:
        steps.append(explanation_part(key, text("Explain what this means."), points[-plan.explained :]))
    if len(steps) == 1:
        return [replace(steps[0], prompt=prompt, label=name)]
    if len(plan.steps) > 1:
        prompt = (*prompt, text("Take it in steps."), *steps[0].prompt)
    steps[0] = replace(steps[0], prompt=prompt)
    return [replace(step, label=f"{name}({k})") for step, k in zip(steps, _NUMERALS, strict=False)]


def _points(lines: Sequence[Line]) -> list[Text]:
    """A marking point for each mark. It takes in the unmarked lines that lead up to it."""
    points, waiting = [], Text()
    for line in lines:
        waiting += line.text
        if line.marks:
            points += [waiting, *[_ACCURATE] * (len(line.marks) - 1)]
            waiting = Text()
    return points


def _rooms(steps: Sequence[Part], lines: Sequence[Line]) -> tuple[Room, ...]:
    """Any axes or blank tables, and a line to write on for each line of the model answer."""
    writing = len(lines) + 1 + 3 * sum(isinstance(line.figure, Table) for line in lines)
    blanks = [replace(step.room, lines=0) for step in steps if step.room.axes or step.room.table]
    if any(room.table for room in blanks):
        return (Room(min(len(lines), 4)), *blanks)
    return (Room(writing // 2 + 1), *blanks, Room(writing // 2)) if blanks else (Room(writing),)


def _working(sections: Sequence[Section], scheme: Sequence[Sequence[Line]]) -> Working:
    steps = (
        Step(
            text(counted(section.marks, "mark")),
            tuple(Scored(line.text, line.marks, line.figure, tuple(line.why())) for line in lines),
            label=section.label,
        )
        for section, lines in zip(sections, scheme, strict=True)
    )
    return Working(tuple(steps), (), title="Mark scheme")
