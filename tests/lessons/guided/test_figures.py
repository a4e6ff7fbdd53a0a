"""Every figure in the guided lessons, against the solver and against plain definitions."""

import ast
import re
from fractions import Fraction as F
from itertools import product

import pytest

from lessons.boards import BOARDS
from lessons.document.blocks import Strong, Text
from lessons.document.maths import Maths, Number
from lessons.examples import EXAMPLES
from lessons.guided.course import GUIDED_SLUGS, guided_lesson
from lessons.guided.dials import Dial
from lessons.guided.rounds import Rounds, TakeTurns
from lessons.guided.tasks import Choose, FillBlanks, FillCells, TapCells
from lessons.guided.view import view
from lessons.guided.worst_cases import FillMargins
from lessons.render.text import PLAIN
from solver import solve
from tests.support.guided import SCREENS, possible_answers, wrong_answers
from tests.support.serving import ROOT


def figures(*texts):
    found = []
    for part in (part for text in texts for part in text.parts):
        if isinstance(part, Strong):
            found += figures(part.text)
        elif isinstance(part, Maths):
            found += [F(token) for token in part.tokens if isinstance(token, Number)]
    return found


def entries(key):
    return [list(row) for row in EXAMPLES[key].draft.form.game.payoffs]


def columns(matrix):
    return [list(column) for column in zip(*matrix, strict=True)]


def plus(matrix, amount):
    return [[entry + amount for entry in row] for row in matrix]


def maximin(matrix):
    return max(map(min, matrix))


def minimax(matrix):
    return min(map(max, columns(matrix)))


def averages(matrix, mix):
    return [sum(p * entry for p, entry in zip(mix, column, strict=True)) for column in columns(matrix)]


def saddles(matrix):
    cells = product(range(len(matrix)), range(len(matrix[0])))
    return [(i, j) for i, j in cells if min(matrix[i]) == matrix[i][j] == max(columns(matrix)[j])]


VANS, QUIZ, TV, STALLS = map(entries, ("ice-cream-vans", "quiz-captains", "prime-time", "market-stalls"))
VOTE, BRIDGES = entries("election-week"), entries("three-bridges")
HOST = [TV[0], [TV[1][0], 7, TV[1][2]], TV[2]]
PENALTY, WAITING = [[3, 9], [8, 4]], [[3, 9, 4], [8, 4, 5]]
KICK, CROSSING, TOLLED = solve(PENALTY), solve(BRIDGES), solve(plus(BRIDGES, -2))
WINTER = [[-1, 2, -4], [-3, -2, -2], [1, -4, 2]]
WAITED, LAST = solve(WAITING), solve(WINTER)
TENTHS = [[F(k, 10) for k in mix] for mix in product(range(11), repeat=3) if sum(mix) == 10]
BY_HAND = max(TENTHS, key=lambda mix: min(averages(BRIDGES, mix)))
SHIFT = -min(map(min, plus(BRIDGES, -2)))
SHIFTED = solve(plus(BRIDGES, SHIFT - 2)).value
STONE = columns(BRIDGES)[0][:2]  # Its last coefficient is 1, which is not written.
LINES = [x for top, bottom in columns(PENALTY) for x in (bottom, abs(top - bottom))]

