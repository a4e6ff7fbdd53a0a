"""The panel in which a student answers a question and has it marked.

The browser owns the progress. It sends what it has stored with every message, and stores what comes back, so
neither a second tab nor a restart of the server can lose any. The server keeps a copy only for the visit.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from lessons.practice.attempt import Attempt
from lessons.practice.progress import Progress, identify, read_move
from lessons.practice.question import Question
from lessons.practice.topics import TOPICS
from pages.ui import components, state

from . import question_html

KEY = "practice"
_replayed = lru_cache(maxsize=64)(Attempt.of)


@dataclass
class _Heard:
    progress: Progress = field(default_factory=Progress)
    opened: bool = False  # Whether the browser has sent its progress yet.


class QuestionPanel:
    """Create a panel, then call one of `endless`, `through` and `single` to draw it."""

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

    def endless(self, place: str, topics: Sequence[str], level: int | None, *, report: bool = False) -> None:
        """Ask one question after another. `place` names where they are asked, and keeps its current one."""
        board, progress = self._visit.board, self._progress
        question = progress.question(place, board)
        leaving = question and self._asked("next") and self._about(question)
        if self._message and (question is None or leaving):
            progress.move_on(place, topics, level, board, str(self._message.get("number")))
        named = len(topics) < len(TOPICS)
        self._show(progress.question(place, board), "Question", "Next question", report=report, named=named)

    def through(self, questions: Sequence[Question]) -> None:
        """Ask a fixed set of questions. The link keeps the current question's number."""
        places = {str(place + 1): place for place in range(len(questions))}
        place = places.get(self._visit.settings.get("q", ""), 0)
        if self._asked("go"):
            place = places.get(str(self._message.get("place")), place)
        elif self._asked("next") and self._about(questions[place]):
            place = min(place + 1, len(questions) - 1)
        self._visit.set("q", str(place + 1) if place else None)
        state.save()
        onward = "Next question" if place + 1 < len(questions) else ""
        title = f"Question {place + 1} of {len(questions)}"
        self._show(questions[place], title, onward, report=True, among=questions)

    def single(self, question: Question, title: str) -> None:
        self._show(question, title, "")

    def _asked(self, action: str) -> bool:
        return self._message.get("action") == action

    def _about(self, question: Question) -> bool:
        """A message that was overtaken by a change of question must not be applied to the new one."""
        return self._message.get("question") == identify(question, self._visit.board)

    def _show(
        self,
        question: Question | None,
        title: str,
        onward: str,
        *,
        report: bool = False,
        named: bool = False,
        among: Sequence[Question] = (),
    ) -> None:
        """Draw the question. Its topic would give the method away, so is hidden at first unless `named`."""
        data: dict[str, Any] = {}
        if question and (self._message or self._heard.opened):
            board, progress, message = self._visit.board, self._progress, self._message
            name = identify(question, board)
            attempt = _replayed(question, progress.moves.get(name, ()))
            move = read_move([message.get("action"), message.get("part", 0), message.get("typed", [])])
            if move and self._about(question):
                progress.record(name, attempt := attempt.after(move))
            others = [_replayed(each, progress.moves.get(identify(each, board), ())) for each in among]
            data |= {
                "question": name,
                "title": title,
                "forms": [question_html.form(part, k) for k, part in enumerate(question.parts)],
                "parts": list(map(question_html.state, question.parts, attempt.standings)),
                "sections": {
                    **question_html.stem(question, title, named=named or attempt.finished),
                    "numbers": question_html.numbers(others, among.index(question)) if among else "",
                    "ending": question_html.ending(attempt, onward),
                    "solution": question_html.solution(question.working) if attempt.working else "",
                    "report": question_html.report(progress) if report else "",
                },
            }
        if self._message:
            self._heard.progress, self._heard.opened = self._progress, True
        if self._new:
            self._visit.inbox.acknowledge(KEY, self._new)
        data |= {"stored": self._progress.dump(), "receipt": self._visit.inbox.receipt(KEY)}
        components.style("lesson/simplex.css", "practice/practice.css")
        components.module("practice/practice.js", KEY, data)
