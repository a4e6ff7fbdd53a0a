"""Drawn graphs, formulae in a letter, dominance among pairs and written explanations."""

from dataclasses import replace
from fractions import Fraction as F
from random import Random

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.course.unknown_entry import homework as with_letter
from lessons.course.unknown_entry.questions import stem
from lessons.document.blocks import text
from lessons.formats.cells import read_form
from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.marking import Outcome
from lessons.practice.mistakes import Mistake
from lessons.practice.own_game import homework_on
from lessons.practice.parts.explanation import explanation_part
from lessons.practice.parts.pairs import pairs_dominance_question
from lessons.practice.progress import read_move, write_move
from lessons.practice.question import Question
from lessons.practice.sets import generate
from lessons.render.text import PLAIN
from solver import InputError
from solver.tables.unknown_ranges import Unknown
from tests.support.student import DECOY, Sketch, model, on, outcomes, picks, sit, verdicts

RIGHT, FOLLOWS, WRONG, CLOSE, UNREADABLE = Outcome


@pytest.mark.parametrize(
    ("drawing", "outcome", "marks", "mistakes"),
    [
        ("4,-2;1,0;-1,3:#2,#3", RIGHT, 3, []),
        ("4,-2;1,0;-1,3:#1,#3", WRONG, 2, [Mistake.WRONG_ENVELOPE, Mistake.WRONG_CROSSING]),
        ("4,-2;1,0;-1,4:#2,#3", WRONG, 2, []),
        ("4,-2;1,0;-1,4:#1,#3", WRONG, 1, []),
        ("5,5;4,4;3,3:", WRONG, 0, []),
        ("4,-2;1,0;-1,3:", UNREADABLE, 0, []),
        (";1,0;-1,3:#2,#3", UNREADABLE, 0, []),
        (";;:", UNREADABLE, 0, []),
        ("4,-2;1,0;-1,3;9,9:#4", UNREADABLE, 0, []),
    ],
)
def test_a_drawing_earns_marks_for_its_lines_and_for_its_point(drawing, outcome, marks, mistakes):
    (verdict,) = verdicts(on(DECOY), ("crossing", [f"graph:{drawing}"]))
    assert (verdict.outcome, verdict.marks, [s.mistake for s in verdict.slips]) == (outcome, marks, mistakes)
    assert verdict.words or verdict.slips or outcome is RIGHT


def test_a_drawing_must_match_the_students_own_expressions():
    right, backwards = ("lines", ["4 - 6p", "1 - p", "4p - 1"]), ("crossing", ["graph:-2,4;0,1;3,-1:#2,#3"])
    assert [slip.mistake for slip in verdicts(on(DECOY), right, backwards)[1].slips] == [Mistake.SWAPPED]
    assert outcomes(on(DECOY), ("lines", ["6p - 2", "p", "3 - 4p"]), backwards) == [RIGHT, RIGHT]
    slipped = ("lines", ["4 - 6p", "1 - p", "5p - 1"]), ("crossing", ["graph:4,-2;1,0;-1,4:#2,#3"])
    assert outcomes(on(DECOY), *slipped, ("mix-row", ["1/3", "2/3"])) == [WRONG, FOLLOWS, FOLLOWS]
    assert verdicts(on(DECOY), slipped[1])[0].cells == ((0, 2), (1, 2))


def drawn(question, lines):
    """The lines as near as the paper allows, with the right point."""
    part = next(part for part in question.parts if part.key == "crossing")
    paper = part.boxes[0].kind
    steps = [[round(end / paper.step) for end in line[::-1]] for line in lines]
    assert all(paper.low <= end <= paper.high for line in steps for end in line)
    assert paper.high - paper.low < 27
    ends = ";".join(f"{left},{right}" for left, right in steps)
    return "crossing", [f"graph:{ends}:{picks(part.scheme.answer[0].chosen)}"]


def test_every_practice_graph_can_be_drawn_in_either_players_signs():
    for seed in range(30):
        question = generate("graphical", seed % 3 + 1, str(seed), list(BOARDS.values())[seed % 4])
        lines = Sketch(question, "column" if question.level == 3 else "row").lines
        assert outcomes(question, drawn(question, lines)) == [RIGHT]
        negated = drawn(question, [[-a, -b] for a, b in lines]) if question.level == 3 else None
        assert not negated or outcomes(question, negated) == [RIGHT]


@pytest.mark.parametrize("times", [F(1, 7), F(1, 100), 137, 10**30 + 1])
def test_a_graph_of_awkward_numbers_may_be_drawn_to_the_nearest_step(times):
    question = on([[times * entry for entry in row] for row in DECOY])
    assert outcomes(question, drawn(question, Sketch(question, "row").lines)) == [RIGHT]


def in_terms_of_the_letter(cells):
    unknown = Unknown(read_form(cells))
    return Question("own-game", 0, stem(unknown), unknown.form, tuple(with_letter.formulae(unknown)), None)


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        (["3/(k + 5)", "(k+2)/(k+5)"], RIGHT),
        (["p = 6/(10 + 2k)", "1 - 3/(5+K)"], RIGHT),
        (["(k+2)/(k+5)", "3/(k+5)"], WRONG),
        (["3/8", "5/8"], WRONG),
        (["3/k + 5", ""], WRONG),
        (["k*k", "1"], UNREADABLE),
        (["1/(k-k)", "1"], UNREADABLE),
        (["3/(j+5)", ""], UNREADABLE),
    ],
)
def test_p_in_terms_of_a_letter_may_be_written_in_any_way(typed, outcome):
    question = in_terms_of_the_letter([["k", "-2"], ["-1", "2"]])
    part = next(part for part in question.parts if part.key.startswith("formula-row"))
    assert "k > -1" in PLAIN.text(part.prompt[0])
    assert outcomes(question, (part.key, typed)) == [outcome]


