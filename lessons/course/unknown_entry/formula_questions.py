"""Questions that ask for the optimal mixes and the value in terms of a letter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from lessons.document.blocks import Text, text
from lessons.practice.question import Answer, Box, Earlier, Part, Room, Scheme, whole
from lessons.steps.scene import ROW
from lessons.typed.expressions import RELATION, terms, tidy
from lessons.typed.linear import CONSTANT
from solver import InputError, solve
from solver.algebra import is_mix
from solver.game import Player
from solver.play.best_reply import winnings
from solver.table import linear
from solver.tables.unknown_ranges import at
from solver.tables.unknown_value import Ratio, Regime, game_at, regimes

from .value_scene import ValueScene

_ZERO = Ratio(Fraction(0))
_TRIALS = tuple(Fraction(n, 10007) for n in (1009, 20011, 50021, -30011, 70001, -90001))  # Not likely poles.


@dataclass(frozen=True)
class Formula:
    """One linear expression in the letter over another, written in any way."""

    writer: ValueScene

    @property
    def letter(self) -> str:
        return self.writer.form.letters[0]

    @property
    def example(self) -> str:
        return f"Type a formula such as ({self.letter} + 10)/(20{self.letter} - 30), with its brackets."

    @property
    def keys(self) -> tuple[str, ...]:
        return self.letter, "(", ")", "/", "+", "−"

    def read(self, typed: str) -> Ratio:
        """Evaluate it at several values. Three of them fix the formula, and the rest check it."""
        words = RELATION.split(tidy(typed))[-1]  # Without a name, such as "p =".
        heights = [
            terms(re.sub(self.letter.lower(), f"({k})", words), {}).get(CONSTANT, Fraction(0)) + 0
            for k in _TRIALS
        ]
        found = self._through(list(zip(_TRIALS, heights, strict=True)))
        if not all(_at(found, k) == height for k, height in zip(_TRIALS, heights, strict=True)):
            raise InputError(f"It should simplify to one fraction, with no power of {self.letter} in it.")
        return found

    def _through(self, points: list[tuple[Fraction, Fraction]]) -> Ratio:
        """The line, or else the curve (ak + b) / (k + d), through the first three points."""
        (k0, y0), (k1, y1), (k2, y2) = points[:3]
        slope, next_slope = (y1 - y0) / (k1 - k0), (y2 - y0) / (k2 - k0)
        if slope == next_slope:
            return Ratio(linear({self.letter: slope}, y0 - slope * k0))
        d = (y2 + next_slope * k0 - y1 - slope * k0) / (slope - next_slope)
        a = y1 + slope * (k0 + d)
        return Ratio(linear({self.letter: a}, y0 * (k0 + d) - a * k0), linear({self.letter: Fraction(1)}, d))

    def show(self, value: Ratio) -> Text:
        return text(self.writer.ratio(value))


def formula_parts(writer: ValueScene) -> Iterator[Part]:
    """For each range of the letter, each player's mix and then the value."""
    for number, regime in enumerate(regimes(writer.form)):
        yield from (_mix_part(writer, regime, player, number) for player in Player)
        yield _value_part(writer, regime, number)


def _at(formula: Ratio, k: Fraction) -> Fraction | None:
    return formula.at(k) if at(formula.bottom, k) else None


def _samples(regime: Regime) -> list[Fraction]:
    """Values across the range. Two formulae of this kind that agree at three are the same."""
    span, middle = regime.interval, regime.interval.sample
    low = middle - 100 if span.low is None else span.low
    high = middle + 100 if span.high is None else span.high
    return [middle, *(low + (high - low) * Fraction(n, 1000) for n in (1, 200, 700, 999))]


def _setting(writer: ValueScene, regime: Regime) -> Text:
    words = "Suppose that {case}." if regime.interval.ends else ""
    return writer.say(words, case=writer.interval(regime.interval)) if words else Text()


def _mix_part(writer: ValueScene, regime: Regime, player: Player, number: int) -> Part:
    scene = writer.scene

    def why(given: Answer, _: Earlier) -> Text:
        """A value of the letter at which the mix fails. Empty if it is optimal throughout."""
        for k in _samples(regime):
            game, mix = game_at(writer.form, k), tuple(_at(each, k) or Fraction(0) for each in given)
            if not is_mix(mix):
                words = "Try ${k} = {at}$. Your probabilities must be at least $0$, and add up to $1$."
                return writer.say(words, at=k)
            if (least := min(winnings(game, player, mix))) < solve(game).value_to(player):
                words = "Try ${k} = {at}$. Your mix then guarantees only {least}, and {who} can do better."
                return writer.say(words, player, at=k, least=least)
        return Text()

    return Part(
        f"formula-{player.value}-{number}",
        (_setting(writer, regime) + writer.say("Find {who}’s optimal strategy in terms of {k}.", player),),
        3,
        tuple(
            Box(text(scene.name(player, k)), Formula(writer), optional=True, blank=_ZERO)
            for k in scene.kept(player)
        ),
        Scheme(regime.strategy(player), whole(lambda given, earlier: not why(given, earlier)), why=why),
        (
            writer.say("Work as you would with numbers, and keep {k} in each expected pay-off.", player),
            writer.say(
                "{who} uses {own}. Make the expected pay-offs against {replies} equal.",
                player,
                own=scene.names(player, regime.used(player)),
                replies=scene.names(player.opponent, regime.used(player.opponent)),
            ),
        ),
        Room(5),
        text("Give the probability of each strategy. An empty box counts as 0."),
    )


def _value_part(writer: ValueScene, regime: Regime, number: int) -> Part:
    def why(given: Answer, _: Earlier) -> Text:
        for k in _samples(regime):
            if _at(given[0], k) != regime.value.at(k):
                words = "Try ${k} = {at}$, and solve that game. Your formula does not give its value."
                return writer.say(words, at=k)
        return Text()

    return Part(
        f"formula-value-{number}",
        (_setting(writer, regime) + writer.say("Find the value of the game to {who} in terms of {k}."),),
        2,
        (Box(writer.say("Value to {who}"), Formula(writer)),),
        Scheme((regime.value,), whole(lambda given, earlier: not why(given, earlier)), why=why),
        (
            writer.say("The value is what {who}’s optimal strategy gives on average."),
            writer.say(
                "Put {who}’s probabilities into the expected pay-off against {reply}.",
                reply=writer.scene.name(ROW.opponent, regime.columns[0]),
            ),
        ),
        Room(3),
    )
