"""The longest PDFs stay whole, in order, and short enough to set within the limits."""

import io
import pickle
import re
from fractions import Fraction
from random import Random

from pypdf import PdfReader

from lessons.boards import DEFAULT_BOARD
from lessons.course.solve.any_table import explain_form
from lessons.export.worksheet import Worksheet
from lessons.large.worker import pickled
from lessons.papers.generate import exam_outline
from lessons.practice import sets
from lessons.practice.sets import QuestionSet
from lessons.render import paper, pdf, text
from solver import Game
from solver.table import PayoffTable


def test_a_paper_in_volumes_reads_as_one(monkeypatch):
    def read(data):
        reader = PdfReader(io.BytesIO(data))
        return reader.metadata.title, [page.extract_text() for page in reader.pages]

    answers = Worksheet(QuestionSet(count=3), worked=True).answer_paper()
    title, whole = read(pdf.render(answers))
    monkeypatch.setattr(pdf, "_VOLUME", 5000)
    assert len(pdf._volumes(answers)) > 2
    same_title, pages = read(pdf.render(answers))
    assert same_title == title
    assert [re.search(r"Page (\d+)$", page)[1] for page in pages] == [str(k + 1) for k in range(len(pages))]
    steps = [re.findall(r"^(\d\.\d+) ?[A-Z]", "\n".join(each), re.MULTILINE) for each in (whole, pages)]
    assert steps[0] == steps[1] != []


def test_the_server_makes_only_the_questions_of_a_long_last_version(monkeypatch):
    chosen, made = QuestionSet("long", ("play-safe",), 1, 8, style="exam", paper="D"), []
    monkeypatch.setattr(sets, "exam_outline", lambda *given: made.append(given) or exam_outline(*given))
    questions = chosen.questions()
    assert len(made) == 8
    here = [sets._outline(draw, DEFAULT_BOARD) for draw in sets._draws(chosen, DEFAULT_BOARD)]
    assert questions == tuple(outline.question for outline in here)


def test_lines_of_very_long_numbers_are_abridged_but_not_the_solution():
    dice = Random(1)
    game = Game(
        [[Fraction(dice.randrange(10**19), dice.randrange(10**19)) for _ in range(9)] for _ in range(9)]
    )
    working = explain_form(PayoffTable.of(game), DEFAULT_BOARD)
    short = paper.abridged(working, 1000)
    whole_text, short_text = text.render("", working), text.render("", short)
    assert "very long numbers are left out" in short_text
    assert len(short_text) < len(whole_text) * 0.7
    assert short.result == working.result
    assert pickle.loads(pickled(working)) == working
