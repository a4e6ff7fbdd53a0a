import json
import re
from dataclasses import replace
from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import pytest
from click.testing import CliRunner

import cli
from lessons.boards import BOARDS
from lessons.document.blocks import Table
from lessons.document.drawing import Drawing
from lessons.export.worksheet import Worksheet, read_home
from lessons.links import qr
from lessons.links.seal import unsealed
from lessons.papers.own import OwnQuestion
from lessons.practice.sets import QuestionSet
from lessons.practice.topics import TOPICS
from lessons.render.paper import Lines, Link, Prompt, Together
from solver import Game, InputError, solve
from solver.table import PayoffTable
from tests.support.printing import compiled, needs, overflowing, words_in

OWN = PayoffTable.of(Game([[3, -2], [-1, 2]], ["$5 *off*", "50% & up"], ["#import", "<b>x</b>"]))
SHEET = Worksheet(
    QuestionSet("a_b~%", ("graphical", "simplex"), 1, 2).swap(1).add(OWN),
    BOARDS["edexcel"],
    "Year 13 #1",
    "https://maths.example/~games",
)


def flat(items):
    return [each for item in items for each in (flat(item.items) if isinstance(item, Together) else [item])]


def kinds(paper, kind):
    return [item for item in flat(paper.items) if isinstance(item, kind)]


def test_the_link_and_its_code_open_the_same_set():
    (link,) = kinds(SHEET.question_paper(), Link)
    keys = unsealed(dict(parse_qsl(urlsplit(link.url).query)))
    assert link.url.startswith("https://maths.example/~games/practice?")
    assert (QuestionSet.from_link(keys), keys["board"]) == (SHEET.chosen, "edexcel")
    assert (link.size, list(link.runs)) == qr.runs(link.url)


def test_a_link_too_long_for_a_code_is_still_on_the_sheet():
    large = PayoffTable.of(Game([[10**15 + i + j for j in range(9)] for i in range(9)]))
    sheet = Worksheet(QuestionSet(count=0, added=(OwnQuestion(large),)))
    (link,) = kinds(sheet.question_paper(), Link)
    assert (link.url, link.size) == (sheet.link, 0)
    assert len(link.shown) < 50


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_part_has_its_marks_its_room_and_its_answer(level):
    sheet = Worksheet(QuestionSet("1", (), level, 10))
    parts = [part for question in sheet.questions for part in question.parts]
    for paper in (sheet.question_paper(), sheet.answer_paper()):
        marks = [int(re.search(r"\d+", prompt.aside)[0]) for prompt in kinds(paper, Prompt) if prompt.aside]
        assert marks == [part.marks for part in parts]
    assert all(isinstance(list(sheet.part(0, part))[-1], Lines | Table | Drawing) for part in parts)
    assert len(kinds(sheet.question_paper(), Drawing)) == sum(bool(part.room.axes) for part in parts)
    assert kinds(sheet.answer_paper(), Drawing)
    assert not kinds(replace(sheet, roomy=False).question_paper(), Lines | Drawing)


@needs("pdftotext")
def test_a_question_that_fits_on_a_page_stays_on_one():
    made = Worksheet(QuestionSet("b", ("play-safe", "mixed-2x2", "lp"), None, 5)).file("pdf").data
    _, *pages, _ = re.split(r"Page\d+of\d", words_in(made))
    assert len(pages) > 2
    assert all(page.startswith("Question") for page in pages)


@needs("pdftotext")
@pytest.mark.parametrize("style", ["pdf", pytest.param("latex", marks=needs("pdflatex"))])
def test_both_papers_print(style, tmp_path):
    made = [SHEET.file(style, answers=answers).data for answers in (False, True)]
    made = [compiled(each, tmp_path) for each in made] if style == "latex" else made
    questions, answers = map(words_in, made)
    assert all(words in questions for words in ("Year13#1", "Name", "Question3", "50%&up", SHEET.link))
    assert "Fullworking" in answers
    assert "withprobability" in answers.partition("Fullworking")[0]
    assert not any(map(overflowing, made))


@pytest.mark.parametrize(
    ("typed", "home"),
    [
        (" 192.168.1.20:8501/ ", "http://192.168.1.20:8501"),
        ("HTTPS://maths.example/a{b}/", "https://maths.example/a%7Bb%7D"),
        ("http://[::1]:80", "http://[::1]:80"),
    ],
)
def test_an_address_is_tidied(typed, home):
    assert read_home(typed) == home


@pytest.mark.parametrize(
    "typed", ["", "two words", "ftp://a", "javascript:x", "http://a/?m=1", "http://[:]", "a:99999"]
)
def test_other_addresses_are_refused(typed):
    with pytest.raises(InputError, match="home page"):
        read_home(typed)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli.main, ["worksheet", *arguments], catch_exceptions=False)


def test_the_json_has_a_line_for_each_question(run):
    lines = list(map(json.loads, run("--json", "--count", "10", "--seed", "4").stdout.splitlines()))
    assert [line["topic"] for line in lines] == list(TOPICS)
    for line in lines:
        assert "(a)" in line["prompt"]
        if line["topic"] == "unknown-entry" or "column_matrix" in line:
            assert "value" not in line
        else:
            assert Fraction(line["value"]) == solve(line["matrix"]).value


def test_the_options_choose_the_set(run, tmp_path):
    options = ["--topic", "lp", "--topic", "dominance", "--level", "2", "--count", "3", "--seed", "x"]
    result = run(*options, "--board", "ocr", "--address", "10.0.0.2", "-o", "q.tex", "--answers", "a.tex")
    sheet = Worksheet(QuestionSet("x", ("dominance", "lp"), 2, 3), BOARDS["ocr"], home="http://10.0.0.2")
    assert (result.exit_code, result.stdout) == (0, "")
    assert (tmp_path / "q.tex").read_bytes() == sheet.file("latex").data
    assert (tmp_path / "a.tex").read_bytes() == sheet.file("latex", answers=True).data
    assert re.findall(r"^Question (\d)$", run(*options).stdout, re.MULTILINE) == ["1", "2", "3"]


def test_a_private_address_is_pointed_out(run, tmp_path):
    assert "--address" in run("--count", "1", "-o", "q.pdf").stderr
    assert (tmp_path / "q.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "arguments",
    [
        "--topic poker",
        "--count 0",
        "--level 4",
        "-o q.docx",
        "-o a.pdf --answers ./a.pdf",
        "--seed " + "x" * 41,
    ],
)
def test_wrong_options_write_nothing(run, tmp_path, arguments):
    assert run(*arguments.split()).exit_code == 2
    assert not list(tmp_path.iterdir())
