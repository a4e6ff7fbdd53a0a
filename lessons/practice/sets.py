"""A set of questions, and the link that opens it. Links are printed on worksheets, so they last for ever."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, cycle, islice
from typing import NamedTuple

from lessons.boards import DEFAULT_BOARD, Board
from lessons.formats.cells import read_form
from lessons.formats.draft import Draft
from lessons.large.limits import within_limits
from lessons.links.game import GAME_KEYS, from_link, to_link
from lessons.papers.generate import Outline, exam_outline
from lessons.papers.own import SETTINGS, OwnQuestion, Wording
from lessons.papers.stories import STORIES, Story
from solver import InputError
from solver.table import PayoffTable

from .question import Question
from .seeded_random import SeededRandom
from .topics import LEVELS, STANDARD_TOPICS, TOPICS

VERSION = 1  # A change to what any seed gives needs a new version, with this one kept beside it.
MAX_COUNT = 30
MAX_ADDED = 5
MAX_SEED = 40  # Characters.
DRILL, EXAM = STYLES = ("drill", "exam")
PAPERS = ("A", "B", "C", "D")  # Versions of one set, with the same tasks and marks but other numbers.
_MAX_SWAPS = 999
_ADDED_KEYS = [{key: f"{key}{n}" for key in (*GAME_KEYS, *SETTINGS)} for n in range(1, MAX_ADDED + 1)]
SET_KEYS = (
    "v",
    "seed",
    "topics",
    "level",
    "count",
    "swaps",
    "style",
    "paper",
    "picks",
    *(k for keys in _ADDED_KEYS for k in keys.values()),
)


@lru_cache(maxsize=256)
def generate(topic: str, level: int, seed: str, board: Board = DEFAULT_BOARD, style: str = DRILL) -> Question:
    """In a drill the board changes only the notation. In exam style it chooses the tasks, and so the game."""
    if style == DRILL:
        return TOPICS[topic].question(SeededRandom(VERSION, topic, level, seed), level, board)
    dice = SeededRandom(VERSION, EXAM, topic, level, seed)
    return exam_outline(topic, level, board, dice.pick(STORIES), dice, dice).question


@dataclass(frozen=True)
class QuestionSet:
    seed: str = "1"
    topics: tuple[str, ...] = ()  # None given means the ten standard topics.
    level: int | None = None  # None mixes the levels.
    count: int = 6  # Before any added games.
    swaps: tuple[tuple[int, int], ...] = ()  # A question's place from 0, and how often it has been swapped.
    added: tuple[OwnQuestion, ...] = ()
    version: int = VERSION
    style: str = DRILL
    paper: str = PAPERS[0]
    picks: tuple[tuple[int, str, int], ...] = ()  # A place from 0, with the topic and level chosen for it.

    def __post_init__(self) -> None:
        if self.version != VERSION:
            raise InputError("This set was made by another release of Playsafe, which has other questions.")
        for topic in (*self.topics, *(topic for _, topic, _ in self.picks)):
            if topic not in TOPICS:
                raise InputError(f"There is no topic called “{topic[:40]}”. Choose from {', '.join(TOPICS)}.")
        if self.level not in (None, *LEVELS) or any(level not in LEVELS for *_, level in self.picks):
            raise InputError("The level is 1, 2 or 3.")
        if self.style not in STYLES:
            raise InputError("The style is drill or exam.")
        if self.paper not in PAPERS:
            raise InputError("The version of the paper is A, B, C or D.")
        if not (0 if self.added else 1) <= self.count <= MAX_COUNT:
            raise InputError(f"A set has from 1 to {MAX_COUNT} questions.")
        if not 0 < len(self.seed) <= MAX_SEED:
            raise InputError(f"A seed has from 1 to {MAX_SEED} characters.")
        if len(self.added) > MAX_ADDED:
            raise InputError(f"A set may have at most {MAX_ADDED} games of your own.")
        for own in self.added:
            own.check()
        # One set has one description, however it was asked for.
        topics = tuple(key for key in TOPICS if key in self.topics)
        swaps = {place: times for place, times in self.swaps if 0 <= place < self.count and times > 0}
        object.__setattr__(self, "topics", () if topics == STANDARD_TOPICS else topics)
        object.__setattr__(self, "swaps", tuple(sorted(swaps.items())))
        picks = {pick[0]: pick for pick in self.picks if 0 <= pick[0] < self.count}
        object.__setattr__(self, "picks", tuple(sorted(picks.values())))

    def __len__(self) -> int:
        return self.count + len(self.added)

    def questions(self, board: Board = DEFAULT_BOARD) -> tuple[Question, ...]:
        """In teaching order and then by level, apart from any picks. The added games come last.

        Raises `InputError` if the computer is too busy to make a long set.
        """
        drawn = _generated(replace(self, added=()), board) if self.count else ()
        return (*drawn, *(own.question(board) for own in self.added))

    def swap(self, place: int) -> QuestionSet:
        """With another question of the same topic and level at `place`. The rest stay as they are."""
        swaps = dict(self.swaps)
        return replace(self, swaps=(*self.swaps, (place, swaps.get(place, 0) % _MAX_SWAPS + 1)))

    def pick(self, place: int, topic: str, level: int) -> QuestionSet:
        """With a question of this topic and level at `place`. The rest stay as they are."""
        return replace(self, picks=(*self.picks, (place, topic, level)))

    def add(self, table: PayoffTable, wording: Wording | None = None) -> QuestionSet:
        own = OwnQuestion(table, wording or Wording())
        return self if own in self.added else replace(self, added=(*self.added, own))

    def remove(self, place: int) -> QuestionSet:
        """Without the added game that is question `place`."""
        added = tuple(own for k, own in enumerate(self.added, self.count) if k != place)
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
            "style": "" if self.style == DRILL else self.style,
            "paper": "" if self.paper == PAPERS[0] else self.paper,
            "picks": ",".join(f"{place + 1}.{topic}.{level}" for place, topic, level in self.picks),
        }
        for names, own in zip(_ADDED_KEYS, self.added, strict=False):
            draft = replace(Draft.showing(own.table), title=own.wording.title, story=own.wording.story)
            keys |= {names[key]: value for key, value in (*to_link(draft).items(), *own.wording.settings)}
        return {key: value for key, value in keys.items() if value}

    @classmethod
    def from_link(cls, params: Mapping[str, str]) -> QuestionSet:
        """Keys that are left out take their defaults. Nonsense raises `InputError`."""
        swaps = _matches(r"([0-9]{1,2})\.([0-9]{1,3})", params.get("swaps", ""), "swapped questions")
        picks = _matches(r"([0-9]{1,2})\.(.+)\.([0-9])", params.get("picks", "").lower(), "chosen topics")
        added = (
            {key: params[name] for key, name in names.items() if name in params} for names in _ADDED_KEYS
        )
        level = params.get("level", "mixed")
        return cls(
            params.get("seed", cls.seed),
            tuple(_listed(params.get("topics", "").lower())),
            None if level.lower() == "mixed" else _whole("level", level),
            _whole("count", params.get("count", str(cls.count))),
            tuple((int(found[1]) - 1, int(found[2])) for found in swaps),
            tuple(_own_question(keys) for keys in added if "m" in keys),
            _whole("version", params.get("v", "1")),  # A link with no version is from the first.
            params.get("style", DRILL).lower(),
            params.get("paper", cls.paper).upper(),
            tuple((int(found[1]) - 1, found[2], int(found[3])) for found in picks),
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


class _Draw(NamedTuple):
    """All that one of a set's questions is made from. Unlike a question, it can pass between processes."""

    topic: str
    level: int
    tasks: str  # The seed that chooses what is asked. Every version has the same.
    numbers: str
    story: Story | None  # None for a drill.


