"""The answer to a game that is too large for working."""

import re
import time
from decimal import Decimal
from fractions import Fraction

import pytest

from benchmarks.games import random_game
from cli import progress
from lessons.course.solve import large_game
from lessons.course.solve.large_game import explain_large
from lessons.document.drawing import Patch
from lessons.large import time_limit
from lessons.render import html, text
from solver import Game, InputError, solve
from solver.algebra import support
from solver.engine.certificate import check
from solver.entries import spell

LONG = random_game("ordinary", 30, 35)
GAMES = {
    "long fractions": LONG,
    "short fractions": Game([[int(i == j) for j in range(13)] for i in range(13)]),
    "one row": Game([range(5, 25)]),
    "all zero": Game([[0] * 2] * 13),
    "lopsided": random_game("ordinary", 100, 3),
}


def written(game):
    return " ".join(text.render("Title", explain_large(game)).split())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_exact_figure_is_given_and_charted(game):
    solution, working, words = solve(game), explain_large(game), written(game)
    assert spell(solution.value) in words
    used = [
        (name, p)
        for name, p in zip(
            game.rows + game.columns, solution.row_strategy + solution.column_strategy, strict=True
        )
        if p
    ]
    assert all(f"{name} {spell(p)}" in words for name, p in used)
    assert sum(isinstance(shape, Patch) for shape in working.picture(1).shapes) == len(used)
    assert html.block(working.picture(1))


def test_rounded_figures_say_so_and_are_right():
    solution, words = solve(LONG), written(LONG)
    value = re.search(r"is about (\S+) to Rose.*rounded to 8", words)[1]
    assert abs(Fraction(Decimal(value)) / solution.value - 1) < Fraction(1, 10**7)
    listed = re.findall(r"R(\d+) (0\.\d+)", words.split("4 significant figures")[1])
    assert [int(k) - 1 for k, _ in listed] == list(support(solution.row_strategy))
    assert all(
        abs(Fraction(p) / solution.row_strategy[int(k) - 1] - 1) < Fraction(1, 1000) for k, p in listed
    )
    short = written(GAMES["short fractions"])
    assert "The value of the game is 1/13 to Rose" in short
    assert "rounded to 8" not in short


def test_the_check_counts_the_ties_and_names_the_closest_of_the_rest():
    proof = check(LONG, solve(LONG))
    value, words = proof.solution.value, written(LONG)
    column = proof.against_columns.index(min(x for x in proof.against_columns if x > value))
    row = proof.against_rows.index(max(x for x in proof.against_rows if x < value))
    assert f"exactly v against {proof.against_columns.count(value)} of the 35 columns and more" in words
    assert re.findall(r"closest is (\w+)", words) == [LONG.columns[column], LONG.rows[row]]


def test_too_many_digits_are_left_to_the_command(monkeypatch):
    monkeypatch.setattr(large_game, "_LISTED_UP_TO", 100)
    words = text.render("Title", explain_large.__wrapped__(LONG))
    assert "--json" in words
    assert spell(solve(LONG).value) in words


def test_the_command_reports_slow_work_only(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET", 600)
    with progress.working_on("quick.csv"):
        pass
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "_QUIET", 0.001)
    with progress.working_on("slow.csv"):
        while not any(said := capsys.readouterr()):
            time.sleep(0.01)
    assert said.err.startswith("slow.csv: still working")
    assert not said.out


def test_the_commands_limit_can_be_lifted(monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS", 0)
    game = random_game("40 digits", 13, 13)
    with progress.working_on("a"), pytest.raises(InputError, match="--no-limit"):
        time_limit.certified_in_time(game)
    with progress.working_on("a", no_limit=True):
        assert time_limit.certified_in_time(game).holds
