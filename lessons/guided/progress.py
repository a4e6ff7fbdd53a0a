"""How far a learner has got through the guided lessons. It is kept in their browser, as JSON."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .course import GUIDED_SLUGS, guided_lesson
from .screen import SUMMARY

VERSION = 1
_MAX_BOXES = 16
_MAX_TYPED = 100  # Characters in a box.


@dataclass(frozen=True)
class Work:
    """What has been done on one screen."""

    typed: tuple[str, ...] = ()
    shown: bool = False  # The answer was asked for.
    done: bool = False  # It has been finished at some time, even if it is now being tried again.


@dataclass
class CourseProgress:
    work: dict[str, dict[str, Work]] = field(default_factory=dict)  # By lesson, and then by screen.
    places: dict[str, str] = field(default_factory=dict)  # The page last open in each lesson.
    latest: str = ""  # The lesson last open.

    @classmethod
    def load(cls, stored: Any) -> CourseProgress:
        """Anything that is damaged is left out."""
        progress = cls()
        match stored:
            case {"work": dict(work), "places": dict(places), "latest": str(latest)}:
                progress.latest = latest if latest in GUIDED_SLUGS else ""
                for slug in GUIDED_SLUGS:
                    if isinstance(place := places.get(slug), str):
                        progress.places[slug] = place
                    if isinstance(screens := work.get(slug), dict):
                        progress.work[slug] = {key: _work(each) for key, each in screens.items()}
        return progress

    def dump(self) -> dict[str, Any]:
        work = {
            slug: {key: vars(each) for key, each in screens.items()} for slug, screens in self.work.items()
        }
        return {"work": work, "places": self.places, "latest": self.latest}

    def on(self, slug: str, key: str) -> Work:
        return self.work.get(slug, {}).get(key, Work())

    def record(self, slug: str, key: str, work: Work) -> None:
        self.work.setdefault(slug, {})[key] = work

    def total(self, slug: str) -> int:
        """The number of screens with something to do."""
        return len(guided_lesson(slug).screens)

    def done(self, slug: str) -> int:
        return self.total(slug) - len(self._to_do(slug)) if slug in self.work else 0

    def finished(self, slug: str) -> bool:
        return slug in self.work and not self._to_do(slug)

    def place(self, slug: str) -> str:
        """The page on which a lesson opens."""
        keys = guided_lesson(slug).keys
        return place if (place := self.places.get(slug, "")) in keys else keys[0]

    @property
    def resume(self) -> tuple[str, str] | None:
        """The lesson and page for "Continue". None before the course is begun, and once it is finished."""
        if not self.latest:
            return None
        start = GUIDED_SLUGS.index(self.latest)
        for slug in (*GUIDED_SLUGS[start:], *GUIDED_SLUGS[:start]):
            if not self.finished(slug):
                keys, place = guided_lesson(slug).keys, self.place(slug)
                return slug, place if keys.index(place) < keys.index(SUMMARY) else self._to_do(slug)[0]
        return None

    def _to_do(self, slug: str) -> list[str]:
        return [screen.key for screen in guided_lesson(slug).screens if not self.on(slug, screen.key).done]


def read_typed(sent: Any) -> tuple[str, ...]:
    """An answer from a browser, cut down to size. Anything but a list of strings is no answer."""
    if isinstance(sent, list) and all(isinstance(words, str) for words in sent):
        return tuple(words[:_MAX_TYPED] for words in sent[:_MAX_BOXES])
    return ()


def _work(stored: Any) -> Work:
    match stored:
        case {"typed": typed, "shown": bool(shown), "done": bool(done)}:
            return Work(read_typed(typed), shown, done)
    return Work()
