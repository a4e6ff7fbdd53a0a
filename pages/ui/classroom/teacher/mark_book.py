"""The tab on which homework is set, and on which the marks come back."""

from fractions import Fraction
from html import escape

from lessons.classroom.activities.questions import PartResult
from lessons.classroom.plans.items import Kind
from lessons.classroom.records import EVERY_PART, Activity, Classroom, Pace, Setting
from lessons.classroom.results.markbook import Column, Line, MarkBook, answer_text, mistake_words
from lessons.document.blocks import counted
from lessons.practice.topics import TOPICS
from lessons.render import html
from lessons.render.html import HTML
from pages.ui.classroom import markup
from pages.ui.classroom.markup import button
from pages.ui.classroom.view import whole_number
from solver import InputError

from . import item_forms
from .teacher_visit import TeacherVisit

_MARKED = (Kind.HOMEWORK, Kind.QUESTION, Kind.GUIDED)
_LIST = {"do": "go", "view": "marks"}
_KEY = "Marks are for the first attempt, and each ? is a hint."


def book_of(teaching: TeacherVisit, work: int) -> MarkBook:
    teacher = teaching.teacher
    found = (each for each in teacher.activities() if each.id == work and each.item.kind in _MARKED)
    if (activity := next(found, None)) is None:
        raise InputError("That is no longer set for this class.")
    return MarkBook.of(activity, teacher.classroom().members, teacher.work(work))


def marks(teaching: TeacherVisit, room: Classroom) -> str:
    work, student = (whole_number(teaching.visit.settings.get(key, "")) for key in ("work", "student"))
    try:
        book = book_of(teaching, work) if work else None
    except InputError:
        book = None
    if book is None:
        return _everything(teaching, room)
    line = next((each for each in book.lines if each.student.id == student), None)
    return _one_student(book, line) if line else _book(book)


def _everything(teaching: TeacherVisit, room: Classroom) -> str:
    asked = [each for each in teaching.teacher.activities() if each.item.kind in _MARKED]
    homework = [each for each in asked if each.setting is Setting.HOME]
    started = teaching.teacher.started()
    in_class = [each for each in asked if each.setting is not Setting.HOME and each.id in started]
    setting = teaching.open.get("panel") == "homework"
    form = markup.form(
        {"do": "set_homework"},
        "Set it",
        markup.field("Title, if you like", "title"),
        item_forms.topic_fields(),
        item_forms.count_field(),
        markup.field("Or a link to a set from Worksheets", "link"),
        item_forms.due_fields(),
    )
    opener = {"do": "open", "panel": "homework"}
    return (
        f"<div>{_at_own_pace(teaching, room, asked) if room.pace is Pace.OWN else ''}</div>"
        + markup.row(button("Set homework", opener, primary=not setting, aria_expanded=str(setting).lower()))
        + f"<div>{markup.card(form) * setting}</div>"
        + markup.heading("Homework")
        + (
            _listed(homework, started, room)
            if homework
            else markup.aside(f"{room.name} has no homework yet.")
        )
        + (markup.heading("Asked in class") + _listed(in_class, started, room) if in_class else "")
    )


def _at_own_pace(teaching: TeacherVisit, room: Classroom, asked: list[Activity]) -> str:
    """Students against the plan's items, to show who is stuck."""
    latest = {each.item.link: each for each in reversed(asked) if each.setting is Setting.OWN_PACE}
    found = (latest[item.link] for item in room.plan.items if item.link in latest)
    books = [MarkBook.of(each, room.members, teaching.teacher.work(each.id)) for each in found]

    def cell(book: MarkBook, line: Line) -> str:
        parts = zip(book.columns, line.results, strict=True)
        tried = sum(c.part.marks for c, result in parts if result.earned is not None and not c.self_marked)
        marks = f"{line.earned} of {tried}" if tried else "–"
        shade = markup.attributes(class_="ps-dropped" if line.earned < tried else None)
        return f"<td{shade}>{marks}{_hints(line.hints)}</td>"

    def row(place: int) -> str:
        cells = "".join(cell(book, book.lines[place]) for book in books)
        return f'<tr><th scope="row">{markup.name(room.members[place].name)}</th>{cells}</tr>'

    heads = [(escape(book.activity.item.title), f"/{book.out_of}") for book in books]
    table = _scrolling_table("Own pace", heads, "".join(map(row, range(len(room.members)))))
    return markup.heading("At their own pace") + table + markup.aside(_KEY) if books else ""


def _listed(activities: list[Activity], started: dict[int, int], room: Classroom) -> str:
    def line(activity: Activity) -> str:
        opener = button(activity.item.title, _LIST | {"work": str(activity.id)})
        about = _about(activity, started.get(activity.id, 0), len(room.members))
        return f'<li>{opener} <span class="ps-aside">{about}</span></li>'

    return f'<ul class="ps-sets">{"".join(map(line, activities))}</ul>'


def _about(activity: Activity, started: int, everyone: int) -> str:
    when = f"Due {markup.day(activity.due)}" if activity.due else f"Set {markup.day(activity.set_at)}"
    how = " · marks withheld" * _withheld(activity) + " · own pace" * (activity.setting is Setting.OWN_PACE)
    return f"{when}{how} · {started} of {everyone} have started"


def _withheld(activity: Activity) -> bool:
    return activity.setting is Setting.HOME and activity.revealed < EVERY_PART


