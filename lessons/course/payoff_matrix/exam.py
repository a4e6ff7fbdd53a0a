"""Exam answers about reading and rewriting a table."""

from dataclasses import replace

from lessons.document.blocks import Marks, Role, Table, Text, listed, say
from lessons.document.maths import Quotient, chain, join, maths
from lessons.exam.sheet import DoesNotApply, Sheet, Task, Writer
from lessons.steps.scene import COLUMN, ROW, Scene
from lessons.steps.table_scene import TableScene
from solver.game import Player
from solver.table import PayoffTable, from_differences

from .costs import costs_step
from .points_table import conversion_steps, outside_total, unconvertible_step
from .working import explain_payoffs, own_matrix_step

DIFFERENCES = "recover-scores"
OWN_MATRIX = "the column player's matrix"

# Each term, the other ways to type it, and its definition.
_TERMS = {
    ("zero-sum", "zero sum"): "A game is **zero-sum** if, for every pair of strategies, one player’s gain is "
    "the other’s loss, so their pay-offs add up to $0$.",
    ("pay-off matrix", "pay-off", "payoff"): "A **pay-off matrix** gives what the row player wins for each "
    "pair of strategies.",
    ("play-safe", "play safe"): "A **play-safe** strategy is one whose worst outcome is as good as possible.",
    ("stable", "stability"): "A game is **stable** if neither player gains by leaving their play-safe "
    "strategy while the other keeps to theirs. In a zero-sum game, the row maximin equals the column "
    "minimax.",
    ("saddle point", "saddle"): "A **saddle point** is an entry that is both the least in its row and the "
    "greatest in its column.",
    ("dominance", "domina"): "One strategy **dominates** another if it is at least as good for its player "
    "against every strategy of the opponent.",
    ("pure strategy", "pure"): "A **pure strategy** makes the same choice every time.",
    ("mixed strategy", "mix"): "A **mixed strategy** chooses at random, with a fixed probability for each "
    "choice.",
    (
        "optimal strategy",
        "optimal",
    ): "A strategy is **optimal** if its expected pay-off is at least the value "
    "of the game, whatever the opponent does.",
    ("value",): "The **value** of a game is the row player’s expected pay-off when both players play "
    "optimally.",
    ("fair",): "A game is **fair** if its value is $0$.",
    ("symmetric", "skew"): "A game is **symmetric** if its matrix is minus its own transpose, so that both "
    "players have the same choices and the same prospects.",
    ("nash equilibrium", "nash"): "A **Nash equilibrium** is a pair of strategies from which neither player "
    "gains by changing alone.",
}


def prepare(sheet: Sheet) -> None:
    """Turn costs into pay-offs and shares into a zero-sum game, if no earlier part has."""
    _change_signs(sheet)
    if sheet.gains.constant_sum and sheet.is_new("zero-sum matrix"):
        _convert(sheet)


def own_matrix(sheet: Sheet, marks: str = "B1") -> None:
    """Of what is left after any deletions."""
    table, scene = sheet.left.form, Scene.after(sheet.found.reduction)
    own = PayoffTable(table.own(COLUMN), table.columns, table.rows, table.players[::-1])
    matrix = scene.table(game=scene.game.seen_by(COLUMN), owner=COLUMN, written=TableScene(own).entry)
    sheet.is_new((OWN_MATRIX, sheet.found.reduction))
    sheet.write(
        sheet.say(
            "Take the second numbers, with {who}’s strategies as the rows:"
            if table.column_payoffs
            else "Transpose and change every sign, to get {who}’s pay-offs:",
            COLUMN,
        ),
        marks,
        lambda: () if table.letters or table.column_payoffs else [own_matrix_step(scene)],
        figure=matrix,
    )


def _change_signs(sheet: Sheet) -> None:
    if sheet.question.costs and sheet.is_new("pay-offs from costs"):
        sheet.write(
            "The entries are costs, so change every sign to get pay-offs:",
            "B1",
            lambda: [costs_step(sheet.typed)],
            figure=_matrix(sheet, sheet.gains),
        )


def _matrix(sheet: Sheet, table: PayoffTable) -> Table:
    drawn = TableScene(table).table()
    return replace(drawn, caption=drawn.caption or sheet.say("Pay-offs to {who}"))


def _convert(sheet: Sheet) -> None:
    total = sheet.gains.constant_sum
    assert total is not None
    change = "subtract {half} from" if total > 0 else "add {half} to"
    sheet.write(
        say(
            "The scores in every cell add up to {total}, so "
            + change
            + " each. Every pair then adds up to $0$.",
            total=sheet.view.amount(total),
            half=sheet.view.amount(abs(total) / 2),
        )
        if total
        else say("The scores in every cell already add up to $0$, so keep the first of each pair."),
        "B1",
        lambda: conversion_steps(sheet.gains),
        figure=_matrix(sheet, sheet.table),
    )


