from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.formats.draft import Draft
from lessons.formats.paste import paste
from lessons.links.game import from_link, to_link
from solver import Game, InputError
from tests.support.files import read_file

MATRIX = [[3, -2, "1/2"], [-1, 4, 0]]
BARE = Game(MATRIX)
NAMED = Game(MATRIX, ["Attack", "Defend"], ["Left", "Centre", "Right"])
CLEAN = ",Left,Centre,Right\nAttack,3,-2,1/2\nDefend,-1,4,0\n"


def read_game(data):
    form, notices = read_file(data)
    return form.game, notices


@pytest.mark.parametrize(
    ("data", "game", "notices"),
    [
        (b"3,-2,1/2\n-1,4,0", BARE, 0),
        (b"3 -2  0.5\r\n\r\n-1 4 0\r\n", BARE, 0),
        (b"3, -2, 0.5,\r-1, 4, 0,\r", BARE, 0),
        (b"3;-2;0,5\n-1;4;0", BARE, 1),
        (b'3,-2,"0,5"\n-1,4,0', BARE, 1),
        (b"Homework\n3,-2,1/2\n-1,4,0", BARE, 1),
        ("3 – 2 0.5\n− 1 4 0".encode(), BARE, 0),
        (b"7", Game([[7]]), 0),
        (b"1\n2\n", Game([[1], [2]]), 0),
        (b"1,2\n", Game([[1, 2]]), 0),
        (b"A,1,2\nB,3,4", Game([[1, 2], [3, 4]], "AB"), 0),
        (b"X,Y\n1,2\n3,4", Game([[1, 2], [3, 4]], columns="XY"), 0),
        (b",X\nA,1\nB,2", Game([[1], [2]], "AB", "X"), 0),
        (b",1,2\n1,5,6\n2,7,8", Game([[5, 6], [7, 8]], "12", "12"), 0),
        (b",X,Y\n1,5,6\n2,7,8", Game([[5, 6], [7, 8]], "12", "XY"), 0),
        (b',"a, b",a;b\nx,1,2\nx,3,4', Game([[1, 2], [3, 4]], ["x", "x (2)"], ["a, b", "a;b"]), 1),
        (b",Min,Max\nMin,1,2\nMax,3,4", Game([[1, 2], [3, 4]], ["Min", "Max"], ["Min", "Max"]), 0),
        (b"Row 1 3 -2 0.5\nRow 2 -1 4 0", Game(MATRIX, ["Row 1", "Row 2"]), 0),
        (CLEAN.encode(), NAMED, 0),
        (f"{CLEAN}Total,2,2,0.5".encode(), NAMED, 1),
        (f"{CLEAN}Max,3,4,0.5".encode(), NAMED, 1),
        (CLEAN.encode() + b"\0", NAMED, 0),
        (CLEAN[1:].encode(), NAMED, 0),
        (CLEAN.encode("utf-8-sig"), NAMED, 0),
        (CLEAN.replace(",", "\t").encode("utf-16"), NAMED, 0),
        (CLEAN.replace("3", "£3").encode("cp1252"), NAMED, 1),
        (("sep=;\n" + CLEAN.replace(",", ";") + ";;;\n").encode(), NAMED, 0),
        (("Year 13,,,\n,,,\nStrategy" + CLEAN).encode(), NAMED, 1),
        (b",Left,Centre,Right,Row min\nAttack,3,-2,1/2,-2\nDefend,-1,4,0,-1\nColumn max,3,4,1/2,", NAMED, 2),
    ],
)
def test_tables_as_people_save_them(data, game, notices):
    found, said = read_game(data)
    assert (found, len(said)) == (game, notices)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "No numbers"),
        (b"a,b\nc,d", "No numbers"),
        (b"3,-2,1/2\n-1,4", "row 2"),
        (b"3\n-1,4", "row 2"),
        (b",2\n3,4", "R1 against C1: the cell is empty"),
        (b"1O,2\n1O,4", "R1 against C1: “1O”"),
        (b"1/0,2/0\n3,4", "R1 against C1: .*zero"),
        (CLEAN.replace("-2", "").encode(), "Attack against Centre: the cell is empty"),
        (CLEAN.replace("1/2", "01-Feb").encode(), "Attack against Right: .*date"),
        (b"1,000\t2,500\n3,250\t1,750", "comma"),
        (b"1,5;2.5\n3;4", "comma"),
        (b"3,-2;-1,2", "each row on a line"),
        (b"X,Y\nkm,km\n1,2", "two rows of names"),
        (b"A,B,C\n1,2\n3,4", "3 column names"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        pytest.param(b"1," * 3_000_000, "5 MB", id="too many bytes"),
        pytest.param(b"1\n" * 501, "500", id="too many rows"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_game(data)


@given(st.text('012,;\t\n "a/.-', max_size=30).map(str.encode) | st.binary(max_size=20))
def test_any_file_gives_a_game_or_the_input_error(data):
    with suppress(InputError):
        assert isinstance(read_game(data)[0], Game)


typed = st.text("ab1 ,;\\&=%+#é", max_size=4)


@st.composite
def drafts(draw):
    def some(count):
        return draw(st.lists(typed, min_size=count, max_size=count))

    height, width = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    return Draft.of([some(width) for _ in range(height)], some(height), some(width), some(2))


@given(drafts())
def test_a_link_keeps_whatever_was_typed(draft):
    assert from_link(dict(parse_qsl(urlencode(to_link(draft))))) == (draft, [])


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("(3,3),(0,-5);(k,0),(1/2,1);", [["(3,3)", "(0,-5)"], ["(k,0)", "(1/2,1)"]]),
        (r"(3\,3),(0\,-5)", [["(3,3)", "(0,-5)"]]),
        ("(3),(2);(1,4", [["(3)", "(2)"], ["(1", "4"]]),
        ("(1,2),3", [["(1", "2)", "3"]]),
    ],
)
def test_pairs_typed_into_a_link_need_no_backslashes(typed, cells):
    assert from_link({"m": typed}) == (Draft.of(cells), [])


