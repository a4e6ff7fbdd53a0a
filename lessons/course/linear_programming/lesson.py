from collections.abc import Callable

from lessons.course.record import Lesson, Topic, View
from lessons.document.blocks import Working

from . import homework, questions, simplex_questions
from .choices import ProgrammeChoices
from .duality import as_duals, explain_duality
from .from_probabilities import explain_probabilities
from .programme_to_game import explain_recovery
from .simplex import explain_simplex
from .software import explain_software
from .working import explain_formulation

PROGRAMMES = Topic(questions.KEY, "Linear programmes", questions.question)
SIMPLEX = Topic(simplex_questions.KEY, "The simplex method", simplex_questions.question)


def _view(key: str, label: str, explain: Callable[[ProgrammeChoices], Working]) -> View:
    topic, own = (SIMPLEX, homework.tableau) if key == "simplex" else (PROGRAMMES, homework.programme)
    return View(key, label, lambda game, board: explain(ProgrammeChoices(game, board)), (topic,), own)


LESSON = Lesson(
    "linear_programming",
    "Linear programming",
    "What if there is no graph to draw?",
    example="three-bridges",
    views=(
        _view("programme", "Programme", explain_formulation),
        _view("simplex", "Simplex", explain_simplex),
        _view("probabilities", "From probabilities", lambda setup: explain_probabilities(setup, {})),
        _view("matrix", "Back to the matrix", lambda setup: explain_recovery(setup, "", "")[0]),
        _view("dual", "Dual", lambda setup: explain_duality(as_duals(setup))),
        _view("software", "With software", lambda setup: explain_software(setup.game, setup.player)),
    ),
)
