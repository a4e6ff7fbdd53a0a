"""A teacher's own question: a table with its title, story, letter and parts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from lessons.boards import DEFAULT_BOARD, Board
from lessons.course.payoff_matrix.costs import costs_table
from lessons.document.blocks import Block, Strong, Table, Text, say, text
from lessons.document.maths import Symbol
from lessons.exam.answer import all_tasks, exam_answer, find_tasks
from lessons.exam.details import DETAILS
from lessons.exam.records import ExamQuestion
from lessons.practice.own_game import OWN_TOPIC, check_askable, question_on
from lessons.practice.question import Question
from lessons.render.text import PLAIN
from lessons.steps.table_scene import TableScene
from solver import InputError
from solver.table import PayoffTable

from .own_tasks import own_task
from .question import Chain, PaperQuestion, assemble, sections_of
from .scheme import drill_scheme

SETTINGS = ("ask", "prob", "costs", *DETAILS)


@dataclass(frozen=True)
class Wording:
    """All that is plain text, as the teacher typed it."""

    title: str = ""
    story: str = ""
    settings: tuple[tuple[str, str], ...] = ()  # Keys of `SETTINGS`, in that order.

    @classmethod
    def of(cls, title: str, story: str, settings: Mapping[str, str]) -> Wording:
        """Only the details that some part reads are kept."""
        asks = [slug for slug in _asks(settings) if slug in all_tasks()]
        read = {"prob", "costs", *(key for task in find_tasks(asks) for key in task.details)}
        read |= {"total", "assume"} if asks else set()
        kept = {key: settings.get(key, "").strip() for key in read} | {"ask": ",".join(asks)}
        return cls(title, story, tuple((key, kept[key]) for key in SETTINGS if kept.get(key)))


@dataclass(frozen=True)
class OwnQuestion:
    table: PayoffTable
    wording: Wording = Wording()

    @property
    def _exam(self) -> ExamQuestion:
        settings = dict(self.wording.settings)
        costs = settings.get("costs") == "1"
        asks = _asks(settings) or (["stability", "mixed-row", "value"] if costs else [])
        given = {key: value for key, value in settings.items() if key in DETAILS}
        return ExamQuestion(self.table, tuple(asks), DEFAULT_BOARD, given, settings.get("prob", ""), costs)

    def check(self) -> None:
        """Raises `InputError` if no question can be set on it."""
        _check(self)

    def question(self, board: Board) -> Question:
        return _question(self, board)


@lru_cache(maxsize=32)
def _check(own: OwnQuestion) -> None:
    exam = own._exam
    if not exam.asks:
        check_askable(own.table)
    for part in exam_answer(exam).parts:
        if not part.applies:
            raise InputError(f"Part {part.label} cannot be asked. {PLAIN.text(part.lines[0].text)}")


@lru_cache(maxsize=32)
def _question(own: OwnQuestion, board: Board) -> Question:
    exam = own._exam
    if exam.asks:
        tasks = tuple((partial(own_task, ask.task), "") for ask in exam.parts)
        chain = Chain(own.table, tasks, exam.given, exam.letter, exam.costs)
        question: Question = assemble(OWN_TOPIC, 0, _stem(exam, own.wording), board, chain)
    else:
        question = question_on(own.table, board, letter=exam.letter)
        if exam.letter:  # Its mark scheme needs the letter too.
            asked = question.topic, question.level, question.stem, question.form, question.parts
            scheme = drill_scheme(question, board, exam.letter)
            question = PaperQuestion(*asked, question.explain, sections=sections_of(question), scheme=scheme)
    if own.wording.title or own.wording.story:
        return replace(question, stem=_retold(own.wording, question.stem, exam))
    return question


def _asks(settings: Mapping[str, str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, settings.get("ask", "").lower().split(",")))))


def _reading(exam: ExamQuestion) -> Text:
    """How to read the table."""
    scene, amounts = TableScene(exam.table).scene, "cost" if exam.costs else "pay-off"
    shows = "{who}’s {amounts}, and then {other}’s." if exam.table.column_payoffs else "{who}’s {amounts}."
    if any(ask.task == "recover-scores" for ask in exam.parts):
        shows = "{who}’s score minus {other}’s."
    words = scene.say("{who} chooses a row and {other} a column. Each cell shows " + shows, amounts=amounts)
    if not (exam.table.column_payoffs or "total" in exam.given):
        words += text("The game is zero-sum.")
    elif "total" in exam.given and not any("total" in all_tasks()[ask.task].details for ask in exam.parts):
        words += say("The two players’ amounts add up to {total}.", total=exam.given["total"])
    if exam.table.letters and (assumed := exam.given.get("assume")):
        words += say("Assume that {assumed}.", assumed=assumed)
    if exam.letter:
        words += say("Use {p} for the probability.", p=Symbol(exam.letter))
    return words


def _stem(exam: ExamQuestion, wording: Wording) -> tuple[Block, ...]:
    """The table is left out if the first part is to find it, from the story's rules or from constraints."""
    view = TableScene(exam.table)
    opening = view.scene.say("{who} and {other} play a game.") + _reading(exam)
    if {"build-matrix": wording.story, "matrix-from-lp": exam.given.get("lp")}.get(exam.parts[0].task):
        return (opening,)
    return opening, costs_table(exam.table) if exam.costs else view.table()


def _retold(wording: Wording, stem: tuple[Block, ...], exam: ExamQuestion) -> tuple[Block, ...]:
    """The stem with the teacher's title and story, in place of the usual opening if there is a story."""
    title = [Text((Strong(text(wording.title)),))] * bool(wording.title)
    if not wording.story:
        return (*title, *stem)
    story = [text(line.strip()) for line in wording.story.splitlines() if line.strip()]
    if not exam.asks:  # The usual parts are about a table of points once it has been made zero-sum.
        exam = replace(exam, table=question_on(exam.table, exam.board).form)
    return (*title, *story, _reading(exam), *(block for block in stem if isinstance(block, Table)))
