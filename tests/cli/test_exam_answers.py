"""`playsafe solve --ask`, `--costs` and the mixed equilibrium."""

import io
import json
import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import cli
from lessons.exam.answer import all_tasks
from lessons.exam.details import DETAILS
from tests.support.games import ROOT

GAME = "-2,0,3\n4,1,-1\n"


def solve(table, *options):
    return CliRunner().invoke(cli.main, ["solve", "-", *options], table, catch_exceptions=False)


def facts(table, *options):
    return json.loads(solve(table, "--json", *options).stdout)


@pytest.mark.parametrize("style", ["text", "markdown", "latex", "pdf"])
def test_every_format_states_the_value_given_to_a_letter(style):
    def written(*options):
        result = solve("3,k\n-1,4\n", "--let", "k=2", "--format", style, *options)
        if style == "pdf":
            return "".join(page.extract_text() for page in PdfReader(io.BytesIO(result.stdout_bytes)).pages)
        return result.stdout

    k = "[$]?[k\N{MATHEMATICAL ITALIC SMALL K}] ?= ?2[$]?"
    assert re.search(f"When ?{k}, Rose plays", written())
    assert re.search(f"Take ?{k}", written("--ask", "value"))


def test_a_result_states_its_conversion_too_and_json_has_the_values():
    words = " ".join(solve("3,k\n1,4\n", "--let", "k=2", "--total", "10").stdout.split())
    assert "Result When k = 2, with 5 taken off every score, Rose plays" in words
    assert facts("3,k\n1,4\n", "--let", "k=1/2,z=1")["let"] == {"k": "1/2"}
    tableaux = CliRunner().invoke(cli.main, ["simplex", "-", "--let", "k=2"], "3,k\n1,4\n")
    assert "When k = 2, Rose plays" in tableaux.stdout


def test_json_gains_one_entry_a_part_and_keeps_the_rest():
    found = facts(GAME, "--ask", "stability", "--ask", "mixed-row")
    stability, mix = found.pop("answer")
    assert found == facts(GAME)
    assert (stability["task"], stability["marks"], mix["task"], mix["marks"]) == (
        "stability",
        3,
        "mixed-row",
        6,
    )
    assert stability["lines"][:2] == [
        {"text": "Row minima: -2, -1", "marks": ["M1"]},
        {"text": "Column maxima: 4, 1, 3", "marks": []},
    ]
    assert mix["marks"] == sum(len(line["marks"]) for line in mix["lines"])


@pytest.mark.parametrize("style", ["text", "markdown", "latex"])
def test_the_answer_takes_the_place_of_the_working(style):
    written = " ".join(solve(GAME, "--ask", "stability,mixed-row", "--format", style).stdout.split())
    assert all(words in written for words in ("Exam answer", "(b)", "M1", "Pay-offs to Rose", "not official"))
    assert "Check against the original game" not in written


@pytest.mark.parametrize(
    ("table", "asks"),
    [
        ("4,1,-2\n-4,-2,0\n-2,-1,2\n", "play-safe,stability,dominance,mixed-row,value,opponent-from-value"),
        ("3,2,-3\n4,-2,1\n-1,3,6\n", "stability,lp-formulate,simplex-solve,value"),
    ],
)
def test_the_pdf_is_one_page(table, asks):
    pdf = solve(table, "--ask", asks, "--format", "pdf").stdout_bytes
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1


def test_details_and_the_letter_reach_the_answer():
    assert "x = 2/5" in solve(GAME, "--ask", "mixed-row", "--letter", "x").stdout
    found = facts("1,3,9\n11,6,t\n2,s,8\n", "--ask", "param-saddle", "--given", "cell=2,2")
    assert found["unknowns"] == ["s", "t"]
    assert found["answer"][0]["lines"][-1]["text"].endswith("s ≤ 6 and t ≥ 6.")


def test_a_total_is_of_differences_only_when_the_scores_are_asked_for():
    assert facts("4,-2\n0,6\n", "--total", "10", "--ask", "recover-scores")["matrix"][0] == ["4", "-2"]
    shares = facts("4,-2\n0,6\n", "--total", "10")
    assert shares["matrix"][0] == ["-1", "-7"]
    assert "(-2, 12), which are not both between 0 and the total" in shares["notices"][-1]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--ask", "stable"], 2, "Choose from read-payoff"),
        (["--ask", "value", "--given", "colour=red"], 2, "KEY=VALUE"),
        (["--letter", "x"], 2, "add --ask"),
        (["--ask", "value", "--letter", "xy"], 1, "one letter"),
        (["--ask", "read-payoff", "--given", "cell=7,7"], 1, "no row called"),
    ],
)
def test_bad_options_are_named(options, status, message):
    result = solve(GAME, *options)
    assert result.exit_code == status
    assert message in result.stderr


def test_costs_are_negated():
    costs = "5,1,4\n2,6,9\n"
    found = facts(costs, "--costs")
    assert (found["costs"], found["value"], found["row_strategy"]) == (True, "-37/8", ["7/8", "1/8"])
    assert found["matrix"][0] == ["-5", "-1", "-4"]
    assert "costs" not in facts(costs)
    assert "Rose’s expected cost is 37/8" in solve(costs, "--costs").stdout
    assert "Costs to Rose" in solve(costs, "--costs", "--ask", "value").stdout


def test_a_two_by_two_table_of_pairs_has_its_mixed_equilibrium():
    mix = ["2/9", "7/9"]
    assert facts("(-6, -6)\t(5, 1)\n(1, 5)\t(3, 3)\n")["mixed_nash"] == [
        {"row_strategy": mix, "column_strategy": mix, "payoffs": ["23/9", "23/9"]}
    ]
    assert facts("(3, 3)\t(0, 5)\n(5, 0)\t(1, 1)\n")["mixed_nash"] == []


def test_every_task_and_detail_is_documented():
    documented = set(re.findall(r"`([\w-]+)`", (ROOT / "docs/exam-answers.md").read_text(encoding="utf-8")))
    assert {*all_tasks(), *DETAILS} <= documented
