"""What the teacher gets back: the projector's summaries, the mark book and its files."""

import csv
from datetime import UTC, datetime
from fractions import Fraction
from io import BytesIO

import pytest
from openpyxl import load_workbook

from lessons.boards import DEFAULT_BOARD
from lessons.classroom.activities.questions import PartResult, questions_of, results_of
from lessons.classroom.activities.votes import vote_at
from lessons.classroom.records import EVERY_PART, Activity, Member, Setting, Work
from lessons.classroom.results.answers import summarise_part, summarise_vote
from lessons.classroom.results.explaining import vote_explanation
from lessons.classroom.results.markbook import MarkBook, answer_text
from lessons.classroom.results.spreadsheet import to_csv, to_xlsx
from lessons.document.drawing import Dot
from lessons.practice.attempt import Action, Attempt, Move
from lessons.render.text import PLAIN
from solver import InputError
from tests.support.classes import GAME, QUESTION, check, item
from tests.support.student import model

(ASKED,) = questions_of(QUESTION)
MIX, VALUE = 1, 2
NAMES = ["=HYPERLINK(1)", "#N/A", "007", 'Zoë "Z", 李', "-Bo"]


def results(*moves):
    return results_of(Attempt.of(ASKED, moves))


def book(*each_students_moves):
    activity = Activity(1, QUESTION, Setting.HOME, EVERY_PART, datetime.now(UTC))
    work = (
        Work(k, 0, [], [each.dump() for each in results(*moves)], late=k == 1)
        for k, moves in enumerate(each_students_moves)
    )
    return MarkBook.of(activity, [Member(k, name) for k, name in enumerate(NAMES)], work)


@pytest.fixture(scope="module")
def marked():
    return book(
        [check(MIX, "3/8", "5/8"), check(VALUE, "0.5")],
        [Move(Action.HELP, MIX), check(MIX, "5/8", "3/8"), check(MIX, "3/8", "5/8")],
        [check(MIX, "0.625", "0.375")],
    )


def test_equal_answers_are_counted_together_and_every_p_is_on_the_graph():
    typed = [("5/8", "3/8"), ("0.625", "0.375"), ("10/16", "6/16"), ("3/8", "5/8")]
    summary = summarise_part(ASKED, MIX, [results(check(MIX, *each))[MIX] for each in typed], DEFAULT_BOARD)
    assert [(PLAIN.text(s.answer), s.count, s.right) for s in summary.shares] == [
        ("R1: 3/8;  R2: 5/8", 1, True),
        ("R1: 5/8;  R2: 3/8", 3, False),
    ]
    assert ("Probabilities swapped", 3) in summary.mistakes
    assert "1 student at 3/8 and 3 students at 5/8" in PLAIN.text(summary.picture.description)
    swapped, best = (shape.spot for shape in summary.picture.shapes if isinstance(shape, Dot))
    assert best[0] < swapped[0]
    assert best[1] < swapped[1]  # Higher on the screen.


def test_rare_answers_are_gathered_so_that_the_counts_add_up():
    given = [PartResult(0, (str(k),)) for k in range(9)]
    shares = summarise_part(ASKED, VALUE, given, DEFAULT_BOARD).shares
    assert (len(shares), sum(share.count for share in shares)) == (4, 9)


def test_many_right_answers_leave_room_for_the_wrong_ones():
    (question,) = questions_of(item("question", f"linear_programming?{GAME}"))
    given = [PartResult(0, (shift,)) for shift in ("3", "3", "4", "5", "6", "7", "-9")]
    shares = summarise_part(question, 0, given, DEFAULT_BOARD).shares
    assert [(PLAIN.text(each.answer), each.count, each.right) for each in shares] == [
        ("3", 2, True),
        ("Other right answers", 4, True),
        ("-9", 1, False),
    ]


def test_a_tableau_is_too_large_to_project_for_each_student():
    (question,) = questions_of(item("question", "practice?seed=2&topics=simplex&level=1&count=1"))
    right = tuple(model(question.parts[1]))
    given = [PartResult(0, typed) for typed in (right, (*right[:-1], "77"), (*right[:-1], "88"))]
    shares = summarise_part(question, 1, given, DEFAULT_BOARD).shares
    assert [(PLAIN.text(s.answer), s.count) for s in shares] == [
        ("Every entry right", 1),
        ("An entry wrong", 2),
    ]


def test_a_matrix_is_projected_row_by_row():
    (question,) = questions_of(item("question", "payoff_matrix?m=1,2;3,4;5,6"))
    written = answer_text(question.parts[0], ["-1", "-3", "-5", "-2", "-4", "-6"])
    assert " ".join(PLAIN.text(written).split()) == "-1, -3, -5; -2, -4, -6"


def test_a_vote_on_p_is_drawn_and_can_be_explained():
    link = item("vote", f"solve?{GAME}&vote=mix").link
    summary = summarise_vote(vote_at(link), [10, 10, 4], link.game, DEFAULT_BOARD)
    assert "1 student at 1/5 and 2 students at 1/2" in PLAIN.text(summary.picture.description)
    question, step = vote_explanation(link)
    assert question.working.picture(step + 1).optimum == ((Fraction(3, 8), Fraction(1, 2)),)


def test_the_mark_book_counts_first_attempts(marked):
    assert [(line.earned, line.hints, line.started) for line in marked.lines[:4]] == [
        (4, 0, True),
        (0, 1, True),
        (0, 0, True),
        (0, 0, False),
    ]
    assert (marked.share([MIX]), marked.share([0])) == (Fraction(1, 3), None)
    assert marked.mistakes[0] == ("Probabilities swapped", 2)


def test_a_follow_up_is_on_the_weakest_topics(marked):
    assert {question.topic for question in questions_of(marked.follow_up("seed"))} == {"mixed-2x2"}
    with pytest.raises(InputError, match="nothing to follow up"):
        book([check(VALUE, "1/2")]).follow_up("seed")


def test_names_stay_text_in_the_csv(marked):
    head, *rows = csv.reader(to_csv(marked).decode("utf-8-sig").splitlines())
    assert [row[0] for row in rows] == ["'=HYPERLINK(1)", "#N/A", "007", 'Zoë "Z", 李', "'-Bo"]
    second = dict(zip(head, rows[1], strict=True))
    assert [second[key] for key in ("1(a) /2", "1(b) /3", "Hints", "Late")] == ["", "0", "1", "late"]


def test_names_and_answers_stay_text_in_the_xlsx(marked):
    sheets = load_workbook(BytesIO(to_xlsx(marked)))
    assert [(cell.value, cell.data_type) for cell in sheets["Marks"]["A"][1:]] == [(n, "s") for n in NAMES]
    assert (sheets["Marks"]["B2"].value, sheets["Answers"]["D2"].value) == (4, "1/2")
    assert "[Probabilities swapped]" in sheets["Answers"]["C3"].value
    assert not [cell for sheet in sheets for row in sheet for cell in row if cell.data_type in "fe"]


def test_an_empty_class_has_a_mark_book():
    empty = MarkBook.of(book().activity, [], [])
    assert to_csv(empty).decode("utf-8-sig").startswith("Student,Total")
    assert load_workbook(BytesIO(to_xlsx(empty)))["Marks"].max_row == 1
