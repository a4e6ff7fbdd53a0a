"""The forms that make a new item, for a plan, for homework or to ask at once. `actions.py` reads them."""

from datetime import date, timedelta

from lessons.classroom.plans.items import Item, Kind
from lessons.practice.sets import MAX_COUNT, STYLES
from lessons.practice.topics import LEVELS, TOPICS
from pages.ui.classroom import markup


def topic_fields() -> str:
    topics = {"": "Any topic"} | {key: topic.title for key, topic in TOPICS.items()}
    levels = {"": "Mixed"} | {str(level): str(level) for level in LEVELS}
    return (
        markup.select("Topic", "topic", topics)
        + markup.select("Level", "level", levels)
        + markup.select("Style", "style", {style: style.capitalize() for style in STYLES})
    )


def add_to_plan(item: Item) -> str:
    """For something that was made on this page, and so has no page of its own to be added from."""
    return markup.button("Add to plan", {"do": "add_item", **item.dump()})


def count_field() -> str:
    return markup.field("Questions", "count", "4", type="number", min=1, max=MAX_COUNT, required="")


def due_fields() -> str:
    next_week = date.today() + timedelta(weeks=1)
    return (
        markup.field("Due", "due", next_week.isoformat(), type="date")
        + markup.tick_box("Withhold marks and solutions until I release them", "withhold")
        + markup.aside("Withholding does not make it exam-secure: anyone can type a game into Solve.")
    )


def question_form(action: str, submit: str) -> str:
    return markup.form({"do": action, "kind": Kind.QUESTION.value}, submit, topic_fields())


def vote_form(action: str, submit: str, game_link: str = "") -> str:
    return markup.form(
        {"do": action, "link": game_link},
        submit,
        markup.field("Your own question", "prompt"),
        markup.field("Choices, with ; between", "options", "Yes; No"),
    )
