"""What a class's matches showed: its frequencies, its average, and who could have been read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.classroom.activities.match import Pair, Round, Rules
from lessons.document.blocks import Text, say, text
from solver.game import Player, Vector
from solver.play.reading import Reading, read

_HABITS = (
    "leant on one choice too much",
    "gave each move away with the one before",
    "fell into a repeating pattern",
)


@dataclass(frozen=True)
class Debrief:
    rounds: int
    average: Fraction | None  # To the row player.
    frequencies: dict[Player, Vector]  # Of the students' own moves, for each side that made any.
    players: int
    readable: dict[int, Reading]  # By the student's id.


def debrief(rules: Rules, pairs: Sequence[Pair]) -> Debrief:
    rounds = [each for pair in pairs for each in pair.rounds]
    total = sum((rules.game.payoffs[i][j] for (i, j), _ in rounds), Fraction(0))
    frequencies = {}
    for player in Player:
        if counts := Counter(own_moves(rounds, player)):
            choices = range(len(rules.game.strategies(player)))
            frequencies[player] = tuple(Fraction(counts[k], counts.total()) for k in choices)
    readings = {
        student: reading_of(rules, pair.rounds, player)
        for pair in pairs
        for player, student in pair.seats.items()
        if student and own_moves(pair.rounds, player)
    }
    readable = {student: reading for student, reading in readings.items() if reading}
    return Debrief(len(rounds), total / len(rounds) if rounds else None, frequencies, len(readings), readable)


def own_moves(rounds: Sequence[Round], player: Player) -> list[int]:
    """Without those that the computer made for them."""
    return [each.move(player) for each in rounds if each.computer is not player]


def reading_of(rules: Rules, rounds: Sequence[Round], player: Player) -> Reading | None:
    return read(rules.game.seen_by(player), rules.solution.seen_by(player), own_moves(rounds, player))


def habit(reading: Reading) -> str:
    """Words that follow a name, or "you"."""
    return _HABITS[reading.memory]


def verdict(rules: Rules, rounds: Sequence[Round], player: Player) -> Text:
    """What one student is told about their own play."""
    if (reading := reading_of(rules, rounds, player)) is None:
        return text("No habit showed in your moves that luck could not explain.")
    return say(
        "**You could have been read:** you {habit}. An opponent who noticed could have held your average to "
        "{average}. The best mix guarantees {value}.",
        habit=habit(reading),
        average=with_decimal(reading.average),
        value=with_decimal(rules.solution.value_to(player)),
    )


def with_decimal(number: Fraction) -> Text:
    """An average, exactly and then roughly, so that two can be compared at a glance."""
    if number.denominator == 1 or abs(number) > 10**12:
        return text(number)
    rough = f"{float(number):.2f}"
    return text(number, f" ({'' if Fraction(rough) == number else 'about '}{rough})".replace("-", "−"))
