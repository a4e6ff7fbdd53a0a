import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import cli
from tests.support.games import ROOT, every_case

CLEAN = ",Left,Centre,Right\nAttack,3,-2,1/2\nDefend,-1,4,0\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.csv").write_text(CLEAN)
    return lambda *arguments, stdin=None: CliRunner().invoke(
        cli.main, arguments, stdin, catch_exceptions=False
    )


def test_the_json_keys_and_values(run):
    assert json.loads(run("solve", "--json", "-", stdin="1,2,3\n2,0,3").stdout) == {
        "file": "-",
        "kind": "zero-sum",
        "rows": ["R1", "R2"],
        "columns": ["C1", "C2", "C3"],
        "matrix": [["1", "2", "3"], ["2", "0", "3"]],
        "notices": [],
        "row_minima": ["1", "0"],
        "column_maxima": ["2", "2", "3"],
        "maximin": "1",
        "minimax": "2",
        "play_safe_rows": [0],
        "play_safe_columns": [0, 1],
        "stable": False,
        "saddle_points": [],
        "value": "4/3",
        "row_strategy": ["2/3", "1/3"],
        "column_strategy": ["2/3", "1/3", "0"],
        "deletions": [{"player": "column", "index": 2, "by": {"0": "1"}, "strict": True}],
        "row_optima": [["2/3", "1/3"]],
        "column_optima": [["2/3", "1/3", "0"]],
        "optima_complete": True,
    }


@every_case
def test_real_games(run, case):
    found = json.loads(run("solve", "--json", "-", stdin="\n".join(map(",".join, case["matrix"]))).stdout)
    assert found["value"] == case["computed"]["value"]


def test_a_bad_file_does_not_stop_the_others(run):
    result = run("solve", "--json", "missing.csv", "-", ".", "game.csv", stdin="1,?\n2,3")
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert [line["file"] for line in lines] == ["missing.csv", "-", ".", "game.csv"]
    assert [set(line) == {"file", "error"} for line in lines] == [True, True, True, False]
    assert "R1 against C2" in lines[1]["error"]
    assert lines[1]["error"] in result.stderr
    assert result.exit_code == 1


def test_text_is_the_default(run):
    result = run("solve", "game.csv")
    assert result.exit_code == 0
    assert "Rose plays Attack with probability 8/13 and Defend with probability 5/13." in result.stdout


def test_the_board_changes_the_notation(run):
    assert "Maximise M = m - 1" in run("solve", "--board", "OCR", "-", stdin="0,-1,1\n1,0,-1\n-1,1,0").stdout


def test_markdown_to_a_file(run, tmp_path):
    assert run("solve", "game.csv", "-o", "out.md").stdout == ""
    written = (tmp_path / "out.md").read_text(encoding="utf-8")
    assert written == run("solve", "game.csv", "--format", "markdown").stdout
    assert written.startswith("# Worked solution")


def test_no_file_is_destroyed_by_a_slip(run, tmp_path):
    assert run("solve", "game.csv", "-o", "./game.csv").exit_code == 2
    assert run("solve", "missing.csv", "-o", "game.csv").exit_code == 1
    assert (tmp_path / "game.csv").read_text() == CLEAN
    assert "Cannot write" in run("solve", "game.csv", "-o", "no/such/folder.txt").stderr


def test_a_large_game_has_an_answer_but_no_working(run):
    matrix = "\n".join(",".join(str(int(i == j)) for j in range(13)) for i in range(13))
    found = json.loads(run("solve", "--json", "-", stdin=matrix).stdout)
    assert found["value"] == "1/13"
    assert "deletions" not in found


def test_a_small_game_does_not_wait_for_the_heavy_libraries():
    script = "import sys, cli, solver; solver.solve([[1]]); print({'numpy', 'streamlit'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "set()"
