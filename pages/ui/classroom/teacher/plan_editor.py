"""The tab on which a plan is chosen, changed, saved and started."""

from html import escape

from lessons.classroom.activities.from_links import uses
from lessons.classroom.plans.items import Item, Kind
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import plan_key, ready_plans
from lessons.classroom.records import Classroom
from lessons.links.seal import MAX_LENGTH
from pages.ui.classroom import markup
from pages.ui.classroom.markup import button
from pages.ui.share.base_url import home

from . import item_forms
from .teacher_visit import TeacherVisit

NEW = "new"
_EMPTY = "This plan is empty. Press Add to plan on any lesson, question or game, or add an item below."


def open_plan(teaching: TeacherVisit, plan: Plan) -> None:
    """Open a plan from a file or a link, keeping it in this browser unless it is there already."""
    known = (name for name, each in (ready_plans() | teaching.plans.own).items() if each == plan)
    if name := next(known, None):
        teaching.plans.open(name)
    else:
        teaching.plans.add(plan)


def editor(teaching: TeacherVisit, room: Classroom | None) -> str:
    plan, panel = teaching.plan, teaching.open.get("panel")
    names = {name: each.title for name, each in ready_plans().items()}
    names |= {name: f"Mine: {each.title}" for name, each in teaching.plans.own.items()} | {NEW: "New plan…"}
    chooser = markup.select("Plan", "plan", names, teaching.plans.open_name, {"do": "choose_plan"})
    running, stage = teaching.running(room)
    same = running.items == teaching.plan_to_run.items[: len(running.items)]  # It may have grown since.
    resumable = same and 0 < (stage.place or 0) < len(running.items)
    buttons = (
        button(f"Carry on from item {(stage.place or 0) + 1}", {"do": "resume"}, primary=True) * resumable,
        button("Run the plan", {"do": "run"} if room or plan.items else None, primary=not resumable),
        _toggle("Save or share", "save", panel),
        _toggle("Notes", "notes", panel) if room else "",
    )
    noted = room is None or panel == "notes"  # Notes give answers away, and a class may be watching.
    items = (_item(plan, place, panel == f"item{place}", noted) for place in range(len(plan.items)))
    return (
        f'<div class="ps-fields-row">{chooser}{markup.row(*buttons)}</div>'
        f"<div>{_saving(teaching, plan) if panel == 'save' else ''}</div>"
        + (f'<ol class="ps-items">{"".join(items)}</ol>' if plan.items else markup.aside(_EMPTY))
        + markup.row(_toggle("Add an item", "add", panel))
        + (_adding() if panel == "add" else "")
    )


def _toggle(label: str, name: str, panel: str | None, spoken: str | None = None) -> str:
    return button(
        label, {"do": "open", "panel": name}, aria_expanded=str(name == panel).lower(), aria_label=spoken
    )


def _item(plan: Plan, place: int, editing: bool, noted: bool) -> str:
    item, last = plan.items[place], len(plan.items) - 1

    def move(sign: str, word: str, to: int) -> str:
        body = {"do": "move_item", "place": place, "to": to} if 0 <= to <= last else None
        return button(sign, body, aria_label=f"Move {item.title} {word}")

    buttons = markup.row(
        button("Show", {"do": "run", "place": place}, aria_label=f"Show {item.title}"),
        _toggle("Edit", f"item{place}", f"item{place}" * editing, f"Edit {item.title}"),
        move("↑", "up", place - 1),
        move("↓", "down", place + 1),
    )
    return (
        f'<li><span class="ps-number">{place + 1}</span><div><strong>{escape(item.title)}</strong> '
        f'<span class="ps-kind">{item.kind.label}</span>{markup.aside(item.notes * noted)}</div>'
        f"{buttons}{_editing(item, place) if editing else ''}</li>"
    )


def _editing(item: Item, place: int) -> str:
    ways = {"": "No change"} | {name: name for name in uses(item.link)}
    notes = f'<textarea name="notes">{escape(item.notes)}</textarea>'
    return markup.form(
        {"do": "edit_item", "place": place},
        "Save the item",
        markup.field("Title", "title", item.title, data_focus=""),
        markup.select("Use it as", "use", ways),
        f'<label class="ps-wide-field"><span>Notes</span>{notes}</label>',
        beside=button("Remove from the plan", {"do": "remove_item", "place": place}),
    )


def _adding() -> str:
    homework = {"do": "add_item", "kind": Kind.HOMEWORK.value}
    return markup.card(
        markup.aside(
            "To add a guided screen, a worked game or a match, open it and press Add to plan in the menu."
        ),
        item_forms.question_form("add_item", "Add a question"),
        markup.form(homework, "Add homework", item_forms.topic_fields(), item_forms.count_field()),
        item_forms.vote_form("add_item", "Add a vote"),
        markup.form({"do": "add_item"}, "Add the link", markup.field("A link to any page here", "link")),
    )


def _saving(teaching: TeacherVisit, plan: Plan) -> str:
    for_teachers = f"{home()}/teach?plan={plan_key(plan)}"
    for_students = f"{home()}/join?plan={plan_key(plan.without_notes())}"
    if len(for_teachers) > MAX_LENGTH:
        links = markup.aside("This plan is too long for a link, so save it as a file.")
    else:
        links = markup.row(
            markup.copy_button("Copy the link for teachers", for_teachers),
            markup.copy_button("Copy the link for an absent student", for_students),
        )
    upload = markup.field("Open a plan’s file", "file", type="file", data_send='{"do": "load_plan"}')
    own = teaching.plans.open_name in teaching.plans.own
    delete = button("Delete this plan", {"do": "delete_plan"}, data_confirm=f"Delete “{plan.title}”?") * own
    return markup.card(
        markup.aside("Your plans are kept in this browser. A file or a link takes one anywhere."),
        links,
        markup.row(button("Save as a file", {"do": "save_plan"}), upload),
        markup.form(
            {"do": "rename_plan"}, "Rename", markup.field("Title", "title", plan.title), beside=delete
        ),
    )
