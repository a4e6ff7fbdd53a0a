# ruff: noqa: RUF001
"""--sheet, --cells and --encoding, and the messages that point to them."""

import json

import pytest
from click.testing import CliRunner

from cli import main
from tests.lessons.formats.test_saving import workbook

TWO = "Week 1,,,Week 2,\n\n5,-1,,2,-6\n0,3,,-3,1"
SECOND = [["2", "-6"], ["-3", "1"]]
BOOK = workbook([[1, 2], [3, 4]], [[], [None, 2, -6], [None, -3, 1]])
RUSSIAN = ";Лево;Право\nВерх;2;-6\nНиз;-3;1".encode("windows-1251")


def run(data, *flags, command="solve"):
    return CliRunner().invoke(main, [command, "-", "--json", *flags], input=data)


@pytest.mark.parametrize(
    ("data", "flags"),
    [
        (TWO, "--cells D3:E4"),
        (TWO, "--cells $e$4:$d$3"),
        ("Weeks\n\n5 -1 2 -6\n0 3 -3 1", "--cells C3:D4"),
        ("[[5, 2, -6], [0, -3, 1]]", "--cells B1:C2"),
        pytest.param("1,1\n" * 900 + "2,-6\n-3,1", "--cells A901:B902", id="long"),
        pytest.param(BOOK, "--sheet sheet1", id="sheet"),
        pytest.param(BOOK, "--sheet Sheet1 --cells B2:C3", id="sheet and cells"),
        (RUSSIAN, "--encoding windows-1251"),
    ],
)
def test_an_option_picks_out_the_game(data, flags):
    found = json.loads(run(data, *flags.split()).stdout)
    assert (found["matrix"], found["notices"]) == (SECOND, [])
    assert run(data, *flags.split(), command="simplex").exit_code == 0


@pytest.mark.parametrize(
    ("data", "encoding"),
    [(b"2,-6\x1a", "utf-8"), (b"2,-6\0\0", "utf-8"), ("2,-6".encode("utf-16-le"), "utf-16")],
)
def test_a_file_too_short_to_be_told_from_binary_needs_its_encoding(data, encoding):
    assert "--encoding" in run(data).output
    assert json.loads(run(data, "--encoding", encoding).stdout)["matrix"] == SECOND[:1]


def test_an_encoding_gives_the_names():
    assert json.loads(run(RUSSIAN, "--encoding", "cp1251").stdout)["rows"] == ["Верх", "Низ"]


@pytest.mark.parametrize(
    ("data", "flags", "words"),
    [
        (TWO, "", "--cells"),
        ("1,2\n3,4,5", "", "--cells"),
        pytest.param(BOOK, "", "--sheet", id="sheets"),
        (RUSSIAN, "", "--encoding"),
        pytest.param(BOOK, "--sheet Game", "Sheet1", id="no such sheet"),
        (TWO, "--sheet Game", "not a workbook"),
        (TWO, "--cells D3:F9", "outside the table"),
        (TWO, "--cells D3", "such as B2:D4"),
        (TWO, "--encoding base64", "no encoding called"),
        (RUSSIAN, "--encoding utf-8", "cannot be read in the encoding"),
    ],
)
def test_a_message_names_what_would_help(data, flags, words):
    assert words in run(data, *flags.split()).output


def test_only_a_large_workbook_is_read_in_another_process(monkeypatch):
    sent = []

    def within_limits(function, data, *others, **words):
        sent.append(data)
        return function(data, *others)

    monkeypatch.setattr("cli.reading.within_limits", within_limits)
    merged = workbook([[2, -6], [-3, 1]], change=lambda book: book.active.merged_cells.add("D5:ZZ900"))
    assert len(merged) < 2 * len(BOOK)
    assert json.loads(run(BOOK, "--sheet", "Sheet1").stdout)["matrix"] == SECOND
    assert json.loads(run(merged).stdout)["matrix"] == SECOND
    assert sent == [merged]
