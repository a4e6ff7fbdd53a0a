"""Every link in the manual's list of tasks opens a worked instance."""

import re
from urllib.parse import parse_qsl

import pytest

from tests.games import ROOT
from tests.pages.test_pages import shown, visit

SOURCE = (ROOT / "docs/tasks.md").read_text(encoding="utf-8")
TASKS = re.findall(r"\]\(http://localhost:8501/(\w+)\?(\S+)\) \| (.+) \|", SOURCE)


def test_no_link_is_passed_over():
    assert len(TASKS) == SOURCE.count("localhost") > 40


@pytest.mark.parametrize(
    ("slug", "query", "words"), TASKS, ids=[f"{slug}?{query}" for slug, query, _ in TASKS]
)
def test_the_link_opens_a_worked_instance(slug, query, words):
    assert words in shown(visit(slug, **dict(parse_qsl(query))))
