"""Matrices as they come out of PDFs, consoles and spreadsheets, where spaces and line ends may mislead."""

from itertools import product

import pytest

from lessons.formats.draft import Draft
from lessons.formats.paste import paste
from solver import InputError
from tests.lessons.formats.test_spellings import read
from tests.support.files import read_draft

GAME = "3,-2;-1,4"
PAIRS = "(3, 3),(0, -5);(5, 0),(1, 1)"
LOOSE = ["1 - 2", "3 + 2", "1 1/2", "-2 ¾", "2 k", "1 000", "1 500", "1\xa0500"]


@pytest.mark.parametrize("cell", LOOSE)
def test_a_single_row_cannot_settle_a_space(cell):
    for name, before, after in product(("", "Up"), ("", "7"), ("-4", "5")):
        with pytest.raises(InputError, match=r"one (pay-off|number) or two"):
            read("   ".join(filter(None, (name, before, cell, after))))


@pytest.mark.parametrize("cell", ["2 k", "1 000", "1\xa0500"])
def test_a_space_that_looks_like_part_of_one_pay_off_is_refused_in_an_even_row(cell):
    for row in (cell, f"Up {cell}", f"7 {cell} -4"):
        with pytest.raises(InputError, match=r"one (pay-off|number) or two"):
            read(row)


@pytest.mark.parametrize(
    ("pair", "cells"), [("1 - 2", "1,-2"), ("-2 1/2", "-2,1/2"), ("-2 ¾", "-2,3/4"), ("3 275", "3,275")]
)
def test_evenly_spaced_numbers_in_one_row_are_separate_with_a_notice(pair, cells):
    for row, expected in ((pair, cells), (f"Up {pair}", cells), (f"7 {pair} -4", f"7,{cells},-4")):
        found, _, notices = read(row)
        assert found == expected
        assert f"“{pair}” was read as two pay-offs" in notices


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("L M R\n1 1/2 3", "1,1/2,3"),
        ("1 1/2 3\n4 5 6", "1,1/2,3;4,5,6"),
        ("1  1/2  3", "1,1/2,3"),
        ("1 3/2 3", "1,3/2,3"),
        ("[1 1/2 3]", "1,1/2,3"),
        ("3 − 2\n1 − 4", "3,-2;1,-4"),
        ("100 200\n300 400", "100,200;300,400"),
        ("[[  5,100, 20],\n [100,  5, 10]]", "5,100,20;100,5,10"),
        ("2 x 4\n1 2 3", "2,x,4;1,2,3"),
        ("3 \uf02d2\n\uf02d 1 4", GAME),
        ("3 ⁻2\n⁻1 4", GAME),
        ("3 -2\v-1 4", GAME),
        ("\x12\n3 −2\n−1 4\n\x13\n\f", GAME),
        ("   \x12     \x13\n    3 −2\nA=\n   −1  4", GAME),
        ("3 -2\nA = -1 4\n0 1", GAME + ";0,1"),
        ("3, 3 0, −5\n5, 0 1, 1", PAIRS),
        ("3, 1 1/2, 5\n4, 2 1/2, 6", "3,3/2,5;4,5/2,6"),
        ("(3, -2, 1)\n(-1, 4, 0)", "3,-2,1;-1,4,0"),
        ("matrix(c(3, -1, -2, 4), 2, 2)", GAME),
        ("matrix(data = c(3, -2, -1, 4), 2, byrow = TRUE)", GAME),
        ("matrix(c(3, -1))", "3;-1"),
        ("cbind(c(3, -1), c(-2, 4))", GAME),
        ("\\begin{pmatrix} 3 & k \\\n -1 & 4 \\end{pmatrix}", "3,k;-1,4"),
        (r"\begin{pmatrix} \phantom-3 & \textendash 2 \\ \llap{-}1 & 4 \end{pmatrix}", GAME),
        (r"\left(\begin{array}{cc} k & 1 \\ -k & 4 \end{array}\right)", "k,1;-k,4"),
        (r"\begin{game}{1}{2} & L & R \\ U & $3,3$ & $0,5$ \end{game}", "(3, 3),(0, 5)"),
        ("$ 3.00\t$ (2.00)\n$(1.00)\t$ 4.00", GAME),
    ],
)
def test_it_is_read_without_remark(text, cells):
    assert read(text)[::2] == (cells, "")


@pytest.mark.parametrize(
    ("text", "cells", "names", "players"),
    [
        ("Player B\nB1 B2\nPlayer A\nA1 3 −2\nA2 −1 4", GAME, "A1,A2;B1,B2", "Player A,Player B"),
        ("Player 2\n1 2\nPlayer 1 1 3 -2\n2 -1 4", GAME, "1,2;1,2", "Player 1,Player 2"),
        ("Player 2\nStrategy 1 2\n1 3 -2\nPlayer 1\n2 -1 4", GAME, "1,2;1,2", "Player 1,Player 2"),
        ("Bo\n1 2\nAda 1 3 -2\n2 -1 4", GAME, "1,2;1,2", "Ada,Bo"),
        ("Player 2\nL R\nPlayer 1 U 3, 3 0, −5\nD 5, 0 1, 1", PAIRS, "U,D;L,R", "Player 1,Player 2"),
        ("B 1 B 2\nA 1 3 -2\nA 2 -1 4", GAME, "A 1,A 2;B 1,B 2", "Rose,Colin"),
    ],
)
def test_names_are_found_among_the_rows(text, cells, names, players):
    assert read(text) == (cells, names, "")
    assert ",".join(read_draft(text)[0].players) == players


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (">> A = [3 -2; -1 4]\n\nA =\n\n  3  -2\n -1   4\n\n>> ", "R1,R2;C1,C2"),
        ("A =\n\n  2×2 int32 matrix\n\n  3  -2\n -1   4", "R1,R2;C1,C2"),
        ("julia> A\n2×2 Matrix{Rational{Int64}}:\n  3//1  -2//1\n -1//1   4//1", "R1,R2;C1,C2"),
        (">>> print(A)\n[[ 3 -2]\n [-1  4]]\n>>>", "R1,R2;C1,C2"),
        ("> A\n     [,1] [,2]\n[1,]    3   -2\n[2,]   -1    4", "R1,R2;C1,C2"),
        ("##    L  R\n## U  3 -2\n## D -1  4", "U,D;L,R"),
        ("# A tibble: 2 × 2\n      L     R\n  <dbl> <dbl>\n1     3    -2\n2    -1     4", "1,2;L,R"),
    ],
)
def test_what_a_console_adds_is_ignored(text, names):
    assert read(text)[:2] == (GAME, names)
    assert "ignored" in read(text)[2]


