"""200 seeds of every topic, spread over the levels and the boards."""

import os
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from lessons.boards import BOARDS
from lessons.practice.marking import Outcome
from lessons.practice.mistakes import Mistake
from lessons.practice.sets import generate
from lessons.practice.topics import LEVELS, STANDARD_TOPICS, TOPICS
from lessons.render import html, text
from solver import Solution, solve
from solver.engine.certificate import certify
from solver.game import Player
from solver.methods.extreme_optima import optima
from tests.support.games import assert_optimal
from tests.support.student import (
    Sketch,
    beaten,
    deletions,
    flip,
    minus,
    model,
    picks,
    respelt,
    sit,
    slipping,
    verdicts,
)

SEEDS = int(os.environ.get("PLAYSAFE_SEEDS", 200))
MIXING = ("mixed-2x2", "graphical", "lp", "simplex")
# Each mistake, and the levels of each topic that are built to show it.
TRAPS = {
    Mistake.WRONG_CROSSING: {"graphical": LEVELS},
    Mistake.WRONG_ENVELOPE: {"graphical": LEVELS},
    Mistake.SWAPPED: {"mixed-2x2": LEVELS, "graphical": LEVELS},
    Mistake.LINES_ALONG_ROWS: {"mixed-2x2": LEVELS},
    Mistake.OTHER_PLAYERS_MIX: {"mixed-2x2": LEVELS},
    Mistake.BEST_CASES: {"play-safe": (1, 2), "saddle-point": (1,)},
    Mistake.TIE_MISSED: {"play-safe": (2,), "saddle-point": (2,)},
    Mistake.DOMINANCE_REVERSED: {"dominance": LEVELS},
    Mistake.DOMINATED_KEPT: {"dominance": (3,)},
    Mistake.NOT_NEGATED: {"payoff-matrix": LEVELS, "lp": (3,), "best-reply": (2,)},
    Mistake.WRONG_PLAYERS_VALUE: {
        "payoff-matrix": (1,),
        "saddle-point": (2,),
        "mixed-2x2": LEVELS,
        "graphical": LEVELS,
        "lp": (3,),
    },
    Mistake.MIXED_AT_SADDLE: {"saddle-point": (3,)},
    Mistake.UNUSED_EQUALISED: {"graphical": (2,)},
    Mistake.ALONG_ROWS: {"lp": (1, 3), "simplex": (2,)},
    Mistake.INEQUALITY_REVERSED: {"lp": (1, 3)},
    Mistake.NO_SHIFT: {"lp": (1, 3), "simplex": (2,)},
    Mistake.SHIFT_LEFT_ON: {"lp": LEVELS, "simplex": LEVELS},
    Mistake.ZERO_RATIO_SKIPPED: {"simplex": (1, 3)},
    Mistake.NEGATIVE_PIVOT: {"simplex": (1, 3)},
    Mistake.PAIRS_NEGATED: {"play-safe": (3,)},
}


def traps(topic, level, board):
    """A University tableau is not built to have a zero ratio or a negative entry."""
    absent = () if board.own_matrix else (Mistake.ZERO_RATIO_SKIPPED, Mistake.NEGATIVE_PIVOT)
    return [each for each, where in TRAPS.items() if level in where.get(topic, ()) and each not in absent]


def saddle_points(matrix):
    cells = ((i, j, x) for i, row in enumerate(matrix) for j, x in enumerate(row))
    return [(i, j) for i, j, x in cells if min(matrix[i]) == x == max(flip(matrix)[j])]


