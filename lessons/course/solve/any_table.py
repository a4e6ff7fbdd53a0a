"""The whole working for any table: zero-sum, constant-sum, pairs, or with a letter."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from lessons.boards import Board
from lessons.course.pairs.working import PairsExplainer
from lessons.course.payoff_matrix.points_table import conversion_steps, scores_step
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.document.blocks import Beside, Block, Step, Strong, Text, Working, listed, say, step
from lessons.document.maths import Maths, Symbol
from lessons.steps.conclusion import assignments
from lessons.steps.scene import plural
from lessons.steps.table_scene import TableScene
from solver import Game
from solver.route import MAX_WORKING, has_working
from solver.table import PayoffTable, centred, sharing
from solver.tables.pairs import Pairs
from solver.tables.unknown_ranges import Unknown

from .working import explain_route


def explain_form(form: PayoffTable, board: Board, total: Fraction | None = None) -> Working:
    """The whole working for a table with at most one letter."""
    shared = sharing(form, total)
    table = centred(shared)
    if table.letters:
        working = RangesExplainer(Unknown(table)).everything()
    elif table.column_payoffs:
        working = PairsExplainer(Pairs(table)).everything()
    else:
        working = with_scores(explain_route(table.game, board), table.game, shared.constant_sum)
    return replace(working, steps=(*conversion_steps(form, total), *working.steps))


def with_scores(solved: Working, game: Game, total: Fraction | None) -> Working:
    """Add each player's expected score to the working, if `game` came from shares of `total`."""
    if not (total and has_working(game)):
        return solved
    scores = scores_step(game, total)
    return replace(solved, steps=(*solved.steps, scores), result=(*solved.result, *scores.blocks))


def prefaced(working: Working, form: PayoffTable, values: Mapping[str, Fraction]) -> Working:
    """Start `working` with the steps that put in the letters' values and convert to zero-sum."""
    if not values and form.constant_sum is None:
        return working
    opening = (*substitution_steps(form, values, working), *conversion_steps(form.let(values)))
    return replace(working, steps=(*(replace(each, picture=None) for each in opening), *working.steps))


def substitution_steps(form: PayoffTable, values: Mapping[str, Fraction], after: Working) -> tuple[Step, ...]:
    if not values:
        return ()
    title = say("Put {values}", values=assignments(map(Symbol, values), values.values()))
    blocks: list[Block] = [TableScene(form.let(values)).table()] if max(form.shape) <= MAX_WORKING else []
    if reused := sorted(values.keys() & _letters(after)):
        warning = "The table has no {letters} in it now. **Below, " + plural(
            reused, "that letter has a new meaning.**", "those letters have new meanings.**"
        )
        blocks.append(say(warning, letters=listed(map(Symbol, reused), "or")))
    return (step(title, *blocks),)


def _letters(working: Working) -> set[str]:
    """The letters that the working uses. Tables are skipped, since a sentence introduces each letter."""
    return {letter for each in working.steps for block in each.blocks for letter in _letters_in(block)}


def _letters_in(part: object) -> Iterator[str]:
    match part:
        case Symbol(letter):
            yield letter
        case Strong(inner):
            yield from _letters_in(inner)
        case Text(parts) | Maths(parts) | Beside(parts) | tuple(parts):
            for each in parts:
                yield from _letters_in(each)
