from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import UNIVERSITY, ForLetter, ForPairs, Homework, Lesson, Topic, View
from lessons.course.unknown_entry import homework as with_letter
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.document.blocks import Working
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.deleting import deleting_part
from lessons.practice.parts.pairs import pairs_dominance_question
from lessons.views.setup import Setup, WithSwitches
from solver.game import Player
from solver.methods.dominance import reduce

from . import exam, questions
from .choosing import chosen_deletions, struck_at_once
from .working import explain_dominance

TOPIC = Topic(questions.KEY, "Dominance", questions.question)


def deleting(setup: Setup, *, mixtures: bool = False) -> Working:
    modes = {"weak": "All", "strict": "Strict only", "choose": "Let me choose"}
    mode = setup.choose("What to delete", "dominance", modes)
    if mode == "choose":
        chosen = chosen_deletions(setup, mixtures=mixtures)
        return struck_at_once(explain_dominance(chosen), chosen)
    return explain_dominance(reduce(setup.game, strict_only=mode == "strict", mixtures=mixtures))


@WithSwitches
def by_mixture(setup: Setup) -> Working:
    return deleting(setup, mixtures=True)


def homework(case: AskedGame, _: Player | None) -> Homework:
    return [deleting_part(case)], lambda: explain_dominance(case.reduction)


LESSON = Lesson(
    "dominance",
    "Dominance",
    "Which choices are never worth making?",
    example="election-week",
    views=(
        View("lesson", "By one strategy", WithSwitches(deleting), (TOPIC,), homework),
        View("mixture", "By a mixture", by_mixture, (TOPIC,), homework, UNIVERSITY),
    ),
    pairs=ForPairs(PairsExplainer.dominance, pairs_dominance_question),
    letter=ForLetter(RangesExplainer.dominance, (with_letter.TOPIC,), with_letter.dominance),
    exam=exam.TASKS,
)