@lru_cache(maxsize=256)
def _outline(draw: _Draw, board: Board) -> Outline:
    topic, level, tasks, numbers, story = draw
    if story is None:
        return Outline.of(generate(topic, level, numbers, board))
    dice = (SeededRandom(VERSION, EXAM, topic, level, seed) for seed in (tasks, numbers))
    return exam_outline(topic, level, board, story, *dice)


@lru_cache(maxsize=32)
def _generated(chosen: QuestionSet, board: Board) -> tuple[Question, ...]:
    """To avoid their tables, a version draws all those before it. If that is long, another process does."""
    if chosen.count * (PAPERS.index(chosen.paper) + 1) > MAX_COUNT:
        failure = f"Version {chosen.paper} could not be made"
        draws = within_limits(_draws, chosen, board, failure=failure, advice="Choose fewer questions.")
    else:
        draws = _draws(chosen, board)
    return tuple(_outline(draw, board).question for draw in draws)


@lru_cache(maxsize=32)
def _draws(chosen: QuestionSet, board: Board) -> tuple[_Draw, ...]:
    """No table is used twice, either in one version or in an earlier one."""
    before = (replace(chosen, paper=paper) for paper in PAPERS[: PAPERS.index(chosen.paper)])
    earlier = [[_outline(draw, board) for draw in _draws(version, board)] for version in before]
    seen = {outline.payoffs for version in earlier for outline in version}
    stories = SeededRandom(chosen.version, "stories", chosen.seed).shuffled(STORIES)
    swaps = dict(chosen.swaps)

    def fresh(place: int, topic: str, level: int, name: str, turn: int = 0) -> _Draw:
        """`name` tells apart the questions of one topic and level. `turn` moves on through the stories."""
        seed = f"{chosen.seed}/{name}"
        story = stories[(place + turn) % len(stories)] if chosen.style == EXAM else None

        def suits(draw: _Draw) -> bool:
            outline = _outline(draw, board)
            return outline.payoffs not in seen and (not earlier or outline.match == earlier[0][place].match)

        numbers = (f"{seed}/{attempt}" + f"/{chosen.paper}" * bool(earlier) for attempt in count())
        found = next(filter(suits, (_Draw(topic, level, seed, each, story) for each in numbers)))
        seen.add(_outline(found, board).payoffs)
        return found

    slots = chosen._slots()
    names = [str(slots[:place].count(slot)) for place, slot in enumerate(slots)]
    # Version A draws every question before it replaces any, so that the others stay as they were.
    originals = [] if earlier else enumerate(slots)
    draws = {place: fresh(place, *slot, names[place]) for place, slot in originals}
    for place, topic, level in chosen.picks:
        slots[place], names[place] = (topic, level), f"picked-{place}"
        draws.pop(place, None)
    for place, slot in enumerate(slots):
        if times := swaps.get(place, 0):
            draws[place] = fresh(place, *slot, f"{names[place]}.{times}", chosen.count + times - 1)
        elif place not in draws:
            draws[place] = fresh(place, *slot, names[place])
    return tuple(draws[place] for place in range(chosen.count))


def _own_question(keys: Mapping[str, str]) -> OwnQuestion:
    draft = from_link(keys)[0]
    if draft.story_problem:
        raise InputError(draft.story_problem)
    table = read_form(draft.cells, draft.rows, draft.columns, draft.players)
    return OwnQuestion(table, Wording.of(draft.title, draft.story, keys))


def _matches(pattern: str, words: str, what: str) -> list[re.Match[str]]:
    found = [re.fullmatch(pattern, each) for each in _listed(words)]
    if not all(found):
        raise InputError(f"The link’s list of {what} cannot be read.")
    return list(filter(None, found))


def _listed(words: str) -> Iterable[str]:
    return filter(None, map(str.strip, words.split(",")))


def _whole(name: str, words: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", words.strip()):
        raise InputError(f"The link’s {name}, “{words[:20]}”, is not a whole number.")
    return int(words)
