"""What every guided screen must do, and how a lesson is moved through and remembered."""

import json
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.curriculum import LESSONS
from lessons.document.blocks import Table
from lessons.guided.closing import Closing
from lessons.guided.course import GUIDED_SLUGS, find_screen, guided_lesson
from lessons.guided.drawings import drawing, drawing_img
from lessons.guided.progress import CourseProgress, Work
from lessons.guided.rounds import Rounds
from lessons.guided.session import Session
from lessons.guided.teaching import FOR_MISTAKE, FOR_TOPIC
from lessons.guided.view import Status, view
from lessons.practice.marking import Outcome, mark
from lessons.practice.mistakes import Mistake
from lessons.practice.sets import STANDARD_TOPICS, generate
from lessons.render.html import HTML
from lessons.render.text import PLAIN
from tests.support.guided import SCREENS, possible_answers, wrong_answers

NAMED = {f"{slug}/{screen.key}": screen for slug, screen in SCREENS} | {
    f"{key}/{screen.key}": screen
    for key in ("ocr", "university")
    for screen in guided_lesson("linear_programming", BOARDS[key]).screens[1:]
}
each_screen = pytest.mark.parametrize("screen", NAMED.values(), ids=NAMED)
# Links, lesson plans and stored progress name these.
KEYS = {
    "payoff_matrix": "play fill read other-side swap rules",
    "play_safe": "spy row-minima maximin promise swap-sides column-maxima minimax levels",
    "saddle_points": "switch why test find-all value chase margins unstable",
    "dominance": "compare every-column columns chain stop tie",
    "mixed_strategies": "habit alternate coin spinner peak lines solve third-line",
    "linear_programming": "sliders column inequality constraint objective negative shift take-off",
}


def word_count(*texts):
    return len(re.findall("[A-Za-z’-]{2,}|\\b[aA]\\b", re.sub("<.*?>", "", " ".join(map(HTML.text, texts)))))


@pytest.mark.parametrize("slug", KEYS)
def test_a_lesson_keeps_its_keys_and_its_length(slug):
    lesson = guided_lesson(slug)
    assert set(KEYS[slug].split()) <= set(lesson.keys)
    assert 6 <= len(set(lesson.keys)) == len(lesson.keys) <= 10
    assert lesson.topic in [topic.key for topic in LESSONS[slug].topics]


@each_screen
def test_a_screen_is_short(screen):
    assert word_count(screen.words, screen.ask) <= 45
    assert word_count(screen.words, screen.ask, screen.then) <= 66


@each_screen
def test_the_marker_marks_every_answer_and_a_wrong_one_is_shown_on_the_matrix(screen):
    assert mark(screen.part, screen.model).outcome is Outcome.RIGHT
    height, width = screen.stage.game.shape
    wrong = list(wrong_answers(screen))
    assert wrong or isinstance(screen.task, Rounds)
    for typed in wrong:
        now, verdict = view(screen, typed), mark(screen.part, typed)
        assert verdict.outcome is Outcome.WRONG
        assert HTML.text(verdict.words) in HTML.text(now.words)
        assert 0 < word_count(verdict.words) <= 32
        assert now.look
        assert all(i < height and j < width for i, j in now.look)


@each_screen
def test_the_explanation_waits_for_the_answer(screen):
    for typed in [(), *possible_answers(screen)[:40], screen.model]:
        for marked in (True, False):
            now = view(screen, typed, marked=marked)
            assert (now.words == screen.then) == now.done
            assert marked or not now.done
            assert marked or screen.is_play or not (now.look or now.status is Status.WRONG)
    assert view(screen, shown=True).words == screen.then


@each_screen
@pytest.mark.parametrize("words", ["", "#99", "#0", "<b>", "1/0", "0.123", "#1,#2,#3,#4,#5," * 6])
def test_nonsense_is_never_right(screen, words):
    assert not view(screen, (words,) * len(screen.part.boxes)).done
    assert not view(screen, (words,) * 9).done


@pytest.mark.parametrize(
    ("slug", "key", "typed", "mistake"),
    [
        ("payoff_matrix", "swap", ("-2", "4", "1", "0"), Mistake.NOT_NEGATED),
        ("play_safe", "row-minima", ("#3,#5,#8",), Mistake.BEST_CASES),
        ("play_safe", "maximin", ("#1",), Mistake.TIE_MISSED),
        ("dominance", "columns", ("#1",), Mistake.DOMINANCE_REVERSED),
        ("mixed_strategies", "lines", ("8", "3", "3", "5"), Mistake.SWAPPED),
        ("mixed_strategies", "third-line", ("#2",), Mistake.WRONG_CROSSING),
        ("linear_programming", "constraint", ("3", "−1", "1"), Mistake.ALONG_ROWS),
        ("linear_programming", "take-off", ("4", "3", "3", "3", "3"), Mistake.SHIFT_LEFT_ON),
    ],
)
def test_a_mistake_is_named(slug, key, typed, mistake):
    assert [slip.mistake for slip in mark(find_screen(slug, key).part, typed).slips] == [mistake]


