"""A mark scheme for a drill question, whose parts have marks of their own."""

from collections.abc import Sequence
from dataclasses import replace

from lessons.boards import Board
from lessons.document.blocks import Table, Text, text
from lessons.exam.answer import exam_answer
from lessons.exam.records import Ask, ExamQuestion, Line
from lessons.practice.question import Part, Question

_ROW, _COLUMN = {"player": "row"}, {"player": "column"}
# The task that shows the method for a part, by the part's key. Any other part has just its model answer.
_TASKS = {
    "stable": Ask("stability"),
    "deleted": Ask("dominance"),
    "deleted-pairs": Ask("dominance"),
    "mix-row": Ask("mixed-row"),
    "mix-column": Ask("mixed-column"),
    "value-row": Ask("value"),
    "value-column": Ask("value-to-column"),
}
_GRAPH_TASKS = {"lines": "expected-lines", "crossing": "graph"}
_COMPLETED = text("The completed table:")


def marks_of(lines: Sequence[Line]) -> int:
    return sum(len(line.marks) for line in lines)


def remarked(lines: Sequence[Line], marks: int) -> tuple[Line, ...]:
    """The lines with `marks` in all: M1 for the first that scores, and the others as late as they can go."""
    if marks_of(lines) == marks:
        return tuple(lines)
    places = [k for k, line in enumerate(lines) if line.marks or marks_of(lines) < 2]
    if marks == 1:
        codes = [(places[-1], "B1")]
    else:
        later = places[1:] + places[-1:] * (marks - len(places))  # The last line takes any that are over.
        codes = [(places[0], "M1"), *((place, "A1") for place in later[1 - marks :])]
    return tuple(replace(x, marks=tuple(code for at, code in codes if at == k)) for k, x in enumerate(lines))


def drill_scheme(question: Question, board: Board, letter: str = "") -> tuple[tuple[Line, ...], ...]:
    asks, printed = _asks(question)
    answer = exam_answer(ExamQuestion(question.form, (*printed, *asks.values()), board, letter=letter))
    answers = zip(asks, answer.parts[len(printed) :], strict=True)
    methods = {key: found.lines for key, found in answers if found.marks}
    return tuple(remarked(methods.get(part.key) or _model(part), part.marks) for part in question.parts)


def _asks(question: Question) -> tuple[dict[str, Ask], tuple[Ask, ...]]:
    """The tasks for the parts that have one, and before them any work that is not to be written again."""
    keys = [part.key for part in question.parts]
    if question.form.letters or "pivot" in keys:  # Answers are read from a tableau, with no more method.
        return {}, ()
    first = next((key for key in keys if key.startswith(("mix-", "value-"))), "")
    whose = _COLUMN if first.endswith("column") else _ROW
    tasks = _TASKS | {key: Ask(slug, whose) for key, slug in _GRAPH_TASKS.items()}
    printed: tuple[Ask, ...] = ()
    if "constraints" in keys or "faulty" in keys:
        tasks[first] = Ask("value-from-probabilities", whose)
        formulating = Ask("lp-formulate-column" if whose is _COLUMN else "lp-formulate")
        printed = (Ask("column-matrix"), formulating) if "own" in keys else (formulating,)
    elif "worst-row" in keys:
        printed = (Ask("play-safe"),)
    return {key: tasks[key] for key in keys if key in tasks}, printed


def _model(part: Part) -> list[Line]:
    """The model answer. A table takes all the marks, and otherwise each line has one if that adds up."""
    each = ("B1",) * (len(part.model) == part.marks and all(isinstance(x, Text) for x in part.model))
    in_table = ("M1", *["A1"] * (part.marks - 1))
    lines = []
    for block in part.model:
        assert isinstance(block, Text | Table)
        lines.append(Line(block, each) if isinstance(block, Text) else Line(_COMPLETED, in_table, block))
    return lines
