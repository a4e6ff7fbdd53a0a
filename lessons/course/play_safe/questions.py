"""Play-safe strategies: plain, with a tie, and in a table of pairs."""

from lessons.boards import Board
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.misreadings import negated
from lessons.practice.parts.pairs import pairs_question
from lessons.practice.parts.safety import choice_part, worst_part
from lessons.practice.question import Part, Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import COLUMN
from solver import Game
from solver.game import Player
from solver.methods.play_safe import play_safe
from solver.table import PayoffTable
from solver.tables.pairs import Pairs

from .working import explain_play_safe

KEY = "play-safe"


def parts(case: AskedGame) -> list[Part]:
    return [make(case, player) for player in Player for make in (worst_part, choice_part)]


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    if level == 3:
        return pairs_question(KEY, level, _pairs(dice), board)
    height, width = (3, 3) if level == 1 else dice.pick([(4, 3), (3, 4), (3, 3)])

    def wanted(game: Game) -> bool:
        """There is a tie only at level 2, and no best case can be taken for a play-safe level."""
        safe = play_safe(game)
        if len(safe.row.choices) + len(safe.column.choices) != level + 1:
            return False
        hopeful = play_safe(negated(game))
        return all(-safe.of(player).level not in hopeful.of(player).worst for player in Player)

    game = games.named(dice, games.search(lambda: games.any_game(dice, height, width), wanted))
    case = AskedGame(game, board)
    stem = case.stem(games.story(dice, game))
    return case.question(KEY, level, stem, parts(case), lambda: explain_play_safe(game))


def _pairs(dice: SeededRandom) -> PayoffTable:
    """Treating it as zero-sum gives the column player the wrong choice."""
    height, names = dice.between(2, 3), games.players(dice)

    def draw() -> PayoffTable:
        first, second = (games.any_game(dice, height, 3, -3, 7) for _ in Player)
        return PayoffTable(first.payoffs, first.rows, first.columns, names, second.payoffs)

    def wanted(form: PayoffTable) -> bool:
        pairs = Pairs(form)
        apart = not set(pairs.safety(COLUMN).choices) & set(play_safe(form.game).column.choices)
        return apart and 1 <= len(pairs.equilibria) <= 2 and form.odd_cell is not None

    return games.search(draw, wanted)
