"""Every link in the manual's list of tasks opens a worked instance."""

import re
from urllib.parse import parse_qsl

import pytest

from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from lessons.links.game import from_link, to_link
from tests.pages.test_pages import markup, shown, visit
from tests.support.games import ROOT

SOURCE = (ROOT / "docs/tasks.md").read_text(encoding="utf-8")
TASKS = re.findall(r"\]\(http://localhost:8501/(\w+)\?(\S+)\) \| (.+) \|", SOURCE)


def test_no_link_is_passed_over():
    assert len(TASKS) == SOURCE.count("localhost") > 40


@pytest.mark.parametrize(
    ("slug", "query", "words"), TASKS, ids=[f"{slug}?{query}" for slug, query, _ in TASKS]
)
def test_the_link_opens_a_worked_instance(slug, query, words):
    assert words in shown(visit(slug, **dict(parse_qsl(query))))


@pytest.mark.parametrize(("slug", "query"), [task[:2] for task in TASKS])
def test_nothing_in_a_link_becomes_markup(slug, query):
    """A lesson's text is not sanitised in the browser, so its escaping is the only guard."""
    hostile, link = "\"'><img src=x>", dict(parse_qsl(query))
    example = link.pop("example", "tennis-serve")
    draft = from_link(link)[0] if "m" in link else GALLERY[example].draft
    sides = draft.rows, draft.columns, draft.players
    named = to_link(Draft.of(draft.cells, *([f"{hostile}{k}" for k in range(len(x))] for x in sides)))
    for spoilt in ({}, *({key: hostile} for key in link.keys() - {"m", "view"})):
        html = "".join(markup(visit(slug, **link | named | spoilt)))
        assert "<img" not in html
        assert hostile[:3] not in html