# For each screen: its right answer, and then every figure in its words, its question and its explanation.
EXPECTED = {
    "payoff_matrix/fill": (VANS[1], []),
    "payoff_matrix/read": ([VANS[0][0]], [VANS[0][0], VANS[0][0], -VANS[0][0]]),
    "payoff_matrix/other-side": ([(0, 1)], [max(map(max, VANS)), min(map(min, VANS)), -min(map(min, VANS))]),
    "payoff_matrix/swap": ([-x for column in columns(VANS)[1:] for x in column], []),
    "payoff_matrix/rules": ([a + b if (a + b) % 2 == 0 else -a - b for a in (1, 2) for b in (1, 2)], []),
    "play_safe/row-minima": ([(i, row.index(min(row))) for i, row in enumerate(QUIZ)], []),
    "play_safe/maximin": ([i for i, row in enumerate(QUIZ) if min(row) == maximin(QUIZ)], [maximin(QUIZ)]),
    "play_safe/promise": ([maximin(QUIZ)], [maximin(QUIZ)]),
    "play_safe/column-maxima": ([(c.index(max(c)), j) for j, c in enumerate(columns(QUIZ))], []),
    "play_safe/minimax": (
        [j for j, c in enumerate(columns(QUIZ)) if max(c) == minimax(QUIZ)],
        [minimax(QUIZ)],
    ),
    "play_safe/levels": ([maximin(QUIZ), minimax(QUIZ)],) * 2,
    "saddle_points/why": ([], [solve(TV).value] * 2),
    "saddle_points/test": ([maximin(TV), minimax(TV)], []),
    "saddle_points/find-all": (saddles(STALLS), [len(saddles(STALLS))]),
    "saddle_points/value": ([solve(STALLS).value, -solve(STALLS).value],) * 2,
    "saddle_points/margins": ([*map(min, HOST), *map(max, columns(HOST))], []),
    "saddle_points/chase": (None, [HOST[1][1], TV[1][1]]),
    "saddle_points/unstable": ([maximin(HOST), minimax(HOST)], [maximin(HOST), minimax(HOST)]),
    "dominance/compare": ([(0 if VOTE[0][j] > VOTE[2][j] else 2, j) for j in range(3)], []),
    "dominance/every-column": ([j for j in range(3) if VOTE[3][j] > VOTE[1][j]], [VOTE[3][2], VOTE[1][2]]),
    "dominance/columns": ([2], [VOTE[i][j] for i in (0, 1, 3) for j in (0, 2)]),
    "dominance/chain": ([3], [VOTE[i][j] for j in (0, 1) for i in (1, 3)]),
    "dominance/stop": ([], []),
    "dominance/tie": ([1], []),
    "mixed_strategies/habit": (None, [10, min(PENALTY[0]), 10, min(PENALTY[1])]),
    "mixed_strategies/coin": (None, [min(averages(PENALTY, [F(1, 2)] * 2)), *columns(PENALTY)[0]]),
    "mixed_strategies/spinner": ([1], []),
    "mixed_strategies/peak": ([KICK.row_strategy[0]], [KICK.row_strategy[0], KICK.value, 10]),
    "mixed_strategies/lines": (
        [*columns(PENALTY)[0], 8, 3 - 8],
        [1, *LINES, 5 + 5, 8 - 4, KICK.row_strategy[0]],
    ),
    "mixed_strategies/solve": (
        [WAITED.row_strategy[0], WAITED.value],
        [*LINES[2:], WAITING[1][2], *WAITED.row_strategy, WAITED.value, round(WAITED.value, 2)],
    ),
    "mixed_strategies/third-line": ([0], columns(WAITING)[2][::-1]),
    "linear_programming/sliders": (BY_HAND, []),
    "linear_programming/column": ([(i, 0) for i in range(3)], STONE),
    "linear_programming/inequality": (STONE, STONE),
    "linear_programming/constraint": (columns(BRIDGES)[1], [*STONE, 0, 1]),
    "linear_programming/objective": (
        [],
        [CROSSING.value],
    ),
    "linear_programming/negative": ([], [2, TOLLED.value]),
    "linear_programming/shift": ([SHIFT], [SHIFT, SHIFT]),
    "linear_programming/take-off": (
        [*averages(plus(WINTER, 4), LAST.row_strategy), LAST.value + 4, LAST.value],
        [4, LAST.value + 4, 4, LAST.value],
    ),
}
each_screen = pytest.mark.parametrize(
    ("slug", "screen"), SCREENS, ids=[f"{slug}/{screen.key}" for slug, screen in SCREENS]
)


def right_answer(task):
    match task:
        case TapCells():
            return list(task.right)
        case FillCells() | FillMargins() | FillBlanks() | Dial():
            return list(task.answer)
        case Choose():
            (right,) = task.answer[0]
            return figures(list(task.options)[right])
        case Rounds() | TakeTurns():
            return None
    return list(task.answer[0])


def test_the_table_names_real_screens():
    assert EXPECTED.keys() <= {f"{slug}/{screen.key}" for slug, screen in SCREENS}


@each_screen
def test_the_answer_and_the_figures_in_the_words(slug, screen):
    answer, quoted = EXPECTED.get(f"{slug}/{screen.key}", (None, []))
    assert right_answer(screen.task) == answer
    assert figures(screen.words, screen.ask, screen.hint, screen.then) == quoted


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_no_figure_is_typed_into_the_words(slug):
    files = (ROOT / "lessons" / "course" / slug).glob("guided*.py")
    source = ast.parse("\n".join(path.read_text(encoding="utf-8") for path in files))
    strings = [node.value for node in ast.walk(source) if isinstance(getattr(node, "value", 0), str)]
    notation = r"1 [-−] p|>= 0|<= 1|2x2"
    assert [words for words in strings if re.search(r"\d", re.sub(notation, "", words))] == []


@each_screen
def test_a_reply_quotes_only_the_matrix_the_answer_or_what_follows_from_them(slug, screen):
    quoted = EXPECTED.get(f"{slug}/{screen.key}", (None, []))[1]
    for typed in wrong_answers(screen):
        now = view(screen, typed)
        matrix = [list(row) for row in now.stage.game.payoffs]
        known = {*quoted, *(sign * x for row in matrix for x in row for sign in (1, -1))}
        known |= {x for x in now.given if isinstance(x, F)}
        if now.stage.trial:
            known |= {*averages(matrix, now.stage.trial.mix)}
        if screen.key in ("solve", "third-line"):  # Heights on the graph at the p that was given.
            p = (
                now.given[0]
                if screen.key == "solve"
                else figures(screen.part.boxes[0].kind.show(now.given[0]))[0]
            )
            known |= {*averages(matrix, (p, 1 - p)), *LINES, 5 + 1, 5 - 4}
        assert set(figures(now.words)) <= known, typed


