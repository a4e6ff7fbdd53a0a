from lessons.boards import Board
from lessons.course.record import ForLetter, Lesson, Topic, View
from lessons.course.unknown_entry import homework as with_letter
from lessons.document.blocks import Working
from lessons.steps.optima import explain_optima
from solver import Game

from . import graph_questions, questions
from .formula import explain_formula
from .homework import homework
from .symmetry import explain_symmetry
from .triangle import explain_triangle, triangle_player
from .working import easier_player, explain_mixing

TWO_BY_TWO = Topic(questions.KEY, "Mixing in 2 × 2 games", questions.question)
GRAPHICAL = Topic(graph_questions.KEY, "The graphical method", graph_questions.question)
TOPICS = (TWO_BY_TWO, GRAPHICAL)


def mix(game: Game, board: Board) -> Working:
    return explain_mixing(game, board, easier_player(game, mixtures=board.mixtures))


def triangle(game: Game, board: Board) -> Working:
    return explain_triangle(game, board, triangle_player(game, board))


LESSON = Lesson(
    "mixed_strategies",
    "Mixed strategies",
    "How often should each choice be made?",
    example="tennis-serve",
    views=(
        View("mix", "Find a mix", mix, TOPICS, homework),
        View("optima", "All optima", explain_optima, TOPICS, homework),
        View("formula", "Formula, oddments", explain_formula, TOPICS, homework),
        View("symmetry", "Symmetry", lambda game, _: explain_symmetry(game), TOPICS, homework),
        View("triangle", "Triangle", triangle, TOPICS, homework),
    ),
    letter=ForLetter(None, (with_letter.TOPIC,), with_letter.stability),
)