def _book(book: MarkBook) -> str:
    activity, about = book.activity, {"work": book.activity.id}
    facts = _about(activity, sum(line.started for line in book.lines), len(book.lines))
    buttons = markup.row(
        button("← All marks", _LIST),
        button("Release marks and solutions", {"do": "release", **about}, primary=True) * _withheld(activity),
        button("Set a follow-up", {"do": "follow_up", **about} if book.weakest else None),
        item_forms.add_to_plan(activity.item),
        button("Download CSV", {"do": "download_marks", "format": "csv", **about}),
        button("Download XLSX", {"do": "download_marks", "format": "xlsx", **about}),
    )
    due = markup.field("Due", "due", f"{activity.due:%Y-%m-%d}" if activity.due else "", type="date")
    warning = f"Delete “{activity.item.title}”, with everyone’s answers to it?"
    delete = button("Delete this", {"do": "delete_work", **about}, data_confirm=warning)
    changing = markup.form({"do": "set_due", **about}, "Change the date", due, beside=delete)
    return (
        f"{buttons}{markup.heading(activity.item.title)}{markup.aside(facts)}"
        f"<div>{_findings(book)}</div>{_table(book)}"
        + markup.aside(f"{_KEY} ✓ is full marks. Press a name for the answers.")
        + (changing if activity.setting is Setting.HOME else markup.row(delete))
    )


def _findings(book: MarkBook) -> str:
    if not book.topics and not book.mistakes:
        return ""
    mistakes = ((escape(words), n / len(book.lines), counted(n, "student")) for words, n in book.mistakes[:5])
    topics = ((escape(TOPICS[key].title), float(share), _percent(share)) for key, share in book.topics)
    return markup.columns(
        markup.heading("Commonest mistakes", 3)
        + (markup.bars(mistakes) if book.mistakes else markup.aside("No mistake that has a name.")),
        markup.heading("Marks earned, weakest topic first", 3) + markup.bars(topics),
    )


def _table(book: MarkBook) -> str:
    def line(each: Line) -> str:
        opener = _LIST | {"work": str(book.activity.id), "student": str(each.student.id)}
        total = f"{each.earned}{' (late)' * each.late}" if each.started else "–"
        cells = "".join(map(_cell, book.columns, each.results))
        name = markup.rich_button(markup.name(each.student.name), opener)
        return f'<tr><th scope="row">{name}</th><td>{total}</td><td>{each.hints}</td>{cells}</tr>'

    heads = [
        ("Total", f"/{book.out_of}"),
        ("Hints", ""),
        *((each.label, each.out_of) for each in book.columns),
    ]
    places = range(len(book.columns))
    shares = "".join(f"<td>{_percent(book.share([place]))}</td>" for place in places)
    foot = f'<tr><th scope="row">Class</th><td>{_percent(book.share(places))}</td><td></td>{shares}</tr>'
    return _scrolling_table("Mark book", heads, "".join(map(line, book.lines)), foot)


def _scrolling_table(label: str, heads: list[tuple[str, str]], rows: str, foot: str = "") -> str:
    """Each of `heads`, which follow the students' names, has what its column is out of."""
    head = "".join(f'<th scope="col">{words} <small>{out_of}</small></th>' for words, out_of in heads)
    return (
        f'<div class="ps-mark-book" role="region" aria-label="{label}" tabindex="0"><table>'
        f'<thead><tr><th scope="col">Student</th>{head}</tr></thead><tbody>{rows}</tbody>'
        f"<tfoot>{foot}</tfoot></table></div>"
    )


def _cell(column: Column, result: PartResult) -> str:
    if result.earned is None:
        return f"<td>{'not marked' * result.answered + _hints(result.hints) or '–'}</td>"
    full, hints = result.earned == column.part.marks, _hints(result.hints)
    return f'<td class="{"ps-full" if full else "ps-dropped"}">{result.earned}{" ✓" * full}{hints}</td>'


def _hints(count: int) -> str:
    return f' <small role="img" aria-label="{counted(count, "hint")}">{"?" * count}</small>' * bool(count)


def _percent(share: Fraction | None) -> str:
    return "–" if share is None else f"{round(100 * share)}%"


def _one_student(book: MarkBook, line: Line) -> str:
    sections, question = [], None
    for column, result in zip(book.columns, line.results, strict=True):
        if column.question is not question:
            question = column.question
            sections.append(markup.heading(f"Question {column.label.partition('(')[0]}", 3))
            sections.append(html.blocks(question.stem))
        asked = f"<strong>{column.label}</strong>{html.blocks(column.part.prompt)}"
        sections.append(markup.card(markup.columns(asked, _their_answer(column, result))))
    return (
        markup.row(button("← The whole class", _LIST | {"work": str(book.activity.id)}))
        + f"<h2>{markup.name(line.student.name)}: {line.earned} of {counted(book.out_of, 'mark')}</h2>"
        + "".join(sections)
    )


def _their_answer(column: Column, result: PartResult) -> str:
    marks = f"{result.earned} of {counted(column.part.marks, 'mark')}" + ", self-marked" * column.self_marked
    facts = ["not marked" if result.earned is None else marks, *mistake_words(result.mistakes)]
    facts += [counted(result.hints, "hint")] * bool(result.hints)
    facts += ["put right later"] * (result.right and result.earned != column.part.marks)
    facts += ["asked for the answer"] * result.shown
    given = HTML.text(answer_text(column.part, result.typed)) if result.typed else "nothing"
    return (
        f"<p><strong>Answered:</strong> {given}</p>{markup.aside(' · '.join(facts))}"
        f'<div class="ps-model"><strong>Right answer:</strong>{html.blocks(column.part.model)}</div>'
    )
