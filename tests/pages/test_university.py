"""The tabs for mixtures, all optimal strategies and the university methods."""

import pytest

from tests.pages.test_pages import run, shown, visit

FERGUSON = "10,0,7,1;2,6,4,7;6,3,3,5"


@pytest.mark.parametrize(
    ("view", "phrase"),
    [
        ("optima", "not unique"),
        ("formula", "Use the 2 × 2 formula"),
        ("symmetry", "Neither short cut applies"),
        ("triangle", "a line segment"),
        ("nonsense", "using a mixture"),
    ],
)
def test_each_view_opens_from_its_link(view, phrase):
    assert phrase in shown(visit("mixed_strategies", m=FERGUSON, view=view, board="university", player="?"))


@pytest.mark.parametrize(
    ("query", "reply"),
    [
        ({}, "A mixture of rows does dominate it"),
        ({"board": "university"}, "weakly dominates row R3"),
        ({"view": "mixture"}, "weakly dominates row R3"),
    ],
)
def test_choosing_a_deletion_by_a_mixture(query, reply):
    app = visit("dominance", m=FERGUSON, dominance="choose", delete="c4", **query)
    assert reply in shown(run(app.button("delete_row_2").click()))
