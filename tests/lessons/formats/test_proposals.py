# ruff: noqa: RUF001
"""The roles that are proposed from the figures in a table, in any language, and how a user overrules them."""

import subprocess
import sys
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lessons.formats.draft import Draft
from lessons.formats.layout.grid import Block
from lessons.formats.layout.roles import Role
from lessons.formats.paste import paste
from lessons.formats.read import Choices, finish, open_source
from solver import InputError
from tests.lessons.formats.test_saving import workbook
from tests.lessons.formats.test_spellings import read
from tests.support.files import read_draft

GAME = "9,1;3,8"
PAIRS = "(9, 2),(1, 0);(3, 5),(8, 7)"


@pytest.mark.parametrize(
    ("text", "cells", "notice"),
    [
        ("\tВ1\tВ2\tαi\nА1\t9\t1\t1\nА2\t3\t8\t3\nβj\t9\t8\t3/8", GAME, "“βj” was ignored"),
        (",乙1,乙2,最小\n甲1,9,1,1\n甲2,3,8,3\n最大,9,8,", GAME, "“最小” was ignored"),
        (";L;R;Höchstens\nO;9;1;9\nU;3;8;8\nMindestens;3;1;", GAME, "“Mindestens” was ignored"),
        (
            "Y1 Y2 Mínimo de fila\nX1 9 1 1\nX2 3 8 3 ← maximin\nMáximo de columna 9 8\n↑ minimax",
            GAME,
            "fila",
        ),
        ("1 2 kecil\n1 9 1 1\n2 3 8 3\nbesar 9 8", GAME, "“besar” was ignored"),
        ("\tL\tR\tmín\nU\t9\t1\t1\nD\t3\t8\t3 (maximin)\nmáx\t9\t8 (minimax)", GAME, "“mín” was ignored"),
        (",L,R,lav,Maksimin\nU,9,1,1,\nD,3,8,3,3\nhøj,9,8,,\nMinimaks,,8,,", GAME, "“Minimaks” was ignored"),
        (",L,R,kecil\nU,9,1,1\nD,[3],(8),[3]\nbesar,9,(8),", GAME, "“(8)” was read as a ringed 8"),
        (",L,R,kecil\nU,9,(1),(1)\nD,3,8,3\nbesar,9,8,", "9,-1;3,8", "“(1)” was read as a loss"),
        (",L,R\nU,9,(6)\nD,3,8", "9,-6;3,8", "“(6)” was read as a loss"),
        (",L,R,Aman\nU,9,1,1\nD,3,8,3", "9,1,1;3,8,3", "“Aman” was read as a strategy"),
        (",B1,B2,B3\nA1,9,1,1\nA2,3,8,3\nA3,9,8,5", "9,1,1;3,8,3;9,8,5", "“A3” was read as a strategy"),
        ("9 1 1\n3 8 3\n9 8 5", "9,1,1;3,8,3;9,8,5", "holds the column maxima"),
        ("9 1 1\n3 8 3", "9,1,1;3,8,3", "“1, 3” was read as a strategy, but it holds the row minima"),
        (
            "L,R\n9,1\n3,8\n9,8",
            "9,1;3,8;9,8",
            "“9, 8” was read as a strategy, but it holds the column maxima",
        ),
        ("Ann \\ Bob,L,R,Aman\nU,9,1,1\nD,3,8,3", "9,1,1;3,8,3", "“Aman” was read as a strategy"),
        ("Bid A Bid B\n10 9 1\n20 3 8", GAME, ""),
        ("1 0 0\n-1 1 -1", "1,0,0;-1,1,-1", ""),
        ("Игроки B1 B2 a = min(Ai)\nA1 9 1 1\nA2 3 8 3\nb = max(Bi) 9 8", GAME, "“a = min(Ai)” was ignored"),
        ("Col 1 Col 2 Mínimo\nRow 1 9 1 1\nRow 2 3 8 3\nMáximo 9 8", GAME, "“Mínimo” was ignored"),
        ("Rows: 2\nColumns: 2\nEnter the matrix:\n9 1\n3 8", GAME, "“Rows: 2” and 2 more"),
        ("L R\nU 9 1\nD 3 8\nMaximin = 3, minimax = 8", GAME, "“Maximin = 3, minimax = 8” was ignored"),
        ("L S\nH 9 1\nD 3 8\nCena hry je 5,3.", GAME, "“Cena hry je 5,3.” was ignored"),
        ("，乙1，乙2\n甲1，9，1\n甲2，3，8", GAME, ""),
        ("matrix(c(9, 3, 1, 8), 2, dimnames = list(c('a', 'b'), c('x', 'y')))", GAME, ""),
        ("2 3\n9 1 4\n3 8 6", "9,1,4;3,8,6", "as the size"),
        ("2\n9 1\n3 8", GAME, "as the size"),
        ("2,2\n9,1\n3,8", "2,2;9,1;3,8", "If it is the game’s size"),
        ("Harga;1,5;2,5\n1,5;9;1\n2,5;3;8", GAME, "“Harga” was read as the heading"),
        ("Preis 30 10\n7 9 1\n4 3 8", GAME, "“Preis” was read as the heading"),
        ("Цена,10,20,30\nНиз,9,1,4\nВерх,3,8,6", "9,1,4;3,8,6", "read as names"),
        ("Up,10,20\nDown,3,8", "10,20;3,8", "If it names the columns"),
        ("Bid,B1,B2\n10,9,1\n20,3,8", GAME, "“Bid” was read as the heading"),
        ("Strategi;Kiri;Kanan;Catatan\nAtas;9;1;sudah dicek\nBawah;3;8;-", GAME, "“Catatan” was ignored"),
        ("L R Bemerkung\nU 9 1 sehr gut\nD 3 8 ok", GAME, "“Bemerkung” was ignored"),
        ("valeur(matrix(c(9, 3, 1, 8), nrow = 2))", GAME, "“valeur(…)” was ignored"),
        ("import numpy as np\nA = np.array([[9, 1], [3, 8]])\nprint(Game(A, -A))", GAME, "was ignored"),
        ("A = [9 1; 3 8];\n[v, p] = solve(A);", GAME, "was ignored"),
        ("solve([[(9, 2), (1, 0)], [(3, 5), (8, 7)]])", PAIRS, "was ignored"),
        ("((9 1) (3 8))", GAME, ""),
        ("(9 1; 3 8)", GAME, ""),
        ("Ligne :\n[[9 1]\n [3 8]]\n\nColonne :\n[[-9 -1]\n [-3 -8]]", GAME, "negative"),
        ("9 1\n3 8\n\n-9 -3\n-1 -8", GAME, "negative"),
        (r"A=\begin{matrix}9&1\\3&8\end{matrix}, B=\begin{matrix}2&0\\5&7\end{matrix}", PAIRS, "pairs"),
        ("Game([[9, 1], [3, 8]], [[2, 0], [5, 7]])", PAIRS, "pairs"),
        ("Player A\nU 9 1\nD 3 8\nPlayer B\nU 2 0\nD 5 7", PAIRS, "pairs"),
        ("2 2\n\n9 1\n3 8\n\n2 0\n5 7", PAIRS, "pairs"),
        ("0,333333333333333;0,149999999999999\n-14,2857142857143;2", "1/3,3/20;-100/7,2", "as 1/3"),
        ("0.30000000000000004,5.55111512312578E-17", "3/10,0", "Rounding errors"),
    ],
)
def test_the_figures_settle_the_layout(text, cells, notice):
    found, _, notices = read(text)
    assert found == cells
    assert notice in notices
    assert bool(notice) == bool(notices)


