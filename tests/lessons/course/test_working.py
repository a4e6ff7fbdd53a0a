"""What must hold of all working, for any game."""

import re
from fractions import Fraction as F
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.course.solve.working import explain_route
from lessons.document.blocks import Plot, Working, equations, say, step
from lessons.document.maths import Symbol, combination, maths
from lessons.examples import EXAMPLES
from lessons.render import html, markdown, text
from solver import Game, solve
from tests.support.games import every_case, game_of, games
from tests.support.reading import every_working, false_lines, words

CLUMSY = re.compile(
    r"[-+×] -|(?<![\d/.])[01][a-z(]|\d/1(?![\d])|[{}$]|\*\*|None|Fraction|(?<![\d.])-0(?![\d.])"
)


def assert_sound(game, boards=None):
    for working in every_working(game, boards):
        written = re.sub("bounds = .*? result", "", words(working))  # Python to copy may say None.
        assert not CLUMSY.search(written), CLUMSY.search(written)
        for title, line in false_lines(working):
            # The only false lines allowed are contradictions that the working goes on to point out.
            parallel = title.startswith("Why equating") and "parallel" in written
            unsolvable = title.startswith(("Make", "Eliminate")) and "have no solution" in written
            assert parallel or unsolvable, (title, line)


@every_case
def test_every_line_is_true_for_real_games(case):
    assert_sound(game_of(case), [BOARDS["edexcel"]])


@pytest.mark.parametrize("key", EXAMPLES)
def test_every_line_is_true_for_the_examples(key):
    assert_sound(EXAMPLES[key].draft.game, [list(BOARDS.values())[len(key) % len(BOARDS)]])


@settings(max_examples=60)
@given(games(rows=(1, 4), columns=(1, 4)), st.sampled_from(list(BOARDS.values())))
def test_every_line_is_true_for_any_game(game, board):
    assert_sound(game, [board])


def test_the_reader_of_working_notices_a_slip():
    slips = equations(maths("2p = 3"), maths("p = 1"), maths("2 * 3 = 7"), maths("1 < 2"))
    assert [line for _, line in false_lines(Working((step("x", slips),), ()))] == ["2p = 3", "2 × 3 = 7"]


@given(games())
def test_the_route_states_the_value_that_solve_finds(game):
    value = solve(game).value
    stated = re.search(r"The value of the game is (\S+) to", words(explain_route(game, DEFAULT_BOARD)))
    assert F(stated[1]) == value


@pytest.mark.parametrize(
    ("terms", "written"),
    [
        ([(5, "p"), (-2, None)], "5p - 2"),
        ([(-1, "p"), (1, "q")], "-p + q"),
        ([(0, "p"), (-3, None)], "-3"),
        ([(0, "p"), (0, None)], "0"),
        ([(F(-1, 2), "p"), (1, None)], "-(1/2)p + 1"),
        ([(2, F(-1, 3)), (-1, F(1, 2))], "2 × (-1/3) - 1 × 1/2"),
    ],
)
def test_sums_are_written_as_a_teacher_would(terms, written):
    typed = [(F(a), Symbol(x) if isinstance(x, str) else x) for a, x in terms]
    assert text.PLAIN.maths(combination(typed)) == written


NAMES = ["<b>x</b>", "$5 *off*", "![a](http://127.0.0.1:9/a.png)", "{who} | 50% & up", "**$p$**", '"><i>']
HOSTILE = Game([[3, -2], [-1, 2]], NAMES[:2], NAMES[2:4], NAMES[4:])


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_names_stay_text_in_every_output():
    seen = ""
    for working in every_working(HOSTILE):
        pictures = [s.picture for s in working.steps if s.picture and not isinstance(s.picture, Plot)]
        page = Page(html.steps(working.steps) + html.blocks((*working.result, *pictures)))
        assert not page.tags & {"b", "i", "img"}
        seen += page.text
        written = markdown.render("<u>", working)
        assert not any(name in written for name in [*NAMES, "<u>"])
        assert r"\$5 \*off\*" in written
    plain = words(explain_route(HOSTILE, DEFAULT_BOARD))
    assert all(name in seen and name in plain for name in NAMES)


def test_a_terminal_is_sent_no_control_characters():
    game = Game([[1]], ["\x1b[2Ja\x00b"])
    assert not set("\x1b\x00") & set(text.render("\x1b", explain_route(game, DEFAULT_BOARD), ["\x1b"]))


def test_a_fraction_reads_as_one_in_html():
    assert Page(html.block(say("is {x}.", x=F(-3, 8)))).text == "is −3/8."


def test_markdown_has_tables_and_latex():
    written = markdown.render("T", explain_route(Game([[3, -2], [-1, 2]]), DEFAULT_BOARD))
    assert "| R1 | $3$ | $-2$ |" in written
    assert r"$p = \frac{3}{8}$" in written
