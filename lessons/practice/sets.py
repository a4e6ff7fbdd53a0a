"""A set of questions, and the link that opens it. Links are printed on worksheets, so they last for ever."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, cycle, islice

from lessons.boards import DEFAULT_BOARD, Board
from lessons.formats.cells import read_form
from lessons.formats.draft import Draft
from lessons.links.game import GAME_KEYS, from_link, to_link
from solver import InputError
from solver.table import PayoffTable

from .own_game import check_askable, question_on
from .question import Question
from .seeded_random import SeededRandom
from .topics import LEVELS, STANDARD_TOPICS, TOPICS

VERSION = 1  # A change to what any seed gives needs a new version, with this one kept beside it.
MAX_COUNT = 30
MAX_ADDED = 5
MAX_SEED = 40  # Characters.
_MAX_SWAPS = 999
_ADDED_KEYS = [{key: f"{key}{number}" for key in GAME_KEYS} for number in range(1, MAX_ADDED + 1)]
SET_KEYS = (
    "v",
    "seed",
    "topics",
    "level",
    "count",
    "swaps",
    *(k for keys in _ADDED_KEYS for k in keys.values()),
)


@lru_cache(maxsize=256)
def generate(topic: str, level: int, seed: str, board: Board = DEFAULT_BOARD) -> Question:
    """The board changes the notation, and never the matrix."""
    return TOPICS[topic].question(SeededRandom(VERSION, topic, level, seed), level, board)


@dataclass(frozen=True)
class QuestionSet:
    seed: str = "1"
    topics: tuple[str, ...] = ()  # None given means the ten standard topics.
    level: int | None = None  # None mixes the levels.
    count: int = 6  # Before any added games.
    swaps: tuple[tuple[int, int], ...] = ()  # A question's place from 0, and how often it has been swapped.
    added: tuple[PayoffTable, ...] = ()
    version: int = VERSION

    def __post_init__(self) -> None:
        if self.version != VERSION:
            raise InputError("This set was made by another release of Playsafe, which has other questions.")
        for topic in self.topics:
            if topic not in TOPICS:
                raise InputError(f"There is no topic called “{topic[:40]}”. Choose from {', '.join(TOPICS)}.")
        if self.level not in (None, *LEVELS):
            raise InputError("The level is 1, 2 or 3.")
        if not (0 if self.added else 1) <= self.count <= MAX_COUNT:
            raise InputError(f"A set has from 1 to {MAX_COUNT} questions.")
        if not 0 < len(self.seed) <= MAX_SEED:
            raise InputError(f"A seed has from 1 to {MAX_SEED} characters.")
        if len(self.added) > MAX_ADDED:
            raise InputError(f"A set may have at most {MAX_ADDED} games of your own.")
        for form in self.added:
            check_askable(form)
        # One set has one description, however it was asked for.
        topics = tuple(key for key in TOPICS if key in self.topics)
        swaps = {place: times for place, times in self.swaps if 0 <= place < self.count and times > 0}
        object.__setattr__(self, "topics", () if topics == STANDARD_TOPICS else topics)
        object.__setattr__(self, "swaps", tuple(sorted(swaps.items())))

    def __len__(self) -> int:
        return self.count + len(self.added)

    def questions(self, board: Board = DEFAULT_BOARD) -> tuple[Question, ...]:
        """In teaching order and then by level, with the added games last."""
        return _questions(self, board)

    def swap(self, place: int) -> QuestionSet:
        """With another question of the same topic and level at `place`. The rest stay as they are."""
        swaps = dict(self.swaps)
        return replace(self, swaps=(*self.swaps, (place, swaps.get(place, 0) % _MAX_SWAPS + 1)))

    def add(self, form: PayoffTable) -> QuestionSet:
        return self if form in self.added else replace(self, added=(*self.added, form))

    def remove(self, place: int) -> QuestionSet:
        """Without the added game that is question `place`."""
        added = tuple(form for k, form in enumerate(self.added, self.count) if k != place)
        return replace(self, added=added, count=self.count or int(not added))

    def link(self) -> dict[str, str]:
        """The keys of `/practice?...`. The board is a key of its own, as on every page."""
        keys = {
            "v": str(self.version),
            "seed": self.seed,
            "topics": ",".join(self.topics),
            "level": str(self.level or ""),
            "count": str(self.count),
            "swaps": ",".join(f"{place + 1}.{times}" for place, times in self.swaps),
        }
        for names, form in zip(_ADDED_KEYS, self.added, strict=False):
            keys |= {names[key]: value for key, value in to_link(Draft.showing(form)).items()}
        return {key: value for key, value in keys.items() if value}

    @classmethod
    def from_link(cls, params: Mapping[str, str]) -> QuestionSet:
        """Keys that are left out take their defaults. Nonsense raises `InputError`."""
        swaps = [
            re.fullmatch(r"([0-9]{1,2})\.([0-9]{1,3})", each) for each in _listed(params.get("swaps", ""))
        ]
        if not all(swaps):
            raise InputError("The link’s list of swapped questions cannot be read.")
        added = (
            {key: params[name] for key, name in names.items() if name in params} for names in _ADDED_KEYS
        )
        drafts = (from_link(keys)[0] for keys in added if "m" in keys)
        level = params.get("level", "mixed")
        return cls(
            params.get("seed", cls.seed),
            tuple(_listed(params.get("topics", "").lower())),
            None if level.lower() == "mixed" else _whole("level", level),
            _whole("count", params.get("count", str(cls.count))),
            tuple((int(found[1]) - 1, int(found[2])) for found in swaps if found),
            tuple(read_form(draft.cells, draft.rows, draft.columns, draft.players) for draft in drafts),
            _whole("version", params.get("v", "1")),  # A link with no version is from the first.
        )

    def _slots(self) -> list[tuple[str, int]]:
        """The topics share the questions as evenly as they can, and so do each topic's levels."""
        dice = SeededRandom(self.version, "set", self.seed)
        shares = Counter(islice(cycle(dice.shuffled(self.topics or STANDARD_TOPICS)), self.count))
        return [
            (topic, level)
            for topic in TOPICS
            for level in sorted(
                islice(cycle([self.level] if self.level else dice.shuffled(LEVELS)), shares[topic])
            )
        ]


@lru_cache(maxsize=32)
def _questions(chosen: QuestionSet, board: Board) -> tuple[Question, ...]:
    seen: set[object] = set()

    def fresh(topic: str, level: int, name: str) -> Question:
        tries = (generate(topic, level, f"{chosen.seed}/{name}/{attempt}", board) for attempt in count())
        found = next(question for question in tries if question.form.payoffs not in seen)
        seen.add(found.form.payoffs)
        return found

    slots = chosen._slots()
    names = [str(slots[:place].count(slot)) for place, slot in enumerate(slots)]
    questions = [fresh(*slot, name) for slot, name in zip(slots, names, strict=True)]
    for place, times in chosen.swaps:
        questions[place] = fresh(*slots[place], f"{names[place]}.{times}")
    return (*questions, *(question_on(form, board) for form in chosen.added))


def _listed(words: str) -> Iterable[str]:
    return filter(None, map(str.strip, words.split(",")))


def _whole(name: str, words: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", words.strip()):
        raise InputError(f"The link’s {name}, “{words[:20]}”, is not a whole number.")
    return int(words)