def test_the_model_formulae_get_full_marks_on_any_game():
    chance = Random(1)
    for _ in range(30):
        cells = [[str(chance.randint(-3, 3)) for _ in range(3)] for _ in range(chance.randint(1, 3))]
        cells[0][chance.randrange(3)] = chance.choice(["k", "2x-1", "-p/3"])
        question = in_terms_of_the_letter(cells)
        assert sit(question, *((p.key, model(p)) for p in question.parts)).earned == question.marks, cells
    with pytest.raises(InputError, match="one row or one column"):
        in_terms_of_the_letter([["k", "1"], ["2", "k"]])


def test_a_lesson_keeps_to_its_own_questions_when_the_letter_changes_nothing():
    unknown = Unknown(read_form([["k", "5", "0"], ["1", "0", "5"]]))
    alone = Unknown(read_form([["k"]]))
    assert {part.key.split("-")[0] for part in with_letter.dominance(unknown)} == {"dominated"}
    assert {part.key.split("-")[0] for part in with_letter.dominance(alone)} == {"dominated"}
    assert "stable" not in [part.key for part in with_letter.play_safe(alone)]


def test_dominance_among_pairs_uses_each_players_own_pay_offs():
    form = read_form([["(3,3)", "(0,5)"], ["(5,0)", "(1,1)"]])
    dilemma = pairs_dominance_question("own-game", 0, form, DEFAULT_BOARD)
    found = [outcomes(dilemma, ("deleted-pairs", [typed]))[0] for typed in ("R1,C1", "C1,R1", "R1", "R2")]
    assert found == [RIGHT, RIGHT, WRONG, WRONG]
    form = read_form([["(3,4)", "(0,1)"], ["(5,2)", "(1,1)"]])
    question = pairs_dominance_question("own-game", 0, form, DEFAULT_BOARD)
    (verdict,) = verdicts(question, ("deleted-pairs", ["C1"]))
    assert ([slip.mistake for slip in verdict.slips], verdict.cells) == (
        [Mistake.PAIRS_NEGATED],
        ((0, 0), (1, 0)),
    )
    assert sit(question, ("deleted-pairs", model(question.parts[0]))).earned == question.marks


def test_an_explanation_is_marked_by_the_student_and_counted_apart():
    why = explanation_part(
        "why", text("Explain why it is zero-sum."), [text("One gains."), text("One loses.")]
    )
    question = replace(on(DECOY), parts=(why, on(DECOY).parts[4]))
    award = Move(Action.AWARD, 0, ("", "yes"))
    assert not Attempt.of(question, (award, Move(Action.CHECK, 0, (" ",)))).standings[0].written
    written = sit(question, ("why", ["They add up to 0."]), ("value-row", ["3/5"]))
    assert (written.finished, written.self_marked) == (False, (0, 0))
    marked = written.after(award).after(Move(Action.AWARD, 0, ("yes", "yes")))
    assert (marked.finished, marked.earned, marked.out_of, marked.self_marked) == (True, 1, 1, (1, 2))
    stored = tuple(read_move(write_move(move)) for move in marked.moves)
    assert Attempt.of(question, stored).standings == marked.standings


@pytest.mark.parametrize(
    ("lesson", "answer", "cells"),
    [
        ("play_safe", ("worst-row", [-2, 1]), {(1, 0), (1, 1), (1, 2)}),
        ("solve", ("lines", ["4 - 6p", "p", "4p - 1"]), {(0, 1), (1, 1)}),
        ("solve", ("mix-row", ["1/10", "9/10"]), {(0, 2), (1, 2)}),
        ("solve", ("stable", [-2, 1, "Not stable"]), {(0, 0), (1, 2)}),
        ("dominance", ("deleted", ["C2"]), {(0, 1), (1, 1)}),
        ("payoff_matrix", ("own", [2, -4, 0, -1, 3, 1]), {(0, 2)}),
        ("linear_programming", ("constraints", ["v <= 6p2", "v <= 2p1 + 3p2", "v <= p1"]), {(0, 2), (1, 2)}),
    ],
)
def test_an_error_points_to_its_cells_until_it_is_put_right(lesson, answer, cells):
    question = on(DECOY, lesson)
    part = next(part for part in question.parts if part.key == answer[0])
    assert set(sit(question, answer).cells) == cells
    assert sit(question, answer, (part.key, model(part))).cells == ()


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize(("rows", "columns"), [("R1 R2 R3", "C1 C2 C3"), ("A B C", "X Y Z")])
def test_no_variable_or_row_of_a_tableau_is_called_after_a_strategy(board, rows, columns):
    form = read_form([["1", "-2", "0"], ["-1", "2", "1"], ["2", "0", "-3"]], rows.split(), columns.split())
    pivot = homework_on(form, board, "linear_programming", "simplex").parts[1]
    symbols = {name.casefold() for box in pivot.boxes for name in box.kind.names}
    assert symbols.isdisjoint(f"{rows} {columns}".casefold().split())
