"""Explain opens the right step, and nothing that it can reach answers a part that is still to be shown."""

import os
import re
from contextlib import suppress
from fractions import Fraction
from itertools import cycle, permutations, product
from random import Random

import pytest

from lessons.boards import BOARDS
from lessons.classroom.activities.questions import part_label, questions_of
from lessons.classroom.results.explaining import explained_from, explaining_step, working_so_far
from lessons.curriculum import LESSONS
from lessons.document.blocks import Scored
from lessons.examples import GALLERY
from lessons.practice.sets import DRILL, EXAM, generate
from lessons.practice.topics import LEVELS, STANDARD_TOPICS
from lessons.render import text as plain
from solver import InputError
from tests.support.classes import GAME, item

SEEDS = int(os.environ.get("PLAYSAFE_SEEDS", "12"))
# Explain does not know a new lesson's titles, and so waits until every part has been shown.
KNOWN_TITLES = {"payoff_matrix", "play_safe", "saddle_points", "dominance", "mixed_strategies"}
KNOWN_TITLES |= {"linear_programming", "solve"}
# How the working states each kind of answer. The code goes by the steps' titles, and this by their words.
STATED = {
    "value": r"value of the game( to [^.]*)? is",
    "mix": r"{who} (plays|should play|always plays) [^.]*(with probability|every time)",
    "saddles": r"saddle points? (is|are)|no saddle point",
    "stable": r"(is|not) stable",
    "crossing": r"where (the lines for )?[^.]* cross\.",
    "choice": r"{who}’s play-safe (strategy is|strategies are)",
    "deleted": r"Delete ",
    "objective": r"(Maximise|Minimise) ",
    "constraints": r"subject to",
}


def words(blocks):
    said = []
    for block in blocks:
        said.append(plain.block(block))
        said += map(step_words, block.why) if isinstance(block, Scored) else ()
    return " ".join(" ".join(said).split())


def step_words(step):
    return words((step.title, *step.blocks))


def states(question, part, said):
    key = question.parts[part].key
    pattern = STATED.get(key.partition("-")[0], "(?!)")
    return bool(re.search(pattern.format(who=re.escape(question.form.players["column" in key])), said))


def early_answers(question):
    """Each part that the working answers too soon, with the number of parts that have been shown."""
    for shown in range(1, len(question.parts)):
        said = " ".join(map(step_words, working_so_far(question, shown).steps))
        known = words(block for part in question.parts[:shown] for block in part.model)
        for k, part in enumerate(question.parts[shown:], shown):
            same_kind = [each.key for each in question.parts[:shown] if each.key[:5] == part.key[:5]]
            if part.key.endswith("-changed") or (same_kind and not part.key.startswith("mix")):
                continue  # The same words would be about another game.
            if states(question, k, said) and not states(question, k, known):
                yield part.key, shown


def check(question, known_titles=True):
    count = len(question.parts)
    assert not list(early_answers(question))
    unexplained = [part.key for k, part in enumerate(question.parts) if explaining_step(question, k) is None]
    assert not (known_titles and unexplained)
    assert all(k < explained_from(question, k) <= count for k in range(count))
    assert working_so_far(question, count) is question.working


def asked(link):
    return questions_of(item("question", link))[0]


@pytest.mark.parametrize("style", [DRILL, EXAM])
@pytest.mark.parametrize("topic", STANDARD_TOPICS)
def test_a_practice_question_is_explained_without_an_early_answer(topic, style):
    """If a step's title has been reworded, change its pattern in results/explaining.py."""
    for seed, (board, level) in zip(range(SEEDS), cycle(product(BOARDS.values(), LEVELS)), strict=False):
        check(generate(topic, level, str(seed), board, style))


@pytest.mark.parametrize("slug", LESSONS)
def test_a_question_on_any_game_is_explained_without_an_early_answer(slug):
    dice, games = Random(slug), [f"example={key}" for key in GALLERY]
    for _, (height, width) in zip(range(SEEDS), cycle(product((2, 3), (2, 3, 4))), strict=False):
        rows = (",".join(str(dice.randint(-3, 3)) for _ in range(width)) for _ in range(height))
        games.append(f"m={';'.join(rows)}")
    settings = cycle(product([view.key for view in LESSONS[slug].views], ("row", "column", "")))
    for game, (view, player) in zip(games, settings, strict=False):
        with suppress(InputError):  # Not every lesson has a question for every table.
            check(asked(f"{slug}?{game}&view={view}&player={player}"), slug in KNOWN_TITLES)


def test_a_teachers_own_parts_can_come_in_any_order():
    for tasks in permutations(("value", "mixed-row", "mixed-column")):
        check(asked(f"solve?m=3,-2,4;-1,2,1&ask={','.join(tasks)}"))


def test_a_mix_waits_for_the_value_but_the_lines_do_not():
    question = asked(f"mixed_strategies?{GAME}")
    assert [part.key for part in question.parts] == ["lines", "mix-row", "value-row", "mix-column"]
    assert question.parts[2].scheme.answer == (Fraction(1, 2),)
    assert [explained_from(question, k) for k in range(4)] == [1, 3, 3, 4]
    assert ["1/2" in " ".join(map(step_words, working_so_far(question, n).steps)) for n in (2, 3)] == [
        False,
        True,
    ]
    assert states(question, 2, step_words(question.working.steps[explaining_step(question, 1)]))


@pytest.mark.parametrize(
    ("link", "title"),
    [
        (f"mixed_strategies?{GAME}", "Find Colin’s strategy"),
        (f"linear_programming?{GAME}", "Colin’s programme"),
        (f"linear_programming?{GAME}&view=simplex", "Read Colin’s strategy"),
        ("mixed_strategies?m=1,0,0;0,2,0;0,0,3", "Define Colin’s mix"),
    ],
)
def test_each_players_mix_is_explained_by_its_own_step(link, title):
    question = asked(link)
    part = [each.key for each in question.parts].index("mix-column")
    assert step_words(question.working.steps[explaining_step(question, part)]).startswith(title)


@pytest.mark.parametrize(("player", "name"), [("row", "Rose"), ("column", "Colin")])
@pytest.mark.parametrize("game", ["3,-2;-1,2", "3,-2,4;-1,2,3", "3,-2;-1,2;-2,1"])
def test_solve_explains_the_lines_of_the_player_who_was_asked_for(game, player, name):
    question = asked(f"solve?m={game}&player={player}")
    part = [each.key for each in question.parts].index("lines")
    assert step_words(question.working.steps[explaining_step(question, part)]).count(f"Let {name} play") == 1


def test_an_exam_style_part_is_explained_by_its_own_answer_once_all_of_its_letter_is_shown():
    waited = 0
    for question in questions_of(item("homework", "worksheets?seed=1&count=4&style=exam")):
        letters = [part_label(question, k)[:3] for k in range(len(question.parts))]
        for k, letter in enumerate(letters):
            assert question.working.steps[explaining_step(question, k)].label == letter
            assert explained_from(question, k) == letters.index(letter) + letters.count(letter)
            waited += explained_from(question, k) > k + 1
    assert waited
