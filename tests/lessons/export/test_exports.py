import base64
import re
import shutil
from dataclasses import replace
from fractions import Fraction as F
from typing import get_args
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import cli
from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.tableaux.simplex import explain_simplex
from lessons.course.solve.working import explain_route
from lessons.document.blocks import (
    Bars,
    Beside,
    Bounds,
    Entry,
    Picture,
    Plot,
    Role,
    Table,
    Text,
    Working,
    equations,
    say,
    step,
    table,
    text,
)
from lessons.document.drawing import Drawing, Label
from lessons.document.maths import Quotient, Sign, Symbol, join, maths
from lessons.export.handout import with_game
from lessons.render import charts, fitting, image, paper, pdf, tex
from lessons.render.export import FORMATS, export
from solver import Game
from solver.table import PayoffTable
from tests.support.printing import compiled, needs, overflowing, words_in
from tests.support.reading import every_working

NAMES = ["$5 *off*", "<b>x</b>", "50% & up", "#import", r"\x{--}~^_", "![x](a.png)"]
GRAPH = Game([[3, -2, "1/2", 5], [-1, 4, 0, 6]], NAMES[:2], NAMES[2:])
ROUTE = explain_route(GRAPH, DEFAULT_BOARD)
HUGE = F(10**70 + 1, 7**80)


def everything():
    """Every block, role, sign and picture, and things too wide for the page."""
    marked = Table(
        (Entry(Text()), Entry(text("Marked"))),
        tuple((Entry(text(role.value)), Entry(text(F(-1, 2)), (role,), "1→")) for role in Role),
    )
    signs = join(
        *(piece for sign in Sign for piece in (Symbol("p", 1), sign)), Quotient(maths("a - b"), maths("c"))
    )
    wide = table(range(26), [[F(-1234567, 1000 + k) for k in range(25)] + ["lastcell"]])
    drawn = charts.drawing(Bounds(F(-1), text("low"), F(1), text("high"), F(1, 3)))
    mixed = explain_route(Game([[0, -1, 2], [1, 0, -5], [-2, 5, 1]]), DEFAULT_BOARD)
    extras = (
        step("Marks", marked, Beside(((equations(signs),), (text("Beside"),))), picture=drawn),
        step("Wide", wide, say("It is {x}.", x=HUGE), table(["", "p"], [["a", HUGE]] * 18)),
        step("Long", equations(join(*[piece for k in range(40) for piece in (Sign.PLUS, F(k, 97))]))),
        step(
            "Scripts",
            text("Łódź Việt Ωμέγα 北京 😀 \U00013000 \x00\u202e\udc80"),
            picture=table(["", "own"], [[1, 2]]),
        ),
        step("Bars", picture=mixed.picture(len(mixed.steps))),
    )
    return replace(ROUTE, steps=(*ROUTE.steps, *extras))


def test_the_sample_has_every_kind_of_picture():
    assert {type(s.picture) for s in everything().steps if s.picture} == set(get_args(Picture))


@needs("pdftotext")
@pytest.mark.parametrize("style", ["pdf", pytest.param("latex", marks=needs("pdflatex"))])
def test_everything_prints_within_the_page_and_names_are_literal(style, tmp_path):
    made = export(style, "T & $", everything(), ["A 100% note"])
    made = compiled(made, tmp_path) if style == "latex" else made
    found = words_in(made)
    assert all(name.replace(" ", "") in found for name in [*NAMES, "T&$", "A100%note", "lastcell", "Łódź"])
    assert f"{HUGE.numerator}/{HUGE.denominator}" in found
    assert not overflowing(made)
    if style == "latex":
        assert "[U+5317][U+4EAC]" in found


@needs("pdftotext")
def test_a_character_in_no_font_is_shown_by_its_number():
    found = words_in(export("pdf", "aЖ\U0010fff0b", Working((), ())))
    assert "aЖ[U+10FFF0]b" in found
    assert "nofontcoulddraw" in found
    assert pdf._undrawable(set("éΩЖ−≤★→’")) == []


@given(st.text())
def test_no_text_is_markup_to_latex(words):
    ours = r"\\ensuremath\{[\\\w{}-]+\}|\\[a-zA-Z]+|\\[#%&_{}`'^~=.\"]"
    bare = re.sub(ours, "", tex.escape(words).replace("~", "\\~" if "~" in words else " "))
    assert not set(bare) & set("\\$#%&_^\n\r")
    assert tex.escape(words).replace(r"\{", "").count("{") == tex.escape(words).replace(r"\}", "").count("}")


