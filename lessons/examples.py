"""The gallery of example games, from `examples.toml` here and in any lesson's folder."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .formats.draft import Draft


@dataclass(frozen=True)
class Example:
    key: str  # Links may name it, so it never changes.
    title: str
    group: str
    lesson: str  # Where its point shows best.
    story: str
    question: str  # What it makes a student wonder.
    point: str  # The answer, which is shown only on request.
    draft: Draft


def _example(group: str, key: str, entry: dict[str, Any]) -> Example:
    cells = [re.findall(r"\(.*?\)|\S+", row) for row in entry["matrix"]]
    draft = Draft.of(cells, entry.get("rows", ()), entry.get("columns", ()), entry.get("players", ()))
    words = {name: entry[name] for name in ("title", "lesson", "story", "question", "point")}
    return Example(key=key, group=group, draft=draft, **words)


_HERE = Path(__file__).parent
GALLERY = {
    key: _example(group, key, entry)
    for path in (_HERE / "examples.toml", *sorted(_HERE.glob("course/*/examples.toml")))
    for group, entries in tomllib.loads(path.read_text(encoding="utf-8")).items()
    for key, entry in entries.items()
}
# The zero-sum games in numbers, on which every method works.
EXAMPLES = {key: example for key, example in GALLERY.items() if example.draft.plain}
_BY_DRAFT = {example.draft: example for example in GALLERY.values()}


def example_of(draft: Draft) -> Example | None:
    return _BY_DRAFT.get(draft)
