"""One matrix as people and programs write it, and the near misses that must not be read as anything."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.formats.cells import write_cells
from solver import InputError
from tests.support.files import read_draft, read_file

MATRIX = "3,-2,1/2;-1,4,0"
NAMES = "Attack,Defend;Left,Centre,Right"
CLEAN = ",Left,Centre,Right\nAttack,3,-2,1/2\nDefend,-1,4,0\n"


def read(text):
    """The cells, the names and the notices, each as one string."""
    form, notices = read_file(text)
    cells = ";".join(",".join(row) for row in write_cells(form))
    return cells, f"{','.join(form.rows)};{','.join(form.columns)}", " ".join(notices)


BARE = [
    "[[3, -2, 0.5], [-1, 4, 0]]",
    "A = np.array([[3, -2, 1/2],  # Attack\n              [-1, 4, 0]], dtype=float)",
    "array([[ 3. , -2. ,  0.5],\n       [-1. ,  4. ,  0. ]])",
    "[[ 3.0e+00 -2.0e+00\n   5.0e-01]\n [-1.0e+00  4.0e+00\n  -0.0e+00]]",
    "[[Fraction(3, 1), np.int64(-2), Fraction(1, 2)], [Decimal('-1'), 4, 0],]",
    '[["3", "-2", "1/2"], ["-1", "4", "0"]]',
    "((3, -2, 0.5), (-1, 4, 0))",
    "[(3, -2, 0.5), (-1, 4, 0)]",
    "[3, -2, 0.5]\n[-1, 4, 0]",
    "Matrix([\n[ 3, -2, 1/2],\n[-1,  4,   0]])",
    "⎡3   -2  1/2⎤\n⎢           ⎥\n⎣-1  4    0 ⎦",
    "[3   -2  1/2]\n[           ]\n[-1  4    0 ]",
    "{{3, -2, 1/2}, {-1, 4, 0}} // MatrixForm",
    "Out[3]= {{3., -2., 5.*^-1}, {-1, 4, 0}}",
    "G = [3, -2, 1/2; -1, 4, 0];",
    "G = [3 -2 ...\n 0.5 % first row\n -1 4 0]",
    "[3 -2 1//2; -1 4 0]",
    "3 -2 0.5;\n-1 4 0;",
    "matrix([3,-2,1/2],[-1,4,0])",
    "A <- matrix(c(3, -1, -2, 4, 0.5, 0), nrow = 2)",
    "matrix(c(3, -2, 0.5, -1, 4, 0), ncol = 3, byrow = TRUE)",
    "rbind(c(3, -2, 0.5), c(-1, 4, 0))",
    "     [,1] [,2] [,3]\n[1,]    3   -2  0.5\n[2,]   -1    4  0.0",
    "(■(3&−2&1/2@−1&4&0))",
    "( 3 −2 ½\n−1 4 0 )",
    "(3 -2 0.5)\n(-1 4 0)",
    "£3 -£2 £ 0.50\n(1) 400 % 0 €",
    "3\xa0−\xa02\xa01 / 2\u2028−1 4 0",
    r"\[ A = \left(\begin{array}{rrr} 3 & -2 & \tfrac12 \\[2pt] -1 & 4 & 0 \end{array}\right) \]",
    "\\begin{bmatrix*}[r]\n\\phantom{-}3 & -2 & {\\dfrac{1}{2}} \\\\ % a & b\n"
    "\\mathbf{-1} & 4 & 0\\\\\n\\end{bmatrix*}",
    r"3 & -2 & 50\% \\ -1 & 4 & 0",
    r"\pmatrix{3 & -2 & 1/2 \cr -1 & 4 & 0}",
    "| | | |\n|-|-|-|\n| 3 | -2 | $\\frac{1}{2}$ |\n| **-1** | `4` | 0 |",
    "```csv\n3,-2,0.5\n-1,4,0\n```",
    "\x1b[32m3\x1b[0m,-2,0.5\n-1,4,0",
    "3|-2|0.5\n-1|4|0",
    "| 3 -2 0.5 |\n| -1 4 0 |",
    "3\t-2\t0.5\n-1\t4\t0\n".encode("utf-16-le"),
    "3\t-2\t0.5\n-1\t4\t0\n".encode("utf-32"),
]  # fmt: skip


@pytest.mark.parametrize("text", BARE)
def test_a_bare_matrix_in_any_spelling(text):
    assert read(text) == (MATRIX, "R1,R2;C1,C2,C3", "")


NAMED = [
    ("        Left  Centre  Right\nAttack     3      -2    0.5\nDefend    -1       4    0.0", ""),
    ("  Left Centre Right\nAttack 3 -2 0.5\nDefend -1 4 0\n\n[2 rows x 3 columns]", ""),
    ("Strategy Left Centre Right\nAttack 3 − 2 ½\nDefend − 1 4 0", ""),
    ('"Left" "Centre" "Right"\n"Attack" 3 -2 0.5\n"Defend" -1 4 0', ""),
    ("Question 3\nLeft Centre Right\nAttack 3 -2 0,5\nDefend -1 4 0\nSource: page 12", "Source"),
    ("Left Centre Right Row min\nAttack 3 -2 0.5 -2\nDefend -1 4 0 -1\nColumn max 3 4 0.5", "Row min"),
    ("Left Centre Right Min\nAttack 3 -2 0.5 -2\nDefend -1 4 0 -1\nMax 3 4 0.5", "Max"),
    ("       | Left Centre Right\n-------+-----\nAttack | 3 -2 0.5\nDefend | -1 4 0", ""),
    ("┌──┬──┐\n│ │Left│Centre│Right│\n├──┼──┤\n│Attack│3│-2│0.5│\n│Defend│-1│4│0│\n└──┴──┘", ""),
    ("# Game 2\n\n | Left | Centre | Right\n--|--|--|--\nAttack | 3 | -2 | 1/2\nDefend | -1 | 4 | 0", "Game"),
    (r"\bordermatrix{ & \text{Left} & Centre & Right \cr Attack & 3 & -2 & .5 \cr Defend & -1 & 4 & 0}", ""),
    (r"\begin{table}[h]\centering\begin{tabular}{@{}lrrr@{}}\toprule & Left & Centre & Right \\"
     r"\cmidrule(lr){2-4} \textbf{Attack} & 3 & --2 & 0.5 \\ Defend & \(-1\) & 4 & 0 \\ \bottomrule"
     r"\end{tabular}\caption{A game}\end{table}", "A game"),
    ('[["", "Left", "Centre", "Right"], ["Attack", 3, -2, 0.5], ["Defend", -1, 4, 0]]', ""),
    ("Date,2024-05-01\nClass,13\n" + CLEAN, "Date"),
    (CLEAN + "\nValue,0.5\n", "Value"),
    (CLEAN + "\nChecked\n", "Checked"),
    (",Left,Centre,Right,,Row minima,Row max\nAttack,3,-2,1/2,,-2,3\nDefend,-1,4,0,,-1,4", "Row max"),
    (",Left,Centre,Right,Worst,\nAttack,3,-2,1/2,-2,\nDefend,-1,4,0,-1,← maximin", "Worst"),
    (",Left,Centre,Right\nAttack,3,-2,1/2,-2\nDefend,-1,4,0,-1", "no name"),
    (CLEAN + ",3,4,1/2", "no name"),
    (",Left,Centre,Right,Total\nAttack,3,-2,1/2,1.5\nDefend,-1,4,0,3\nTotal,2,2,0.5,4.5", "Total"),
    (",Left,Centre,Right,,\nAttack,3,-2,1/2,,best so far\nDefend,-1,4,0,,", "best so far"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "notice"), NAMED)
def test_a_named_matrix_in_any_spelling(text, notice):
    cells, names, notices = read(text)
    assert (cells, names) == (MATRIX, NAMES)
    assert notice in notices
    assert bool(notice) == bool(notices)


@pytest.mark.parametrize(
    "text",
    [
        "\t\tKeeper\t\t\n\t\tLeft\tCentre\tRight\nStriker\tAttack\t3\t-2\t0.5\n\tDefend\t-1\t4\t0",
        ",,Keeper,Keeper,Keeper\n,,Left,Centre,Right\nStriker,Attack,3,-2,0.5\nStriker,Defend,-1,4,0",
        "\t\tKeeper\n\tLeft\tCentre\tRight\nStriker\tAttack\t3\t-2\t0.5\n\tDefend\t-1\t4\t0",
        "Striker/Keeper" + CLEAN,
        "Striker \\ Keeper" + CLEAN.replace(",", " "),
        "     Keeper\n     Left Centre Right\nStriker\nAttack 3 -2 0.5\nDefend -1 4 0",
        r"\begin{tabular}{cc|ccc} & & \multicolumn{3}{c}{Keeper} \\ & & Left & Centre & Right \\ \cline{2-5}"
        r"\multirow{2}{*}{Striker} & Attack & 3 & -2 & 0.5 \\ & Defend & -1 & 4 & 0 \end{tabular}",
        r"\begin{tabular}{c|ccc}\diagbox{Striker}{Keeper} & Left & Centre & Right \\"
        r"Attack & 3 & -2 & 0.5 \\ Defend & -1 & 4 & 0 \end{tabular}",
        r"\begin{game}{2}{3}[Striker][Keeper] & Left & Centre & Right \\"
        r"Attack & 3 & -2 & 0.5 \\ Defend & -1 & 4 & 0 \end{game}",
    ],
)
def test_the_players_are_found_round_the_table(text):
    assert read(text)[:2] == (MATRIX, NAMES)
    assert "ignored" not in read(text)[2]
    assert read_draft(text)[0].players == ("Striker", "Keeper")


@pytest.mark.parametrize(
    ("text", "cells", "names"),
    [
        ("   0  1\n0  3 -2\n1 -1  4", "3,-2;-1,4", "0,1;0,1"),
        ("1 2\nUp 3 -2\nDown -1 4", "3,-2;-1,4", "Up,Down;1,2"),
        ("Strategy 1 2\n1 3 -2\n2 -1 4", "3,-2;-1,4", "1,2;1,2"),
        ("Strategy,10,20\n10,3,-2\n30,-1,4", "3,-2;-1,4", "10,30;10,20"),
        (',"(2,0)","(1,1)"\n"(1,0)",3,-2\n"(0,1)",-1,4', "3,-2;-1,4", "(1,0),(0,1);(2,0),(1,1)"),
        ("Plan X Plan Y\nPlan A 3 -2\nPlan B -1 4", "3,-2;-1,4", "Plan A,Plan B;Plan X,Plan Y"),
        (
            "B plays 1 B plays 3\nA plays 2 3 -2\nA plays 4 1 4",
            "3,-2;1,4",
            "A plays 2,A plays 4;B plays 1,B plays 3",
        ),
        ("B plays 1 B plays 2\nA plays 1 3 -2", "3,-2", "A plays 1;B plays 1,B plays 2"),
        ("Go left  Stay put\nRun fast  3  -2\nWalk  -1  4", "3,-2;-1,4", "Run fast,Walk;Go left,Stay put"),
        ("Colin\nC1 C2\nR1 3 -2\nRowan R2 -1 4", "3,-2;-1,4", "R1,R2;C1,C2"),
        ("A − 2 3\nB − 1 4", "-2,3;-1,4", "A,B;C1,C2"),
        ("Pay-off matrix for Rose\n5 1 -1\n9 3 4", "5,1,-1;9,3,4", "R1,R2;C1,C2,C3"),
        ("Penalty game, June\n,1,2\nUp,3,-2", "3,-2", "Up;1,2"),
        ("Move,Stay\n1,2\n2,0", "1,2;2,0", "R1,R2;Move,Stay"),
        ("Go left Stay Min\nUp 3 1 1\nDown 0 2 0", "3,1;0,2", "Up,Down;Go left,Stay"),
        (
            "1 finger 2 fingers\n1 finger 2 -3\n2 fingers -3 4",
            "2,-3;-3,4",
            "1 finger,2 fingers;1 finger,2 fingers",
        ),
        ("Question 3\n1 2\n3 4", "1,2;3,4", "R1,R2;C1,C2"),
        ("x,1\ny,2", "1;2", "x,y;C1"),
        ("k,2\n3,4", "k,2;3,4", "R1,R2;C1,C2"),
        ("2x + 3 1\n4 -x", "2x + 3,1;4,-x", "R1,R2;C1,C2"),
        ("1 \U0001d465 − 2\n3 4", "1,x - 2;3,4", "R1,R2;C1,C2"),
        ("1 k − 2\n3 4 5", "1,k,-2;3,4,5", "R1,R2;C1,C2,C3"),
        ("L R\nUp k 3\nDown 1 2k - 1", "k,3;1,2k - 1", "Up,Down;L,R"),
        (",L,R\nUp,a,b\nDown,1,2", "a,b;1,2", "Up,Down;L,R"),
        ("Matrix([[x, 2*x + 3], [x/2, 1]])", "x,2x + 3;x/2,1", "R1,R2;C1,C2"),
        (
            r"\begin{pmatrix} a & \frac{1}{2}a \\ -\frac{a+1}{2} & 1\frac12 \end{pmatrix}",
            "a,a/2;-a/2 - 1/2,3/2",
            "R1,R2;C1,C2",
        ),
        ("(3,-1),(0, 5)\n(5,0),(1, 1)", "(3, -1),(0, 5);(5, 0),(1, 1)", "R1,R2;C1,C2"),
        ("L R\nU (3, − 1) (0,5)\nD (k, 0) (1, 1)", "(3, -1),(0, 5);(k, 0),(1, 1)", "U,D;L,R"),
        ("3,-1\t0,5\n5,0\t1,1", "(3, -1),(0, 5);(5, 0),(1, 1)", "R1,R2;C1,C2"),
        ("3,-1 0,5\n5,0 1,1", "(3, -1),(0, 5);(5, 0),(1, 1)", "R1,R2;C1,C2"),
        ("(0,5; 1);(2; 3)\n(4; 5);(6; 7)", "(1/2, 1),(2, 3);(4, 5),(6, 7)", "R1,R2;C1,C2"),
        ("[[(3, -1), (0, 5)], [(5, 0), (1, 1)]]", "(3, -1),(0, 5);(5, 0),(1, 1)", "R1,R2;C1,C2"),
        ("[[[3, -1], [0, 5]]]", "(3, -1),(0, 5)", "R1;C1,C2"),
        ("(3),2\n1,(4)", "-3,2;1,-4", "R1,R2;C1,C2"),
        ("1,000\t2.5\n(1,200)\t1,000,000", "1000,5/2;-1200,1000000", "R1,R2;C1,C2"),
        ("1.000;2,5\n3;1.200,5", "1000,5/2;3,2401/2", "R1,R2;C1,C2"),
        ("1\xa0000;2,5\n1'500;3", "1000,5/2;1500,3", "R1,R2;C1,C2"),
        ('"£1,000",£5\n-£3,"£2,500"', "1000,5;-3,2500", "R1,R2;C1,C2"),
        ("1 1/2,2\n3,-2 1/4", "3/2,2;3,-9/4", "R1,R2;C1,C2"),
        ("a|b,1,2\nc|d,3,4", "1,2;3,4", "a|b,c|d;C1,C2"),
    ],
)
def test_names_letters_and_pairs_are_told_apart(text, cells, names):
    assert read(text)[:2] == (cells, names)


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("x,1\n2x,3", "read as names"),
        (",K,L,Min\nA,1,1,5\nB,1,2,0", "as a strategy"),
        ("0,1,2\n3,-2,1", "only numbers the columns"),
        ("1. 3 -2\n2. 1 4", "only numbers the rows"),
        ("C1 C2\nR1 3 1\nRose\nR2 1 5", "row player’s name"),
        ("1.000;2.500\n3;4", "not as thousands"),
        ("3,5\t0,5\n2,5\t1,1", "If they are pairs"),
        (",5,7\nUp,1,2", "first row was read as names"),
    ],
)  # fmt: skip
def test_a_reading_that_could_be_wrong_is_pointed_out(text, notice):
    assert notice in read(text)[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01-Feb,3\n03-Apr,4", "R1 against C1: .*date"),
        ("02. Jan;3\n04. Mrz;4", "R1 against C1: .*date"),
        ("#DIV/0!,3\n#REF!,4", "R1 against C1: .*spreadsheet's error"),
        ("nan 1\nnan 2", "R1 against C1"),
        ("=A1,=B1\n1,2", "R1 against C1: .*formula"),
        ("[[1, 2, ..., 9], [3, 4, ..., 8]]", "left out"),
        ("[[1, 2], [3, 4]].T", "."),
        ("-[1 2; 3 4]", "."),
        ("[1 2\n3 4]'", "."),
        ("[[1, 2], [3, 4", "."),
        ("[[1, 2], [3]]", "row 2"),
        ("[[1, , 2], [3, 4, 5]]", "R1 against C2: .*empty"),
        ("A =\n 1.0e+03 *\n 1.0 2.0\n 3.0 4.0", "factor"),
        ("     [,1]\n[1,]    3\n     [,2]\n[1,]    4", "several blocks"),
        ("matrix(c(1, 2, 3), nrow = 2)", "do not fill"),
        (r"\frac12 \begin{pmatrix} 1 & 2 \end{pmatrix}", "factor"),
        (r"\begin{pmatrix} 1 & 2 \end{pmatrix}^T", "transpose"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4", "never closed"),
        (r"\begin{pmatrix} 1 \end{pmatrix} \begin{pmatrix} 2 \end{pmatrix}", "more than one"),
        (r"\begin{array}{cc} \sqrt2 & 1 \\ \sqrt3 & 2^3 \end{array}", "R1 against C1"),
        (r"\begin{pmatrix} 1 & 2^{3} \end{pmatrix}", "R1 against C2"),
        ("1 k − 2\n3 k − 4", "one pay-off or two"),
        ("2x + 3 1\n4 5 6", "row 2"),
        ("1 000 2\n3 500 4", "one number or two"),
        ("3,3 0,5\n5,0 1,1", "decimal or a pair"),
        ("(1,2) (3,4)\n(5,6) 7", "R2 against C2: .*pairs"),
        ("L R\nUp 3\nDown 1 2\nStay 0 0", "."),
        ("Up 3 oops\nDown 1 2", "Up against C2"),
        ("Up 3 1\nDown oops 2\nStay 0 0", "row 2"),
        ("Up 3 1\nDown 1 2\nStay 0", "row 3"),
        ("A plays 1 3 1\nA plays 2 1 2\nA plays 3 0 0 7", "row 3"),
        ("Go left 3 1\nGo far right 1 oops", "Go far right against C2"),
        (CLEAN.replace("3,-2,1/2", ",,"), "Attack against Left: .*empty"),
        (CLEAN.replace("3,-2,1/2", "tbc,tbc,tbc"), "Attack against Left"),
        ("1 2\n- -", "row 2"),
        (CLEAN + "Hold,,,\n", "Hold against Left: .*empty"),
        (CLEAN + "Hold,n/a,n/a,n/a\n", "Hold against Left"),
        (",L,R\nA,1,2,9\nB,3,4,9", "2 column names"),
        ("1,,2\n3,,4", "R1 against C2: .*empty"),
        (",10,20\n10,1,2\n20,3,4", "write “Strategy”"),
        ("| a | b |\n|---|---|\n| 1 | 2 |\n| - | - |", "R2 against a"),
        ('A,1,2\n"B,3,4\nC,5,6', "."),
        (CLEAN + "\n" + CLEAN, "."),
        (b"%PDF-1.7 1 2", "PDF"),
        (b"\xd0\xcf\x11\xe0\x00", "old or password-protected"),
        ("<table><tr><td>1</td></tr></table>", "HTML"),
        ('EFG 2 R "" { "A" "B" }', "game tree"),
        ("1," * 700, "500 × 500"),
        ("1 " * 5000, "500 × 500"),
        ("[" + "[1]," * 2000 + "]", "500 × 500"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_near_miss_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


HEAD = 'NFG 1 R "A \\"small\\" game" { "Ada" "Bo" } '


@pytest.mark.parametrize(
    ("text", "cells", "names"),
    [
        (HEAD + "{ 2 3 }\n3 -3 -1 1 -2 2 4.000 -4 1/2 -0.5 0 0", MATRIX, "R1,R2;C1,C2,C3"),
        (HEAD + '{ { "a\\"b" "c\\d" } { "{" } } "no, te" 1 3 2 2', "(1, 3);(2, 2)", 'a"b,c\\d;{'),
        (HEAD + '{ { "U" "D" } { "L" "R" } } { { "" 1, -1 } { "x" -2 2 } } 2 0 1 1', "-2,1;0,1", "U,D;L,R"),
    ],
)
def test_gambit_files_in_both_layouts(text, cells, names):
    assert read(text) == (cells, names, "")
    assert read_draft(text)[0].players == ("Ada", "Bo")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('NFG 1 R "" { "A" "B" "C" } { 1 1 1 } 1 2 3', "two players"),
        (HEAD + "{ 2 2 } 1 2 3 4 5 6 7", "7 pay-offs"),
        (HEAD + "{ 1 1 } 1 x", "“x” where there should be a number"),
        (HEAD + "{ 1 1 } 1/0 1", "R1 against C1: .*zero"),
        (HEAD + "{ 99999999 2 }", "500 × 500"),
        (HEAD + "{ 0 2 }", "at least one row"),
        (HEAD + '{ 1 1 } { { "" 1 2 } } 2', "outcome “2”"),
        (HEAD + '{ 1 1 } { { "" 1 } } 1', "not two"),
        (HEAD + '{ { "U', "quotation marks"),
    ],
)
def test_a_bad_gambit_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


SAMPLES = (
    [text for text in BARE if isinstance(text, str)] + [text for text, _ in NAMED] + [HEAD + "{ 1 1 } 1 2"]
)


@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 150),
    st.integers(0, 9),
    st.text('01,;\t\n "k([{}])|&\\-', max_size=4),
)
def test_a_damaged_sample_gives_a_table_or_the_input_error(text, at, length, patch):
    with suppress(InputError):
        draft, _ = read_draft(text[:at] + patch + text[at + length :])
        assert draft.form.shape == (len(draft.cells), len(draft.cells[0]))
