"""A question on any game: the one in the editor, or one that a teacher adds to a sheet."""

from functools import lru_cache

from lessons.boards import Board
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry.questions import stem
from lessons.curriculum import LESSONS
from solver import InputError
from solver.game import Player
from solver.route import MAX_WORKING
from solver.table import PayoffTable, centred
from solver.tables.unknown_ranges import Unknown

from .asked_game import AskedGame
from .question import Question

OWN_TOPIC = "own-game"


def check_askable(form: PayoffTable) -> None:
    if max(form.shape) > MAX_WORKING:
        raise InputError(f"Questions are set on games up to {MAX_WORKING} × {MAX_WORKING}.")
    if len(form.letters) > 1:
        raise InputError("Questions are set on tables with at most one letter. Give the others values.")


@lru_cache(maxsize=16)
def question_on(
    form: PayoffTable, board: Board, slug: str = "solve", view: str = "", player: Player | None = None
) -> Question:
    """What the lesson `slug` would ask, with `view` and `player` chosen. Solve asks for the whole route."""
    check_askable(form)
    form, lesson = centred(form), LESSONS[slug]
    if form.letters:
        if lesson.letter and lesson.letter.homework:
            unknown = Unknown(form)
            parts = tuple(lesson.letter.homework(unknown))
            return Question(OWN_TOPIC, 0, stem(unknown), form, parts, lambda: explain_form(form, board))
    elif form.column_payoffs:
        if lesson.pairs and lesson.pairs.homework:
            return lesson.pairs.homework(OWN_TOPIC, 0, form, board)
    elif homework := lesson.view(view).homework:
        case = AskedGame(form.game, board)
        return case.question(OWN_TOPIC, 0, case.stem(), *homework(case, player))
    raise InputError("This lesson has no question for this kind of table. Check your answer on Solve.")
