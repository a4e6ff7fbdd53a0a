"""Starting a class, how students get into it, and the tab that lists them."""

from html import escape

from lessons.classroom.records import MOVE_MINUTES, Classroom, Member
from lessons.document.blocks import counted
from lessons.links.seal import is_private
from pages.ui.classroom import markup
from pages.ui.classroom.markup import button
from pages.ui.share.base_url import home

from .teacher_visit import NO_CLASS, TeacherVisit

_UNREACHABLE = "Phones cannot reach this address. Stop Playsafe, and start it again with: playsafe --room"
_WITHOUT_CLASS = button("Carry on without a class", {"do": "choose_class", "class": NO_CLASS})


def card(teaching: TeacherVisit, room: Classroom | None, *, brief: bool) -> str:
    names = {each.code: each.name for each in teaching.classes} | {NO_CLASS: "New class, or none"}
    chooser = markup.select("Class", "class", names, room.code if room else NO_CLASS, {"do": "choose_class"})
    if room is None:
        start = markup.form(
            {"do": "start"},
            "Start a class",
            '<input type="hidden" name="key">',
            markup.field("Name of the class, if you like", "name", placeholder="12B"),
        )
        words = "Students join on their phones, and their answers come back to you. Nobody needs an account."
        fields = f'<div class="ps-fields-row">{chooser * bool(teaching.classes)}{start}</div>'
        return markup.card(markup.paragraph(words), fields)
    if brief:
        return markup.row(chooser)
    return f'<section class="ps-box ps-class-card">{way_in(room)}<div>{chooser}</div></section>'


def way_in(room: Classroom) -> str:
    """The address, the code and the QR code. They let anyone join, and nothing more."""
    address = f"{home()}/join"
    joined = counted(len(room.members), "student") + ", and the class is locked" * room.locked
    warning = markup.paragraph(_UNREACHABLE, "ps-warning") if is_private(address) else ""
    return (
        f"{markup.qr_code(f'{address}?code={room.code}', 'QR code for joining')}<div>"
        f"<p>Go to <strong>{escape(address.removeprefix('http://'))}</strong> and type</p>"
        f"{class_code(room)}<p>{joined}</p>{warning}</div>"
    )


def class_code(room: Classroom) -> str:
    return f'<output class="ps-class-code" aria-label="Class code">{room.code}</output>'


def lost(teaching: TeacherVisit) -> str:
    """For a key that the database does not know. It is kept, in case the wrong database is in use."""
    forget = button("Forget this class", {"do": "forget_class"}, data_confirm="Forget this class’s key?")
    return markup.row(_WITHOUT_CLASS, forget)


def unreachable() -> str:
    return markup.row(_WITHOUT_CLASS)


def students(teaching: TeacherVisit, room: Classroom) -> str:
    panel, saved = teaching.open.get("panel"), teaching.saved_class
    chosen = next((each for each in room.members if panel == f"student{each.id}"), None)
    names = (
        markup.rich_button(
            markup.name(each.name),
            {"do": "open", "panel": f"student{each.id}"},
            aria_expanded=str(each == chosen).lower(),
        )
        for each in room.members
    )
    hint = (
        "Press a name to rename, move or remove that student." if room.members else "Nobody has joined yet."
    )
    lock = button(
        "Unlock the class" if room.locked else "Lock the class", {"do": "lock", "locked": not room.locked}
    )
    warning = f"Delete {room.name}, with all its students and their work? This cannot be undone."
    return (
        f"{markup.aside(hint)}<div>{_student(chosen, teaching.open.get('move_code')) if chosen else ''}</div>"
        + markup.row(*names)
        + markup.heading("The class")
        + markup.row(
            lock,
            markup.copy_button("Copy my private link", f"{home()}/teach#key={saved and saved.key}"),
            button("Export the class", {"do": "export_class"}),
            button("Delete the class", {"do": "delete_class"}, data_confirm=warning),
        )
        + markup.aside(
            "Only this browser can teach this class. Your private link opens it on another device, so keep a "
            "copy somewhere safe, and never show it to students."
        )
    )


def _student(student: Member, move_code: str | None) -> str:
    about = {"student": student.id}
    warning = f"Remove {student.name}, and delete their work?"
    others = button("Move to a new device", {"do": "move_student", **about}) + button(
        "Remove", {"do": "remove_student", **about}, data_confirm=warning
    )
    name = markup.field("Name", "name", student.name, data_focus="", data_student=student.id)
    moving = (
        f'<p>On the new device, {markup.name(student.name)} types <output class="ps-move-code" '
        f'aria-label="Code for the new device">{move_code}</output> as the class code. '
        f"It works once, in the next {MOVE_MINUTES} minutes.</p>"
    )
    rename = markup.form({"do": "rename_student", **about}, "Rename", name, beside=others)
    return markup.card(rename, moving if move_code else "")
