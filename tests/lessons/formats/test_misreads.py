"""Tables that are easily read as a different game: each is read rightly, pointed out or refused."""

import io

import openpyxl
import pytest

from solver import InputError
from tests.lessons.formats.test_spellings import read


@pytest.mark.parametrize(
    ("text", "cells", "names"),
    [
        ("L R\nU k 1\nD x 3", "k,1;x,3", "U,D;L,R"),
        ("U k 1\nM x 3\nD 1 2", "k,1;x,3;1,2", "U,M,D;C1,C2"),
        ("Plan a 3 1\nPlan b 1 2", "3,1;1,2", "Plan a,Plan b;C1,C2"),
        (",cola\nrowa,t+1\nrowb,-1", "t + 1;-1", "rowa,rowb;cola"),
        ("U: 3, -2\nD: -1, 4", "3,-2;-1,4", "U,D;C1,C2"),
        ("Row 1: 3 -2\nRow 2: -1 4", "3,-2;-1,4", "Row 1,Row 2;C1,C2"),
        ("Plan X\nPlan A 3\nPlan B -1", "3;-1", "Plan A,Plan B;Plan X"),
        ("Player 2\nL R\nPlayer 1 U 3 -2\nD -1 4", "3,-2;-1,4", "U,D;L,R"),
        (" I II\na K 1\nb k 2", "K,1;k,2", "a,b;I,II"),
        ("L R\nUp K t+1\nDown 1 2", "K,t + 1;1,2", "Up,Down;L,R"),
        ("L\nR1 K\nR2 0", "K;0", "R1,R2;L"),
        ("L R\nValue 0 1\nTable t+1 3", "0,1;t + 1,3", "Value,Table;L,R"),
        ("Go left Stay Go right\n0 1 -1", "0,1,-1", "R1;Go left,Stay,Go right"),
        (",L,R\nUp,K,2x", "K,2x", "Up;L,R"),
        ("2k+3\t5k-1\nk\t3k", "2k + 3,5k - 1;k,3k", "R1,R2;C1,C2"),
        ("L R\n2k+3 k\nk 3k", "2k + 3,k;k,3k", "R1,R2;L,R"),
        ("L R\nUp 2k+3 k\nDown k 3k", "2k + 3,k;k,3k", "Up,Down;L,R"),
        ("Up,2k+3,k\nDown,k,3k", "2k + 3,k;k,3k", "Up,Down;C1,C2"),
        (",L,R\nUp,2k+3,k\nDown,k,3k", "2k + 3,k;k,3k", "Up,Down;L,R"),
        ("Up 1 2 7", "1,2,7", "Up;C1,C2,C3"),
        ("L R\nU 1 2\nD 3 4\nTable 1", "1,2;3,4", "U,D;L,R"),
        (",L,R,Worst for A\nU,3,-2,-2\nD,-1,4,-1\nWorst for B,3,4,", "3,-2;-1,4", "U,D;L,R"),
        ("1,200,3\n400,2,100", "1,200,3;400,2,100", "R1,R2;C1,C2,C3"),
    ],
)
def test_it_is_read_as_it_was_meant(text, cells, names):
    assert read(text)[:2] == (cells, names)


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("L,R,M\nU,1,2\nD,3,4", "“L” was read as the heading"),
        ("Bet 5,1\nRaise 10,3", "part of the name"),
        ("1,2\n3,4\n\n5,6\n7,8", "one game"),
        ("1 2\n3 4\n\n5 6\n7 8", "one game"),
        (" Bet 5\nI 3\nII 4", "not as part of the row’s name"),
        ("Table 3\nUp 1\nDown 4", "“Table 3” was ignored"),
        ("Bet 5 2 7", "not as part of the row’s name"),
        ("£1,50p\n0,£2", "If it is a unit"),
        ("1 1/2    2\n3 1/2    4", "two pay-offs"),
    ],
)
def test_an_assumption_is_pointed_out(text, notice):
    assert notice in read(text)[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("U k 1\nD x 3", "“k” .* part of a name"),
        ("Play 1 2 7", "“1” .* part of a name"),
        ("Col 1\nUp 3\nDown 4", "“1” .* part of a name"),
        ("U 3, -2\nD -1, 4", "“-1” .* part of the name"),
        ("Up K 2x\nDown 1 2", "“2x” .* part of a name"),
        ("Plan A\n1 5\n2 3", "one column’s name or two"),
        ("R1    K    4", "“K” .* part of a name"),
        ("5k,3k\n2k,1", "names or pay-offs"),
        ("L R M\nU 1 2\nD 3 4", "3 column names"),
        ("L R\nU 1 2\nD 3 4\nValue 5", r"row 3 \(Value\)"),
        (",L,R\nU,1,2\nPage,5,", "Page against R: .*empty"),
        ("1,n/a\n2,3", "R1 against C2: .*not a number"),
        ("n/a,-2,5\n-1,4,6\n2,0,-3", "R1 against C1"),
        ("about 3,-2,5\n-1,4,6\n2,0,-3", "R1 against C1"),
        ("n/a,n/a\n1,2", "R1 against C1"),
        (",L,R\nU,1,2\n\n,L,R\nU,5,6", "one table at a time"),
        ("3,3\t0,5\n5,0\t1,1", "decimal or a pair"),
        ("3,3\t1,4\n4,1\t2,2", "decimal or a pair"),
        ("£1,200,£300\n£400,£2,500", "“£1,200” could be one cell or two"),
        ("1,200, 300\n400, 2,500", "one cell or two"),
        ("1,000,2\n3,000,4", "one cell or two"),
        ("1,5, 2,5\n0,5, 3,5", "one cell or two"),
    ],
)
def test_what_could_be_two_games_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_stored_decimal_never_becomes_thousands():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append([1.234, "0,5"])
    book.save(saved)
    with pytest.raises(InputError, match=r"R1 against C2: .*comma"):
        read(saved.getvalue())
