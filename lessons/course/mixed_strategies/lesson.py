from collections.abc import Callable

from lessons.boards import Board
from lessons.course.record import UNIVERSITY, ForLetter, Lesson, Topic, View
from lessons.course.unknown_entry import homework as with_letter
from lessons.document.blocks import Working
from lessons.steps.optima import explain_optima
from lessons.views.setup import Setup, WithSwitches
from solver.game import Game, Player

from . import exam, exam_extras, graph_questions, questions
from .homework import homework
from .university.formula import explain_formula
from .university.symmetry import explain_symmetry
from .university.triangle import explain_triangle, triangle_player
from .working import easier_player, explain_mixing, worth_reducing

TWO_BY_TWO = Topic(questions.KEY, "Mixing in 2 × 2 games", questions.question)
GRAPHICAL = Topic(graph_questions.KEY, "The graphical method", graph_questions.question)
TOPICS = (TWO_BY_TWO, GRAPHICAL)


@WithSwitches
def mix(setup: Setup) -> Working:
    game, mixtures = setup.game, setup.board.mixtures
    reducing = worth_reducing(game, mixtures=mixtures)
    if reducing:
        options = {"yes": "Delete first", "no": "Keep"}
        reducing = setup.choose("Dominated strategies", "reduce", options, extra=True) == "yes"
    player = setup.player("Find the mix for", easier_player(game, reducing=reducing, mixtures=mixtures))
    return explain_mixing(game, setup.signs(player), player, reducing=reducing)


@WithSwitches
def triangle(setup: Setup) -> Working:
    player = setup.player("Draw the triangle for", triangle_player(setup.game, setup.board))
    return explain_triangle(setup.game, setup.board, player)


def first_player(game: Game, board: Board) -> Player:
    return easier_player(game, mixtures=board.mixtures)


def _view(
    key: str, label: str, explain: Callable[[Game, Board], Working], courses: tuple[str, ...] | None = None
) -> View:
    return View(key, label, explain, TOPICS, homework, courses, first_player)


LESSON = Lesson(
    "mixed_strategies",
    "Mixed strategies",
    "How often should each choice be made?",
    example="tennis-serve",
    views=(
        _view("mix", "Find a mix", mix),
        _view("optima", "Every optimal mix", explain_optima, UNIVERSITY),
        _view("formula", "Oddments", explain_formula, UNIVERSITY),
        _view("symmetry", "Symmetry", lambda game, _: explain_symmetry(game), UNIVERSITY),
        _view("triangle", "Triangle", triangle, UNIVERSITY),
    ),
    letter=ForLetter(None, (with_letter.TOPIC,), with_letter.formulae),
    notation=True,
    exam=(*exam.TASKS, *exam_extras.TASKS),
)