@each_screen
def test_the_opponent_and_the_sliders_follow_the_matrix(slug, screen):
    task, matrix = screen.task, [list(row) for row in screen.stage.game.payoffs]
    if isinstance(task, Dial):
        for answer, position in task.positions.items():
            shift = answer[0] if screen.key == "shift" else 0
            assert list(position.trial.averages) == averages(plus(matrix, shift), position.trial.mix)
    elif isinstance(task, TakeTurns):
        for switch in task.switches:
            i, j = switch.start
            best = max(columns(matrix)[j]) if switch.player.value == "row" else min(matrix[i])
            assert matrix[switch.end[0]][switch.end[1]] == best
        assert task.switches[-1].end in (saddles(matrix) or [task.start])
    elif isinstance(task, Rounds):
        for typed in possible_answers(screen):
            given = view(screen, typed).given
            i, j = task.history(given)[-1]
            guessed = [sum(kick == dive for kick, dive in task.history(given))] * task.by_coin
            assert set(figures(task.commentary(given))) <= {abs(matrix[i][j]), 10, *guessed}
            if slug == "play_safe":
                assert matrix[i][j] == (min(matrix[i]) if screen.key == "spy" else max(columns(matrix)[j]))
    else:
        assert task.commentary(task.answer) == Text()


def test_the_keeper_reads_a_habit_and_a_pattern_but_never_sees_the_kick():
    lesson = guided_lesson("mixed_strategies")
    habit, alternate, coin = (lesson.screen(key).task for key in ("habit", "alternate", "coin"))
    for side in (0, 1):
        assert all(i == j for i, j in habit.history(((side,) * 5,))[1:])
        assert all(i == j for i, j in alternate.history(((side, 1 - side) * 3,))[2:])
    for task, moves in product((habit, coin), product((0, 1), repeat=4)):
        assert task.opponent((*moves, 0)) == task.opponent((*moves, 1))


def test_a_strategy_is_defended_by_a_cell_in_which_it_beats_all_that_are_left():
    for key in ("columns", "chain"):
        screen = guided_lesson("dominance").screen(key)
        player, payoffs, marks = screen.task.player, screen.stage.game.payoffs, screen.stage.marks
        for typed in wrong_answers(screen):
            if len(look := view(screen, typed).look) == 1:
                ((i, j),) = look
                line = columns(payoffs)[j] if player.value == "row" else payoffs[i]
                left = [player.sign * x for k, x in enumerate(line) if not marks.is_struck(player, k)]
                assert sorted(left)[-2] < player.sign * payoffs[i][j]


@pytest.mark.parametrize(
    ("board", "constraint", "total", "goal", "least"),
    [
        ("aqa", "-2p1 + 3p2 + p3 ≥ v", "p1 + p2 + p3 ≤ 1", "P = v", 0),
        ("edexcel", "V ≤ -2p1 + 3p2 + p3", "p1 + p2 + p3 ≤ 1", "P = V", 0),
        ("ocr", "m ≤ -2x + 3y + z", "x + y + z ≤ 1", "M = m", 0),
        ("university", "z ≤ -2p1 + 3p2 + p3", "p1 + p2 + p3 = 1", "z", 1),
    ],
)
def test_the_programme_is_written_as_the_course_writes_it(board, constraint, total, goal, least):
    lesson = guided_lesson("linear_programming", BOARDS[board])
    options = lesson.screen("inequality").task.options
    assert [PLAIN.text(words) for words, reply in options.items() if reply is None] == [constraint]
    assert total in PLAIN.text(lesson.screen("constraint").then)
    assert f"“Maximise {goal}”" in PLAIN.text(lesson.screen("objective").then)
    assert lesson.screen("objective").after.floor == goal[-1]
    assert lesson.screen("shift").task.answer == (SHIFT + least,)
    take_off, shift = lesson.screen("take-off"), 4 + least
    heights = averages(plus(WINTER, shift), LAST.row_strategy)
    assert take_off.task.answer == (*heights, LAST.value + shift, LAST.value)
    assert ("M = m - 4" in PLAIN.text(take_off.then)) == (board == "ocr")


def test_crossing_out_keeps_the_value_and_the_toll_keeps_the_mix():
    stage = guided_lesson("dominance").summary.stage
    rows, kept = (
        [k for k in range(n) if k not in gone]
        for n, gone in zip((4, 3), stage.marks.struck.values(), strict=True)
    )
    assert solve(stage.game.keeping(rows, kept)).value == solve(VOTE).value
    assert guided_lesson("linear_programming").screen("negative").stage.trial.mix == CROSSING.row_strategy
    assert TOLLED.value < 0 < SHIFTED
    lesson = guided_lesson("linear_programming")
    assert lesson.screen("objective").after.trial.mix == CROSSING.row_strategy
    stage = lesson.screen("take-off").stage
    assert [list(row) for row in stage.game.payoffs] == plus(WINTER, 4)
    (chances,) = stage.marks.margins.values()
    assert figures(Text(tuple(chances.values.values()))) == list(LAST.row_strategy)
