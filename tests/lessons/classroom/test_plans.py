"""Plans: the ready ones, their files and links, and what an item can be."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.boards import DEFAULT_BOARD
from lessons.classroom.activities.from_links import fault_in, item_for, uses, with_question_in_hand
from lessons.classroom.activities.questions import questions_of, screen_at
from lessons.classroom.plans.items import Item, Kind, Link
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import ready_plans
from lessons.guided.course import GUIDED_SLUGS
from lessons.guided.dials import Dial
from lessons.links.seal import shared
from lessons.practice.progress import Progress
from solver import InputError
from tests.support.classes import PLAN, QUESTION, item

VERSION_1 = b"""{"format": "playsafe-plan", "version": 1, "title": "Monday", "items": [
    {"kind": "vote", "link": "solve?m=3,-2;-1,2&vote=mix", "title": "Guess", "notes": "Two minutes"}]}"""
VERSION_1_LINK = (
    "eNpNjLEOwjAMRH8l8sDUDC0bqGJkYmOrGCLVlawmNqrTQFX134k3tnv3TrfDJEsKGS4O3jFsGib0NTA0DgouSsLVtZUy5Yi"
    "2ewiPYbMBZUxaq2GHmXg0WSSjqUg8G6vEgrfUnxvfXX3bdCdb9Im-8P95X1HVGq7WLuH5EZeIV8PjdfwAeVg0iw"
)


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_each_lesson_has_a_whole_plan_that_works(slug):
    items = ready_plans()[slug].items
    assert items[0].title.startswith("Starter")
    assert [each.kind for each in items[-3:]] == [Kind.WORKED, Kind.QUESTION, Kind.HOMEWORK]
    assert all(each.notes for each in items)
    assert [fault_in(each) for each in items] == [""] * len(items)


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_no_match_gives_away_a_mix_that_the_class_is_about_to_look_for(slug):
    """A match's results show the optimal mixes."""
    played = []
    for each in ready_plans()[slug].items:
        if each.kind is Kind.MATCH:
            played.append(each.link.game.payoffs)
        elif each.kind is Kind.GUIDED and isinstance((screen := screen_at(each.link)).task, Dial):
            assert screen.stage.game.payoffs not in played
        elif each.link.params.get("vote") == "mix":
            assert each.link.game.payoffs not in played


def test_the_first_version_of_the_file_and_the_link_still_open():
    for plan in (Plan.from_file(VERSION_1), Plan.unpack(VERSION_1_LINK)):
        (vote,) = plan.items
        assert (plan.title, vote.kind, vote.notes, vote.link.game.shape) == (
            "Monday",
            Kind.VOTE,
            "Two minutes",
            (2, 2),
        )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(encoding):
    plan = Plan("Zoë’s", PLAN.items)
    assert Plan.from_file(plan.to_file().decode().replace("\n", "\r\n").encode(encoding)) == plan


@given(st.dictionaries(st.sampled_from(["m", "rows", "story"]), st.text(min_size=1, max_size=20)))
def test_any_keys_survive_a_file_and_a_link(keys):
    plan = Plan("Plan", (Item(Kind.WORKED, Link("solve", tuple(keys.items())), "Game"),))
    assert Plan.unpack(plan.packed()) == Plan.from_file(plan.to_file()) == plan


def changed(**changes):
    return json.dumps(PLAN.dump() | changes).encode()


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"1,2\n3,4", "not a Playsafe plan"),
        (b"\x89PNG\xff\xfe", "not a Playsafe plan"),
        (b"[" * 100_000, "not a Playsafe plan"),
        (PLAN.to_file()[:-30], "damaged at line"),
        (changed(version=2), "newer release"),
        (changed(items=[QUESTION.dump()] * 61), "at most 60 items"),
        (changed(items=[QUESTION.dump(), {"kind": "film"}]), "Item 2"),
        (changed(items=[QUESTION.dump() | {"link": "javascript:alert(1)"}]), "not a link to"),
        (changed(items=[QUESTION.dump() | {"link": "teach?plan=dominance"}]), "not a link to"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_its_cause(data, refusal):
    with pytest.raises(InputError, match=refusal):
        Plan.from_file(data)


def test_a_link_that_is_cut_short_or_swells_is_refused():
    for packed in (PLAN.packed()[:-5], "é", urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode()):
        with pytest.raises(InputError, match="cut short"):
            Plan.unpack(packed)


def test_reordering_and_the_sixtieth_item():
    a, b, c, d = PLAN.items
    assert (PLAN.moving(0, 2).items, PLAN.replacing(1).items) == ((b, c, a, d), (a, c, d))
    full = Plan("Full", (a,) * 59).adding(b)
    with pytest.raises(InputError, match="60"):
        full.adding(c)


@pytest.mark.parametrize(
    ("address", "kind"),
    [
        (shared("https://school.example/games", "solve", {"m": "1,2;3,0", "present": "1"}), Kind.WORKED),
        ("dominance?learn=1&screen=chain", Kind.GUIDED),
        ("dominance?try=own", Kind.QUESTION),
        ("practice?seed=4&q=2", Kind.QUESTION),
        ("worksheets?seed=4", Kind.HOMEWORK),
        ("play", Kind.MATCH),
    ],
)
def test_an_item_is_what_its_page_shows_and_keeps_no_host(address, kind):
    made = item_for(Link.read(address))
    assert made.kind is kind
    assert not [word for word in ("school", "seal", "present") if word in str(made.link)]


def test_the_question_on_screen_in_endless_practice_can_be_added():
    progress = Progress()
    progress.move_on("mixed/2", ["dominance", "lp"], 2, DEFAULT_BOARD, "chance")
    added = item_for(with_question_in_hand(Link.read("practice?level=2"), progress.dump(), DEFAULT_BOARD))
    assert questions_of(added)[0].form == progress.question("mixed/2", DEFAULT_BOARD).form


def test_a_game_is_offered_only_for_what_it_can_do():
    assert "Vote: what probability?" in uses(Link.read("solve?m=1,2;3,0"))
    assert "Vote: what probability?" not in uses(Link.read("solve?example=three-bridges"))
    assert "Match of 10 rounds" not in uses(Link.read("solve?example=shared-kitchen"))
    assert list(uses(Link.read("solve?m=1,;3,0"))) == ["Worked game"]
    assert "2 to 8 choices" in fault_in(item("vote", "solve?vote=own&prompt=Why&options=Because"))
