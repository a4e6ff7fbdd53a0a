"""Reading a matrix, making one from a table of points, and building one from rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product

from lessons.boards import Board
from lessons.document.blocks import Inline, Working, listed, say, step, table
from lessons.document.maths import maths
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.converting import converted_parts
from lessons.practice.parts.matrix import built_part, cell_part, own_matrix_part
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import COLUMN, ROW
from solver import Game

from .working import explain_payoffs, own_matrix_step

KEY = "payoff-matrix"


@dataclass(frozen=True)
class Rule:
    words: str
    apply: Callable[[int, int], int]


# From the row player's card and the column player's: 1 if the row player wins, and -1 if the other does.
_WINNERS = (
    Rule("If the total is even, {who} wins. If it is odd, {other} wins.", lambda a, b: 1 - (a + b) % 2 * 2),
    Rule(
        "If the numbers differ by $3$ or more, {who} wins. Otherwise {other} wins.",
        lambda a, b: 1 if abs(a - b) >= 3 else -1,
    ),
    Rule(
        "The higher card wins, unless it is higher by exactly $1$, when the lower card wins.",
        lambda a, b: (1 if a > b else -1) * (-1 if abs(a - b) == 1 else 1),
    ),
)
# From the winner's card and the loser's.
_STAKES = (
    Rule("the total of the two cards", lambda won, lost: won + lost),
    Rule("the difference between the two cards", lambda won, lost: abs(won - lost)),
    Rule("the number on the winning card", lambda won, lost: won),
    Rule("the number on the losing card", lambda won, lost: lost),
)


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    return (_reading, _points, _rules)[level - 1](dice, board)


def _reading(dice: SeededRandom, board: Board) -> Question:
    height, width = dice.pick([(2, 3), (3, 2), (3, 3)])
    i, j = dice.below(height), dice.below(width)
    game = games.search(lambda: games.any_game(dice, height, width), lambda game: game.payoffs[i][j])
    case = AskedGame(game := games.named(dice, game), board)
    parts = cell_part(case, (i, j), COLUMN), own_matrix_part(case)
    stem = case.stem(games.story(dice, game))
    return case.question(KEY, 1, stem, parts, lambda: explain_payoffs(game, (i, j)))


def _points(dice: SeededRandom, board: Board) -> Question:
    total, height = dice.pick([8, 10, 12, 20]), dice.between(2, 3)
    points = games.search(
        lambda: games.any_game(dice, height, 3, 0, total), lambda game: len(set(game.payoffs[0])) == 3
    )
    points = games.named(dice, points)
    case = AskedGame(
        Game([[2 * x - total for x in row] for row in points.payoffs], players=points.players), board
    )
    scored = replace(case.scene.table(game=points), caption=case.say("Points scored by {who}"))
    opening = case.say(
        "{who} and {other} share {total} points in each round of a quiz, and each picks a subject in secret. "
        "{who} chooses a row. The table shows {who}’s points, and {other} gets the rest.",
        total=total,
    )
    first = points.payoffs[0][0]
    example = case.say(
        "In the first cell {who} scores {a} and {other} scores {b}, so the difference is {lead}.",
        a=first,
        b=total - first,
        lead=maths("{} - {} = {}", first, total - first, 2 * first - total),
    )
    rest = case.say("{other}’s points are {total} minus {who}’s. Find how far ahead {who} is.", total=total)

    def explain() -> Working:
        why = case.say("Whatever lead {who} gains, {other} loses, so the two pay-offs add up to zero.")
        made = step("Take one score from the other", rest + example, case.scene.table(), why)
        return Working((made, own_matrix_step(case.scene)), (case.scene.table(),))

    parts = converted_parts(case, (rest, example), lambda own: [own_matrix_part(own)])
    return case.question(KEY, 2, (opening, scored), parts, explain)


def _rules(dice: SeededRandom, board: Board) -> Question:
    winner, stakes = dice.pick(_WINNERS), dice.sample(_STAKES, 2)

    def deal() -> tuple[list[int], list[int]]:
        cards = dice.sample(range(1, 10), 6)
        return sorted(cards[:3]), sorted(cards[3:])

    def payoff(a: int, b: int) -> int:
        return stakes[0].apply(a, b) if winner.apply(a, b) > 0 else -stakes[1].apply(b, a)

    hands = games.search(deal, lambda hands: abs(sum(winner.apply(*pair) for pair in product(*hands))) <= 3)
    rows, columns = ([f"Card {number}" for number in hand] for hand in hands)
    game = Game([[payoff(a, b) for b in hands[1]] for a in hands[0]], rows, columns, games.players(dice))
    case = AskedGame(game, board)
    stem = (
        case.say(
            "{who} holds cards numbered {own}, and {other} holds {theirs}. Each shows one card at the same "
            "moment. " + winner.words,
            own=listed(hands[0]),
            theirs=listed(hands[1]),
        ),
        case.say(
            "When {who} wins, {other} pays {first}, in counters. When {other} wins, {who} pays {second}.",
            first=stakes[0].words,
            second=stakes[1].words,
        ),
    )
    outcomes: list[list[Inline]] = [
        [say("{a} and {b}", a=a, b=b), case.scene.who(ROW if payoff(a, b) > 0 else COLUMN), payoff(a, b)]
        for a, b in product(*hands)
    ]
    signs = case.say("For each pair of cards, find who wins and how much. A win for {other} is negative.")
    cards, name, entry = outcomes[0]
    first = say("With {cards}, {name} wins, so the entry is {entry}.", cards=cards, name=name, entry=entry)

    def explain() -> Working:
        steps = (
            step("Play out every pair", signs, table(["Cards", "Winner", "Entry"], outcomes, prose=True)),
            step("Write the matrix", case.scene.table()),
            own_matrix_step(case.scene),
        )
        return Working(steps, (case.scene.table(),))

    built = built_part(case, case.say("Write the pay-off matrix for {who}."), (signs, first))
    return case.question(KEY, 3, stem, (built, own_matrix_part(case)), explain)
