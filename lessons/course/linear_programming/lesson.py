from lessons.course.record import UNIVERSITY, Lesson, Topic, View
from lessons.views.setup import WithSwitches
from solver.game import Player

from . import exam, homework, questions, views
from .tableaux import exam_simplex, simplex_questions

PROGRAMMES = Topic(questions.KEY, "Linear programmes", questions.question)
SIMPLEX = Topic(simplex_questions.KEY, "The simplex method", simplex_questions.question)


def _view(key: str, label: str, explain: WithSwitches, courses: tuple[str, ...] | None = None) -> View:
    topic, own = (SIMPLEX, homework.tableau) if key == "simplex" else (PROGRAMMES, homework.programme)
    return View(key, label, explain, (topic,), own, courses, first_player=lambda *_: Player.ROW)


LESSON = Lesson(
    "linear_programming",
    "Linear programming",
    "What if there is no graph to draw?",
    example="three-bridges",
    views=(
        _view("programme", "Programme", views.programme),
        _view("simplex", "Simplex", views.simplex),
        _view("probabilities", "Given a mix", views.probabilities),
        _view("matrix", "Find the matrix", views.matrix),
        _view("dual", "Dual", views.dual, UNIVERSITY),
        _view("software", "With software", views.software, UNIVERSITY),
    ),
    notation=True,
    exam=(*exam.TASKS, *exam_simplex.TASKS),
)
