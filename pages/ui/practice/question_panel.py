"""The panel in which a student answers a question and has it marked.

The browser owns the progress. It sends what it has stored with every message, and stores what comes back, so
neither a second tab nor a restart of the server can lose any. The server keeps a copy only for the visit.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from lessons.boards import Board
from lessons.formats.cells import write_cells
from lessons.practice.attempt import Attempt
from lessons.practice.own_game import OWN_TOPIC
from lessons.practice.progress import Progress, Sitting, read_move
from lessons.practice.question import Question
from lessons.practice.sets import DRILL, generate
from lessons.practice.topics import TOPICS
from pages.ui import components, state

from . import question_html

KEY = "practice"


@dataclass
class _Heard:
    progress: Progress = field(default_factory=Progress)
    opened: bool = False  # Whether the browser has sent its progress yet.


class QuestionPanel:
    """Create a panel, then call one of `endless`, `through` and `single` to draw it.

    Each returns the student's attempt, or None until the browser has sent its progress.
    """

    def __init__(self, visit: state.Visit) -> None:
        self._visit = visit
        self._heard = heard = visit.memory(KEY, _Heard)
        # It is acknowledged only when drawn. If the run is stopped before then, the next starts it afresh.
        self._new = next(iter(visit.inbox.waiting(KEY)), None)
        self._message: dict[str, Any] = {}
        self._progress = heard.progress
        if self._new and isinstance(self._new.body, dict):
            self._message = self._new.body | {"number": self._new.id}
            self._progress = Progress.load(None if self._asked("clear") else self._message.get("stored"))

    def endless(
        self,
        place: str,
        topics: Sequence[str],
        level: int | None,
        *,
        report: bool = False,
        style: str = DRILL,
    ) -> Attempt | None:
        """Ask one question after another. `place` names where they are asked, and keeps its current one."""
        board, progress = self._visit.board, self._progress
        if style != DRILL:  # Each board sets its own exam-style questions.
            place = f"{style}/{board.key}/{place}"

        def current() -> Sitting:
            question = partial(generate, *progress.current[place], style=style)
            return progress.sitting(question(board), board, question)

        if self._message and (place not in progress.current or self._asked("next", current())):
            progress.move_on(place, topics, level, board, str(self._message.get("number")), style)
        sitting = self._moved(current()) if place in progress.current else None
        named = len(topics) < len(TOPICS)
        return self._draw(sitting, "Question", "Next question", report=report, named=named)

    def through(self, questions: Callable[[Board], Sequence[Question]]) -> Attempt | None:
        """Ask a set of questions, given in any board's notation. The link keeps the current one's number."""
        board = self._visit.board

        def restated(place: int, notation: Board) -> Question:
            return questions(notation)[place]

        sittings = [
            self._progress.sitting(question, board, partial(restated, place))
            for place, question in enumerate(questions(board))
        ]
        places = {str(place + 1): place for place in range(len(sittings))}
        place = places.get(self._visit.settings.get("q", ""), 0)
        if self._asked("go"):
            place = places.get(str(self._message.get("place")), place)
        elif self._asked("next", sittings[place]):
            place = min(place + 1, len(sittings) - 1)
        self._visit.set("q", str(place + 1) if place else None)
        state.save()
        sittings[place] = self._moved(sittings[place])
        onward = "Next question" if place + 1 < len(sittings) else ""
        numbers = question_html.numbers([sitting.attempt for sitting in sittings], place)
        title = f"Question {place + 1} of {len(sittings)}"
        return self._draw(sittings[place], title, onward, report=True, numbers=numbers)

    def single(
        self, question: Question, title: str, restate: Callable[[Board], Question] | None = None
    ) -> Attempt | None:
        """Ask one question. `restate` gives the same question in another board's notation."""
        sitting = self._progress.sitting(question, self._visit.board, restate)
        again = question.topic not in TOPICS  # It earns no progress, so it may be tried any number of times.
        if again and self._asked("again", sitting):
            sitting = Sitting(Attempt.of(question), self._visit.board)
            self._progress.record(sitting.name, sitting.attempt)
        return self._draw(self._moved(sitting), title, "", again=again)

    def _asked(self, action: str, about: Sitting | None = None) -> bool:
        """A message that was overtaken by a change of question must not be applied to the new one."""
        message = self._message
        return message.get("action") == action and (about is None or message.get("question") == about.name)

    def _moved(self, sitting: Sitting) -> Sitting:
        """Apply and record the student's new move, if there is one."""
        message = self._message
        move = read_move([message.get("action"), message.get("part", 0), message.get("typed", [])])
        if move and self._asked(move.action.value, sitting):
            sitting = replace(sitting, attempt=sitting.attempt.after(move))
            self._progress.record(sitting.name, sitting.attempt)
        return sitting

    def _draw(
        self,
        sitting: Sitting | None,
        title: str,
        onward: str,
        *,
        report: bool = False,
        named: bool = False,
        again: bool = False,
        numbers: str = "",
    ) -> Attempt | None:
        data: dict[str, Any] = {}
        attempt = sitting.attempt if sitting and (self._message or self._heard.opened) else None
        if sitting and attempt:
            data = question_html.panel(attempt, sitting.name, title, onward, named=named, again=again)
            question_html.add_rescues(data, attempt, self._visit.board)
            data["sections"] |= {
                "numbers": numbers,
                "report": question_html.report(self._progress) if report else "",
            }
            if sitting.board is not self._visit.board:
                data["sections"]["words"] += question_html.kept_in(sitting.board)
            if again and attempt.question.topic == OWN_TOPIC:
                # So that the browser can tell a corrected game from a new one.
                data["cells"] = [cell for row in write_cells(attempt.question.form) for cell in row]
                data["keys"] = [f"{self._visit.settings.get('player', '')}/{key}" for key in data["keys"]]
        if self._message:
            self._heard.progress, self._heard.opened = self._progress, True
        if self._new:
            self._visit.inbox.acknowledge(KEY, self._new)
        data |= {"stored": self._progress.dump(), "receipt": self._visit.inbox.receipt(KEY)}
        components.style("lesson/simplex.css", "exam/exam.css", "practice/practice.css")
        components.module("practice/practice.js", KEY, data)
        return attempt
