"""Counters, solved by working backwards; and the same game as a pay-off matrix."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from lessons.document.blocks import Inline, Step, Text, Working, counted, listed, say, step, table, text
from lessons.document.drawing import Dot, Drawing, Ink, Label, Mark, Shape
from lessons.document.maths import Maths, Symbol, combination, maths
from lessons.formats.draft import Draft
from solver.play.counters import WITS, Position, Rules, lost_pile, positions, prospects
from solver.play.counters_matrix import Plan, Plans

from .charts import rounded

_WIDTH, _PITCH = 480, 42
_SHORT = 10**4  # A probability with a longer denominator is rounded.


def counters_of(number: int) -> str:
    return counted(number, "counter")


def rules_in_words(rules: Rules) -> str:
    takes = {1: "1", 2: "1 or 2", 3: "1, 2 or 3"}.get(rules.most, f"1 to {rules.most}")
    return f"Take {takes}. Whoever takes the last counter {'wins' if rules.last_wins else 'loses'}."


def explain_counters(rules: Rules, pile: int, now: int) -> Working:
    """The working for a game that began with `pile` counters and has `now` left."""
    found = positions(rules, max(pile, 2 * rules.period + rules.remainder))
    steps = (
        _ending(rules, found),
        _backwards(rules, found),
        _pattern(rules, found),
        _lost(rules, lost_pile(rules, now)),
    )
    rule = say("The player to move loses exactly when the pile is **{form}**.", form=_form(rules))
    return Working(steps, (rule, _advice(found[now])))


def _form(rules: Rules) -> Maths:
    return combination([(Fraction(rules.period), Symbol("n")), (Fraction(rules.remainder), None)])


def _advice(position: Position) -> Text:
    pile = counters_of(position.pile)
    if not position.winning:
        return say("With {pile}, the player to move **loses** against perfect play.", pile=pile)
    (take,) = position.winning_takes
    return say("With {pile}, the player to move wins by **taking {take}**.", pile=pile, take=take)


def _ending(rules: Rules, found: Sequence[Position]) -> Step:
    end = (
        "If there are no counters left on your turn, the other player has taken the last one and won. So 0"
        if rules.last_wins
        else "If there is 1 counter left on your turn, you must take it and lose. So 1"
    )
    return step(
        "Start at the end",
        say("{end} is a **losing** pile for the player to move.", end=end),
        picture=_chart(rules, found, rules.remainder),
    )


def _backwards(rules: Rules, found: Sequence[Position]) -> Step:
    """The step that works back from the end, through the pattern twice if it is short, or else once."""
    last = rules.remainder + rules.period * (2 if rules.period <= 5 else 1)

    def line(position: Position) -> list[Inline]:
        pile = position.pile
        if position.winning:
            take = position.winning_takes[0]
            return [pile, "winning", f"Take {take}, which leaves {pile - take}."]
        least, most = pile - rules.most, pile - 1
        leaves = f"{least} to {most}, all winning" if least < most else f"{most}, which is winning"
        return [pile, say("**losing**"), f"Every move leaves {leaves}."]

    return step(
        "Work backwards",
        say(
            "A pile is **winning** if some move leaves the other player a losing pile. It is **losing** if "
            "every move leaves a winning one."
        ),
        table(["Pile", "It is", "Why"], map(line, found[rules.remainder + 1 : last + 1]), prose=True),
        picture=_chart(rules, found, last),
    )


def _pattern(rules: Rules, found: Sequence[Position]) -> Step:
    losing = [position.pile for position in found if not position.winning]
    return step(
        "See the pattern",
        say(
            "Carrying on, the losing piles are {piles} and so on: the numbers **{form}**, where $n$ "
            "is a whole number.",
            piles=", ".join(map(str, losing[:6])),
            form=_form(rules),
        ),
        say(
            "It goes on for ever. If the other player takes $k$ from such a pile, you take {answer}. Between "
            "you that removes {period}, so they face the next losing pile down, all the way to {end}.",
            answer=maths("{} - k", rules.period),
            period=rules.period,
            end=rules.remainder,
        ),
        picture=_chart(rules, found, len(found)),
    )


def _lost(rules: Rules, pile: int) -> Step:
    moves = prospects(rules, pile)
    chances = [move.against_fallible for move in moves]
    rows: list[list[Inline]] = [
        [move.take, move.leaves, move.against_perfect, chance]
        for move, chance in zip(moves, _chances(chances), strict=True)
    ]
    best = [move for move in moves if move.against_fallible == max(chances)]
    if len(best) == len(moves):
        verdict = text("Here no move does better than another, even against that player.")
    else:
        verdict = say(
            "So the best chance is to **take {takes}**. If you take {first}, the fallible player’s very next "
            "move throws the win away with probability {slip}.",
            first=best[0].take,
            takes=listed((move.take for move in best), "or"),
            slip=best[0].slip,
        )
    return step(
        f"From a lost position: {counters_of(pile)}",
        say(
            "Against perfect play **all moves are equal**: every one loses. But the fallible player, facing "
            "$c$ counters, takes a number at random with probability {guess}. Here is your chance of "
            "winning, if you play as well as possible afterwards.",
            guess=maths("c / (c + {})", WITS),
        ),
        table(["Take", "Leaves", "Against perfect", "Against fallible"], rows),
        verdict,
    )


def _chances(chances: Sequence[Fraction]) -> list[Inline]:
    """Write probabilities exactly if short, or else to enough places to tell them apart and from 1."""
    distinct = {*chances, Fraction(0), Fraction(1)}
    places = next(n for n in count(3) if len({rounded(chance, n) for chance in distinct}) == len(distinct))

    def spelt(chance: Fraction) -> Inline:
        rough = say("about {x}", x=rounded(chance, places))
        if chance.denominator > _SHORT:
            return rough
        return text(chance, ", ", rough) if chance.denominator > 1 else chance

    return list(map(spelt, chances))


def _chart(rules: Rules, found: Sequence[Position], known: int) -> Drawing:
    """The piles in rows that line up the pattern, with those up to `known` decided."""
    across = 12 // rules.period * rules.period or 10
    pitch = _WIDTH / max(across, 10)
    shapes: list[Shape] = [Label((_WIDTH / 2, 12), text("Losing piles are ringed"), Ink.MUTED)]
    for k, position in enumerate(found[rules.remainder :]):
        spot, decided = (pitch * (k % across + 0.5), 50 + _PITCH * (k // across)), position.pile <= known
        if decided and not position.winning:
            shapes.append(Dot(spot, Ink.ACCENT, Mark.OPEN, 17))
        shapes.append(Label(spot, text(position.pile), Ink.INK if decided else Ink.FAINT))
    losing = [position.pile for position in found[: known + 1] if not position.winning]
    height = 30 + _PITCH * -(-(len(found) - rules.remainder) // across)
    return Drawing(_WIDTH, height, tuple(shapes), say("Losing piles: {piles}.", piles=listed(losing)))


def as_matrix(found: Plans) -> Draft:
    def name(plan: Plan) -> str:
        return "take " + ", ".join(f"{take} from {pile}" for pile, take in plan) if plan else "no choice"

    cells = [[str(entry) for entry in row] for row in found.payoffs]
    return Draft.of(cells, [*map(name, found.first)], [*map(name, found.second)], ("First", "Second"))


def matrix_in_words(found: Plans) -> Text:
    left_out = f"Plans that miss a win with {counters_of(found.obvious)} or fewer left are left out."
    return text(
        "A strategy is a whole plan, made before the game: what to take from each pile that you might face. "
        f"From {counters_of(found.pile)} that gives a {len(found.first)} × {len(found.second)} matrix, "
        "with 1 where the first player wins and −1 where the second does."
    ) + text(left_out if found.obvious else "")