@pytest.mark.parametrize(
    ("query", "game"),
    [
        ("m=3,-2,1/2;-1,4,0", BARE),
        ("m=3, -2, 0.5; -1, +4, 0;", BARE),
        ("m=3,-2,1/2;-1,4,0&rows=Attack,Defend&columns=Left,Centre,Right", NAMED),
        (r"m=1,2&columns=a\,b,c\\&players=Ada,Bo", Game([[1, 2]], None, ["a,b", "c\\"], ["Ada", "Bo"])),
    ],
)
def test_links_that_people_have_kept_still_open(query, game):
    draft, notices = from_link(dict(parse_qsl(query)))
    assert (draft.game, notices) == (game, [])


def test_a_damaged_link_never_opens_as_another_game():
    draft, notices = from_link({"m": "1,2;3", "rows": "a"})
    assert draft.game is None
    assert list(draft.problems) == [(1, 1)]
    assert notices == ["The link names 1 of the rows, but this game has 2."]
    with pytest.raises(InputError, match="500 × 500"):
        from_link({"m": "1," * 500 + "1"})


def test_names_are_made_fit_to_print():
    draft = Draft.of([["1"], ["2"], ["3"]], ["x" * 70, " ", "R2"], players=["A\nB"])
    assert draft.game.rows == ("x" * 59 + "…", "R2", "R2 (2)")
    assert draft.game.players == ("A B", "Colin")
    assert len(draft.notices) == 2


GRID = Draft.of([["1", "2"], ["3", "4"]], ["a", "b"])


@pytest.mark.parametrize(
    ("text", "at", "cells"),
    [
        ("5\t6\r\n7\t8\r\n", (1, 1), [["1", "2", ""], ["3", "5", "6"], ["", "7", "8"]]),
        ("5 6 7", (0, 0), [["5", "6", "7"], ["3", "4", ""]]),
        ("5\t\n7\tx", (0, 0), [["5", ""], ["7", "x"]]),
        ("1 1/2", (1, 0), [["1", "2"], ["1 1/2", "4"]]),
    ],
)
def test_a_pasted_block_grows_the_grid(text, at, cells):
    assert paste(GRID, text, at).draft == Draft.of(cells, ["a", "b"])


def test_a_pasted_table_with_names_is_a_new_game():
    assert paste(GRID, CLEAN, (0, 0)).draft.game == NAMED


def test_a_paste_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="13 × 2"):
        paste(GRID, "1\n" * 12, (1, 0))


def test_a_smaller_block_fills_an_empty_grid_and_is_on_offer_over_a_full_one():
    assert paste(Draft.of([[""] * 3] * 3), "1 2\n3 4", (0, 0)).draft == Draft.of(GRID.cells)
    done = paste(Draft.of([["9"] * 3] * 2), "1 2\n3 4", (0, 0))
    assert (done.draft.cells[0], done.block_alone) == (("1", "2", "9"), Draft.of(GRID.cells))
