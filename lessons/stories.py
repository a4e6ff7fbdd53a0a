"""The title and story that go with a game: the visitor's own, or an example's. They are plain text."""

import re
from dataclasses import dataclass

from .examples import GALLERY, Example, example_of
from .formats.draft import MAX_STORY, MAX_TITLE, Draft


@dataclass(frozen=True)
class Story:
    title: str = ""
    text: str = ""
    example: str = ""  # The key of the example that it comes from.

    def __bool__(self) -> bool:
        return bool(self.title or self.text)


def origin_of(draft: Draft) -> Example | None:
    """The example that `draft` is, or was edited from."""
    return example_of(draft.bare) or GALLERY.get(draft.origin)


def story_of(draft: Draft) -> Story:
    """The visitor's own title and story, or else the example's, with the players' present names."""
    if draft.title.strip() or draft.story.strip():
        return Story(_within(draft.title, MAX_TITLE), _within(draft.story, MAX_STORY))
    if (example := origin_of(draft)) is None:
        return Story()
    names = dict(zip(example.draft.players, draft.players, strict=True))
    text = re.sub(r"\w+", lambda word: names.get(word[0], "").strip() or word[0], example.story)
    return Story(example.title, text, example.key)


def _within(words: str, limit: int) -> str:
    return words.strip() if len(words) <= limit else ""
