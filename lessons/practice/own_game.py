"""A question on any game: the one in the editor, or one that a teacher adds to a sheet."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from lessons.boards import Board
from lessons.course.payoff_matrix.points_table import conversion_steps
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry.questions import stem
from lessons.course.unknown_entry.value import ValueExplainer
from lessons.curriculum import LESSONS
from lessons.document.axes import padded
from lessons.document.blocks import Working
from lessons.steps.table_scene import TableScene
from solver import InputError
from solver.game import Player
from solver.route import MAX_WORKING
from solver.table import PayoffTable, centred, sharing
from solver.tables.unknown_ranges import Unknown
from solver.tables.unknown_value import regimes

from .asked_game import AskedGame
from .parts.converting import converted_parts
from .question import Question
from .range_answer import allowing_integers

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
            explain = partial(explain_form, form, board) if lesson.letter.ranges else partial(_formulae, form)
            return Question(OWN_TOPIC, 0, stem(unknown), form, parts, explain)
    elif form.column_payoffs:
        if lesson.pairs and lesson.pairs.homework:
            return lesson.pairs.homework(OWN_TOPIC, 0, form, board)
    elif homework := lesson.view(view).homework:
        case = AskedGame(form.game, board)
        return case.question(OWN_TOPIC, 0, case.stem(), *homework(case, player))
    raise InputError("This lesson has no question for this kind of table. Check your answer on Solve.")


@lru_cache(maxsize=16)
def homework_on(
    form: PayoffTable,
    board: Board,
    slug: str = "solve",
    view: str = "",
    player: Player | None = None,
    total: Fraction | None = None,
) -> Question:
    """`question_on`, for a student who has worked from somebody else's wording of the question.

    So a letter may be an integer, and a table of points may have been converted in any sound way. `total` is
    what the players share, if the table has only the row player's points.
    """
    form = form if form.column_payoffs else sharing(form, total)
    plain = question_on(form, board, slug, view, player)
    if form.letters:
        parts = tuple(map(allowing_integers, plain.parts))
        return replace(plain, stem=stem(Unknown(plain.form), real=False), parts=parts)
    homework = LESSONS[slug].view(view).homework
    if not (homework and form.column_payoffs and form.constant_sum):
        return plain
    case, shared = AskedGame(plain.form.game, board), form.constant_sum
    hints = (
        case.say(
            "The two scores in each cell add up to {total}. You want them to add up to $0$.", total=shared
        ),
        case.say("Take {half} off each of {who}’s scores.", half=shared / 2),
    )
    first, *later = converted_parts(case, hints, lambda own: homework(own, player)[0])
    note = case.say("The other parts use your matrix. If you skip this, they take half the total off.")
    opening = case.say(
        "{who} chooses a row and {other} a column. Each cell shows {who}’s score, then {other}’s."
    )
    return replace(
        plain,
        stem=(opening, TableScene(form).table()),
        parts=(replace(first, note=note), *later),
        explain=lambda: replace(plain.working, steps=(*conversion_steps(form), *plain.working.steps)),
        formerly=plain,
    )


def _formulae(form: PayoffTable) -> Working:
    """The solution in terms of the letter, with a graph that spans every case."""
    ends = [end for regime in regimes(form) for end in regime.interval.ends]
    return ValueExplainer(form, padded((Fraction(0), *ends), Fraction(1, 2)), Fraction(0)).working()
