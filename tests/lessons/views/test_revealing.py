"""No answer before it is asked for, in every view of every lesson."""

import re
from dataclasses import fields, is_dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import cycle

import pytest
from hypothesis import given, settings

from lessons.boards import BOARDS
from lessons.course.record import Lesson
from lessons.curriculum import LESSONS, every_view
from lessons.document.blocks import Plot
from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from lessons.links.game import from_link, to_link
from lessons.play.best_reply import explain_reply
from lessons.play.expected_payoff import explain_meeting
from lessons.play.polite_morra import explain_information
from lessons.render import text
from lessons.views.controls import Field
from lessons.views.place import for_phones
from lessons.views.setup import Setup
from lessons.views.shown import shown_by
from lessons.views.worked import work
from solver.game import Player
from solver.play.best_reply import best_reply
from solver.play.expected_payoff import advantage, meet
from solver.table import PayoffTable
from tests.support.games import games

VIEWS = [(page, link) for page, link in every_view() if isinstance(page, Lesson) and "try" not in link]
every = pytest.mark.parametrize(
    ("lesson", "link"), VIEWS, ids=["-".join([page.slug, *link.values()]) for page, link in VIEWS]
)
MATRICES = (
    "-20,0,60;60,20,-20",
    "13,-12;-11,17",
    "11,27;19,23",
    "-5,19;-3,8;11,6;14,-7",
    "30,-10,20;-20,40,0;10,0,-30",
    "10,0,7,1;2,6,4,7;6,3,3,5",
    "0,11,-12;-11,0,13;12,-13,0",
    "13,k;-11,12",
    "(17,3),(6,14);(8,12),(14,6)",
    "(13,13),(10,15);(15,10),(11,11)",
)


def figures(thing):
    """The size of every exact number in a part of a document, however deep it lies."""
    if isinstance(thing, Fraction | Decimal):
        return {abs(Fraction(thing))}
    if isinstance(thing, Plot):  # The envelope has no labels, and a stop is read out only when dragged to.
        thing = replace(thing, envelope=(), stops=())
    if is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in fields(thing)]
    elif isinstance(thing, dict):
        thing = list(thing.values())
    return set().union(*map(figures, thing)) if isinstance(thing, list | tuple) else set()


def early_figures(working):
    """Each step whose picture or marks hold a figure that only a later step, or the Result, writes down."""
    known = {0, 1} | figures(working.table)
    written = [figures((step.title, step.blocks)) for step in working.steps]
    for count, step in enumerate(working.steps, start=1):
        known |= written[count - 1]
        later = set().union(*written[count:], figures(working.result))
        if early := (figures((step.picture, step.marks)) - known) & later:
            yield text.PLAIN.text(step.title), sorted(map(str, early))


@every
def test_no_picture_or_margin_runs_ahead_of_its_step(lesson, link):
    forms = [GALLERY[lesson.example].draft.form, *(from_link({"m": m})[0].form for m in MATRICES)]
    for form, board, player in zip(forms, cycle(BOARDS.values()), cycle(["row", "column", "column"])):
        assert not list(early_figures(work(lesson, Setup(form, board, link | {"player": player})))), form


@settings(max_examples=6)
@given(games(rows=(2, 3), columns=(2, 4)))
def test_nor_in_random_games(game):
    for lesson, link in VIEWS:
        working = work(lesson, Setup(PayoffTable.of(game), BOARDS["aqa"], link))
        assert not list(early_figures(working)), (lesson.slug, link)


def test_nor_in_plays_workings():
    morra = GALLERY["polite-morra"].draft.game
    game = from_link({"m": MATRICES[4]})[0].game
    belief = (Fraction(2, 7), Fraction(4, 7), Fraction(1, 7))
    for working in (
        *(explain_reply(game, best_reply(game, player, belief)) for player in Player),
        explain_meeting(game, meet(game, belief, belief[::-1], 100), Player.ROW),
        explain_information(morra, advantage(morra, 4)),
    ):
        assert not list(early_figures(working))


def test_a_peak_that_is_labelled_too_soon_would_be_noticed():
    working = work(LESSONS["mixed_strategies"], Setup(GALLERY["tennis-serve"].draft.form, BOARDS["aqa"]))
    solved = working.picture(len(working.steps))
    assert isinstance(solved, Plot)
    steps = (replace(working.steps[0], picture=solved), *working.steps[1:])
    assert "2/5" in next(early_figures(replace(working, steps=steps)))[1]


@every
def test_a_shared_link_reveals_what_the_screen_does(lesson, link):
    game = {"m": "-2,0,6;6,2,-2"}
    count = len(shown_by(lesson.slug, game | link).steps)
    for step in (
        {},
        {"step": "all"},
        {"step": "junk"},
        *({"step": str(k)} for k in (0, 1, count, count + 1)),
    ):
        screen = game | link | step | {"present": "1"}
        shown = shown_by(lesson.slug, screen)
        assert shown_by(lesson.slug, for_phones(screen)) == shown
        assert bool(shown.result) == (step == {"step": "all"} and link["view"] != "exam")
    opening = shown_by(lesson.slug, game | link | {"present": "1"})
    assert (opening.steps, opening.picture) == ((), None)
    assert not any(entry.roles for row in opening.table.rows for entry in row)


def test_outside_present_the_result_comes_with_the_last_step():
    link = {"m": "3,-2;-1,2"}
    count = len(shown_by("solve", link).steps)
    assert shown_by("solve", link | {"step": str(count)}).result
    assert not shown_by("solve", link | {"step": str(count - 1)}).result


def test_the_shift_box_does_not_give_the_shift_away():
    setup = Setup(GALLERY["three-bridges"].draft.form, BOARDS["aqa"])
    work(LESSONS["linear_programming"], setup)
    (box,) = (control for control in setup.controls if isinstance(control, Field))
    assert not re.search(r"\d", box.placeholder)


@pytest.mark.parametrize(
    ("slug", "choosing"),
    [("dominance", {"dominance": "choose"}), ("linear_programming", {"reduce": "choose"})],
)
def test_a_chosen_deletion_is_struck_out_at_once(slug, choosing):
    link = to_link(Draft.of([["1", "2", "3"], ["2", "0", "3"], ["1", "1", "0"]]))
    shown = shown_by(slug, link | choosing | {"delete": "r3", "present": "1"})
    assert [bool(row[0].roles) for row in shown.table.rows] == [False, False, True]
    assert not shown.steps
