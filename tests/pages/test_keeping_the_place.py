"""An edit keeps the place in the working, and a new game starts from nothing."""

import random
import re
from itertools import count

import pytest

from lessons.examples import GALLERY
from lessons.links.game import to_link
from tests.lessons.views.test_revealing import VIEWS as EVERY_VIEW
from tests.pages.test_pages import address, edit, markup, press, run, shown, visit

VIEWS = [each for each in EVERY_VIEW if each[1]["view"] != "exam"]  # An exam answer has no Result.
TENNIS = [["-2", "0", "6"], ["6", "2", "-2"]]


def presenting(slug, step, **link):
    return visit(slug, **{"m": "-2,0,6;6,2,-2", "present": "1", "step": step} | link)


def steps(app):
    return "".join(markup(app)).count('<section class="ps-step')


def has_result(app):
    return 'class="ps-result"' in "".join(markup(app))


def test_a_step_that_has_gone_stops_before_anything_new_and_comes_back_with_undo():
    app = presenting("solve", "6")
    edit(app, 1, [TENNIS[0], ["6", "2", "3"]])
    assert (address(app)["step"], steps(app)) == ("2", 2)
    assert "is stable" not in shown(app)
    assert steps(edit(app, 2, TENNIS)) == 6


def test_the_place_follows_its_step_to_a_new_number():
    app = presenting("solve", "7")
    title = "Draw the lines"
    assert title in shown(app)
    edit(app, 1, [[*TENNIS[0], "7"], [*TENNIS[1], "7"]])
    edit(app, 2, [[*TENNIS[0], "7", "8"], [*TENNIS[1], "7", "9"]])
    assert address(app)["step"] == "8"
    assert f"8 {title}" in shown(app)


def test_a_press_that_arrives_with_an_edit_was_made_on_the_earlier_working():
    app = presenting("solve", "5")
    app.session_state["visit"].press({"step": "6"})
    assert steps(edit(app, 1, [TENNIS[0], ["6", "2", "3"]])) == 2


def test_an_edit_keeps_the_result_on_show():
    assert has_result(edit(presenting("solve", "all"), 1, [TENNIS[0], ["6", "2", "-3"]]))


@pytest.mark.parametrize("step", ["all", "4"])
@pytest.mark.parametrize("slug", ["solve", "play"])
@pytest.mark.parametrize("how", ["example", "clear", "import", "retyped at once"])
def test_a_new_game_opens_with_nothing_shown(slug, step, how):
    app = presenting(slug, step, **{"view": "reply"} if slug == "play" else {})
    assert steps(app)
    if how == "example":
        run(app.menu_button("example").click("morra"))
    elif how == "import":  # Even of a game that is nearly the same.
        state = app.session_state["visit"]
        state.load(state.draft.of([TENNIS[0], ["6", "2", "-3"]]))
        run(app)
    else:
        if how == "clear":
            edit(app, 1, [[""] * 3] * 2)
        edit(app, 2, [["1", "2", "0"], ["0", "-1", "4"]])
    assert (steps(app), has_result(app)) == (0, False)


def test_the_first_slide_is_the_story_and_the_question():
    opening = shown(presenting("solve", "0", name="Two shops", story="<b>Prices", ask="stability,mixed-row"))
    assert "Two shops <b>Prices" in opening
    assert "".join(markup(presenting("solve", "0", ask="stability,mixed-row"))).count("<li>") == 2
    assert "Topic" not in opening


def test_a_reader_whose_step_has_gone_is_not_shown_the_result():
    app = visit("solve", m="-2,0,6;6,2,-2", step="6")
    assert not has_result(edit(app, 1, [TENNIS[0], ["6", "2", "3"]]))


@pytest.mark.parametrize("step", ["0", "1"])
def test_the_number_of_steps_does_not_tell_a_class_that_the_game_is_stable(step):
    pages = ("".join(markup(presenting("solve", step, m=m))) for m in ("-2,0,6;6,2,-2", "-2,0,6;6,2,3"))
    mixed, stable = (re.search('class="ps-stepper.*?</div>', page)[0] for page in pages)
    assert mixed == stable


def test_start_again():
    app = press(presenting("solve", "all"), "again")
    assert (steps(app), has_result(app)) == (0, False)


def test_a_link_to_an_example_keeps_its_step():
    assert steps(visit("solve", example="morra", present="1", step="2")) == 2


@pytest.mark.parametrize(
    ("lesson", "link"), VIEWS, ids=lambda each: getattr(each, "slug", None) or each["view"]
)
def test_only_a_press_reveals_the_result_and_a_reload_changes_nothing(lesson, link):
    chance, revisions = random.Random(lesson.slug + link["view"]), count(1)
    app, asked = visit(lesson.slug, present="1", **link, **to_link(GALLERY[lesson.example].draft)), False
    for action in chance.choices(["next", "all", "edit", "load", "reload"], [4, 1, 3, 1, 1], k=8):
        state, before = app.session_state["visit"], (steps(app), has_result(app))
        if action == "edit":
            cells = list(map(list, state.draft.cells))
            row = chance.choice(cells)
            row[chance.randrange(len(row))] = str(chance.randint(-9, 9))
            edit(app, state.revision + next(revisions), cells)
            assert bool(steps(app)) <= bool(before[0])
        elif action == "load":
            old, asked = state.draft, False
            state.load_example(chance.choice([each for each in GALLERY.values() if each.draft != old]))
            assert not steps(run(app))
        elif action == "reload":
            app = visit(lesson.slug, **address(app))
            assert (steps(app), has_result(app)) == before
        elif not asked:
            asked = action == "all" or ">Result</button>" in "".join(markup(app))
            press(app, action)
        assert has_result(app) == asked
