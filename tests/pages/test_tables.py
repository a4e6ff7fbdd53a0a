"""Letters, pairs, points and large games on the pages."""

import pytest

from lessons.curriculum import LESSONS
from tests.pages.test_pages import address, run, script, shown, visit

EDEXCEL = "4,3,-1,-2;-3,5,-4,k;-1,6,3,-3"


@pytest.mark.parametrize(
    ("matrix", "said"),
    [
        (EDEXCEL, " k "),
        ("a,1;b,K", "Put"),
        (r"(3\, 3),(0\, 5);(5\, 0),(1\, 1)", "zero-sum methods do not apply"),
        (r"(x\, 3),(0\, y);(5\, 0),(1\, 1)", "zero-sum methods do not apply"),
        (r"(7\, 3),(3\, 7);(4\, 6),(8\, 2)", "add up to 10"),
    ],
)
def test_every_lesson_takes_the_table(matrix, said):
    app = visit(m=matrix, let="x:1")
    for slug in LESSONS:
        text = shown(run(app.switch_page(script(slug))))
        assert "Result" in text
        assert said in text


def test_the_slider_sets_the_letter_for_other_lessons():
    app = visit("mixed_strategies", m=EDEXCEL)
    assert "R1 with probability 7/37" in shown(run(app.select_slider("slide_k").set_value("1")))
    assert address(app)["let"] == "k:1"
    assert "Put k = 1" in shown(run(app.switch_page(script("linear_programming"))))
    assert "Put k = 1" in shown(run(app.text_input("type_k").set_value("oops")))


@pytest.mark.parametrize("nonsense", ["<b>²", "k:1/0", "-1", "r99"])
def test_nonsense_settings_are_harmless(nonsense):
    keys = dict.fromkeys(("let", "letter", "given", "equals"), nonsense)
    assert "Result" in shown(visit("mixed_strategies", m="k,1;0,b", view="unknown", **keys))
    assert "Result" in shown(visit("payoff_matrix", view="points", total=nonsense))


def test_a_points_table_goes_into_the_editor():
    app = visit("payoff_matrix", m="5,6;4,1", view="points", total="10")
    assert "Taking 5 off every score" in shown(app)
    assert address(run(app.button("convert").click())) == {"m": "0,1;-1,-4"}


def test_the_zero_sum_matrix_keeps_the_story_and_the_question():
    question = {"name": "Shops", "story": "Ten customers.", "prob": "x", "ask": "stability"}
    app = visit("mixed_strategies", m="(7,3),(4,6);(2,8),(6,4)", **question)
    assert address(run(app.button("convert").click())) == {"m": "2,-1;-3,1"} | question
    app = visit("solve", example="ten-points")
    assert address(run(app.button("convert").click()))["from"] == "ten-points"


def test_a_large_game_is_answered_on_solve_alone():
    app = visit("solve", m=";".join(",".join(str(int(i == j)) for j in range(13)) for i in range(13)))
    assert "A 13 × 13 game" in shown(app)
    assert "1/13" in shown(app)
    for slug in LESSONS.keys() - {"solve"}:
        assert "shows no steps" in shown(run(app.switch_page(script(slug))))
    assert "Result" in shown(run(app.button("smaller").click()))


def test_solve_ends_a_points_table_with_each_score():
    words = shown(visit("solve", m="(7,3),(3,7);(4,6),(8,2)"))
    assert "expected score is 1/2 + 5 = 11/2 and Colin’s is -1/2 + 5 = 9/2" in words
    assert "expected score" not in shown(visit("solve", m="7,3;4,8"))
