"""The manual stays true."""

import doctest
import re
import shlex
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

import cli
from lessons.curriculum import ACTIVITIES
from lessons.curriculum import PAGES as ROUTES
from lessons.examples import EXAMPLES
from tests.support.games import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_python_examples_run(name):
    source = (ROOT / name).read_text(encoding="utf-8").replace("playsafe.solver", "solver").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, name, name, 0))
    assert results.attempted
    assert not results.failed


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link that stays within the project."""
    for address in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = address.partition("#")
        yield page.parent / path if path else page, anchor


def test_the_readme_lists_every_page():
    assert {target for target, _ in links(PAGES[0])} >= set(PAGES[1:])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no heading #{anchor}"


def test_documented_routes_and_examples_exist():
    source = (ROOT / "docs/links.md").read_text(encoding="utf-8")
    assert ACTIVITIES.keys() <= set(re.findall(r"`/(\w+)`", source)) <= ROUTES.keys()
    assert set(re.findall(r"example=([\w-]+)", source)) <= EXAMPLES.keys()


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in PAGES[0].read_text(encoding="utf-8").splitlines() if "bin/pytest" in line)
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")


COMMANDS = [
    found
    for page in PAGES
    for found in re.findall(
        r"^(?:\$ )?((?:printf .* \| )?[\w./]*playsafe (?:solve|simplex|worksheet) .*)\n(\{.*)?",
        page.read_text("utf-8").replace("\\\n", ""),
        re.M,
    )
]


@pytest.mark.parametrize(("line", "output"), COMMANDS, ids=[line for line, _ in COMMANDS])
def test_command_examples_run(line, output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "homework").mkdir()
    for name in ("game.csv", "homework/1.csv", "homework/2.csv"):
        (tmp_path / name).write_text("3,-2,0\n-1,2,1\n")
    piped, _, command = line.rpartition(" | ")
    words = shlex.split(command, comments=True)[1:]
    arguments = [each for word in words for each in (map(str, Path().glob(word)) if "*" in word else [word])]
    stdin = shlex.split(piped)[1].replace("\\n", "\n") if piped else None
    result = CliRunner().invoke(cli.main, arguments, stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    written = [Path(name) for option, name in pairwise(words) if option in ("-o", "--answers")]
    assert all(path.stat().st_size for path in written) if written else result.stdout
    assert not output or doctest.OutputChecker().check_output(f"{output}\n", result.stdout, doctest.ELLIPSIS)


def test_every_option_is_documented():
    documented = set(re.findall(r"`(-[\w-]+)", (ROOT / "docs/command.md").read_text(encoding="utf-8")))
    for command in (cli.main, *cli.main.commands.values()):
        for option in command.params:
            assert option.param_type_name == "argument" or documented & set(option.opts), option.opts


def test_each_command_has_an_example():
    assert all(any(f"playsafe {name} " in line for line, _ in COMMANDS) for name in cli.main.commands)