@pytest.mark.parametrize("number", ["1.00000000000001", "0.999999999999999", "3.14159265358979", "0.3333"])
def test_a_decimal_that_was_meant_is_kept(number):
    draft, notices = read_draft(f"{number},1")
    assert (draft.form.payoffs[0][0], notices) == (Fraction(number), [])


@pytest.mark.parametrize(
    ("text", "players", "columns"),
    [
        ("   Empresa Y\nEmpresa X I II\nAlto 9 1\nBajo 3 8", "Empresa X,Empresa Y", "I,II"),
        ("  Firm Q\nFirm P 1 2\n1 9 1\n2 3 8", "Firm P,Firm Q", "1,2"),
        ("\tFirm Q\nFirm P\tI\tII\nI\t9\t1\nII\t3\t8", "Firm P,Firm Q", "I,II"),
        ("Игрок B\nИгрок A [9 1]\n[3 8]", "Игрок A,Игрок B", "C1,C2"),
        ("Spieler 2\n[9, 1]\nSpieler 1 [3, 8]", "Spieler 1,Spieler 2", "C1,C2"),
    ],
)
def test_players_are_named_in_the_header_or_beside_a_row(text, players, columns):
    draft, _ = read_draft(text)
    assert (read(text)[0], ",".join(draft.players), ",".join(draft.columns)) == (GAME, players, columns)