@pytest.mark.parametrize(
    ("text", "cells", "notice"),
    [
        ("1 1/2 3\n2 k 5", "1,1/2,3;2,k,5", "two pay-offs"),
        ("L R\nUp 1 3 5", "3,5", "part of the name"),
        ("L R\nUp 1 3 - 1", "3,-1", "part of the name"),
        ("L R\nUp 1 2\nDown k 1 1/2", "1,2;1,1/2", "part of the name"),
        ("3 x 3\n1 2 3\n4 5 6\n7 8 9", "1,2,3;4,5,6;7,8,9", "size of the game"),
        ("50 100 150", "50,100,150", "two pay-offs"),
        ("5 k − 6 8\n4 4 4", "5,k - 6,8;4,4,4", "a pay-off of its own"),
        ("3\n-2\n-1\n4", "3;-2;-1;4", "one column"),
        ("- 3, 2\n- 1, 4", "-3,2;-1,4", "minus sign"),
        ("(1) 3\n(2) 4", "-1,3;-2,4", "numbers the rows"),
        ("Team,2023,2024\nUp,3,-2", "2023,2024;3,-2", "names the columns"),
        ("x,1,2\n1,3,-2\n2,-1,4", "x,1,2;1,3,-2;2,-1,4", "names the columns"),
        (",L,Probability\nU,3,0.5\nD,1,0.5", "3,1/2;1,1/2", "If it is working"),
        ("3.000\t-2\n1.500\t4", "3,-2;3/2,4", "not as thousands"),
        (" £3.00 \t-£2.00 \n £-   \t £4.00 ", "3,-2;0,4", "read as 0"),
    ],
)
def test_an_assumption_is_pointed_out(text, cells, notice):
    assert read(text)[0] == cells
    assert notice in read(text)[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("L R\nU 1 200 3 500\nD 2 100 4 250", "“1 200” could be one pay-off or two"),
        ("1\xa0200 3\n4\xa0500 6", "one pay-off or two"),
        ("[1 - 2; 3 - 4]", "one pay-off or two"),
        ("1 2 / 3 4", "one pay-off or two"),
        ("L R\n1 4 - 1", "one pay-off or two"),
        ("3 k+6 − 7\n1 2", "differ in length"),
        ("Up,3 1/2,6 - 1,25", "“Up,3” .* part of a name"),
        ("U −  3  2\nD −  1  4", "“−” .* part of a name"),
        ("Up – 3, 2\nDown – 1, 4", "part of the name"),
        ("L\nR\nU\n3\n-2\nD\n-1\n4", "shape of the table"),
        ("3\n−1\n\n−2\n4", "shape of the table"),
        ("\x121   1\n     \x13\n 3   2\n 3   2\n 4   5", "fraction"),
        ("    \x12    \x13\n1    3  2\n2    1  4", "factor"),
        ("\x12\n3 2\n1 4\n\x13T", "transpose"),
        ("[[1,000, 2], [3,000, 4]]", "one cell or two"),
        ("A = 2 *\n[[1, 2], [3, 4]]", "factor or a transpose"),
        ("matrix(c(1, 2, 3, 4), 2, byrow = 1)", "TRUE or FALSE"),
        ("cbind(c(1, 2), c(3))", "differ in length"),
        ("Columns 1 through 2\n1 2\nColumn 3\n5", "several blocks"),
        (r"\begin{pmatrix} 3 & 2 \ 1/2 & 4 \end{pmatrix}", "two backslashes"),
    ],
)
def test_what_could_be_another_game_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (r"A = \tfrac{1}{2}", ""),
        (r"A = \dfrac 1 2 \,", ""),
        ("A = k", ""),
        ("A = 10^3", ""),
        (r"\(2\;", ""),
        (r"-\left[{", r"}\right]"),
        (r"\left[{", r"}\right]^T"),
        ("", r"\times 10"),
    ],
)
def test_latex_that_changes_the_matrix_is_refused(before, after):
    with pytest.raises(InputError, match="factor or a transpose"):
        read(rf"{before}\begin{{matrix}} 3 & -2 \\ -1 & 4 \end{{matrix}}{after}")


def test_a_paste_keeps_track_of_line_ends():
    draft = Draft.of([["0", "0"], ["0", "0"]])
    assert paste(draft, "3\r1/2", (0, 1)).draft.cells == (("0", "3"), ("0", "1/2"))
    assert "moved up" in paste(draft, "3\n\n4", (0, 1)).notices[0]
