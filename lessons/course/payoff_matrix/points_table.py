"""Converting a table of points to a zero-sum game, or showing that it cannot be done."""

from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Equation, Marks, Role, Step, Text, Working, equations, say, step, text
from lessons.document.maths import Maths, Sign, chain, join, maths
from lessons.steps.scene import Scene
from lessons.steps.table_scene import TableScene
from solver.engine.solve import solve
from solver.game import Cell, Game
from solver.route import MAX_WORKING
from solver.table import Linear, PayoffTable, centred, impossible_share, score, sharing

FIRST = (0, 0)


def explain_points(form: PayoffTable, total: Fraction | None) -> Working:
    """The working that converts `form`, a table of pairs or of the row player's shares of `total`."""
    view = TableScene(sharing(form, total))
    if view.form.constant_sum is None:
        refusal = say(
            "This table **cannot be converted** to a zero-sum game by taking a fixed amount off the scores."
        )
        return Working((unconvertible_step(view),), (refusal,))
    steps = conversion_steps(form, total)
    change = "Taking **{size}** off" if view.form.constant_sum > 0 else "Adding **{size}** to"
    verdict = say(
        change + " every score makes the game zero-sum.", size=view.amount(abs(view.form.constant_sum) / 2)
    )
    if not view.form.constant_sum:
        verdict = say("The game is **already zero-sum**.")
    notice = Text() if form.column_payoffs else outside_total(view.form)
    return Working(steps, (verdict + notice,))


def explain_without_total(form: PayoffTable) -> Working:
    view = TableScene(form)
    how = view.scene.say(
        "In some games the players share a fixed number of points, and the table gives {who}’s share. Taking "
        "half of that number off every entry makes the game zero-sum."
    )
    ask = say(
        "**Type the number of points shared**, or write both players’ scores in each cell, like $(7, 3)$."
    )
    return Working((step("Find what the players share", how, view.table()),), (ask,))


def conversion_steps(form: PayoffTable, total: Fraction | None = None) -> tuple[Step, ...]:
    """The steps that make a constant-sum table zero-sum. Empty for any other table."""
    view = TableScene(sharing(form, total))
    total = view.form.constant_sum
    if total is None:
        return ()
    scene, zero_sum = view.scene, TableScene(centred(view.form))
    amounts = {"total": view.amount(total), "size": view.amount(abs(total) / 2)}
    change, undoing = ("Take {size} off", "Add {size} to")[:: -1 if total < 0 else 1]
    if max(form.shape) > MAX_WORKING:
        return (
            step(
                "Convert to zero-sum",
                say("The scores in each cell add up to {total}. " + change + " every score.", **amounts),
            ),
        )
    if form.column_payoffs:
        why = say(
            "In every cell the two scores add up to {total}. For example, {sum}.",
            sum=_sum(view, FIRST),
            **amounts,
        )
    else:
        why = scene.say(
            "The players share {total} points, so {other} gets {total} minus {who}’s score.", **amounts
        )
    first = step("Check that the total is always the same", why, view.table())
    converted = replace(zero_sum.table(), caption=scene.say("Pay-offs to {who}"))
    if not total:
        return first, step(
            "Keep the first numbers",
            scene.say("The game is zero-sum, so we only need {who}’s pay-offs."),
            converted,
        )
    example = chain(
        maths("{} - {}", view.amount(form.payoffs[0][0]), scene.amount(total / 2)), zero_sum.entry(FIRST)
    )
    return first, step(
        "Take half the total off every score",
        say(
            change
            + " each player’s score. Every pair then adds up to $0$, and each player still prefers the same "
            "outcomes.",
            **amounts,
        )
        + scene.say("At {cell}, {who}’s pay-off becomes {example}.", cell=scene.cell(FIRST), example=example),
        converted,
        scene.say(
            undoing
            + " this game’s value to get {who}’s expected score. Using the difference between the scores "
            "instead would double every entry and give the same strategies.",
            **amounts,
        ),
        picture=converted,
    )


def outside_total(form: PayoffTable) -> Text:
    """A notice if some score in a constant-sum table is not a share of the total. Otherwise empty."""
    if (cell := impossible_share(form)) is None:
        return Text()
    view = TableScene(form)
    return say(
        "At {cell} the scores are {pair}, which are not both between $0$ and the total, {total}. Check the "
        "total, and whether the entries are scores or differences.",
        cell=view.scene.cell(cell),
        pair=view.entry(cell),
        total=view.amount(form.sum_at(cell)),
    )


def scores_step(game: Game, total: Fraction) -> Step:
    """The step that turns the converted game's value back into each player's share of `total`."""
    scene, value = Scene.of(game), solve(game).value
    half = scene.amount(abs(total) / 2)
    back = "{} + {}" if total > 0 else "{} - {}"
    row, column = (chain(maths(back, own, half), score(own, total)) for own in (value, -value))
    return step(
        "Convert back to scores",
        scene.say(
            "In the original table, with optimal play, {who}’s expected score is **{row}** and {other}’s is "
            "**{column}**.",
            row=row,
            column=column,
        ),
    )


def unconvertible_step(view: TableScene) -> Step:
    odd = view.form.odd_cell
    cells = (FIRST, odd) if odd else (FIRST,)
    marks = Marks(dict.fromkeys(cells, (Role.FOCUS,)))
    sums = equations(*(Equation(_sum(view, cell), text(view.scene.cell(cell), ":")) for cell in cells))
    if odd is None:
        why = text(
            "Every pair has this sum, but it has a letter in it. Give its letter a value to convert the "
            "table."
        )
    else:
        why = text(
            "These sums are not the same. Taking a fixed amount off a player’s scores changes every sum "
            "equally, so they can never all be made zero."
        )
        if isinstance(view.form.sum_at(FIRST) + -view.form.sum_at(odd), Linear):
            why += text("These two agree only for particular values of the letters.")
    opening = view.scene.say(
        "In each cell the first number goes to {who} and the second to {other}. Add them up:"
    )
    return step("Test whether the game is zero-sum", view.table(marks), opening, sums, why, marks=marks)


def _sum(view: TableScene, cell: Cell) -> Maths:
    assert view.form.column_payoffs
    first, second = (
        view.amount(side[cell[0]][cell[1]]) for side in (view.form.payoffs, view.form.column_payoffs)
    )
    plain = len(second.tokens) == 1
    return chain(
        join(first, Sign.PLUS, *second.tokens) if plain else maths("{} + ({})", first, second),
        view.amount(view.form.sum_at(cell)),
    )