@pytest.mark.parametrize(
    ("text", "rows", "players"),
    [
        ("Firm B\nL R\nFirm A High 9 1\nLow 3 8", "High,Low", "Firm A,Firm B"),
        ("L R\nFirm A High 9 1\nLow 3 8", "High,Low", "Firm A,Colin"),
        ("Gardien\nHaut Bas\nTireur Haut 9 1\nBas 3 8", "Haut,Bas", "Tireur,Gardien"),
        ("     Union\n     Strike Talk\nFirm  Hold 9 1\n     Offer 3 8", "Hold,Offer", "Firm,Union"),
        ("Aufgabe 7\nSpieler 2\nL R\nOben 9 1\nSpieler 1 Unten 3 8", "Oben,Unten", "Spieler 1,Spieler 2"),
        ("Player 2\nL R\nGo north 9 1\nPlayer 1 Stay 3 8", "Go north,Stay", "Player 1,Player 2"),
        ("Aufgabe 7\n\nFirm B\n1 2\n1 9 1\nFirm A 2 3 8", "1,2", "Firm A,Firm B"),
        ("Penalties\nL R\nGo north 9 1\nStay 3 8", "Go north,Stay", "Rose,Colin"),
        (",Keeper,\nChoice,L,R\nU,9,1\nD,3,8", "U,D", "Rose,Keeper"),
    ],
)
def test_a_players_name_is_kept_out_of_a_rows_name(text, rows, players):
    draft, _ = read_draft(text)
    assert (read(text)[0], ",".join(draft.rows), ",".join(draft.players)) == (GAME, rows, players)


