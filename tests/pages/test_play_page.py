"""The Play page through Streamlit's test harness."""

import re

import pytest
from streamlit.testing.v1 import AppTest

from tests.pages.test_pages import edit, run, shown
from tests.support.games import ROOT
from tests.support.mail import post

MODES = [
    *({"mode": mode} for mode in ("match", "simulate", "learners", "dice")),
    *({"view": "reply", "mode": mode} for mode in ("best", "both")),
]
HUGE = "9" * 40


def play(**query):
    app = AppTest.from_file(str(ROOT / "app.py"))
    app.query_params.update(query)
    return run(app.switch_page("pages/play.py"))


def kept(app, key):
    return app.session_state["visit"].kept[key]


def tap(app, name, *taps):
    return post(app, f"pad{name}", *taps)


@pytest.mark.parametrize("matrix", ["0", "1,-2,3", f"{HUGE},-1/{HUGE[1:]};-3,0.25"])
def test_every_mode_copes_with_an_awkward_game(matrix):
    for mode in MODES:
        app = play(m=matrix, player="column", **mode)
        assert any(
            f'"ps-{part}' in item.proto.body for item in app.get("html") for part in ("working", "result")
        )
        assert 'role="alert"' not in "".join(item.proto.body for item in app.get("html"))


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"mode": "simulate", "rounds": "100001"}, "from 1 to 100,000, not “100001”"),
        ({"mode": "simulate", "seed": "<b>"}, "The seed must be"),
        ({"mode": "dice", "mix": "1,1,1"}, "Rose’s mix: The probabilities add up to 3"),
        ({"view": "reply", "belief": "1/2,1/2"}, "Colin has 3 strategies"),
        ({"view": "reply", "blend": "x", "mode": "?", "step": "-1"}, "gain of 1/2"),
        ({"view": "counters", "pile": "101"}, "The pile must be a whole number from 1 to 100"),
        ({"view": "counters", "most": "0"}, "The most that may be taken must be"),
        ({"view": "counters", "pile": "1", "first": "computer", "reveal": "yes", "small": "x"}, "4n + 1"),
    ],
)
def test_nonsense_in_a_link(query, message):
    assert message in shown(play(**query))


def test_the_exam_tasks_open_from_links():
    game = {"view": "reply", "m": "3,-2;-1,2"}
    assert "best reply is R2, with an expected pay-off to Rose of 5/4" in shown(
        play(belief="1/4,3/4", **game)
    )
    both = shown(play(mode="both", mix="optimal", belief="equal", rounds="80", **game))
    assert "Over 80 rounds, Rose expects to win 40 from Colin" in both
    assert "R1 in 80 × 3/8 = 30" in both


def test_letters_and_constant_sums_are_played_as_numbers():
    app = play(view="reply", m="k,0;1,2", let="k=5")
    assert "best reply is R1, with an expected pay-off to Rose of 5" in shown(app)
    assert app.select_slider[0].value == "5"
    assert "Half of it is taken off" in shown(play(m="(7\\,3),(2\\,8)"))
    assert "do not all have the same sum" in shown(play(m="(7\\,3),(2\\,2)"))


def test_each_tap_counts_once_however_often_the_page_runs():
    app = play(opponent="child")
    run(tap(app, "match", "1", "1"))
    run(tap(app, "match", "0", "2", "7", "x", {"x": 1}))
    score = kept(app, "match").match.tally.score
    assert (score.row_counts, score.total) == ((1, 2, 1), 1)


def test_a_changed_entry_starts_a_new_match_but_an_unfinished_one_waits():
    app = tap(play(m="1,2;3,4"), "match", "0")
    assert "You can play as soon as" in shown(edit(app, 1, [["1", ""], ["3", "4"]]))
    assert kept(edit(app, 2, [["1", "2"], ["3", "4"]]), "match").match.recent
    for revision, entry in ((3, "5"), (4, "56")):
        seat = kept(edit(app, revision, [["1", entry], ["3", "4"]]), "match")
        assert (seat.news, seat.match.tally.score.rounds) == (
            "The matrix changed, so this is a new match.",
            0,
        )


def reopened(app, **query):
    """A new session in the same tab, as after a reload or a restart."""
    slots = [(scope, name, text) for _, scope, name, text in app.session_state["visit"].storage.writes()]
    return post(play(**query), "frame", "run", slots=slots)


@pytest.mark.parametrize("opponent", ["learner", "optimal", "child", "mystery"])
def test_a_match_comes_back_in_a_new_session(opponent):
    app = tap(play(opponent=opponent), "match", *"0120011")
    before, after = (kept(each, "match").match for each in (app, reopened(app, opponent=opponent)))
    assert (after.played, after.kind, after.tally.history) == (
        before.played,
        before.kind,
        before.tally.history,
    )
    assert not kept(reopened(app, opponent=opponent, player="column"), "match").match.played


def test_counters_come_back_in_a_new_session():
    link = {"view": "counters", "first": "computer", "skill": "fallible", "pile": "21"}
    app = tap(play(**link), "counters", "2", "1")
    assert kept(reopened(app, **link), "counters").match.turns == kept(app, "counters").match.turns


def test_undoing_an_edit_brings_the_match_back():
    app = edit(tap(play(m="1,2;3,4"), "match", "0"), 1, [["1", "9"], ["3", "4"]])
    assert len(kept(edit(app, 2, [["1", "2"], ["3", "4"]]), "match").match.played) == 1


def test_a_match_hides_the_optimal_mix_until_its_debrief():
    app = tap(play(m="7,-2;-3,5"), "match", *"0" * 12)
    assert "8/17" not in shown(app)
    assert "Optimal" not in shown(app).partition("You have averaged")[2]
    debrief = shown(tap(app, "match", "debrief"))
    assert "a favourite: R1, 12 times out of 12" in debrief
    assert "R1 with probability 8/17" in debrief


@pytest.mark.parametrize("mode", ["simulate", "learners"])
def test_a_result_states_its_conditions(mode):
    assert "When k = 0, " in shown(play(m="k,1;2,0", mode=mode))
    assert "With 5 taken off every score, " in shown(play(m="(3,7),(6,4);(8,2),(4,6)", mode=mode))


def test_learners_dice_and_the_seed_wait_under_more():
    closed, opened = play(mode="simulate"), play(mode="simulate", more="1")
    assert ["Dice" in shown(app) for app in (closed, opened)] == [False, True]
    assert ["Seed" in [box.label for box in app.text_input] for app in (closed, opened)] == [False, True]


def test_a_projected_match_keeps_the_value_for_its_debrief():
    def gives_value(app):
        return "5/17" in re.sub(
            "<[^>]*>", "", "".join(str(element.proto) for element in app.main if hasattr(element, "proto"))
        )

    assert gives_value(play(m="5,-3;-5,4"))
    assert not gives_value(play(m="5,-3;-5,4", present="1"))
