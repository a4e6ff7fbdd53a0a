"""A question on any game: the one in the editor, or one that a teacher adds to a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from lessons.boards import Board
from lessons.course.payoff_matrix.costs import with_costs
from lessons.course.payoff_matrix.points_table import conversion_steps
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry.assuming import assuming
from lessons.course.unknown_entry.questions import stem
from lessons.course.unknown_entry.value import ValueExplainer
from lessons.curriculum import LESSONS
from lessons.document.axes import padded
from lessons.document.blocks import Working, text
from lessons.papers.screen import in_notation
from lessons.steps.table_scene import TableScene
from lessons.views.symbols import Lettering
from solver import InputError
from solver.game import Player
from solver.route import MAX_WORKING
from solver.table import PayoffTable, centred, negated, sharing
from solver.tables.unknown_ranges import Unknown
from solver.tables.unknown_value import regimes

from .asked_game import AskedGame
from .parts.converting import converted_parts
from .parts.costs import allowing_costs
from .question import Part, Question

OWN_TOPIC = "own-game"


def check_askable(form: PayoffTable) -> None:
    if max(form.shape) > MAX_WORKING:
        raise InputError(f"Questions are set on games up to {MAX_WORKING} × {MAX_WORKING}.")
    if len(form.letters) > 1:
        raise InputError("Questions are set on tables with at most one letter. Give the others values.")


@lru_cache(maxsize=16)
def question_on(
    form: PayoffTable,
    board: Board,
    slug: str = "solve",
    view: str = "",
    player: Player | None = None,
    *,
    letter: str = "",
) -> Question:
    """What the lesson `slug` would ask, with `view` and `player` chosen. Solve asks for the whole route."""
    lettering = Lettering(form, board, letter)
    return _lettered(_question(form, lettering.board(), slug, view, player), lettering)


@lru_cache(maxsize=16)
def homework_on(
    form: PayoffTable,
    board: Board,
    slug: str = "solve",
    view: str = "",
    player: Player | None = None,
    total: Fraction | None = None,
    *,
    costs: bool = False,
    assume: str = "",
    letter: str = "",
) -> Question:
    """`question_on`, for a student who has worked from somebody else's wording of the question.

    So a letter may be an integer, and a table of points may have been converted in any sound way. `total` is
    what the players share, if the table has only the row player's points. `costs`, `assume` and `letter` are
    as in an exam answer.
    """
    typed = form if form.column_payoffs else sharing(form, total)
    form, lettering = negated(typed) if costs else typed, Lettering(typed, board, letter)
    board = lettering.board()
    question = _question(form, board, slug, view, player, costs, assume)
    homework = LESSONS[slug].view(view).homework
    if homework and form.constant_sum and not form.letters:
        case = AskedGame(question.form.game, board, costs)
        question = _converting(question, form, case, lambda own: homework(own, player)[0])
    return _lettered(_from_costs(question, typed) if costs else question, lettering)


def _question(
    form: PayoffTable,
    board: Board,
    slug: str,
    view: str,
    player: Player | None,
    costs: bool = False,
    assume: str | None = None,
) -> Question:
    """With `assume` None, the question is ours, and says that a letter can be any real number."""
    check_askable(form)
    form, lesson = centred(form), LESSONS[slug]
    if form.letters:
        if lesson.letter and lesson.letter.homework:
            unknown = Unknown(form)
            parts = tuple(lesson.letter.homework(unknown))
            explain = partial(explain_form, form, board) if lesson.letter.ranges else partial(_formulae, form)
            question = Question(OWN_TOPIC, 0, stem(unknown), form, parts, explain)
            return question if assume is None else assuming(question, assume)
    elif form.column_payoffs:
        if lesson.pairs and lesson.pairs.homework:
            return lesson.pairs.homework(OWN_TOPIC, 0, form, board)
    elif homework := lesson.view(view).homework:
        case = AskedGame(form.game, board, costs)
        return case.question(OWN_TOPIC, 0, case.stem(), *homework(case, player))
    raise InputError("This lesson has no question for this kind of table. Check your answer on Solve.")


def _from_costs(question: Question, costs: PayoffTable) -> Question:
    opening = text(
        "Your entries are costs, so every sign is changed below. Answer in pay-offs or in costs, but write "
        "any matrix or tableau in pay-offs."
    )
    return replace(
        question,
        stem=(opening, *question.stem),
        parts=tuple(map(allowing_costs, question.parts)),
        explain=lambda: with_costs(question.working, costs, solved=False),
    )


def _lettered(question: Question, lettering: Lettering) -> Question:
    """In the same letters as its working, none of which looks like a strategy's name."""
    if not (lettering.is_needed and (notation := lettering.changes(question.working))):
        return question
    parts = tuple(in_notation(part, notation) for part in question.parts)
    return replace(question, parts=parts, explain=lambda: notation.applied(question.working))


def _converting(
    plain: Question, form: PayoffTable, case: AskedGame, later_parts: Callable[[AskedGame], Sequence[Part]]
) -> Question:
    """The question with a first part that converts `form`, a table of points, to `case`."""
    shared = form.constant_sum
    assert shared
    hints = (
        case.say(
            "The two scores in each cell add up to {total}. You want them to add up to $0$.", total=shared
        ),
        case.say("Take {half} off each of {who}’s scores.", half=shared / 2),
    )
    first, *later = converted_parts(case, hints, later_parts)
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
