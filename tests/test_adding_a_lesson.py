"""The manual's example lesson, installed in a copy of the project."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.games import ROOT

GUIDE = (ROOT / "docs/adding-a-lesson.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", GUIDE, re.M | re.S))
OPENING = """
from lessons.curriculum import LESSONS
from lessons.practice.sets import QuestionSet
from tests.pages.test_pages import shown, visit

def test_the_new_lesson():
    assert [lesson.number for lesson in LESSONS.values()] == list(range(1, len(LESSONS) + 1))
    assert any("Adding a constant" in link.proto.label for link in visit().get("page_link"))
    assert "The value rises from 1/2 to 21/2" in shown(visit("adding_a_constant"))
    assert {question.topic for question in QuestionSet(topics=("constant",)).questions()} == {"constant"}
"""


@pytest.fixture
def project(tmp_path):
    for name in (".streamlit", "cli", "docs", "lessons", "pages", "solver", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("app.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for name, source in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")
    change(
        tmp_path / "lessons/curriculum.py", '    "dominance",\n', '    "dominance",\n"adding_a_constant",\n'
    )
    return tmp_path


def change(path, old, new):
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new, 1), encoding="utf-8")


def run_tests(project, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-x", *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def test_it_is_one_folder_and_one_script():
    assert {name.rpartition("/")[0] for name in FILES} == {"lessons/course/adding_a_constant", "pages"}


def test_it_opens_and_changes_no_seed(project):
    (project / "tests/test_new.py").write_text(OPENING)
    files = "tests/test_new.py", "tests/pages/test_every_view.py", "tests/releases"
    done = run_tests(project, *files, "-k", "new_lesson or adding_a_constant or a_set_has")
    assert done.returncode == 0, done.stdout


def test_a_false_line_in_it_fails_the_tests(project):
    change(project / "lessons/course/adding_a_constant/lesson.py", "wins $10$ more", "wins $2 + 2 = 5$ more")
    done = run_tests(project, "tests/lessons/course/test_working.py", "-k", "examples and pocket")
    assert done.returncode == 1
    assert "2 + 2 = 5" in done.stdout
