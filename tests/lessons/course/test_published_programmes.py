"""Published linear programmes, with each source's own deletions and shift."""

import json
from dataclasses import replace
from fractions import Fraction as F

import pytest
from click.testing import CliRunner

from cli import main
from lessons.boards import BOARDS
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.from_probabilities import explain_probabilities
from lessons.course.linear_programming.programme_to_game import explain_recovery
from lessons.course.linear_programming.shift import with_typed_shift
from solver import Game
from solver.engine.certificate import check
from solver.game import Player
from solver.methods.dominance import reduce_by_choice
from solver.methods.simplex import follow, read
from tests.pages.test_pages import shown, visit
from tests.support.games import CASES, FORMS, assert_optimal, game_of, named, numbers
from tests.support.reading import false_lines, words

ROW, COLUMN = Player
# The paper's unknown entry turns out to be k = 1.
WITH_K = FORMS["edx-fd2-2022-q7"]
PAPERS = [*CASES, WITH_K | {"matrix": [[cell.replace("k", "1") for cell in row] for row in WITH_K["matrix"]]}]
TABLEAU = next(case["published"]["tableau"] for case in CASES if case["id"] == "edx-fd2-2024-q7")


def publishing(*keys):
    cases = [case for case in PAPERS if case["published"].keys() & keys]
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


def matrix(rows):
    return tuple(map(numbers, rows))


def deletions(case):
    """The source's, in an order in which each is dominated when it goes."""
    game, made = game_of(case), []
    left = [(player, k) for player in Player for k in case["published"].get(f"dominated_{player.value}s", ())]
    while left:
        made.append(next(c for c in left if len(reduce_by_choice(game, [*made, c]).deletions) > len(made)))
        left.remove(made[-1])
    return made


def as_published(case, board="edexcel", player=ROW):
    setup = ProgrammeChoices(
        game_of(case), BOARDS[board], player, None, reduce_by_choice(game_of(case), deletions(case))
    )
    setup, refusal = with_typed_shift(setup, case["published"].get("shift", ""))
    assert not refusal
    return setup


def by_simplex(setup):
    return setup.reduced.restore(read(setup.layout.lp, follow(setup.layout.initial).finished().last).solution)


def simplex(*arguments, table="3,2,-3\n4,-2,1\n-1,3,6\n"):
    return CliRunner().invoke(main, ["simplex", "-", *arguments], input=table)


def test_the_command_reproduces_the_edexcel_2024_final_tableau():
    found = json.loads(simplex("--json", "--board", "edexcel").stdout)
    final = found["tableaux"][-1]
    assert (found["shift"], found["columns"]) == ("3", TABLEAU["columns"])
    assert dict(zip(final["basis"], final["rows"], strict=True)) == dict(
        zip(TABLEAU["basis"], TABLEAU["rows"], strict=True)
    )
    assert (final["objective_row"], final["pivot"], found["value"]) == (4, None, "25/16")


def test_legal_pivots_give_it_in_the_published_order_of_rows():
    layout = ProgrammeChoices(named("edx-fd2-2024-q7"), BOARDS["edexcel"]).layout
    assert layout.rows(follow(layout.initial, [(2, 0), (1, 2), (3, 1), (0, 3)]).last) == matrix(
        TABLEAU["rows"]
    )


@publishing("shift")
@pytest.mark.parametrize("board", BOARDS)
def test_every_published_shift_is_accepted_and_solves_the_game(case, board):
    setup = as_published(case, board, COLUMN if case["id"].startswith("prac-") else ROW)
    assert setup.lp.shift == F(case["published"]["shift"])
    assert_optimal(setup.game, by_simplex(setup))


@publishing("lp_rows", "shifted_matrix")
def test_published_coefficients_forwards_and_backwards(case):
    setup, published = as_published(case), case["published"]
    assert setup.lp.constraints == matrix(published["lp_rows"])
    if "shifted_matrix" in published:
        assert setup.lp.shifted.payoffs == matrix(published["shifted_matrix"])
    typed = ";".join(map(" ".join, published["lp_rows"]))
    assert explain_recovery(setup, typed, published["shift"])[1].payoffs == setup.reduced.game.payoffs


@publishing("lp_rows", "row_probabilities")
def test_the_page_takes_the_sources_choices(case):
    published = case["published"]
    text = shown(
        visit(
            "linear_programming",
            m=";".join(map(",".join, case["matrix"])),
            board="edexcel",
            view="probabilities",
            reduce="choose",
            delete=",".join(f"{player.value[0]}{k + 1}" for player, k in deletions(case)),
            shift=published.get("shift", ""),
            **{f"p{int(k) + 1}": p for k, p in published.get("row_probabilities", {}).items()},
        )
    )
    assert text.count("Delete row") + text.count("Delete column") == len(deletions(case))
    assert f"of them: V = {as_published(case).lp.value}." in text
    assert "really is optimal" in text


