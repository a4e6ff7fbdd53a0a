"""A game too large for working: the answer and its check.

Its exact fractions can run to hundreds of digits. Then rounded figures come first, and the exact ones last.
"""

from collections.abc import Iterable, Iterator
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache

from lessons.course.saddle_points.working import verdict
from lessons.document.blocks import Block, Step, Table, Text, Working, listed, say, step, table, text
from lessons.large.time_limit import certified_in_time
from lessons.steps.conclusion import in_words, value_in_words
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from solver import Game
from solver.algebra import support
from solver.engine.certificate import Certificate, Solution
from solver.game import Player, Vector
from solver.methods.play_safe import play_safe
from solver.route import MAX_WORKING

from .large_game_chart import spikes

_READABLE = 10**14  # A fraction with a part as large as this is given rounded as well.
_IN_WORDS_UP_TO = 5  # Strategies in use.
_LISTED_UP_TO = 1_000_000  # Digits, in all the exact probabilities together.


@lru_cache(maxsize=4)  # The page runs again at every click.
def explain_large(game: Game) -> Working:
    """The answer and its check. Raises InputError if the game cannot be solved within the limits."""
    certificate = certified_in_time(game)
    scene, solution = Scene.of(game), certificate.solution
    height, width = game.shape
    size = say(
        "This game is ${m} * {n}$. Working is shown up to ${most} * {most}$, so here is the answer alone.",
        m=height,
        n=width,
        most=MAX_WORKING,
    )
    worth = _worth(scene, solution)
    steps = (
        step(
            "Test for a stable solution",
            size,
            verdict(scene, play_safe(game)),
            picture=spikes(scene, solution),
        ),
        *(_strategy_step(scene, player, solution.strategy(player)) for player in Player),
        step("The value", worth),
        _check_step(scene, certificate),
        *_exact_step(scene, solution),
    )
    return Working(steps, (*(_in_brief(scene, p, solution.strategy(p)) for p in Player), worth))


def _readable(numbers: Iterable[Fraction]) -> bool:
    return all(max(abs(number.numerator), number.denominator) < _READABLE for number in numbers)


def _rounded(number: Fraction, figures: int = 4) -> Decimal:
    top, bottom = number.as_integer_ratio()
    spare = max(0, min(abs(top), bottom).bit_length() - 200)  # Long numbers are slow to turn into decimals.
    return Context(prec=figures).divide(Decimal(top >> spare), Decimal(bottom >> spare))


def _figure(number: Fraction) -> Text:
    return text(number) if _readable([number]) else say("about {x}", x=_rounded(number))


def _in_brief(scene: Scene, player: Player, mix: Vector) -> Text:
    used = support(mix)
    if len(used) == 1:
        return in_words(scene, player, mix)
    if len(used) <= _IN_WORDS_UP_TO:
        shares = (
            say("{k} with probability **{p}**", k=scene.name(player, k), p=_figure(mix[k])) for k in used
        )
        return scene.say("{who} plays {shares}.", player, shares=listed(shares))
    return scene.say(
        "{who} mixes **{used}** of the {all} {line}s. The highest probability is {p}.",
        player,
        used=len(used),
        all=len(mix),
        p=_figure(max(mix)),
    )


def _worth(scene: Scene, solution: Solution) -> Text:
    if _readable([solution.value]):
        return value_in_words(scene, solution)
    return scene.say(
        "The value of the game is **about {value}** to {who}, so it favours {winner}. That is rounded to 8 "
        "significant figures: the exact value is in the last step.",
        value=_rounded(solution.value, 8),
        winner=scene.who(ROW if solution.value > 0 else COLUMN),
    )


def _strategy_step(scene: Scene, player: Player, mix: Vector) -> Step:
    used = support(mix)
    if _readable(mix):
        figures = _exactly(scene, player, mix)
    else:
        rows = ((scene.name(player, k), _rounded(mix[k])) for k in used)
        figures = table(["Strategy", "Probability, to 4 significant figures"], rows, prose=True)
    count = (
        "{who} uses every {line}."
        if len(used) == len(mix)
        else "{who} uses {used} of the {all} {line}s. Any that is not listed is never played."
    )
    opening = scene.say(count, player, used=len(used), all=len(mix))
    return step(scene.say("{who}’s strategy", player), opening, figures)


def _exactly(scene: Scene, player: Player, mix: Vector) -> Table:
    return table(
        ["Strategy", "Probability"], ([scene.name(player, k), mix[k]] for k in support(mix)), prose=True
    )


def _check_step(scene: Scene, certificate: Certificate) -> Step:
    value = certificate.solution.value

    def guarantee(player: Player) -> Text:
        results = certificate.results(player)
        others = [k for k, result in enumerate(results) if result != value]
        claim = scene.say(
            "With {who}’s strategy, the expected pay-off to {payee} is exactly $v$ against "
            + ("{count} of the {all} {across}s" if others else "every {across}."),
            player,
            count=len(results) - len(others),
            all=len(results),
        )
        if not others:
            return claim
        nearest = min(others, key=lambda k: player.sign * results[k])
        rest = plural(others, "{name}, by {gap}.", "the other {count}. The closest is {name}, by {gap}.")
        return claim + say(
            f"and {'more' if player is ROW else 'less'} than $v$ against {rest}",
            count=len(others),
            name=scene.name(player.opponent, nearest),
            gap=_figure(abs(results[nearest] - value)),
        )

    return step(
        "Check",
        say("Call the value $v$. These checks use the exact fractions, with no rounding."),
        *map(guarantee, Player),
        scene.say(
            "So {who} can be sure of at least $v$, and {other} can hold {who} to at most $v$: "
            "both strategies are optimal."
        ),
    )


def _exact_step(scene: Scene, solution: Solution) -> Iterator[Step]:
    rounded = [player for player in Player if not _readable(solution.strategy(player))]
    if not rounded and _readable([solution.value]):
        return
    blocks: list[Block] = [scene.say("The value to {who} is exactly:"), text(solution.value)]
    bits = sum(
        part.bit_length() for p in rounded for x in solution.strategy(p) for part in x.as_integer_ratio()
    )
    if bits * 3 // 10 > _LISTED_UP_TO:
        blocks.append(
            text(
                "The exact probabilities have more than a million digits in all, too many to show here. "
                "The command playsafe solve --json gives them."
            )
        )
    else:
        for player in rounded:
            blocks += [
                scene.say("{who}’s exact probabilities:", player),
                _exactly(scene, player, solution.strategy(player)),
            ]
    yield step("The exact figures", *blocks)
