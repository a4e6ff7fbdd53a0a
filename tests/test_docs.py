"""The manual stays true."""

import doctest
import re

import pytest

from lessons.curriculum import PAGES as ROUTES
from lessons.examples import EXAMPLES
from tests.games import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_python_examples_run(name):
    source = (ROOT / name).read_text(encoding="utf-8").replace("playsafe.solver", "solver").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, name, name, 0))
    assert results.attempted
    assert not results.failed


def test_links_between_pages_lead_somewhere():
    links = [
        (page, to) for page in PAGES for to in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    ]
    assert {ROOT / to for page, to in links if page == PAGES[0]} >= set(PAGES[1:])
    assert not [to for page, to in links if not (to.startswith("http") or (page.parent / to).exists())]


def test_documented_routes_and_examples_exist():
    source = (ROOT / "docs/links.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`/(\w+)`", source)) == ROUTES.keys()
    assert set(re.findall(r"example=([\w-]+)", source)) <= EXAMPLES.keys()


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in PAGES[0].read_text(encoding="utf-8").splitlines() if "bin/pytest" in line)
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")
