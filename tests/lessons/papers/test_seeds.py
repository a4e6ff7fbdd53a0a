"""Printed links keep their questions. If this fails, add a version instead of editing `seeds.json`."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from lessons.boards import BOARDS
from lessons.formats.cells import write_cells
from lessons.practice.sets import QuestionSet

PINNED = json.loads(Path(__file__).with_name("seeds.json").read_text(encoding="utf-8"))


def summary(question):
    cells = ";".join(map(",".join, write_cells(question.form)))
    parts = " ".join(f"{part.key}:{part.marks}" for part in question.parts)
    return f"{question.topic} {question.level} | {question.form.players[0]} | {cells} | {parts}"


@pytest.mark.parametrize("link", PINNED)
def test_a_printed_link_keeps_its_questions(link):
    keys = dict(parse_qsl(link))
    assert list(map(summary, QuestionSet.from_link(keys).questions(BOARDS[keys["board"]]))) == PINNED[link]
