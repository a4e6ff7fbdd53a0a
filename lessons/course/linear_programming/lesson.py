from lessons.course.record import UNIVERSITY, Lesson, Topic, View

from . import homework, questions, simplex_questions, views

PROGRAMMES = Topic(questions.KEY, "Linear programmes", questions.question)
SIMPLEX = Topic(simplex_questions.KEY, "The simplex method", simplex_questions.question)
_ASKS = (PROGRAMMES,), homework.programme

LESSON = Lesson(
    "linear_programming",
    "Linear programming",
    "What if there is no graph to draw?",
    example="three-bridges",
    views=(
        View("programme", "Programme", views.programme, *_ASKS),
        View("simplex", "Simplex", views.simplex, (SIMPLEX,), homework.tableau),
        View("probabilities", "Given a mix", views.probabilities, *_ASKS),
        View("matrix", "Find the matrix", views.matrix, *_ASKS),
        View("dual", "Dual", views.dual, *_ASKS, UNIVERSITY),
        View("software", "With software", views.software, *_ASKS, UNIVERSITY),
    ),
    notation=True,
)