def test_practice_can_offer_a_screen_for_every_topic():
    assert FOR_TOPIC.keys() >= set(STANDARD_TOPICS)
    assert all(find_screen(*place) for place in (*FOR_TOPIC.values(), *FOR_MISTAKE.values()))


def test_every_lessons_example_has_a_drawing():
    keys = {LESSONS[slug].example for slug in GUIDED_SLUGS}
    keys |= {
        stage.drawing for _, each in SCREENS for stage in (each.stage, each.after) if stage and stage.drawing
    }
    for key in keys:
        assert ElementTree.fromstring(drawing(key)).get("viewBox") == "0 0 360 130"
    assert drawing("../secret") == drawing_img("morra") == ""


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_the_clicker_asks_each_screen_before_it_answers(slug):
    keys = guided_lesson(slug).keys
    session, seen = Session(slug, keys[0], CourseProgress(), presenting=True), []
    while session.view:
        seen.append((session.key, session.view.done))
        session.apply({"action": "forward"})
    assert list(dict.fromkeys(seen)) == [(key, done) for key in keys[:-2] for done in (False, True)]
    session.apply({"action": "back"})
    assert (session.key, session.view.typed) == (keys[-3], ())


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_the_clicker_asks_each_part_of_the_last_question_before_it_answers(slug):
    closing = Closing(generate(guided_lesson(slug).topic, 1, "seed", DEFAULT_BOARD))
    session = Session(slug, "question", CourseProgress(), presenting=True, closing=closing)
    steps = [(k + 1, answered) for k in range(len(closing.question.parts)) for answered in (False, True)]
    for action, expected in (("forward", [*steps, steps[-1]]), ("back", steps[::-1])):
        for step in expected:
            assert (session.key, len(closing.parts), closing.answered) == ("question", *step)
            session.apply({"action": action})
    assert session.key == "summary"
    closing.step = 1
    session.apply({"action": "forward"})
    assert (session.key, closing.answered) == ("question", False)


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_the_last_question_gives_its_matrix_so_a_presenter_may_show_it(slug):
    for seed in "abcdef":
        question = generate(guided_lesson(slug).topic, 1, seed, DEFAULT_BOARD)
        (table,) = (block for block in question.stem if isinstance(block, Table))
        printed = [[Fraction(PLAIN.text(entry.text)) for entry in row[1:]] for row in table.rows]
        assert printed == list(map(list, question.game.payoffs))


def test_a_late_or_malformed_message_changes_nothing():
    session = Session("dominance", "columns", CourseProgress())
    late = {"action": "answer", "screen": "chain", "typed": ["#3"]}
    for message in (late, {"action": "go", "to": "nowhere"}, {"action": "go", "to": []}, None, [], {}):
        session.apply(message)
    assert (session.key, session.progress) == ("columns", CourseProgress())


def test_trying_again_does_not_undo_progress():
    session = Session("dominance", "columns", CourseProgress())
    session.apply({"action": "answer", "screen": "columns", "typed": ["#3"]})
    session.apply({"action": "again", "screen": "columns"})
    assert (session.view.done, session.progress.done("dominance")) == (False, 1)


def test_continue_goes_to_the_first_thing_left_to_do():
    progress = CourseProgress()
    assert progress.resume is None
    progress.latest, progress.places = "play_safe", {"play_safe": "maximin"}
    assert progress.resume == ("play_safe", "maximin")
    progress.places["play_safe"] = "summary"
    assert progress.resume == ("play_safe", "spy")
    for slug, screen in SCREENS:
        if slug == "play_safe":
            progress.record(slug, screen.key, Work(done=True))
    assert progress.resume == ("saddle_points", "switch")
    for slug, screen in SCREENS:
        progress.record(slug, screen.key, Work(done=True))
    assert progress.resume is None


def test_the_first_stored_format_is_read_and_written():
    stored = {
        "work": {"dominance": {"columns": {"typed": ["#3"], "shown": False, "done": True}}},
        "places": {"dominance": "chain"},
        "latest": "dominance",
    }
    progress = CourseProgress.load(stored)
    assert (progress.done("dominance"), progress.resume) == (1, ("dominance", "chain"))
    assert json.loads(json.dumps(progress.dump())) == stored


@pytest.mark.parametrize("junk", [None, 3, "x", [], {"columns": 1}, {"columns": {"typed": [1], "shown": 1}}])
def test_damaged_progress_is_left_out(junk):
    for stored in (junk, {"work": {"dominance": junk}, "places": {"dominance": junk}, "latest": "dominance"}):
        progress = CourseProgress.load(stored)
        assert (progress.done("dominance"), progress.place("dominance")) == (0, "compare")
