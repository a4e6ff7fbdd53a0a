"""After a match: the habit that the visitor showed, what it cost them, and the mix that has no habit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.document.blocks import Text, say, text
from lessons.steps.conclusion import in_words
from lessons.steps.scene import Scene
from solver.game import Cell, Game, Player, Vector

from .charts import roughly
from .expected_payoff import rounds_of
from .matches import Match

_LONGEST_CYCLE = 6
_FEWEST = 3  # Rounds that make a habit.
# How far a count must stand out from what the optimal mix would give, in squared standard deviations.
_CLEAR = 6


@dataclass(frozen=True)
class Habit:
    words: Text
    rounds: tuple[int, ...]  # In which it gave the move away, counted from 0.


def find_habit(scene: Scene, player: Player, played: Sequence[Cell], optimal: Vector) -> Habit | None:
    """The clearest pattern in the moves, if there is one. Each round is (your move, the computer's)."""
    if cycle := _cycle(scene, player, [move for move, _ in played]):
        return cycle
    clarity, habit = max(
        _leanings(scene, player, played, optimal), key=lambda each: each[0], default=(0, None)
    )
    return habit if clarity >= _CLEAR else None


def _cycle(scene: Scene, player: Player, moves: Sequence[int]) -> Habit | None:
    """A sequence of moves that was repeated for at least half of the match."""
    for length in range(2, _LONGEST_CYCLE + 1):
        longest = run = range(length, length)
        for k in range(length, len(moves)):
            run = range(run.start if moves[k] == moves[k - length] else k + 1, k + 1)
            longest = max(longest, run, key=len)
        cycle = moves[longest.start - length : longest.start]
        if len(longest) >= max(length + 1, 6, len(moves) / 2 - length) and len(set(cycle)) > 1:
            names = scene.names(player, cycle, "then")
            return Habit(
                say("You kept going round **the same cycle**: {names}.", names=names), tuple(longest)
            )
    return None


def _leanings(
    scene: Scene, player: Player, played: Sequence[Cell], optimal: Vector
) -> Iterator[tuple[Fraction, Habit]]:
    """Each move that was a favourite, overall or after some move by either side, and how clearly."""
    occasions: dict[tuple[Player, int] | None, list[int]] = defaultdict(list, {None: [*range(len(played))]})
    for k, (move, answer) in enumerate(played[:-1], start=1):
        occasions[player, move].append(k)
        occasions[player.opponent, answer].append(k)
    for after, rounds in occasions.items():
        for move, share in enumerate(optimal):
            hits = tuple(k for k in rounds if played[k][0] == move)
            excess = len(hits) - len(rounds) * share
            if len(hits) < _FEWEST or excess <= 0:
                continue
            # The floor is for a move that the optimal mix never plays.
            clarity = excess**2 / (len(rounds) * max(share * (1 - share), Fraction(1, 8)))
            name, often = scene.name(player, move), f"{len(hits):,} times out of {len(rounds):,}"
            if after is None:
                yield (
                    clarity,
                    Habit(say("You had **a favourite**: {name}, {often}.", name=name, often=often), hits),
                )
            else:
                who = "you" if after[0] is player else "the computer"
                words = say(
                    "You had **a habit**. After {who} played {before}, your next move was {name} {often}.",
                    who=who,
                    before=scene.name(*after),
                    name=name,
                    often=often,
                )
                yield clarity * Fraction(3, 4), Habit(words, hits)  # There are more of these to find by luck.


def explain_match(game: Game, match: Match, habit: Habit | None) -> tuple[Text, ...]:
    scene, player, solution = Scene.of(game), match.player, match.solution
    if habit:
        pattern = habit.words + _cost(game, match, habit)
    elif len(match.played) < 10:
        pattern = text("There are too few rounds to show a pattern. Try a dozen or more.")
    else:
        pattern = text("No clear pattern shows in your moves. That is hard to do without dice.")
    mixed = max(solution.row_strategy) < 1
    lesson = say(
        "Choose at random like that, and you expect at least {value} a round, whoever you play."
        if mixed
        else "That wins at least {value} in every round, even if the computer knows it is coming.",
        value=roughly(solution.value),
    )
    return pattern, text("The optimal way to play:") + in_words(scene, player, solution.row_strategy) + lesson


def _cost(game: Game, match: Match, habit: Habit) -> Text:
    own, value = game.seen_by(match.player).payoffs, match.solution.value
    cells = [match.played[k] for k in habit.rounds]
    average = sum((own[move][answer] for move, answer in cells), Fraction(0)) / len(cells)
    punished = sum(own[move][answer] == min(own[move]) for move, answer in cells)
    return say(
        "That gave your move away in {rounds}, and the computer had the best answer in {punished} of them. "
        + (
            "In those rounds you averaged **{average}**, when you could have expected {value}."
            if average < value
            else "You got away with it, but an opponent who noticed could punish it."
        ),
        rounds=rounds_of(len(cells)),
        punished=f"{punished:,}" if punished else "none",
        average=roughly(average),
        value=roughly(value),
    )