def check_kind(question):
    topic, level, form = question.topic, question.level, question.form
    matrix, answers = form.payoffs, {part.key: part.scheme.answer for part in question.parts}
    assert 2 <= min(form.shape) <= max(form.shape) <= 4
    assert len(answers) == len(question.parts) > 1
    assert bool(form.letters) == (topic == "unknown-entry")
    assert bool(form.column_payoffs) == ((topic, level) == ("play-safe", 3))
    if topic in MIXING or (topic, level) == ("dominance", 3):
        solution = solve(question.game)
        assert not saddle_points(matrix)
        assert all(optima(question.game, certify(question.game, solution), p).unique for p in Player)
        assert all(
            x.denominator < 100 for x in (solution.value, *solution.row_strategy, *solution.column_strategy)
        )
        assert solution.value < 0 or level != 2 or topic == "dominance"
    if topic == "graphical":
        assert len(Sketch(question, "column" if level == 3 else "row").crossings) >= 3
    if topic in ("lp", "simplex", "mixed-2x2"):
        assert not beaten(matrix) + beaten(flip(matrix))
    if topic == "play-safe":
        own = {"row": matrix, "column": flip(form.column_payoffs or minus(matrix))}
        for side, rows in own.items():
            worst = list(map(min, rows))
            assert answers[f"choice-{side}"][0] == tuple(k for k, x in enumerate(worst) if x == max(worst))
        tied = any(len(answers[f"choice-{side}"][0]) > 1 for side in own)
        assert level == 3 or tied == (level == 2)
    if topic == "saddle-point":
        points = saddle_points(matrix)
        assert len(points) in {1: (0, 1), 2: (2, 4), 3: (1,)}[level]
        assert level == 3 or answers["saddles"][0] == tuple(i * form.shape[1] + j for i, j in points)
    if topic == "dominance" and level == 2:
        assert any(
            a == b
            for j, k in beaten(flip(matrix))
            for a, b in zip(*(flip(matrix)[c] for c in (j, k)), strict=True)
        )
    if topic == "unknown-entry" and level > 1:
        (interval,) = answers["stable"][0]
        for k in (
            end + nudge for end in interval.ends for nudge in (-9, Fraction(-1, 9), 0, Fraction(1, 9), 9)
        ):
            assert bool(saddle_points(form.let({"k": k}).payoffs)) == (k in interval)


def check_against_solve(question):
    if question.game is None:
        return
    solution, answers = solve(question.game), {part.key: part.scheme.answer for part in question.parts}
    assert answers.get("value-row", (solution.value,)) == (solution.value,)
    assert answers.get("value-column", (-solution.value,)) == (-solution.value,)
    mixes = (answers.get(f"mix-{player.value}", solution.strategy(player)) for player in Player)
    assert_optimal(question.game, Solution(solution.value, *mixes))


def check_right_answers(question, chance):
    attempt = sit(question, *((part.key, model(part)) for part in question.parts))
    assert attempt.earned == question.marks
    assert all(standing.right for standing in attempt.standings)
    for part in question.parts:  # Each alone, in another form.
        typed = (
            [picks(deletions(question.form.payoffs, chance))]
            if part.key == "deleted"
            else respelt(part, chance)
        )
        assert verdicts(question, (part.key, typed))[0].outcome is Outcome.RIGHT, (part.key, typed)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_question_is_of_its_kind_and_is_marked_rightly(topic):
    built, named, chance = Counter(), Counter(), Random(topic)
    for seed in range(SEEDS):
        board = list(BOARDS.values())[seed % len(BOARDS)]
        question = generate(topic, LEVELS[seed % 3], str(seed), board)
        if topic in STANDARD_TOPICS:
            check_kind(question)
        check_against_solve(question)
        check_right_answers(question, chance)
        # Which second pivots are legal depends on the first.
        lead = [(p.key, model(p)) for p in question.parts[:2] if (topic, question.level) == ("simplex", 1)]
        for mistake in traps(topic, question.level, board):
            marked = [verdicts(question, *lead, each)[-1] for each in slipping(question, board, mistake)]
            assert marked, (seed, mistake)
            assert not [v for v in marked if v.outcome in (Outcome.RIGHT, Outcome.FOLLOWS)], (seed, mistake)
            built[mistake] += 1
            named[mistake] += all(mistake in [slip.mistake for slip in v.slips] for v in marked)
    print(topic, {mistake.name: f"{named[mistake]}/{count}" for mistake, count in built.items()})
    assert all(named[mistake] >= 0.9 * count for mistake, count in built.items())


def test_every_mistake_has_questions_built_to_show_it():
    shown = {trap for topic in TOPICS for level in LEVELS for trap in traps(topic, level, BOARDS["aqa"])}
    assert shown == set(Mistake)


@pytest.mark.parametrize("topic", TOPICS)
def test_the_board_changes_only_the_notation_and_everything_can_be_shown(topic):
    for level in LEVELS:
        questions = [generate(topic, level, "boards", board) for board in BOARDS.values()]
        assert len({question.form for question in questions}) == 1
        for question in questions:
            blocks = [b for part in question.parts for b in (*part.prompt, *part.model, *part.hints)]
            written = text.render("", question.working) + "".join(map(text.block, (*question.stem, *blocks)))
            assert not set(written) & set("{}$")
            assert html.steps(question.working.steps)