def _conversion(sheet: Sheet) -> None:
    _change_signs(sheet)
    view = TableScene(sheet.gains)
    if sheet.gains.constant_sum is not None:
        sheet.is_new("zero-sum matrix")
        _convert(sheet)
        if not sheet.question.table.column_payoffs and (notice := outside_total(sheet.typed)):
            sheet.write(notice)
    elif not sheet.gains.column_payoffs:
        sheet.write(
            "If the two scores in every cell add up to the same total, subtract half of it from each. "
            "Every pair then adds up to zero, and no strategy changes.",
            "B1",
        )
        sheet.write(
            "For the new matrix, give that total or both scores. Until then the table is read as zero-sum."
        )
    elif odd := sheet.gains.odd_cell:
        sums = (
            say("{sum} at {cell}", sum=view.amount(view.form.sum_at(cell)), cell=view.scene.cell(cell))
            for cell in ((0, 0), odd)
        )
        sheet.write(
            say(
                "The scores add up to {sums}. The totals differ, so the game **cannot be made zero-sum** by "
                "subtracting a constant.",
                sums=listed(sums, "but"),
            ),
            "B1",
            lambda: [unconvertible_step(view)],
        )
    else:
        raise DoesNotApply("The total in each cell has a letter in it, so give that letter a value.")


def _scores(sheet: Sheet) -> None:
    total, cell = sheet.given.number("total"), sheet.given.cell()
    if total is None or sheet.typed.column_payoffs:
        raise DoesNotApply(
            "This needs one number in each cell, the difference between the two scores, and the total that "
            "the scores add up to."
        )
    scores = TableScene(from_differences(sheet.typed, total))
    i, j = cell or (0, 0)
    difference, whole = TableScene(sheet.typed).entry((i, j)), sheet.view.amount(total)
    added = maths("{} + {}", whole, *difference.tokens) if len(difference.tokens) == 1 else None
    half = Quotient(added or maths("{} + ({})", whole, difference), join(2))
    own, other = (scores.form.own(ROW)[i][j], scores.form.own(COLUMN)[j][i])
    sheet.write(
        sheet.say(
            "At {cell} the scores add up to {total}, and {who}’s minus {other}’s is {difference}. So {who} "
            "scores {own} and {other} scores {rest}.",
            cell=sheet.scene.cell((i, j)),
            total=whole,
            difference=difference,
            own=chain(half, scores.amount(own)),
            rest=scores.amount(other),
        ),
        "B1" if cell else "M1",
    )
    if not cell:
        sheet.write("In the same way, for every cell:", "A1", figure=scores.table())
    if notice := outside_total(scores.form):
        sheet.write(notice)


def _read_payoff(sheet: Sheet) -> None:
    cell = sheet.given.cell() or (0, 0)
    view = TableScene(sheet.typed)

    def amount(player: Player) -> Text:
        own, other = player.cell(*cell)
        entry, verb = view.form.own(player)[own][other], "pays" if sheet.question.costs else "gets"
        if sheet.question.costs and player is COLUMN and not view.form.column_payoffs:
            entry, verb = -entry, "gets"
        return sheet.say("{who} " + verb + " **{x}**", player, x=view.amount(entry))

    sheet.write(
        sheet.say(
            "If {who} plays {row} and {other} plays {column}, {amounts}.",
            row=sheet.scene.name(ROW, cell[0]),
            column=sheet.scene.name(COLUMN, cell[1]),
            amounts=listed(map(amount, Player)),
        ),
        "B1",
        lambda: explain_payoffs(sheet.game, cell).steps[:2] if _is_plain(sheet) else (),
        on_matrix=Marks({cell: (Role.FOCUS,)}),
    )


def _build(sheet: Sheet) -> None:
    what = "both players’ results" if sheet.question.table.column_payoffs else "{who}’s result"
    sheet.write(
        sheet.say(
            "{who} has the rows and {other} the columns. For each pair of choices, the rules give "
            + what
            + ":"
        ),
        "M1 A1",
        lambda: explain_payoffs(sheet.game, (0, 0)).steps[:2] if _is_plain(sheet) else (),
        figure=TableScene(sheet.question.table).table(),
    )


def _is_plain(sheet: Sheet) -> bool:
    return not (sheet.typed.letters or sheet.typed.column_payoffs or sheet.question.costs)


def _define(sheet: Sheet) -> None:
    for term in filter(str.strip, (sheet.given["term"] or "zero-sum").lower().split(",")):
        meaning = next((words for names, words in _TERMS.items() if any(n in term for n in names)), None)
        if meaning is None:
            raise sheet.given.error("term", f"Choose from {', '.join(names[0] for names in _TERMS)}.")
        explained = "zero" in term and _is_plain(sheet)
        sheet.write(
            say(meaning),
            "B1",
            (lambda: explain_payoffs(sheet.game, (0, 0)).steps[2:3]) if explained else tuple,
        )


def _any_table(slug: str, title: str, write: Writer, *details: str, as_typed: bool = True) -> Task:
    return Task(slug, title, write, write, write, write, details, as_typed=as_typed)


TASKS = (
    _any_table("read-payoff", "Read a pay-off", _read_payoff, "cell"),
    _any_table("column-matrix", "Write {other}’s own matrix", own_matrix, as_typed=False),
    _any_table("convert-zero-sum", "Convert to zero-sum", _conversion, "total"),
    _any_table(DIFFERENCES, "Find the scores from their differences", _scores, "total", "cell"),
    _any_table("build-matrix", "Write the pay-off matrix", _build),
    _any_table("define-term", "Explain a term", _define, "term"),
)
