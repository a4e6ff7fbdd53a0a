"""The end of any solution: both strategies in words, the value, and the check."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import (
    Bars,
    Block,
    Equation,
    Marks,
    Step,
    Text,
    equations,
    listed,
    say,
    step,
    text,
)
from lessons.document.maths import Maths, Number, Piece, Sign, Symbol, chain, join, maths, separated
from solver.algebra import support
from solver.engine.certificate import Certificate, Solution
from solver.game import Player, Vector
from solver.methods.dominance import Reduction
from solver.methods.extreme_optima import optima

from .scene import COLUMN, ROW, Scene


def shares(scene: Scene, player: Player, symbols: Sequence[Piece]) -> Text:
    """A mix in words: `R1 with probability p1 and R2 with probability p2`."""
    return listed(
        say("{name} with probability {p}", name=scene.name(player, k), p=p) for k, p in enumerate(symbols)
    )


def total_line(probabilities: Iterable[Piece], relation: Sign = Sign.EQUALS) -> Equation:
    return Equation(join(separated(probabilities, Sign.PLUS), relation, 1), text("Total:"))


def assignments(symbols: Iterable[Symbol], values: Iterable[Piece]) -> Text:
    return listed(maths("{} = {}", symbol, value) for symbol, value in zip(symbols, values, strict=True))


def bracketed(pieces: Iterable[Piece]) -> Maths:
    """The pieces as a tuple, such as `(0, 4/7, 3/7)`."""
    return join(Sign.OPEN, separated(pieces, Sign.COMMA), Sign.CLOSE)


def unbracketed(total: Maths) -> Maths:
    """Drop the brackets from a sum whose only term is bracketed: `(1 - p)` becomes `1 - p`."""
    tokens = total.tokens
    alone = tokens[0] is Sign.OPEN and tokens.index(Sign.CLOSE) == len(tokens) - 1
    return Maths(tokens[1:-1]) if alone else total


def in_words(scene: Scene, player: Player, mix: Vector) -> Text:
    used = support(mix)
    if len(used) == 1:
        return scene.say("{who} always plays **{name}**.", player, name=scene.name(player, used[0]))
    plays = listed(say("{name} with probability **{p}**", name=scene.name(player, k), p=mix[k]) for k in used)
    unused = [k for k in range(len(mix)) if k not in used]
    never = say(", and never plays {names}", names=scene.names(player, unused, "or")) if unused else ""
    return scene.say("{who} plays {shares}{never}.", player, shares=plays, never=never)


def value_in_words(scene: Scene, solution: Solution) -> Text:
    if solution.value == 0:
        return say("The value of the game is **$0$** to each player, so the game is **fair**.")
    row, column = (_stated(scene, solution, player) for player in Player)
    return scene.say(
        "The value of the game is **{row}** to {who} and **{column}** to {other}, so the game is not fair: "
        "it favours {winner}.",
        row=scene.value(solution.value) if isinstance(row, Fraction) else row,
        column=column,
        winner=scene.who(ROW if solution.value > 0 else COLUMN),
    ) + scene.as_a_decimal(solution.value)


def statement(scene: Scene, solution: Solution) -> tuple[Text, ...]:
    """Both strategies and the value. `scene` is the whole game."""
    return *(in_words(scene, p, solution.strategy(p)) for p in Player), value_in_words(scene, solution)


def answer(scene: Scene, certificate: Certificate) -> tuple[Text, ...]:
    """Both strategies and the value, with a note if either player has other optimal strategies."""
    sentences = statement(scene, certificate.solution)
    spoilt = [scene.who(p) for p in Player if len(optima(scene.game, certificate, p).mixes) > 1]
    if not spoilt:
        return sentences
    return (
        *sentences,
        say("There are other optimal strategies for {players} too.", players=listed(spoilt)),
    )


def bars(scene: Scene, solution: Solution) -> Bars:
    return Bars(
        tuple(
            (scene.who(p), tuple((scene.name(p, k), share) for k, share in enumerate(solution.strategy(p))))
            for p in Player
        )
    )


def solution_marks(scene: Scene, solution: Solution) -> Marks:
    return scene.marks({player: solution.strategy(player) for player in Player})


def restored_marks(reduction: Reduction, solution: Solution) -> Marks:
    """The probabilities of the original game's `solution`, with the deleted strategies struck out."""
    struck = Scene.after(reduction).marks().struck
    return replace(solution_marks(Scene.of(reduction.original), solution), struck=struck)


def solved_step(title: str | Text, scene: Scene, solution: Solution, *blocks: Block) -> Step:
    """A step that shows `solution` in the matrix's margins and as a bar chart."""
    return step(title, *blocks, marks=solution_marks(scene, solution), picture=bars(scene, solution))


def check_step(scene: Scene, certificate: Certificate) -> Step:
    solution = certificate.solution
    value = _stated(scene, solution, ROW)
    blocks: list[Block] = []
    for player, bound in ((ROW, "at least"), (COLUMN, "at most")):
        mix = solution.strategy(player)
        results = zip(scene.game.lines(player.opponent), certificate.results(player), strict=True)
        lines = (average_line(scene, mix, vector, result, value) for vector, result in results)
        claim = (
            "With {who}’s strategy, the expected pay-off to {payee} is {bound} {value} against every "
            "{across}:"
        )
        blocks += [
            scene.say(claim, player, bound=bound, value=value),
            equations(*scene.against_each(player.opponent, lines)),
        ]
    closing = say(
        "Both limits are {value}, so neither player can do better: both strategies are optimal.", value=value
    )
    return step("Check against the original game", *blocks, closing)


def _stated(scene: Scene, solution: Solution, player: Player) -> Number:
    """The value to `player`. If nobody mixes it is an entry, so it is written in the entries' style."""
    mixing = any(len(support(solution.strategy(side))) > 1 for side in Player)
    return solution.value_to(player) if mixing else scene.amount(solution.value_to(player))


def average_line(scene: Scene, mix: Vector, payoffs: Vector, result: Fraction, value: Number) -> Maths:
    used = support(mix)
    if len(used) == 1:
        total = join(scene.amount(result))
    else:
        total = chain(scene.sum((payoffs[k] for k in used), (mix[k] for k in used)), result)
    return total if result == value else join(total, Sign.GREATER if result > value else Sign.LESS, value)