@pytest.mark.parametrize(
    "text",
    [
        "            Colin\n       Strategy 1\n      Strategy 1  -1\nRose  Strategy 2   5",
        "Player 2\nPlan W\nPlayer 1 Plan A − 1\nPlan B 5",
    ],
)
def test_a_player_may_stand_beside_a_single_column(text):
    assert read(text)[0] == "-1;5"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("solve(t(matrix(c(1, 2, 3, 4), 2)))", "transpose"),
        ("solve(-np.array([[1, 2], [3, 4]]))", "factor"),
        ("A = [[1, 2], [3, 4]]\nB = [[1, 2, 3], [4, 5, 6]]", "different sizes"),
        ('{"L": [1, 2], "R": [3, 4]}', "dictionary"),
        ("3pts,4pts\n1pts,2pts", "“2pts” is not a plain number"),
    ],
)
def test_what_is_not_understood_gets_its_true_cause_and_still_opens(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
    assert open_source(text, Choices()).layout.lines


def test_a_strategy_that_looks_like_working_can_be_kept():
    text = ",L,R,Safe\nU,9,1,1\nD,3,8,3"
    layout = open_source(text, Choices()).layout
    assert finish(layout).draft.columns == ("L", "R")
    layout.columns[3] = Role.PAYOFFS
    kept = Draft.of([["9", "1", "1"], ["3", "8", "3"]], ["U", "D"], ["L", "R", "Safe"])
    assert finish(layout).draft == kept
    for corner in (0, 1):
        block = Block(range(corner, 3), range(corner, 4))
        assert open_source(text, Choices(block=block)).accept()[0] == kept


def test_swapping_and_costs():
    layout = open_source("Ada \\ Bo,L,R\nU,9,k", Choices()).layout
    reading = finish(layout.swapped(), costs=True)
    assert reading.draft == Draft.of([["-9"], ["-k"]], ["L", "R"], ["U"], ["Bo", "Ada"])
    assert "costs" in reading.notices[0]


def test_the_open_sheet_is_read_unless_it_has_no_table():
    sheets = [["Marks", 20, 30], ["Year", 13, 12]], [[9, 1], [3, 8]], [["Page", 3]]
    for active, cells in ((1, GAME), (2, "20,30;13,12")):
        assert read(workbook(*sheets, change=lambda book, at=active: setattr(book, "active", at)))[0] == cells


def test_noise_from_a_formula():
    cells, _, notices = read(workbook([[4.35 - 4.2, 100.1 - 100], [0.1 + 0.2 - 0.3, 1000 + 1 / 3 - 1000]]))
    assert cells == "3/20,1/10;0,1/3"
    assert "0.149999999999999 was read as 0.15" in notices


def test_a_paste_says_whether_it_needed_a_guess():
    draft = Draft.of([["0", "0"], ["0", "0"]])
    texts = ["9\t1\n3\t8", "Title\n9\t1\n3\t8", "9\t1\n3\t8 oops"]
    assert [paste(draft, text, (0, 0)).guessed for text in texts] == [False, True, True]


def test_text_is_read_without_importing_pandas():
    reading = "read.open_source(b'1,2', read.Choices()).accept()"
    code = f"import sys; from lessons.formats import read, write; {reading}; print(*sys.modules)"
    assert "pandas" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


word = st.sampled_from(["abcdefghilmnorstu", "абвгдеклмн", "αβγδε", "左右上下小大"]).flatmap(
    lambda letters: st.text(letters, min_size=3, max_size=7)
)
phrase = st.lists(word, min_size=1, max_size=2).map(" ".join).map(str.capitalize)


@st.composite
def dressed_games(draw):
    """A game, the text of it with names, margins and titles round it, and whether it has only one margin."""
    height, width = draw(st.integers(2, 4)), draw(st.integers(2, 4))
    row = st.lists(st.integers(-9, 20), min_size=width, max_size=width)
    game = draw(st.lists(row, min_size=height, max_size=height))
    names = draw(st.lists(phrase, min_size=12, max_size=12, unique=True))
    minima, maxima = draw(st.booleans()), draw(st.booleans())
    lines = [[draw(st.sampled_from(["", names[10]])), *names[: width + minima]]]
    lines += [[name, *line, *[min(line)] * minima] for name, line in zip(names[5:], game, strict=False)]
    lines += [[names[9], *map(max, zip(*game, strict=True)), *[""] * minima]] * maxima
    separator = draw(st.sampled_from([",", ";", "\t", "   ", " | "]))
    table = [separator.join(map(str, line)) for line in lines]
    text = "\n".join([names[11]] * draw(st.booleans()) + table + ["", names[11]] * draw(st.booleans()))
    return tuple(map(tuple, game)), text, minima and maxima


@settings(max_examples=200)
@given(dressed_games())
def test_dressing_a_game_never_changes_it_without_a_notice(dressed):
    game, text, both_margins = dressed
    assume("nan" not in text.lower() and "inf" not in text.lower())
    draft, notices = read_draft(text)
    if draft.form.payoffs != game:
        assert not both_margins
        assert any("working" in notice for notice in notices)


PIECES = [
    *'0123 ,;\t\n\n-/.()[]{}&|"k=*',
    "Min",
    "Row min",
    "Player 1",
    "Total",
    "αi",
    "\\\\",
    "c(",
    "matrix(",
    "1 2\n",
    '" "',
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from(
        [Choices(), Choices(), Choices(separator=" "), Choices(block=Block(range(1, 3), range(2)))]
    ),
)
def test_any_text_gives_a_game_or_the_input_error(text, choices):
    with suppress(InputError):
        proposal = open_source(text.encode(), choices)
        turned = finish(proposal.layout.swapped())
        assert turned.fault or turned.draft.form
        draft, _ = proposal.accept()
        assert draft.form.shape == (len(draft.cells), len(draft.cells[0]))