@given(st.text())
def test_any_label_makes_a_well_formed_image(words):
    drawn = image.render(Drawing(10, 10, (Label((0, 0), text(words)),), Text()))
    assert [element.tag.partition("}")[2] for element in ElementTree.fromstring(drawn)] == ["rect", "text"]


def test_markdown_holds_its_own_pictures():
    written = export("markdown", "T", ROUTE).decode()
    used = re.findall(r"^!\[.+\]\[(.+)\]$", written, re.MULTILINE)
    held = dict(re.findall(r"^\[(.+)\]: data:image/svg\+xml;base64,(.+)$", written, re.MULTILINE))
    assert used == list(held)
    labels = set(ElementTree.fromstring(base64.b64decode(held[used[-1]])).itertext())
    assert {*NAMES[2:5], "(8/13, 4/13)"} <= labels


def test_a_picture_that_grows_is_printed_once_and_complete():
    plots = [s.picture for s in ROUTE.steps if isinstance(s.picture, Plot)]
    printed = [each for each in paper.pictures(ROUTE.steps) if isinstance(each, Plot)]
    assert len(plots) > 1
    assert printed == plots[-1:]
    other = replace(plots[0], lines=plots[0].lines[:2])
    assert paper.pictures([step("a", picture=plots[0]), step("b", picture=other)]) == [plots[0], other]


@given(
    st.lists(
        st.lists(st.sampled_from([-2, 0, 1, 10**39, F(1, 10**30)]), min_size=3, max_size=3),
        min_size=2,
        max_size=3,
    )
)
def test_every_shape_is_inside_its_drawing(payoffs):
    for each in explain_route(Game(payoffs), DEFAULT_BOARD).steps:
        if isinstance(each.picture, Plot | Bars | Bounds):
            drawn = charts.drawing(each.picture)
            spots = [spot for s in drawn.shapes for spot in (s.spots if hasattr(s, "spots") else [s.spot])]
            assert all(0 <= x <= drawn.width and 0 <= y <= drawn.height for x, y in spots)


@given(st.integers(1, 30), st.integers(0, 80))
def test_a_wide_table_keeps_every_column_in_order(columns, digits):
    whole = table(["", *map(str, range(columns))], [["row", *(F(10**digits + k) for k in range(columns))]])
    grids = list(fitting.fitted([whole]))
    assert tuple(entry for grid in grids for entry in grid.rows[1][1:]) == whole.rows[0][1:]
    assert all(grid.rows[1][0] == whole.rows[0][0] and grid.scale > 0.7 for grid in grids)


def test_only_very_long_working_is_abridged_and_it_says_so():
    simplex = explain_simplex(ProgrammeChoices(Game([[0, -1, 2], [1, 0, -5], [-2, 5, 1]]), BOARDS["edexcel"]))
    assert paper.abridged(simplex) == simplex
    long = Working((step("Pivot", table(range(30), [range(30)] * 14)),) * 40, ())
    first, *middle, last = paper.abridged(long).steps
    assert first == last == long.steps[0]
    assert "left out" in middle[20].blocks[0].parts[0]


def test_working_from_any_lesson_opens_with_the_game_just_once():
    form = PayoffTable.of(GRAPH)
    assert with_game(replace(ROUTE, table=form)).steps == ROUTE.steps
    for working in every_working(GRAPH, [DEFAULT_BOARD]):
        alone = with_game(replace(working, table=form))
        assert re.search(
            r"off\*~? +\W?3\W? +\W?-2",
            export("text", "", replace(alone, steps=alone.steps[:1])).decode(),
        )
        assert (len(alone.steps), with_game(alone)) == (len(working.steps), alone)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "one.csv").write_text("3,-2\n-1,2")
    (tmp_path / "two.csv").write_text("5")
    return lambda *arguments: CliRunner().invoke(cli.main, ["solve", *arguments], catch_exceptions=False)


@pytest.mark.parametrize("style", FORMATS)
def test_the_ending_chooses_the_format(run, tmp_path, style):
    name = f"OUT{FORMATS[style].ending.upper()}"
    assert run("one.csv", "missing.csv", "two.csv", "-o", name).exit_code == 1
    written = (tmp_path / name).read_bytes()
    if style != "pdf":
        assert written == run("one.csv", "two.csv", "--format", style).stdout_bytes
        assert written.count(b"begin{document}") == (style == "latex")
    else:
        assert written.startswith(b"%PDF")
        assert not shutil.which("pdftotext") or "Workedsolution:two.csv" in words_in(written)


def test_a_pdf_goes_down_a_pipe_but_not_to_a_terminal(run, monkeypatch):
    assert run("two.csv", "--format", "pdf").stdout_bytes.startswith(b"%PDF")
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True, raising=False)
    refused = run("two.csv", "--format", "pdf")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "-o" in refused.stderr
