"""What Teach or Join shows, and the messages that come back from it. `view.js` is the other half."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from lessons.classroom.errors import UnavailableError
from pages.ui import components
from pages.ui.outbox.inbox import Message
from pages.ui.state import Visit
from solver import InputError

_REFRESH = "refresh"  # Asks only for the page to be drawn again.
_MAX_NUMBER = 2**31 - 1  # The largest id in PostgreSQL.


@dataclass
class View:
    """`top`, `main` and `bar` are HTML. See `Data` in view.js for the rest."""

    main: str = ""
    top: str = ""
    bar: str = ""
    scene: str = ""
    watch: dict[str, object] | None = None
    lesson: dict[str, object] | None = None
    question: dict[str, Any] | None = None
    screen: Mapping[str, object] | None = None
    later: dict[str, object] | None = None
    draw_below: Callable[[], object] | None = None  # Draws a guided screen or a panel, which are components.


@dataclass(frozen=True)
class Request:
    """A message, which may hold anything at all."""

    id: str
    body: dict[str, Any]

    @classmethod
    def of(cls, message: Message) -> "Request":
        return cls(message.id, message.body if isinstance(message.body, dict) else {})

    @property
    def action(self) -> str:
        return self.text("do")

    def text(self, name: str) -> str:
        value = self.body.get(name)
        return value.encode(errors="replace").decode() if isinstance(value, str) else ""

    def number(self, name: str) -> int:
        if (number := whole_number(str(self.body.get(name)))) is None:
            raise InputError("That did not arrive properly. Reload the page and try again.")
        return number


def whole_number(words: str) -> int | None:
    return int(words) if words.isdecimal() and len(words) < 11 and int(words) <= _MAX_NUMBER else None


@dataclass
class Feedback:
    """What came of the visitor's last action. It stays on screen until their next."""

    news: str = ""
    problem: str = ""
    file: dict[str, str] | None = None  # To download.
    unsaved: bool = False  # An answer is waiting for the database.


def receive(
    visit: Visit,
    key: str,
    act: Callable[[Request, Feedback], object],
    kept: Callable[[Request], bool] = lambda request: False,
) -> Feedback:
    """Act on each new message. If the database is down, one that must be `kept` stays in the browser."""
    feedback = visit.memory(f"{key}_feedback", Feedback)
    feedback.unsaved = False
    for message in visit.inbox.waiting(key):
        request = Request.of(message)
        feedback.file = None
        if request.action != _REFRESH:
            feedback.news = feedback.problem = ""
            try:
                act(request, feedback)
            except InputError as error:
                feedback.problem = str(error)
            except UnavailableError as error:
                if kept(request):
                    feedback.unsaved = True
                    break
                feedback.problem = f"{error} Nothing was changed. Try again in a moment."
            except Exception:
                visit.inbox.acknowledge(key, message)  # Or it would come back for ever, and block the rest.
                raise
        visit.inbox.acknowledge(key, message)
    return feedback


def show(visit: Visit, key: str, view: View, feedback: Feedback, warning: str = "") -> None:
    """`warning` is a problem that lasts only as long as its cause."""
    data = {name: value for name, value in vars(view).items() if name != "draw_below"}
    data |= {
        "name": key,
        "news": feedback.news,
        "problem": warning or feedback.problem,
        "file": feedback.file,
    }
    components.module("classroom/view.js", key, data | {"receipt": visit.inbox.receipt(key)})
    if view.draw_below:
        view.draw_below()


def style() -> None:
    components.style(
        "lesson/simplex.css",
        "exam/exam.css",
        "practice/practice.css",
        "classroom/classroom.css",
        "classroom/projector.css",
    )
