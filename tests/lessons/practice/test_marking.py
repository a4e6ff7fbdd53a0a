"""Marking by property, follow-through and diagnosis, on games that were not built for it."""

from collections import Counter
from fractions import Fraction as F
from random import Random

import pytest
from hypothesis import given, settings

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.course.linear_programming.tableaux.layout import Layout
from lessons.curriculum import LESSONS
from lessons.formats.cells import read_form
from lessons.practice.answer_kinds import Pick
from lessons.practice.attempt import MAX_MOVES, Action, Attempt, Move
from lessons.practice.marking import Outcome
from lessons.practice.mistakes import Mistake
from lessons.practice.own_game import question_on
from lessons.practice.sets import generate
from lessons.practice.topics import LEVELS, TOPICS
from lessons.render.text import PLAIN
from solver import Game, InputError, solve
from solver.engine.certificate import certify
from solver.game import Player
from solver.methods.extreme_optima import optima
from solver.table import PayoffTable
from tests.support.games import CASES, FORMS, form_of, game_of, games
from tests.support.student import DECOY, deletions, flip, model, on, outcomes, picks, sit, verdicts

RIGHT, FOLLOWS, WRONG, CLOSE, UNREADABLE = Outcome
LINES = ("lines", ["4 - 6p", "1 - p", "4p - 1"])


def named(question, *answers):
    return {slip.mistake for slip in verdicts(question, *answers)[-1].slips}


def test_the_wrong_crossing_is_named_and_then_costs_nothing_more():
    answers = [LINES, ("crossing", ["C1 and C3"]), ("mix-row", ["1/2", "50%"]), ("value-row", [1])]
    answers.append(("mix-column", ["2/5", "", "3/5"]))
    assert outcomes(on(DECOY), *answers) == [RIGHT, WRONG, FOLLOWS, FOLLOWS, FOLLOWS]
    assert Mistake.WRONG_CROSSING in named(on(DECOY), *answers[:2])
    assert Mistake.WRONG_CROSSING in named(on(DECOY), answers[2])
    assert outcomes(on(DECOY), *answers[:2], ("mix-row", ["1/3", "2/3"]))[-1] is WRONG


def test_a_wrong_expression_is_carried_through_to_the_end():
    answers = [
        ("lines", ["4 - 6p", "1 - p", "5p - 1"]),
        ("crossing", ["C2, C3"]),
        ("mix-row", ["1/3", "2/3"]),
    ]
    answers += [("value-row", ["2/3"]), ("mix-column", [0, "5/6", "1/6"])]
    first, *rest = verdicts(on(DECOY), *answers)
    assert (first.outcome, first.marks, first.boxes) == (WRONG, 2, (2,))
    assert [verdict.outcome for verdict in rest] == [RIGHT, FOLLOWS, FOLLOWS, FOLLOWS]


def test_a_corrected_error_is_no_longer_followed_and_keeps_its_first_marks():
    answers = [("crossing", ["C1, C3"]), ("crossing", ["C2, C3"]), ("mix-row", ["1/2", "1/2"])]
    attempt = sit(on(DECOY), *answers)
    assert [(s.right, s.earned) for s in attempt.standings[2:4]] == [(True, 0), (False, 0)]


def test_a_wrong_deletion_is_carried_through():
    question = on([[3, -1, 5], [-2, 4, 0], [-3, -2, -1]])
    answers = [("deleted", ["R3, C1"]), ("lines", ["", "4 - 5p", "5p"]), ("mix-row", ["2/5", "3/5", 0])]
    assert outcomes(question, *answers, ("value-row", [2])) == [WRONG, FOLLOWS, FOLLOWS, FOLLOWS]
    assert named(question, answers[0]) == {Mistake.DOMINANCE_REVERSED}
    assert Mistake.DOMINANCE_REVERSED in named(question, answers[2])
    assert Mistake.DOMINATED_KEPT in named(question, ("mix-column", [0, "1/2", "1/2"]))


def test_wrong_worst_cases_are_carried_through():
    question = on([[1, 4, 2], [3, 0, 5]], "play_safe")
    assert outcomes(question, ("worst-row", [1, 3]), ("choice-row", ["R2", 3])) == [WRONG, FOLLOWS]
    answers = ("worst-row", [1, 3]), ("stable", [3, 3, "Stable"]), ("saddles", ["R2 C1"])
    assert outcomes(on([[1, 4, 2], [3, 0, 5]], "saddle_points"), *answers) == [WRONG, FOLLOWS, FOLLOWS]


