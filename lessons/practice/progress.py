"""What a student's browser keeps: recent marks, the question in hand, and the answers given to it.

The text is stored on students' devices, so a later release must still read version 1.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import Any, TypeVar

from lessons.boards import BOARDS, Board
from lessons.formats.cells import write_cells
from lessons.typed.expressions import MAX_TYPED

from .attempt import MAX_MOVES, Action, Attempt, Move
from .question import Question
from .seeded_random import SeededRandom
from .sets import DRILL, MAX_SEED, VERSION, generate
from .topics import LEVELS, TOPICS

T = TypeVar("T")
STORED_VERSION = 1
_RULES = 2  # Of the marking. The first release stored no number: see `Move.unbound`.
RECENT = 8  # Questions of a topic that count towards its score.
_MAX_RESULTS = 300
_MAX_ATTEMPTS = 40
_MAX_PLACES = 60
_MAX_STORED = 2_000_000  # Characters.
_UNTRIED = Fraction(1, 2)  # The score that a topic is taken to have before it is tried.
_OTHER_MIX = {"mix-row": "mix-column", "mix-column": "mix-row"}
_replayed = lru_cache(maxsize=64)(Attempt.of)


def identify(question: Question, board: Board) -> str:
    """A short name that is the same however the question was reached."""
    return _name(question, [part.key for part in question.parts], board)


def _name(question: Question, keys: list[str], board: Board) -> str:
    facts = question.topic, question.level, write_cells(question.form), keys, board.key
    return sha256(json.dumps(facts).encode()).hexdigest()[:12]


@lru_cache(maxsize=256)
def _names(question: Question) -> dict[str, tuple[Question, Board]]:
    """Every name that answers to this question may be stored under, with the version and notation."""
    names: dict[str, tuple[Question, Board]] = {}
    versions = [question.on_screen]
    while versions[0].formerly:
        versions.insert(0, versions[0].formerly)
    for version in versions:
        keys = [part.key for part in version.parts]
        # A University tableau is the column player's, so it asks for the two mixes the other way round.
        turned = [_OTHER_MIX.get(key, key) for key in keys] if question.topic in TOPICS else keys
        names |= {
            _name(version, k, board): (version, board) for board in BOARDS.values() for k in (keys, turned)
        }
    return names


@dataclass(frozen=True)
class Sitting:
    """A student's attempt at a question, and the notation that it is shown in."""

    attempt: Attempt
    board: Board

    @property
    def name(self) -> str:
        return identify(self.attempt.question, self.board)


@dataclass(frozen=True)
class Result:
    topic: str
    earned: int
    out_of: int


