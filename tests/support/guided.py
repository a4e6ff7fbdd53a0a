"""Every answer that a learner can give on a guided screen."""

from fractions import Fraction
from itertools import combinations, product

from lessons.guided.course import GUIDED_SLUGS, guided_lesson
from lessons.guided.dials import Dial
from lessons.guided.rounds import Played
from lessons.guided.tasks import TapCells, typed_for
from lessons.guided.view import Status, view
from lessons.practice.answer_kinds import Pick

SCREENS = [(slug, screen) for slug in GUIDED_SLUGS for screen in guided_lesson(slug).screens]


def possible_answers(screen):
    """All that can be tapped or dragged. For typing: each box wrong in turn, and the usual mix-ups."""
    task, kind = screen.task, screen.part.boxes[0].kind
    if isinstance(task, Dial):
        answers = list(task.positions)
    elif isinstance(task, Played):
        answers, open_ = [], [()]
        while open_:
            moves = open_.pop()
            longer = [(*moves, move) for move in range(len(kind.options))]
            answers += [(each,) for each in longer]
            open_ += [each for each in longer if task.accepted((each,)) == each and len(each) < kind.longest]
    elif isinstance(task, TapCells) and task.one_in:
        cells = [cell for cell in task.scenario.cells if cell not in screen.stage.faded]
        axis = task.one_in.value == "column"
        lines = [
            [task.scenario.cells.index(c) for c in cells if c[axis] == k] for k in range(len(task.right))
        ]
        answers = [(tuple(sorted(picks)),) for picks in product(*lines)]
    elif isinstance(kind, Pick):
        sizes = range(1, 5) if kind.many else [1]
        answers = [(picks,) for size in sizes for picks in combinations(range(len(kind.options)), size)]
    else:
        right = task.answer
        answers = [right[::-1], *(row for row in screen.stage.game.payoffs if len(row) == len(right))]
        for k, x in enumerate(right):
            others = (-x, x + 1, 1 - x, x + 5, x + 10, Fraction(1, 2), Fraction(-40))
            answers += [(*right[:k], other, *right[k + 1 :]) for other in others]
    return [typed_for(answer) for answer in answers]


def wrong_answers(screen):
    return (typed for typed in possible_answers(screen) if view(screen, typed).status is Status.WRONG)
