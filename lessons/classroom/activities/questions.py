"""The questions that an item asks, and a student's attempt at one while some marks are withheld."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any

from lessons.classroom.plans.items import SET_PAGES, Item, Kind, Link
from lessons.classroom.records import Activity, Setting
from lessons.curriculum import LESSONS
from lessons.document.blocks import Strong, Text, Working, text
from lessons.guided.course import GUIDED_SLUGS, guided_lesson
from lessons.guided.screen import Screen
from lessons.papers.own import OwnQuestion, Wording
from lessons.practice.attempt import Action, Attempt, Move, Standing
from lessons.practice.marking import Outcome
from lessons.practice.own_game import question_on
from lessons.practice.progress import read_move, write_move
from lessons.practice.question import Question, label
from lessons.practice.sets import DRILL, STYLES, QuestionSet, generate
from lessons.practice.topics import LEVELS, TOPICS
from lessons.stories import story_of
from lessons.views.exam import asked
from solver import InputError
from solver.game import Player
from solver.table import PayoffTable

GUIDED_TOPIC = "guided"


def screen_at(link: Link) -> Screen:
    """The guided screen that the link opens."""
    if link.page not in GUIDED_SLUGS:
        raise InputError("That page has no guided lesson.")
    lesson = guided_lesson(link.page, link.board)
    if screen := lesson.screen(link.params.get("screen", lesson.screens[0].key)):
        return screen
    raise InputError("A plan can take a guided lesson’s screens, but not its summary or its last question.")


def questions_of(item: Item) -> tuple[Question, ...]:
    """Raises `InputError` if the item's link holds none."""
    return _questions(item.kind, item.link)


@lru_cache(maxsize=128)
def _questions(kind: Kind, link: Link) -> tuple[Question, ...]:
    params = link.params
    if kind is Kind.GUIDED:
        screen = screen_at(link)
        table, working = PayoffTable.of(screen.stage.game), Working((), (screen.then,))
        return (Question(GUIDED_TOPIC, 0, (), table, (screen.part,), lambda: working),)
    if link.page not in SET_PAGES:
        return (_on_own_game(link),)
    if "draw" in params:
        topic, level, style = params.get("topic", ""), params.get("level", ""), params.get("style", DRILL)
        if topic not in TOPICS or level not in map(str, LEVELS) or style not in STYLES:
            raise InputError("This link does not name a question’s topic, level and style.")
        return (generate(topic, int(level), params["draw"], link.board, style),)
    questions = QuestionSet.from_link(params).questions(link.board)
    if kind is Kind.HOMEWORK:
        return questions
    return ({str(k): each for k, each in enumerate(questions, 1)}.get(params.get("q", ""), questions[0]),)


def _on_own_game(link: Link) -> Question:
    """The parts that a link to Solve asks for, or else what the link's lesson would ask."""
    params, lesson = link.params, link.page if link.page in LESSONS else "solve"
    if lesson == "solve" and asked(params):
        told = story_of(link.draft)
        own = OwnQuestion(link.typed_table, Wording.of(told.title, told.text, params))
        own.check()
        return own.question(link.board)
    player = next((each for each in Player if each.value == params.get("player")), None)
    question, story = question_on(link.table, link.board, lesson, params.get("view", ""), player), link.story
    title = [Text((Strong(text(story.title)),))] * bool(story.title)
    return replace(question, stem=(*title, *map(text, story.text.splitlines()), *question.stem))


def part_label(question: Question, place: int) -> str:
    return question.parts[place].label or label(place)


@dataclass(frozen=True)
class PartResult:
    """What the mark book keeps of one part. It is stored, so that marks stay as they were given."""

    earned: int | None = None  # At the first attempt. None until there has been one.
    typed: tuple[str, ...] = ()  # The first attempt.
    mistakes: tuple[str, ...] = ()  # That it showed, as names of `Mistake`.
    hints: int = 0
    right: bool = False  # In the end.
    shown: bool = False  # The student asked for the answer.

    @property
    def answered(self) -> bool:
        return self.earned is not None or bool(self.typed)

    def dump(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def load(cls, stored: dict[str, Any]) -> PartResult:
        return replace(cls(**stored), typed=tuple(stored["typed"]), mistakes=tuple(stored["mistakes"]))


def load_moves(stored: list[Any]) -> tuple[Move, ...]:
    return tuple(filter(None, map(read_move, stored)))


def dump_moves(moves: tuple[Move, ...]) -> list[Any]:
    return list(map(write_move, moves))


def may_see_solution(activity: Activity, question: Question) -> bool:
    return activity.setting is not Setting.ROOM and activity.revealed >= len(question.parts)


def may_ask_for_help(activity: Activity, attempt: Attempt, part: int) -> bool:
    """After the hints, help is the answer itself."""
    hints_left = attempt.standings[part].hints < len(attempt.question.parts[part].hints)
    return may_see_solution(activity, attempt.question) or (
        hints_left and activity.setting is not Setting.ROOM
    )


def after(activity: Activity, attempt: Attempt, move: Move) -> Attempt:
    """The attempt after `move`. A move that would reveal what is withheld changes nothing.

    While a part's marks are withheld, a new answer replaces the last, as when one is crossed out on paper.
    """
    question, moves = attempt.question, attempt.moves
    if not 0 <= move.part < len(question.parts):
        return attempt
    if move.action is Action.WORKING:
        return attempt.after(move) if may_see_solution(activity, question) else attempt
    if move.action is Action.HELP and not may_ask_for_help(activity, attempt, move.part):
        return attempt
    if move.part < activity.revealed:
        return attempt.after(move)
    if move.action is Action.HELP:  # Put first, as a right answer would refuse it and so give itself away.
        return Attempt.of(question, (move, *moves))
    if move.action is not Action.CHECK or len(move.typed) != len(question.parts[move.part].boxes):
        return attempt
    checks = [old for old in moves if old.action is Action.CHECK]
    kept = [old for old in moves if old.action is not Action.CHECK or old.part < move.part]
    later = [old for old in checks if old.part > move.part]  # Marked again, as they may follow from this.
    return Attempt.of(question, (*kept, move, *later))


def as_released(activity: Activity, attempt: Attempt) -> Attempt:
    """The attempt as its student may see it. A withheld part keeps only what was typed, and its hints."""

    def withheld(standing: Standing) -> Standing:
        return Standing(standing.typed, standing.verdict if _unread(standing) else None, hints=standing.hints)

    standings = (
        standing if part < activity.revealed else withheld(standing)
        for part, standing in enumerate(attempt.standings)
    )
    return replace(attempt, standings=tuple(standings))


def results_of(attempt: Attempt) -> list[PartResult]:
    firsts: dict[int, PartResult] = {}
    replayed = Attempt.of(attempt.question)
    for move in attempt.moves:
        replayed = replayed.after(move)
        standing = replayed.standings[move.part]
        if move.part not in firsts and standing.counted:
            mistakes = tuple(slip.mistake.name for slip in standing.counted.slips)
            firsts[move.part] = PartResult(typed=standing.typed, mistakes=mistakes)
    return [
        replace(
            firsts.get(part, PartResult(typed=() if _unread(standing) else standing.typed)),
            earned=standing.earned,
            hints=standing.hints,
            right=standing.right,
            shown=standing.shown and not standing.written,
        )
        for part, standing in enumerate(attempt.standings)
    ]


def _unread(standing: Standing) -> bool:
    return standing.verdict is not None and standing.verdict.outcome is Outcome.UNREADABLE
