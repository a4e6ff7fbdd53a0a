"""Whether an item can be used as the kind of thing that it says it is."""

from lessons.classroom.plans.items import SET_PAGES, Item, Kind
from lessons.curriculum import LESSONS
from solver import InputError

from .match import rules_at
from .questions import questions_of
from .votes import vote_at


def check_item(item: Item) -> None:
    """Raises `InputError`, with the reason, if it cannot."""
    if item.kind is Kind.WORKED:
        if item.link.page not in LESSONS:
            raise InputError("A worked game needs a link to a lesson or to Solve.")
    elif item.kind in (Kind.VOTE, Kind.MATCH):
        if item.link.page in SET_PAGES:
            raise InputError("A vote or a match needs a link to a game.")
        (vote_at if item.kind is Kind.VOTE else rules_at)(item.link)
    else:
        questions_of(item)


def fault_in(item: Item) -> str:
    """Why the item cannot be used, or nothing if it can."""
    try:
        check_item(item)
    except InputError as error:
        return str(error)
    return ""
