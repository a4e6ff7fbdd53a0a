"""Exam answers on any game: every line is true, the answers are short, and no letter means two things."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS
from lessons.document.maths import Symbol
from lessons.exam.answer import all_tasks
from lessons.exam.records import Ask
from lessons.render import html, markdown, text
from lessons.render.text import PLAIN
from solver import Game, InputError, solve
from solver.game import Player
from solver.play.best_reply import guarantee
from tests.support.exam import QUESTIONS, answer, codes, said, table_of, texts, untrue_lines
from tests.support.games import games, lettered
from tests.support.reading import formulas, symbols

GRAPH = "-2 0 3; 4 1 -1"
TALL = "4 -3; 2 -1; -3 5; -1 3"
SQUARE = "3 2 -3; 4 -2 1; -1 3 6"
boards = st.sampled_from(list(BOARDS))

# Each chain ends by giving every letter in it a value, so that all its lines can be evaluated.
CHAINS = [
    "play-safe stability saddle-points best-reply nash change-entry no-dominance dominance column-matrix",
    "stability mixed-row value mixed-column value-to-column repeated-play expected-given-mix",
    "dominance column-matrix mixed-column opponent-from-value",
    "dominance-by-mix value-to-column",
    "oddments value",
    "special-structure",
    "mixed-nash",
    "lp-formulate lp-explain value-from-probabilities opponent-from-value",
    "dominance lp-formulate-column lp-correct matrix-from-lp value-from-probabilities",
    "tableau-initial simplex-iterate simplex-solve value",
]


@pytest.mark.parametrize("chain", CHAINS)
@settings(max_examples=40)
@given(game=games(columns=(1, 4), rows=(1, 4)), board=boards)
def test_every_line_is_true(chain, game, board):
    assert list(untrue_lines(answer(game, chain, board))) == []


@pytest.mark.parametrize("chain", CHAINS)
def test_every_line_is_true_for_the_published_games(chain):
    for question in [each for each in QUESTIONS if "computed" in each][CHAINS.index(chain) % 2 :: 2]:
        assert list(untrue_lines(answer(Game(question["matrix"]), chain, question["board"]))) == []


@pytest.mark.parametrize("board", BOARDS)
def test_equalising_solves_for_every_letter_in_its_equations(board):
    assert list(untrue_lines(answer("3 3 6; 2 4 1; 5 1 4", "mixed-row value", board))) == []


def test_the_reading_notices_a_false_line():
    assert "p = 2/5" in untrue_lines(answer(GRAPH, "mixed-row"), {Symbol("p"): Fraction(1, 2)})


@given(games(rows=(2, 2), columns=(2, 4)), st.fractions(0, 1), boards)
def test_the_expected_pay_offs_hold_for_every_probability(game, p, board):
    found = answer(game, "expected-lines expected-pairs", board, player="row")
    assert list(untrue_lines(found, {Symbol(letter): p for letter in "pxab"})) == []


@settings(max_examples=60)
@given(games(), boards)
def test_both_mixes_and_the_value_are_optimal(game, board):
    row, column, value = texts(answer(game, "mixed-row mixed-column value", board))
    best = solve(game).value
    for player, words, size in zip(Player, (row, column), game.shape, strict=True):
        last = words.rpartition(f"{game.name(player)} ")[2]
        shares = dict(re.findall(r"[RC](\d) with probability ([\d/]+)", last)) or {last[-2]: "1"}
        mix = tuple(Fraction(shares.get(str(k + 1), 0)) for k in range(size))
        assert sum(mix) == 1
        assert guarantee(game, player, mix) == player.sign * best
    stated = re.search(r"(-?[\d./]*\d)(?: to Rose)?\.$", value)[1]
    assert Fraction(stated) == best


@settings(max_examples=60)
@given(
    st.one_of(
        games(rows=(1, 4), columns=(1, 4)),
        lettered(),
        lettered(pairs=True),
        lettered(pairs=True).map(lambda t: t.let({"k": Fraction(1)})),
    ),
    st.randoms(use_true_random=True),
    boards,
)
def test_any_tasks_in_any_order_can_be_drawn_with_their_explanations(table, source, board):
    asks = source.sample(list(all_tasks()), 8)
    found = answer(table, asks, board, costs=source.random() < 0.2)
    assert [part.task for part in found.parts] == asks
    assert all(part.lines and (part.applies or not part.marks) for part in found.parts)
    assert {code for part in codes(found) for code in part.split()} <= {"M1", "A1", "B1"}
    working = found.working(explained=True)
    for drawn in (html.steps(working.steps), text.render("", working), markdown.render("", working)):
        assert "not official" in " ".join(drawn.split())


def prose(part):
    """The words, without names or mathematics."""
    return [word for line in part.lines for word in re.findall(r"\b[A-Za-z’-]{2,}\b", PLAIN.text(line.text))]


@pytest.mark.parametrize("board", BOARDS)
def test_answers_are_short(board):
    for question in (each for each in QUESTIONS if "computed" in each):
        game = Game(question["matrix"])
        if "mixed-row" in question["asks"] and len(game.rows) == 2:
            assert len(prose(answer(game, "mixed-row", board).parts[0])) <= 80
        assert len(prose(answer(game, "lp-formulate", board).parts[0])) <= 50


@pytest.mark.parametrize(
    ("table", "asks", "board", "marks"),
    [
        (GRAPH, "stability play-safe", "aqa", ["M1 A1 B1", "B1"]),
        (GRAPH, "play-safe stability", "edexcel", ["M1 A1 A1", "B1"]),
        (GRAPH, "stability mixed-row value", "edexcel", ["M1 A1", "M1 A1 M1 A1 A1 A1", "B1"]),
        (GRAPH, "mixed-row", "aqa", ["B1 M1 A1 M1 A1 B1"]),
        (TALL, "mixed-column opponent-from-value", "edexcel", ["M1 A1 M1 A1 A1 A1", "B1 M1 A1"]),
        (TALL, "mixed-column", "ocr", ["M1 A1 M1 A1"]),
        (SQUARE, "lp-formulate lp-correct", "edexcel", ["B1 B1 B1 M1 A1 A1 A1", "B1 B1 B1"]),
        ("4 1 -2; -4 -2 0; -2 -1 2", "dominance", "ocr", ["M1 A1"]),
    ],
)
def test_marks_are_each_boards_usual_ones(table, asks, board, marks):
    assert codes(answer(table, asks, board)) == marks


def test_a_part_does_what_it_needs_unless_an_earlier_part_did():
    table = "4 1 -2; -4 -2 0; -2 -1 2"
    assert "R3 dominates row R2" in said(table, "mixed-row")
    _, mix, value = texts(answer(table, "dominance mixed-row value"))
    assert "dominates" not in mix
    assert value == "The value of the game to Rose is 2 × 1/2 - 1 = 0."
    assert texts(answer(table, "stability play-safe"))[1].startswith("Rose’s play-safe")


def test_a_task_that_does_not_apply_says_why_and_leaves_no_trace():
    table = "3 2 -3; 4 -2 1; -1 3 6; -2 2 5"
    graph, dominance = answer(table, "graph dominance").parts
    assert (graph.applies, graph.marks) == (False, 0)
    assert "needs exactly two strategies" in PLAIN.text(graph.lines[0].text)
    assert "R3 dominates row R4" in PLAIN.text(dominance.lines[0].text)
    assert "table with a letter" in said(GRAPH, "param-stability")
    assert "give k a value" in said("k 1; 2 3", "simplex-solve")
    assert "for a zero-sum game" in said("1,1 0,3; 3,0 2,2", "lp-formulate")
    assert "up to 12 × 12" in said(Game([[0] * 13] * 2), "stability")


def test_the_column_player_keeps_the_row_players_signs_for_ocr():
    ocr, edexcel = (said(TALL, "mixed-column", board) for board in ("ocr", "edexcel"))
    assert "Against R1: 4q - 3(1 - q) = 7q - 3" in ocr
    assert "lowest point of the upper envelope" in ocr
    assert "Against R1: -4q + 3(1 - q) = 3 - 7q" in edexcel
    assert "highest point of the lower envelope" in said(TALL, "column-matrix mixed-column", "ocr")


def letters_in(found):
    blocks = [
        block
        for part in found.parts
        for line in part.lines
        for block in (line.text, line.figure, *(each for step in line.why() for each in step.blocks))
    ]
    return {symbol for block in blocks for maths in formulas(block) for symbol in symbols(maths)}


@pytest.mark.parametrize(("table", "asks"), [(GRAPH, "mixed-row"), (TALL, "mixed-column"), (TALL, "value")])
def test_the_questions_own_letter_is_used_in_the_lines_the_graph_and_the_explanations(table, asks):
    found = answer(table, asks, letter="t")
    assert letters_in(found) == {Symbol("t")}
    assert [line.figure.variable for line in found.parts[0].lines if hasattr(line.figure, "variable")] == [
        "t"
    ]


def test_the_other_players_letter_gives_way_to_the_questions():
    found = answer(GRAPH, "mixed-row mixed-column", letter="q")
    assert "q = 2/5" in texts(found)[0]
    assert "x = 4/5" in texts(found)[1]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("names", ["P Q R X Y Z", "R1 R2 R3 C1 C2 C3", "S T U V W M", "P1 P2 P3 Q1 Q2 Q3"])
@pytest.mark.parametrize("letter", ["", "k"])
def test_no_symbol_looks_like_a_strategy(board, names, letter):
    table = table_of(SQUARE, names.split()[:3], names.split()[3:])
    found = answer(table, "lp-formulate simplex-solve opponent-from-value", board, letter)
    assert not {PLAIN.symbol(symbol).lower() for symbol in letters_in(found)} & {*names.lower().split()}
    assert list(untrue_lines(found)) == []


@pytest.mark.parametrize("board", BOARDS)
def test_two_programmes_share_no_letter(board):
    asks = ["lp-formulate", "value-from-probabilities", "lp-formulate-column", "value-from-probabilities"]
    assert list(untrue_lines(answer(SQUARE, asks, board))) == []


def test_a_letter_in_the_table_is_not_also_a_probability():
    assert "V ≤ px1 + 2x2" in said("p 1; 2 0", "lp-formulate", "edexcel")
    with pytest.raises(InputError, match="cannot also stand for a probability"):
        answer("p 1; 2 0", "lp-formulate", letter="p")


@pytest.mark.parametrize(
    ("asks", "title"),
    [
        ("stability", ["minimum of each row", "maximum of each column", "largest row minimum", "stable"]),
        ("mixed-row", [*["expected pay-offs"] * 4, "Draw the lines", "Find p", "Find p"]),
        ("lp-formulate", ["Shift", "Define the variables", *["Write the linear programme"] * 6]),
        ("tableau-initial", ["Shift", "Define", *["slack"] * 6, "initial tableau"]),
    ],
)
def test_why_opens_the_step_behind_each_line(asks, title):
    (part,) = answer(GRAPH, asks).parts
    for line, words in zip(part.lines, title, strict=True):
        assert words in PLAIN.text(next(iter(line.why())).title)


def test_a_line_at_a_time_reveals_the_same_lines_in_order():
    found = answer(GRAPH, "stability mixed-row")
    whole, slow = (found.working(by_line=by_line).steps for by_line in (False, True))
    assert [block for step in slow for block in step.blocks] == [
        block for step in whole for block in step.blocks
    ]
    assert (len(whole), len(slow)) == (2, 11)
    assert [step.blocks for step in slow if step.title] == [(), ()]


def test_a_part_can_have_details_of_its_own():
    first, second = texts(answer(GRAPH, [Ask("read-payoff", {"cell": "2,1"}), "read-payoff"], cell="R1, C3"))
    assert "Rose gets 4 and Colin gets -4" in first
    assert "Rose gets 3 " in second


@pytest.mark.parametrize(
    ("asks", "details", "message"),
    [
        ("nonsense", {}, "no task called “nonsense”"),
        ("read-payoff", {"cell": "9,9"}, "The cell: There is no row called “9”"),
        ("repeated-play", {"rounds": "2.5"}, "whole number"),
        ("dominance", {"deleting": "R1"}, "R1 is not dominated"),
        ("best-reply", {"colmix": "1/2, 1/2"}, "3 strategies"),
        ("value-from-probabilities", {"known": "R1 = 2/3, R2 = 2/3"}, "add up to 1"),
        ("define-term", {"term": "banana"}, "Choose from zero-sum"),
        ("play-safe", {"player": "nobody"}, "Type row, column, Rose or Colin"),
    ],
)
def test_a_bad_detail_is_named(asks, details, message):
    with pytest.raises(InputError, match=message):
        answer(GRAPH, asks, **details)


def test_details_change_the_answer():
    assert "V ≤ 5p1 + 11p2" in said(GRAPH, "lp-formulate", "edexcel", shift="7")
    assert "No optimal mix has those" in said(GRAPH, "value-from-probabilities", known="R1 = 1/2")
    assert "always play R2, and expects 3/2" in said(GRAPH, "best-reply", colmix="1/2, 0, 1/2")
    assert "R1: 3, -2; R2: -3, 5" in said(
        GRAPH, "matrix-from-lp", lp="V <= 7p1 + p2, V <= 2p1 + 9p2", shift="4"
    )
    assert "Colin" not in said(GRAPH, "play-safe", player="rose")


@pytest.mark.parametrize("table", [GRAPH, SQUARE, "1 2; 0 3", "3,1 0,0; 0,0 1,2", "k 1; 0 3", "1 t; s 8"])
def test_every_line_but_a_definition_has_a_why(table):
    for task in all_tasks().keys() - {"define-term"}:
        (part,) = answer(table, [task]).parts
        assert not part.applies or all(tuple(line.why()) for line in part.lines), task


@pytest.mark.parametrize(
    ("asks", "details", "expected"),
    [
        ("change-entry", {"costs": True, "cell": "1,2", "entry": "8"}, "With -8 at (R1, C2)"),
        ("change-entry", {"total": "10", "cell": "1,2", "entry": "7"}, "With 2 at (R1, C2)"),
        ("change-entry", {"total": "10"}, "(R1, C2): 2 or more (in the original table, 7 or more)"),
        ("change-entry", {"costs": True}, "(R1, C1): -4 or more (in the original table, 4 or less)"),
        ("repeated-play", {"total": "10"}, "that is a score of 550."),
        ("expected-given-mix", {"costs": True}, "that is a cost of 11/2."),
    ],
)
def test_entries_and_totals_are_in_the_terms_of_the_questions_table(asks, details, expected):
    assert expected in said("7 3; 4 8", asks, **details)
