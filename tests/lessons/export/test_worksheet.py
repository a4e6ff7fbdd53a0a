import io
import json
import re
from dataclasses import replace
from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import cli
from lessons.boards import BOARDS
from lessons.curriculum import PAGES
from lessons.document.blocks import Table
from lessons.document.drawing import Drawing
from lessons.export.worksheet import Worksheet, read_home
from lessons.links import qr
from lessons.links.seal import unsealed
from lessons.papers.own import OwnQuestion
from lessons.papers.question import sections_of
from lessons.practice.sets import STYLES, QuestionSet
from lessons.practice.topics import STANDARD_TOPICS
from lessons.render.paper import Lines, Link, Prompt, SchemeLine, Together
from solver import Game, InputError, solve
from solver.table import PayoffTable
from tests.support.papers import shares_filled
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


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("board", BOARDS)
def test_every_part_has_its_room_and_the_same_marks_on_the_paper_and_in_the_scheme(style, board):
    sheet = Worksheet(QuestionSet("1", count=30, style=style), BOARDS[board])
    questions = sheet.question_paper()
    printed = [int(re.search(r"\d+", prompt.aside)[0]) for prompt in kinds(questions, Prompt) if prompt.aside]
    awarded, totals = [], []
    for line in kinds(sheet.answer_paper(), SchemeLine):
        awarded += [0] * bool(line.label)
        awarded[-1] += len(re.findall("[MAB]1", line.marks))
        totals += [int(line.total.strip("[]"))] if line.total else []
    assert printed == awarded == totals
    assert sum(printed) == sheet.marks

    sections = [section for question in sheet.questions for section in sections_of(question)]
    assert all(isinstance(list(sheet.asked(section))[-1], Lines | Table | Drawing) for section in sections)
    assert kinds(questions, Drawing)
    assert not kinds(replace(sheet, roomy=False).question_paper(), Lines | Drawing)


@needs("pdftoppm")
@pytest.mark.parametrize("style", STYLES)
def test_no_page_of_questions_is_half_empty_and_two_answers_take_about_a_page(style):
    sheet = Worksheet(QuestionSet("pages", count=10, style=style), BOARDS["edexcel"])
    *filled, _ = shares_filled(sheet.file("pdf"))
    assert min(filled) > 0.65
    assert len(PdfReader(io.BytesIO(sheet.file("pdf", answers=True))).pages) <= 5


@pytest.mark.parametrize("style", ["pdf", "latex"])
def test_nothing_in_a_test_leads_to_its_answers(style):
    homework = Worksheet(QuestionSet("Qx7secret", count=2, style="exam", paper="C"), home="https://m.example")

    def contents(sheet, answers=False):
        data = sheet.file(style, answers=answers)
        found = sheet.file_name(answers=answers) + data.decode(errors="replace")
        if style == "pdf":
            reader = PdfReader(io.BytesIO(data))
            found += str(reader.metadata) + "".join(page.extract_text() for page in reader.pages)
        return found

    test = replace(homework, test=True)
    for clue in ("Qx7secret", "m.example", "practice"):
        assert clue in contents(homework)
        assert clue not in contents(test)
    assert not kinds(test.question_paper(), Link)
    assert "Version C" in contents(test)
    assert "Qx7secret" in contents(test, answers=True)


@needs("pdftotext")
@pytest.mark.parametrize("style", ["pdf", pytest.param("latex", marks=needs("pdflatex"))])
def test_both_papers_print(style, tmp_path):
    made = [replace(SHEET, worked=True).file(style, answers=answers) for answers in (False, True)]
    made = [compiled(each, tmp_path) for each in made] if style == "latex" else made
    questions, answers = map(words_in, made)
    assert all(words in questions for words in ("Year13#1", "Name", "Question3", "50%&up", SHEET.link))
    assert "Fullworking" in answers
    assert "Full working" not in SHEET.file("latex", answers=True).decode()
    assert "withprobability" in answers.partition("Fullworking")[0]
    assert not any(map(overflowing, made))


@pytest.mark.parametrize(
    ("typed", "home"),
    [
        (" 192.168.1.20:8501/ ", "http://192.168.1.20:8501"),
        ("HTTPS://maths.example/a{b}/", "https://maths.example/a%7Bb%7D"),
        ("http://[::1]:80", "http://[::1]:80"),
        ("https://maths.example/games/Worksheets/?seed=4#own-game", "https://maths.example/games"),
        ("maths.example/play/worksheets", "http://maths.example/play"),
        ("maths.example/myworksheets", "http://maths.example/myworksheets"),
        ("http://worksheets", "http://worksheets"),
        *((f"10.0.0.2:8501/{page}", "http://10.0.0.2:8501") for page in PAGES),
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
    assert [line["topic"] for line in lines] == list(STANDARD_TOPICS)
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
    assert (tmp_path / "q.tex").read_bytes() == sheet.file("latex")
    assert (tmp_path / "a.tex").read_bytes() == sheet.file("latex", answers=True)
    assert re.findall(r"^Question (\d)$", run(*options).stdout, re.MULTILINE) == ["1", "2", "3"]


def test_the_style_the_version_and_one_questions_topic_can_be_chosen(run, tmp_path):
    options = [
        "--style",
        "exam",
        "--paper",
        "b",
        "--count",
        "2",
        "--question",
        "2",
        "lp",
        "3",
        "--board",
        "edexcel",
    ]
    lines = list(map(json.loads, run(*options, "--json").stdout.splitlines()))
    assert (lines[1]["topic"], lines[1]["level"], lines[1]["marks"]) == ("lp", 3, 17)
    assert lines[1].keys() == {"topic", "level", "marks", "matrix", "prompt", "value"}
    assert "Verify that" in lines[1]["prompt"]
    assert "--seed" in run(*options, "--test", "-o", "q.tex").stderr
    assert not run(*options, "--test", "--seed", "mine", "-o", "q.tex", "--answers", "a.tex").stderr
    assert "practice" not in (tmp_path / "q.tex").read_text(encoding="utf-8")
    run(*options, "--full-working", "--answers", "a.tex")
    assert "Full working" in (tmp_path / "a.tex").read_text(encoding="utf-8")


def test_a_private_address_is_pointed_out(run, tmp_path):
    assert "--address" in run("--count", "1", "-o", "q.pdf").stderr
    assert (tmp_path / "q.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "arguments",
    [
        "--topic poker",
        "--count 0",
        "--level 4",
        "--paper E",
        "--style quiz",
        "--count 2 --question 3 lp 1",
        "-o q.docx",
        "-o a.pdf --answers ./a.pdf",
        "--seed " + "x" * 41,
    ],
)
def test_wrong_options_write_nothing(run, tmp_path, arguments):
    assert run(*arguments.split()).exit_code == 2
    assert not list(tmp_path.iterdir())


def test_with_no_room_to_write_the_first_question_is_still_on_the_first_page():
    sheet = Worksheet(QuestionSet(topics=("graphical",), count=5, style="exam"), roomy=False)
    assert "Question 1" in PdfReader(io.BytesIO(sheet.file("pdf"))).pages[0].extract_text()
