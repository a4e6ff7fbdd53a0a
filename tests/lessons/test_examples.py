"""Each example shows the point that the gallery claims for it."""

import pytest

from lessons.boards import DEFAULT_BOARD
from lessons.curriculum import LESSONS
from lessons.examples import EXAMPLES
from tests.support.games import named
from tests.support.reading import words

# Links name these keys, so none may ever be removed.
POINTS = {
    "ice-cream-vans": "Asha pays 2 to Ben",
    "quiz-captains": "strategies are Film and Sport",
    "prime-time": "The saddle point is (Quiz, Match)",
    "election-week": "Delete row Posters, column Leaflets and then row Rally. That leaves a 2 × 2 game",
    "tennis-serve": "Tramline and Centre 1/2 They meet at height 2, but Halfway is below",
    "three-bridges": "The value of the game is 1/2 to Smuggler",
    "cup-final": "A 2 × 3 game is left",
    "matching-pennies": "goes round for ever",
    "penalty": "39/50 to Striker",
    "rock-paper-scissors": "Scissors with probability 1/3",
    "weighted-rock-paper-scissors": "Paper with probability 1/8 and Scissors with probability 5/8",
    "morra": "for 4/7 ≤ t ≤ 3/5",
    "polite-morra": "4/99 to Rose",
    "market-stalls": "(Gate, East), (Gate, West), (Clock, East) and (Clock, West)",
    "spare-key": "Stay in weakly dominates column Go out",
    "hide-and-seek": "Nothing is dominated",
    "fixed-fee": "Every p with 1/3 ≤ p ≤ 3/5 is optimal, where p is the probability of Jazz",
    "chess-opening": "at one end of the graph, where p = 1",
    "three-bowlers": "With 3 lines through the optimum",
    "price-war": "p = 2 That is outside 0 ≤ p ≤ 1",
    "head-start": "the lines are parallel",
    "card-table": "p3 = -2/9, and a probability cannot be negative",
    "magic-square": "infinitely many solutions",
    "fairground": "-4/3 to Visitor",
    "friendly": "(Attack, Attack), (Attack, Defend), (Defend, Attack) and (Defend, Defend)",
}


@pytest.mark.parametrize("key", POINTS)
def test_an_example_shows_its_point(key):
    example = EXAMPLES[key]
    assert POINTS[key] in words(LESSONS[example.lesson].views[0].explain(example.draft.game, DEFAULT_BOARD))


@pytest.mark.parametrize(
    "key", ["rock-paper-scissors", "weighted-rock-paper-scissors", "morra", "polite-morra"]
)
def test_the_classics_are_the_textbook_games(key):
    assert EXAMPLES[key].draft.game == named(key)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_has_its_prose_and_opens_on_one_of_its_own_examples(lesson):
    assert EXAMPLES[lesson.example].lesson == lesson.slug
    assert all(len(prose.split()) > 10 for prose in lesson.prose.values())