@pytest.mark.parametrize("board", BOARDS.values())
def test_any_valid_shift_is_right_and_a_missing_one_costs_once(board):
    question = on([[-3, 1], [0, -4]], "linear_programming", board)  # The value is -3/2.
    for shift, expected in [(4, RIGHT), (10, RIGHT), (2, RIGHT), (F(3, 2), WRONG), (0, WRONG)]:
        lines = [f"v <= {1 + shift}p1 + {shift - 4}p2", f"v <= {shift - 3}p1 + {shift}p2"]
        found = outcomes(question, ("shift", [shift]), ("constraints", lines))
        assert found == [expected, RIGHT if expected is RIGHT else FOLLOWS]
    assert named(question, ("shift", [10]), ("value-row", ["17/2"])) == {Mistake.SHIFT_LEFT_ON}


@pytest.mark.parametrize("board", BOARDS.values())
def test_any_legal_pivot_is_right_and_an_illegal_one_costs_once(board):
    question = generate("simplex", 1, "pivots", board)
    layout = Layout.of(question.game, board)
    start = layout.initial
    for cell in ((i, j) for i, row in enumerate(start.rows) for j in range(start.width) if row[j]):
        pivot = ("pivot", [picks([cell[1]]), picks([layout.order.index(cell[0])])])
        written = ("iteration", [entry or "" for row in layout.rows(start.pivoted(cell)) for entry in row])
        legal = cell in start.legal_pivots
        assert outcomes(question, pivot, written) == ([RIGHT, RIGHT] if legal else [WRONG, FOLLOWS])


def test_the_constraints_of_a_tableau_may_come_in_any_order():
    question = generate("simplex", 2, "order", BOARDS["edexcel"])
    layout = Layout.of(question.game, BOARDS["edexcel"])
    rows = [list(row) for row in layout.rows(layout.initial)]
    rows[0][:4], rows[1][:4] = rows[1][:4], rows[0][:4]
    assert outcomes(question, ("initial", [entry for row in rows for entry in row])) == [RIGHT]


def test_rounded_and_unreadable_answers_cost_no_attempt():
    question = on([[3, -2], [-1, 2]])  # p = 3/8.
    for typed, expected in [
        (["0.38", "0.62"], CLOSE),
        (["38%", "63%"], CLOSE),
        (["3/8", "five"], UNREADABLE),
        (["3/8", "3/8"], UNREADABLE),
        (["-1", "2"], UNREADABLE),
        (["", ""], UNREADABLE),
    ]:
        assert outcomes(question, ("mix-row", typed)) == [expected]
        assert sit(question, ("mix-row", typed), ("mix-row", ["0.375", "10/16"])).earned == 3


def test_equalising_a_game_that_leaves_a_strategy_unused_is_named():
    question = on([[3, 0, 5], [0, 3, 5], [1, 1, 0]], "linear_programming")
    assert named(question, ("mix-row", ["1/9", "1/9", "7/9"])) == {Mistake.UNUSED_EQUALISED}
    assert named(question, ("mix-column", ["4/7", "4/7", "-1/7"])) == set()  # It equalises nothing.
    assert named(question, ("mix-column", ["5/9", "5/9", "-1/9"])) == {Mistake.UNUSED_EQUALISED}


def test_transposing_without_negating_is_named_from_the_mix_alone():
    question = on([[3, 0, 5], [0, 3, 5], [1, 1, 0]], "linear_programming")
    misread = solve(flip(question.game.payoffs)).row_strategy
    assert Mistake.NOT_NEGATED in named(question, ("mix-column", misread))


def test_either_of_two_equal_lines_may_be_left_out():
    question = on([[1, 1, 0], [0, 0, 2]], "mixed_strategies")
    for lines, expected in [(["p", "", "2-2p"], RIGHT), (["", "p", "2-2p"], RIGHT), (["p", "p", ""], WRONG)]:
        assert outcomes(question, ("lines", lines)) == [expected]


def test_any_other_wrong_mix_is_shown_its_punishment_and_given_no_name():
    chance, count = Random(1), Counter()
    for seed in range(40):
        question = generate("graphical", 1, str(seed))
        p, value = F(chance.randrange(1, 101), 101), solve(question.game).value
        (verdict,) = verdicts(question, ("mix-row", [p, 1 - p]))
        worst, reply = min((p * a + (1 - p) * b, j) for j, (a, b) in enumerate(flip(question.game.payoffs)))
        assert (verdict.outcome, verdict.slips) == (WRONG, ())
        assert all(
            x in PLAIN.text(verdict.words) for x in (f"C{reply + 1}", f"{worst}.", f"{value - worst} less")
        )
        count[reply] += 1
    assert len(count) == 3


