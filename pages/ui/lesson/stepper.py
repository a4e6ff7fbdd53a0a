"""The buttons that reveal working a step at a time, and keeping the visitor's place in it."""

from dataclasses import dataclass, field

from lessons.document.blocks import Working, counted
from lessons.formats.draft import Draft
from lessons.render import html
from lessons.views.bookmark import Bookmark, is_edit_of
from lessons.views.place import ALL, Place, steps_wanted
from pages.ui.controls.html_buttons import Changes, button
from pages.ui.state import Visit


@dataclass
class _LastShown:
    page: str = ""
    activity: tuple[str | None, ...] = ()
    draft: Draft | None = None
    loads: int = 0
    bookmark: Bookmark = field(default_factory=Bookmark)


def find_place(working: Working, visit: Visit) -> Place:
    """The visitor's place in `working`. An edit keeps it, and a new game or activity starts from nothing."""
    last, wanted = visit.memory("place", _LastShown), steps_wanted(visit.settings)
    activity = visit.settings.get("view"), visit.settings.get("mode")
    edited = visit.draft != last.draft
    if last.page != visit.page:  # A link brought the visitor here, and it says where to start.
        last.bookmark = Bookmark()
    elif (edited and _is_new_game(last, visit)) or (
        activity != last.activity and wanted == last.bookmark.count
    ):
        last.bookmark = Bookmark()
        wanted = 0 if visit.presenting or wanted is not None else None
    count = last.bookmark.follow(working, wanted, edited=edited)
    if count != steps_wanted(visit.settings):
        visit.set("step", None if visit.presenting and not count else str(count))
    last.page, last.activity, last.draft, last.loads = visit.page, activity, visit.draft, visit.loads
    return Place.of(working, visit.settings)


def _is_new_game(last: _LastShown, visit: Visit) -> bool:
    return visit.loads != last.loads or not (
        last.draft and visit.draft and is_edit_of(last.draft, visit.draft)
    )


def result_html(place: Place, visit: Visit) -> str:
    if place.finished and not place.working.result:
        return ""
    if place.finished:
        return f'<div class="ps-result"><h2>Result</h2>{html.blocks(place.working.result)}</div>'
    if visit.presenting:
        hint = "" if place.at else "Press Page Down, or Next step, to begin."
        return f'<p class="ps-withheld">{hint}</p>'
    return '<p class="ps-withheld">The result comes at the end.</p>' if place.working.result else ""


def steps_html(place: Place, visit: Visit) -> str:
    steps = html.steps(place.revealed.steps, place.at)
    where = ALL if place.at is None else place.at
    return f'{_stepper(place, visit.presenting)}<div class="ps-working" data-step="{where}">{steps}</div>'


def _stepper(place: Place, presenting: bool) -> str:
    at, count = place.at, len(place.working.steps)

    def to(steps: int) -> Changes:
        """A reader's Result waits for a press of its own, as a presenter's does."""
        return {"step": str(steps), "result": "last" if steps == count and not presenting else None}

    everything: Changes = {"step": ALL if presenting else None, "result": None}
    back: Changes | None
    onward: Changes | None
    if at is None:
        back, label, onward = (to(count), "Next step", None) if presenting else (None, "Step through", to(1))
    else:
        back = to(at - 1) if at else None
        label, onward = ("Next step", to(at + 1)) if at < count else ("Result", everything)
        if place.finished:
            label, onward = "Next step", None
    buttons = (
        button("Start again", "again", None if at == 0 else {"step": None}) if presenting else "",
        button("Back", "back", back),
        button(label, "next", onward),
        button("Show all", "all", None if at is None else everything),
    )
    where = f"Step {at} of {count}" if at else counted(count, "step")
    if presenting and not place.finished:  # A short working would tell the class that the game is stable.
        where = f"Step {at}" if at else "The question"
    floating = " ps-floating" * (presenting or at is not None)
    heading = "Working" if place.working.result else "Answer"
    return (
        f'<div class="ps-stepper{floating}"><h2>{heading}</h2> <span>{where}</span>{"".join(buttons)}</div>'
    )
