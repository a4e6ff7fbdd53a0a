"""Exam answers about stability: saddle points, Nash equilibria, and changes that make a game stable."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from lessons.course.pairs import exam as pairs
from lessons.course.play_safe.exam import worst_cases
from lessons.course.play_safe.working import choice, summary_step
from lessons.course.unknown_entry import exam as letters
from lessons.document.blocks import Marks, Role, Step, Text, listed, say, table, text
from lessons.document.maths import Sign, join
from lessons.exam.sheet import Sheet, Task, commas
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from solver.game import Cell
from solver.intervals import EVERYWHERE, Range
from solver.methods.changes import changed, furthest_levels, stable_entries
from solver.methods.play_safe import play_safe

from .working import explain_saddle_points, saddle_marks, saddle_step, stability_step


def stability(sheet: Sheet) -> None:
    safe, scene = play_safe(sheet.game), sheet.scene
    fresh = worst_cases(sheet, edexcel="", ocr="")
    sheet.is_new("stability")
    low, high = scene.amount(safe.row.level), scene.amount(safe.column.level)
    sheet.write(
        say(
            "Maximin equals minimax (${low} = {high}$), so the game is **stable**."
            if safe.stable
            else "Maximin and minimax differ (${low} != {high}$), so the game is **not stable**.",
            low=low,
            high=high,
        ),
        "B1",
        lambda: [stability_step(scene, safe)],
        edexcel="A1" if fresh else "B1",
        ocr="A1" if fresh else "B1",
    )


def ensure_stability(sheet: Sheet) -> None:
    if "stability" not in sheet.found.written:
        stability(sheet)


def _saddle_points(sheet: Sheet) -> None:
    safe, scene = play_safe(sheet.game), sheet.scene
    ensure_stability(sheet)
    if not safe.stable:
        sheet.write(
            say("A game that is not stable has **no saddle point**."),
            "B1",
            lambda: explain_saddle_points(sheet.game).steps[2:],
        )
        return
    sheet.write(
        say(
            plural(safe.saddle_points, "The saddle point is", "The saddle points are") + " **{cells}**.",
            cells=listed(map(scene.cell, safe.saddle_points)),
        ),
        "B1",
        lambda: [saddle_step(scene, safe)],
        on_matrix=saddle_marks(scene, safe),
    )


def _change_entry(sheet: Sheet) -> None:
    cell, entry = sheet.given.cell(), sheet.given.number("entry")
    if entry is not None:
        if cell is None:
            raise sheet.given.error("cell", "Say which cell gets the new entry.")
        payoff = sheet.as_payoff(entry)
        if sheet.is_converted:
            words = "In the same way, the new entry {entry} becomes a pay-off of {payoff}."
            sheet.write(say(words, entry=sheet.scene.amount(entry), payoff=sheet.scene.amount(payoff)))
        _after_change(sheet, Scene.of(changed(sheet.game, cell, payoff)), cell)
        return
    ensure_stability(sheet)
    if cell:
        _one_cell(sheet, cell)
    elif play_safe(sheet.game).stable:
        _keeping_stable(sheet)
    else:
        _making_stable(sheet)


def _after_change(sheet: Sheet, after: Scene, cell: Cell) -> None:
    safe, before = play_safe(after.game), play_safe(sheet.game)

    def why() -> list[Step]:
        return [summary_step(after, safe), stability_step(after, safe)]

    for player, worsts in ((ROW, "row minima"), (COLUMN, "column maxima")):
        side = safe.of(player)
        opening = say(
            "With {entry} at {cell}, the {worsts} are {figures}.",
            entry=after.entry(cell),
            cell=after.cell(cell),
            worsts=worsts,
            figures=commas(map(after.amount, side.worst)),
        )
        same = text(
            "That is unchanged." if side.choices == before.of(player).choices else "That is a change."
        )
        sheet.write(opening + choice(after, side) + same, "B1", why)
    levels = join(
        after.amount(safe.row.level),
        Sign.EQUALS if safe.stable else Sign.UNEQUAL,
        after.amount(safe.column.level),
    )
    verdict = "stable" if safe.stable else "not stable"
    sheet.write(
        say(
            "Comparing maximin and minimax, {levels}, so the new game is **{verdict}**.",
            levels=levels,
            verdict=verdict,
        ),
        "B1",
        why,
    )


def _entries(sheet: Sheet, found: Range) -> Text:
    """A range for a new pay-off, and for the cost or score behind it."""
    ends = [(interval.low, interval.high) for interval in found]
    if not sheet.is_converted or found == (EVERYWHERE,):
        return _in_words(sheet, ends)
    order = -1 if sheet.question.costs else 1
    typed = [[end if end is None else sheet.as_entry(end) for end in pair[::order]] for pair in ends[::order]]
    return text(_in_words(sheet, ends), " (in the original table, ", _in_words(sheet, typed), ")")


def _in_words(sheet: Sheet, intervals: Iterable[Sequence[Fraction | None]]) -> Text:
    """Intervals by their ends, in words, so that they need no letter."""
    phrases = []
    for ends in intervals:
        low, high = (end if end is None else sheet.scene.amount(end) for end in ends)
        if low is None:
            phrases.append(text("any number") if high is None else text(high, " or less"))
        elif high is None:
            phrases.append(text(low, " or more"))
        else:
            phrases.append(text(low) if low == high else text("from ", low, " to ", high))
    return commas(phrases, ", or ")


def _one_cell(sheet: Sheet, cell: Cell) -> None:
    scene, found = sheet.scene, stable_entries(sheet.game, cell)
    safe = play_safe(sheet.game)
    if not safe.stable:
        maximin, minimax = map(scene.amount, furthest_levels(sheet.game, cell))
        values = {"low": scene.amount(safe.row.level), "high": scene.amount(safe.column.level)}
        raising = say(
            "Raising the entry at {cell} cannot lower the minimax from {high}.",
            cell=scene.cell(cell),
            **values,
        )
        lowering = say("Lowering it cannot raise the maximin from {low}.", **values)
        sheet.write(raising + say("The maximin goes no higher than {x}.", x=maximin), "B1")
        sheet.write(lowering + say("The minimax goes no lower than {x}.", x=minimax), "B1")
    sheet.write(
        say("Maximin equals minimax exactly when the entry is **{range}**.", range=_entries(sheet, found))
        if found
        else say("The maximin stays below the minimax, so **no entry there makes the game stable**."),
        "B1" if found else "",
        on_matrix=Marks({cell: (Role.FOCUS,)}),
    )


def _every_range(sheet: Sheet) -> dict[Cell, Range]:
    height, width = sheet.game.shape
    return {(i, j): stable_entries(sheet.game, (i, j)) for i in range(height) for j in range(width)}


def _making_stable(sheet: Sheet) -> None:
    ranges = {cell: found for cell, found in _every_range(sheet).items() if found}
    sheet.write(
        say("The game is stable if some entry is the least in its row and the greatest in its column."), "M1"
    )
    if not ranges:
        sheet.write(
            say("Each entry needs two or more changes for that, so **no change to one cell will do**."), "A1"
        )
        return
    rows = ([sheet.scene.cell(cell), _entries(sheet, found)] for cell, found in ranges.items())
    sheet.write(
        "Any one of these changes does that, and no other does:",
        "A1",
        figure=table(["Cell", "New entry"], rows, prose=True),
        on_matrix=Marks(dict.fromkeys(ranges, (Role.FOCUS,))),
    )


def _keeping_stable(sheet: Sheet) -> None:
    ranges = {cell: found for cell, found in _every_range(sheet).items() if found != (EVERYWHERE,)}
    if not ranges:
        sheet.write("It stays stable whichever one entry is changed.", "B1")
        return
    rows = ([sheet.scene.cell(cell), _entries(sheet, found)] for cell, found in ranges.items())
    sheet.write(
        "It stays stable if any one entry is changed, except that these must keep within a range:",
        "B1",
        figure=table(["Cell", "New entry"], rows, prose=True),
    )


TASKS = (
    Task(
        "stability",
        "Test for a stable solution",
        stability,
        pairs.stability,
        letters.stability,
        letters.stability,
        common=True,
    ),
    Task("saddle-points", "Find the saddle points", _saddle_points, letters=letters.equilibria),
    Task(
        "nash",
        "Find the Nash equilibria",
        pairs.nash,
        pairs.nash,
        letters.equilibria,
        letters.equilibria,
        common=True,
    ),
    Task("change-entry", "Change one entry", _change_entry, details=("cell", "entry")),
    Task(
        "param-stability",
        "Find when the game is stable",
        letters=letters.stability,
        lettered_pairs=letters.stability,
    ),
    Task("param-saddle", "Find when a cell is a saddle point", letters=letters.equilibria, details=("cell",)),
)