def check_any_game(form, board, lesson):
    question = question_on(form, board, *lesson.split("/"))
    attempt = sit(question, *((part.key, model(part)) for part in question.parts))
    assert [part.key for part, s in zip(question.parts, attempt.standings, strict=True) if not s.right] == []
    assert all(part.model for part in question.parts)
    return question


def test_the_model_answer_to_every_published_game_gets_full_marks():
    lessons, boards = [*list(LESSONS)[:6], "linear_programming/simplex"], list(BOARDS.values())
    for k, form in enumerate(
        [*(PayoffTable.of(game_of(case)) for case in CASES), *map(form_of, FORMS.values())]
    ):
        if len(form.letters) < 2:
            check_any_game(form, boards[k % 4], "solve")
            if not (form.letters or form.column_payoffs):
                check_any_game(form, boards[k % 4], lessons[k % 7])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(games(rows=(1, 4), columns=(1, 4)))
def test_every_optimal_mix_and_every_order_of_deletion_is_right(game):
    form, chance, certificate = PayoffTable.of(game), Random(str(game)), certify(game, solve(game))
    question = check_any_game(form, DEFAULT_BOARD, "mixed_strategies")
    for player in Player:
        corners = optima(game, certificate, player).mixes
        middle = [sum(shares) / len(corners) for shares in zip(*corners, strict=True)]
        for mix in (*corners, middle):
            assert outcomes(question, (f"mix-{player.value}", mix)) == [RIGHT]
    order = picks(deletions(game.payoffs, chance))
    assert outcomes(question_on(form, DEFAULT_BOARD, "dominance"), ("deleted", [order])) == [RIGHT]
    scribble(question, chance)


def scribble(question, chance):
    """Answer at random, twice over. Whatever the earlier answers are, there is a verdict."""

    def typed(kind, right):
        if isinstance(kind, Pick):
            count = chance.randint(not kind.none, min(len(kind.names), 4)) if kind.many else 1
            return picks(chance.sample(range(len(kind.names)), count))
        wrong = ["0", "1", "-2", "1/2", "0.33", "2p - 1", "3", "v <= 2p1 + 1", "p1 <= 1", "k > 1"]
        return chance.choice([right, *(x for x in wrong if readable(kind, x))])

    def readable(kind, words):
        try:
            return kind.read(words) is not None
        except InputError:
            return False

    answers = []
    for part in chance.sample(question.parts, len(question.parts)) + list(question.parts):
        words = [typed(box.kind, right) for box, right in zip(part.boxes, model(part), strict=True)]
        if part.key.startswith("mix") and chance.random() < 0.8:
            shares = [chance.randint(0, 2) for _ in words[1:]]
            words = chance.sample([F(x, 1 + sum(shares)) for x in (1, *shares)], len(words))
        answers.append((part.key, words))
    attempt = sit(question, *answers)
    assert all(standing.verdict for standing in attempt.standings)
    assert 0 <= attempt.earned <= attempt.out_of <= question.marks


@pytest.mark.parametrize("topic", TOPICS)
def test_any_answers_in_any_order_get_a_verdict(topic):
    chance = Random(topic)
    for level in LEVELS:
        for board in BOARDS.values():
            scribble(generate(topic, level, "scribble", board), chance)


def test_tables_that_cannot_be_asked_about_are_refused():
    for form in (PayoffTable.of(Game([[1] * 13])), read_form([["a", "b"]])):
        with pytest.raises(InputError):
            question_on(form, DEFAULT_BOARD)


def test_help_is_a_hint_a_second_hint_and_then_the_answer():
    attempt, seen = Attempt.of(on(DECOY)), []
    for _ in range(4):
        attempt = attempt.after(Move(Action.HELP, 1))
        seen.append((attempt.standings[1].hints, attempt.standings[1].shown))
    assert seen == [(1, False), (2, False), (2, True), (2, True)]
    assert attempt.after(Move(Action.CHECK, 1, tuple(LINES[1]))).earned == 0
    assert attempt.after(Move(Action.WORKING)).finished


def test_endless_guessing_keeps_few_moves_and_replays_the_same():
    attempt = sit(on(DECOY), *(("value-row", [guess]) for guess in [*range(5, 90), "?", "??", "3/5"]))
    assert len(attempt.moves) <= MAX_MOVES
    assert Attempt.of(attempt.question, attempt.moves).standings == attempt.standings