@dataclass
class Progress:
    """Each dictionary runs from the oldest entry to the newest."""

    results: dict[str, Result] = field(default_factory=dict)  # By the question's name.
    moves: dict[str, tuple[Move, ...]] = field(default_factory=dict)
    current: dict[str, tuple[str, int, str]] = field(default_factory=dict)  # Topic, level and seed, by place.

    def recent(self, topic: str) -> list[Result]:
        return [result for result in self.results.values() if result.topic == topic][-RECENT:]

    def score(self, topic: str) -> Fraction | None:
        """The share of the marks earned lately."""
        recent = self.recent(topic)
        return Fraction(sum(r.earned for r in recent), sum(r.out_of for r in recent)) if recent else None

    def weight(self, topic: str) -> int:
        """A topic with no marks comes up five times as often as one with full marks."""
        score = self.score(topic)
        return 2 + round(8 * (1 - (_UNTRIED if score is None else score)))

    def question(self, place: str, board: Board, style: str = DRILL) -> Question | None:
        return generate(*self.current[place], board, style) if place in self.current else None

    def move_on(
        self,
        place: str,
        topics: Sequence[str],
        level: int | None,
        board: Board,
        chance: str,
        style: str = DRILL,
    ) -> None:
        """Put a question that has not been met lately at `place`, which must always have one style."""
        dice, last = SeededRandom("next", chance), self.question(place, board, style)
        topic = dice.pick([topic for topic in topics for _ in range(self.weight(topic))])
        level = level or (dice.pick(LEVELS) if self.recent(topic) else LEVELS[0])  # Begin gently.
        met = {*self.results, *self.moves, *(_names(last) if last else ())}
        seeds = (str(dice.below(10**9)) for _ in count())
        seed = next(s for s in seeds if met.isdisjoint(_names(generate(topic, level, s, board, style))))
        _put(self.current, place, (topic, level, seed), _MAX_PLACES)

    def sitting(
        self, question: Question, board: Board, restate: Callable[[Board], Question] | None = None
    ) -> Sitting:
        """The student's latest work on `question`, in whichever notation they did it.

        A tableau typed in one board's layout is wrong in another's. If `board` would change any verdict,
        the question stays in the notation that it was begun in, which `restate` gives.
        """
        question = question.on_screen
        names = _names(question)
        name = next((name for name in reversed(self.moves) if name in names), None)
        if name is None:
            return Sitting(Attempt.of(question), board)
        (version, begun), moves = names[name], self.moves[name]
        if version is not question:
            places = [[part.key for part in question.parts].index(part.key) for part in version.parts]
            moves = tuple(replace(m, part=places[m.part]) for m in moves if m.part in range(len(places)))
        attempt = _replayed(question, moves)
        if restate and begun is not board:
            before = _replayed(restate(begun).on_screen, moves)
            if _verdicts(before) != _verdicts(attempt):
                return Sitting(before, begun)
        return Sitting(attempt, board)

    def record(self, name: str, attempt: Attempt) -> None:
        """Store an attempt. Its marks replace any for the same question in another notation."""
        _put(self.moves, name, attempt.moves, _MAX_ATTEMPTS)
        if attempt.out_of and attempt.question.topic in TOPICS:
            for other in _names(attempt.question):
                self.results.pop(other, None)
            result = Result(attempt.question.topic, attempt.earned, attempt.out_of)
            _put(self.results, name, result, _MAX_RESULTS)

    def dump(self) -> str:
        stored = {
            "version": STORED_VERSION,
            "rules": _RULES,
            "results": {name: [r.topic, r.earned, r.out_of] for name, r in self.results.items()},
            "moves": {name: list(map(write_move, moves)) for name, moves in self.moves.items()},
            "current": {place: [VERSION, *recipe] for place, recipe in self.current.items()},
        }
        return json.dumps(stored, separators=(",", ":"))

    @classmethod
    def load(cls, stored: object) -> Progress:
        """Whatever can be read. Anything damaged is left out."""
        try:
            data = json.loads(stored) if isinstance(stored, str) and len(stored) <= _MAX_STORED else None
        except (ValueError, RecursionError):
            data = None
        progress = cls()
        if not isinstance(data, dict) or data.get("version") != STORED_VERSION:
            return progress
        for name, value in _entries(data.get("results"), _MAX_RESULTS):
            match value:
                case [str(topic), int(earned), int(out_of)] if (
                    topic in TOPICS and 0 <= earned <= out_of < 100
                ):
                    progress.results |= {name: Result(topic, earned, out_of)} if out_of else {}
        for name, value in _entries(data.get("moves"), _MAX_ATTEMPTS):
            moves = map(read_move, value[: 2 * MAX_MOVES] if isinstance(value, list) else ())
            progress.moves[name] = tuple(
                m if "rules" in data else replace(m, unbound=True) for m in moves if m
            )
        for place, value in _entries(data.get("current"), _MAX_PLACES):
            match value:
                case [version, str(topic), int(level), str(seed)] if version == VERSION:
                    if topic in TOPICS and level in LEVELS:
                        progress.current[place] = topic, int(level), seed[:MAX_SEED]
        return progress


def _verdicts(attempt: Attempt) -> list[object]:
    return [(each.earned, each.verdict and each.verdict.outcome) for each in attempt.standings]


def write_move(move: Move) -> list[object]:
    return [move.action.value, move.part, list(move.typed), *["unbound"] * move.unbound]


def read_move(value: object) -> Move | None:
    match value:
        case [str(action), int(part), list(typed), *flags] if action in [each.value for each in Action]:
            return Move(Action(action), part, tuple(_clean(words) for words in typed), "unbound" in flags)
    return None


def _clean(words: object) -> str:
    """One character too many is kept, so that an answer which is too long is refused and not cut short."""
    return words[: MAX_TYPED + 1].encode(errors="replace").decode() if isinstance(words, str) else ""


def _entries(value: object, most: int) -> list[tuple[str, Any]]:
    return list(value.items())[-most:] if isinstance(value, dict) else []


def _put(entries: dict[str, T], key: str, value: T, most: int) -> None:
    entries.pop(key, None)
    entries[key] = value
    while len(entries) > most:
        del entries[next(iter(entries))]
