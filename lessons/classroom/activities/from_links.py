"""What a class can do with a link."""

from lessons.boards import Board
from lessons.classroom.plans.items import MAX_TITLE, SET_PAGES, Item, Kind, Link
from lessons.course.record import LETTER_VIEW
from lessons.curriculum import LESSONS, PAGES
from lessons.links.game import GAME_KEYS
from lessons.papers.own import SETTINGS
from lessons.practice.progress import Progress
from lessons.practice.sets import EXAM, QuestionSet
from lessons.practice.topics import TOPICS
from lessons.stories import story_of
from lessons.views.setup import Setup
from lessons.views.worked import tabs_of
from solver import InputError

from .match import rules_at
from .questions import questions_of, screen_at
from .votes import vote_at

_ABOUT_THE_GAME = (*GAME_KEYS, *SETTINGS, "example", "let", "board", "view", "player")


def check_item(item: Item) -> None:
    """Raises `InputError`, with the reason, if the item's link cannot be used as its kind says."""
    if item.kind is Kind.WORKED:
        if item.link.page not in LESSONS:
            raise InputError("A worked game needs a link to a lesson or to Solve.")
    elif item.kind in (Kind.VOTE, Kind.MATCH):
        if item.link.page in SET_PAGES:
            raise InputError("A vote or a match needs a link to a game.")
        if item.link.params.get("view") == "counters":
            raise InputError("A class can play a matrix game, but not Counters.")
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


def uses(link: Link) -> dict[str, tuple[Kind, Link]]:
    """Each way in which a class can use the link, by the name that the teacher sees."""
    if link.page in SET_PAGES:
        found = {"One question": (Kind.QUESTION, link), "Homework": (Kind.HOMEWORK, link)}
    elif "learn" in link.params:
        found = {"Guided screen": (Kind.GUIDED, link)}
    else:
        page = link.page if link.page in LESSONS else "solve"
        game = Link(link.page, tuple((key, value) for key, value in link.keys if key in _ABOUT_THE_GAME))
        found = {
            "Worked game": (Kind.WORKED, Link(page, link.having(vote=None, rounds=None).keys)),
            "Question on this game": (Kind.QUESTION, game),
            "Vote: which row?": (Kind.VOTE, game.having(vote="row")),
            "Vote: which column?": (Kind.VOTE, game.having(vote="column")),
            "Vote: what probability?": (Kind.VOTE, game.having(vote="mix")),
            "Match of 10 rounds": (Kind.MATCH, game),
            "Match of 20 rounds": (Kind.MATCH, game.having(rounds="20")),
        }
    return {name: use for name, use in found.items() if not fault_in(Item(*use, name))}


def with_question_in_hand(link: Link, stored_progress: object, board: Board) -> Link:
    """If the page asks endless questions, a link to the one on screen, which the progress names."""
    params, keys = link.params, {"board": link.params.get("board")}
    if link.page in LESSONS and params.get("try") == "question":
        place = f"lesson/{','.join(_topics_tried(link))}"
    elif link.page == "practice" and "seed" not in params:
        place = f"{params.get('topic', 'mixed')}/{params.get('level', 'mixed')}".lower()
        if params.get("style", "").lower() == EXAM:  # Each board sets its own.
            place, keys = f"{EXAM}/{board.key}/{place}", {"style": EXAM, "board": board.key}
    else:
        return link
    if (found := Progress.load(stored_progress).current.get(place)) is None:
        raise InputError("There is no question on this page yet.")
    return Link("practice").having(topic=found[0], level=str(found[1]), draw=found[2], **keys)


def _topics_tried(link: Link) -> list[str]:
    """What a lesson's Try it asks about, which depends on the view that is open."""
    lesson, key = LESSONS[link.page], link.params.get("view", "")
    if form := link.draft.form:
        setup = Setup(form, link.board, link.params)
        key = setup.word("view", tabs_of(lesson, setup))
    view = lesson.letter if lesson.letter and key == LETTER_VIEW else lesson.view(key)
    return [topic.key for topic in view.topics]


def item_for(link: Link, kind: Kind | None = None) -> Item:
    """An item with a title. With no `kind`, it is whatever the link's page shows."""
    link = link.having(present=None, step=None)
    item = Item(kind or _kind_of(link), link, "")
    check_item(item)
    return Item.load(item.dump() | {"title": _title(item)[:MAX_TITLE]})  # So that it will open again.


def _kind_of(link: Link) -> Kind:
    params = link.params
    if "learn" in params:
        return Kind.GUIDED
    if "vote" in params:
        return Kind.VOTE
    if link.page == "practice" or params.get("try") == "own":
        return Kind.QUESTION
    return {"worksheets": Kind.HOMEWORK, "play": Kind.MATCH}.get(link.page, Kind.WORKED)


def _title(item: Item) -> str:
    link, params = item.link, item.link.params
    if item.kind is Kind.GUIDED:
        return screen_at(link).title
    if params.get("vote") == "own":
        return "Vote"
    if item.kind is Kind.HOMEWORK:
        topics = " and ".join(TOPICS[key].title for key in QuestionSet.from_link(params).topics[:2])
        return params.get("title") or topics or "Mixed questions"
    if link.page in SET_PAGES:
        return "A question"  # Its topic could give the method away.
    return story_of(link.draft).title or f"{PAGES[link.page].title}: {' and '.join(link.draft.players)}"