@publishing("row_probabilities", "row_strategy", "column_strategy")
def test_published_probabilities_lead_to_the_value(case):
    published = case["published"]
    for player in Player:
        typed = dict(enumerate(published.get(f"{player.value}_strategy", ())))
        typed |= {int(k): p for k, p in published.get(f"{player.value}_probabilities", {}).items()}
        if typed:
            working = explain_probabilities(as_published(case, player=player), typed)
            assert "really is optimal" in words(working)
            assert not list(false_lines(working))


@publishing(
    "value", "value_to_column", "value_approx", "row_strategy", "column_strategy", "row_strategy_approx"
)
def test_the_simplex_method_reaches_the_published_answers(case):
    published, solution = case["published"], by_simplex(as_published(case))
    assert F(published.get("value", solution.value)) == solution.value
    assert F(published.get("value_to_column", -solution.value)) == solution.value_to(COLUMN)
    for key in ("row_strategy", "column_strategy"):
        if key in published:  # Where several are optimal, the source's need not be the tableau's.
            assert check(game_of(case), replace(solution, **{key: numbers(published[key])})).holds
        if rounded := published.get(f"{key}_approx"):
            assert all(
                abs(F(a) - p) <= F(1, 200) for a, p in zip(rounded, getattr(solution, key), strict=True)
            )
    assert abs(F(published.get("value_approx", solution.value)) - solution.value) <= F(1, 2000)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("player", ["row", "column"])
def test_the_json_can_be_replayed_from_its_own_pivots(board, player):
    found = json.loads(simplex("--json", "--board", board, "--player", player, "--shift", "7").stdout)
    for tableau, following in zip(found["tableaux"], found["tableaux"][1:], strict=False):
        rows, (i, j) = matrix(tableau["rows"]), tableau["pivot"]
        assert rows[tableau["objective_row"]][j] < 0
        unit = tuple(a / rows[i][j] for a in rows[i])
        cleared = [tuple(a - row[j] * b for a, b in zip(row, unit, strict=True)) for row in rows]
        assert matrix(following["rows"]) == (*cleared[:i], unit, *cleared[i + 1 :])
        assert following["basis"][i] == found["columns"][j]
    assert (found["shift"], found["value"]) == ("7", "25/16")
    assert found["column_strategy"] == ["1/2", "5/16", "3/16"]


def test_the_command_reduces_only_when_asked():
    table = "1,1\n3,0\n0,0\n0,4\n"
    kept, reduced = (json.loads(simplex("--json", *flag, table=table).stdout) for flag in ((), ("--reduce",)))
    assert set(kept["columns"]) - set(reduced["columns"]) == {"p3"}
    assert kept["row_strategy"] == reduced["row_strategy"] == ["0", "4/7", "0", "3/7"]
    assert "Delete row R3" in simplex("--reduce", table=table).stdout


@pytest.mark.parametrize(
    ("arguments", "table", "reason"),
    [(["--shift", "2"], "-2,1\n-2,3\n", "too small"), ([], "k,1\n2,3\n", "k"), ([], "1,2\n3,?\n", "C2")],
)
def test_the_command_refuses_with_the_reason(arguments, table, reason):
    done = simplex("--json", *arguments, table=table)
    assert done.exit_code == 1
    assert reason in json.loads(done.stdout)["error"] in done.stderr


def test_the_command_answers_a_large_game_without_tableaux():
    game = Game([[int(i == j) for j in range(13)] for i in range(13)])
    found = json.loads(simplex("--json", table="\n".join(",".join(map(str, r)) for r in game.payoffs)).stdout)
    assert (found["tableaux"], found["value"]) == ([], "1/13")
    assert "12 × 12" in found["notices"][0]


@pytest.mark.parametrize("view", ["programme", "simplex", "probabilities", "matrix", "dual"])
def test_nonsense_in_a_link_is_explained_or_ignored(view):
    nonsense = dict.fromkeys(["shift", "p1", "lp", "player"], "<b>{1/0$") | {
        "pivots": "r0c0,r99c1",
        "reduce": "?",
    }
    text = shown(visit("linear_programming", m="0,0;0,0", view=view, **nonsense))
    assert "The shift: “<b>{1/0$” is not a number" in text
