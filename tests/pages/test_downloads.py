"""A download is what is on screen."""

import pickle

import pytest

from lessons.formats.write import KINDS
from pages.ui.share import share_dialog
from solver import Game
from solver.table import PayoffTable
from tests.pages.test_pages import run, visit

UNRELATED = "444,555;666,777"


def as_a_worker_would(*call, **_):
    write, *arguments = pickle.loads(pickle.dumps(call))
    return write(*arguments)


@pytest.fixture
def files(monkeypatch):
    """Opens a page's Share dialog, and gives the text of its CSV and Markdown files by name."""
    offered = {}
    monkeypatch.setattr(share_dialog, "_in_worker", as_a_worker_would)
    monkeypatch.setattr(
        share_dialog, "_offer_files", lambda found, _: offered.update({file.name: file for file in found})
    )

    def opened(slug, **link):
        run(visit(slug, **link).button("share").click())
        return {name: file.write().decode() for name, file in offered.items() if name.endswith(("csv", "md"))}

    return opened


def test_every_file_of_the_game_can_be_made_in_another_process():
    for kind in KINDS:
        assert as_a_worker_would(kind.write, PayoffTable.of(Game([[1, 2]])))


def test_counters_have_no_matrix(files):
    found = files("play", m=UNRELATED, view="counters", reveal="yes")
    assert list(found) == ["working.md"]
    assert "444" not in found["working.md"]


@pytest.mark.parametrize(
    ("slug", "link", "own"),
    [
        ("play", {"view": "reply", "mode": "morra"}, "echo"),
        ("linear_programming", {"view": "matrix", "lp": "v <= 71p1 + 2p2; v <= 3p1 + 5p2; v <= p1"}, "71"),
    ],
)
def test_working_on_another_game_downloads_that_game(files, slug, link, own):
    for text in files(slug, m=UNRELATED, **link).values():
        assert own in text
        assert "444" not in text


def test_a_best_reply_shows_the_conversion_that_it_uses(files):
    working = files("play", m="(3,7),(6,4);(8,2),(4,6)", view="reply")["working.md"]
    assert "Take half the total off" in working
    assert "With $5$ taken off every score" in working


def test_only_the_steps_on_show_are_downloaded(files):
    working = files("mixed_strategies", m="-2,0,6;6,2,-2", present="1", step="3")["working.md"]
    assert "envelope" in working
    assert "Result" not in working
    assert "frac{2}{5}" not in working


def test_an_unfinished_matrix_downloads_nothing(files):
    assert not files("solve", m="1,;2,3")


def test_the_story_goes_with_the_working_on_its_own_game_and_stays_text(files):
    own = {"m": "3,-2;-1,2", "name": "Two shops", "story": "Prices fall by *half*."}
    written = files("solve", ask="stability", **own)["working.md"]
    assert written.startswith("# Two shops")
    assert written.index(r"Prices fall by \*half\*.") < written.index("| R1 |")
    assert "Prices" not in files("play", view="reply", mode="morra", **own)["working.md"]
