"""Programs written against a release keep working, and what users stored with it still opens whole.

Each folder here holds what one release printed and stored. If a test fails, mend the code and not the record.
"""

import base64
import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

import solver
from lessons.boards import BOARDS
from lessons.links.seal import unsealed
from lessons.practice.attempt import Attempt
from lessons.practice.progress import Progress, identify
from lessons.practice.sets import QuestionSet
from tests.releases.observe import asked, opened, printed, table_of
from tests.support.files import read_file

PROSE = {"prompt", "error", "notices"}  # These keys stay, but their sentences may be reworded.


def recorded(name):
    found = [
        pytest.param(json.loads(line), id=f"{path.parent.name}-{number}")
        for path in sorted(Path(__file__).parent.glob(f"*/{name}.jsonl"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
    ]
    assert found
    return pytest.mark.parametrize("record", found)


def assert_kept(old, new):
    """Everything in `old` is in `new`, which may have more keys."""
    assert type(new) is type(old)
    if isinstance(old, dict):
        for key, value in old.items():
            if key in PROSE:
                assert (type(new[key]), bool(new[key])) == (type(value), bool(value))
            else:
                assert_kept(value, new[key])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair)
    else:
        assert new == old


def test_the_solver_keeps_its_names():
    assert {"Game", "InputError", "Solution", "solve"} <= set(solver.__all__)


@recorded("commands")
def test_a_command_prints_what_it_did(record):
    assert_kept(
        {key: record[key] for key in ("status", "lines")}, printed(record["arguments"], record["stdin"])
    )


@recorded("links")
def test_a_link_opens_as_it_did(record):
    link = urlsplit(record["link"])
    now = opened(link.path[1:], dict(parse_qsl(link.query)))
    assert now["table"] == record["table"] or (
        "example=" in link.query
        and now["table"]["cells"] == record["table"]["cells"]  # Names may be reworded.
    )
    assert_kept(record["settings"], now["settings"])
    assert set(record["figures"]) <= set(now["figures"])


@recorded("sets")
def test_a_set_has_the_same_questions(record):
    query = unsealed(dict(parse_qsl(urlsplit(record["link"]).query)))
    questions = QuestionSet.from_link(query).questions(BOARDS[query["board"]])
    assert list(map(asked, questions)) == record["questions"]


@recorded("progress")
def test_stored_progress_keeps_its_answers_and_marks(record):
    progress, board = Progress.load(record["stored"]), BOARDS[record["board"]]
    for topic, marks in record["marks"].items():
        question = progress.question(topic, board)
        attempt = Attempt.of(question, progress.moves[identify(question, board)])
        assert [attempt.earned, attempt.out_of] == marks
        assert [[result.earned, result.out_of] for result in progress.recent(topic)] == [marks]


@recorded("downloads")
def test_a_downloaded_game_opens_whole(record):
    form, notices = read_file(base64.b64decode(record["base64"]))
    assert (table_of(form), notices) == (record["table"], [])
