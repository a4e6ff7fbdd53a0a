"""Skew-symmetry and equal totals: patterns that give the value before any calculation."""

from collections.abc import Iterator
from fractions import Fraction

from lessons.document.blocks import (
    Block,
    Equation,
    Marks,
    Role,
    Step,
    Text,
    Working,
    equations,
    say,
    step,
    text,
)
from lessons.document.maths import Quotient, chain, join, maths
from lessons.steps.conclusion import answer, bracketed, check_step, solved_step
from lessons.steps.inequalities import as_good
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.algebra import support
from solver.engine.certificate import Solution, certify
from solver.engine.solve import solve
from solver.game import Game, Player, transpose
from solver.methods.symmetry import Cycle, Mirror, Skew, Totals, cycle, skew, totals

_SUMS_LISTED = 10


def explain_symmetry(game: Game) -> Working:
    scene, mirrored, sums = Scene.of(game), skew(game), totals(game)
    steps = [_mirror_step(scene, mirrored)]
    findings: list[Text] = []
    solution = sums.solution
    if mirrored and not mirrored.breach:
        steps.append(_swapping_step(scene, mirrored))
        findings.append(_skew_finding(scene, mirrored))
        if solution is None:
            found, solution = _shared_mix(scene, mirrored)
            steps.append(found)
    if sums.solution or not findings:
        steps.append(_totals_step(scene, sums))
    if sums.solution:
        findings.append(
            say(
                "The rows have **equal totals**, and so do the columns, so it is optimal to play every "
                "strategy equally often."
            )
        )
    if solution is None:
        none = say(
            "**Neither short cut applies here.** In this order the matrix is not skew-symmetric, even after "
            "a constant is taken off, and its row and column totals are not all equal. Solve it in the usual "
            "way."
        )
        return Working(tuple(steps), (none,), "solve")
    certificate = certify(game, solution)
    check = check_step(scene, certificate)
    steps.append(solved_step(check.title, scene, solution, *check.blocks))
    return Working(tuple(steps), (*findings, *answer(scene, certificate)))


def _mirror_step(scene: Scene, mirrored: Skew | None) -> Step:
    title = "Test for skew-symmetry"
    meaning = say(
        "A matrix is **skew-symmetric** if it is square and each entry is the negative of its mirror "
        "image in the leading diagonal. The diagonal is then all zeros."
    )
    if mirrored is None:
        height, width = scene.game.shape
        return step(title, meaning, say("This one is ${m} * {n}$, so it is **not**.", m=height, n=width))
    if breach := mirrored.breach:
        first = mirrored.mirrors[0]
        blocks: list[Block] = [
            text(
                "Each entry and its image must add up to ", 0, ", or at least all to the same constant. But:"
            ),
            equations(_mirror_sum(scene, first), _mirror_sum(scene, breach)),
            say("So, with the strategies in this order, the matrix is **not skew-symmetric**."),
            say(
                "Each entry does equal its image, but that is a different pattern: it does not make "
                "a game fair."
            )
            if mirrored.symmetric
            else Text(),
        ]
        cells = (first.cell, breach.cell, breach.cell[::-1])
        return step(title, meaning, *blocks, marks=Marks(dict.fromkeys(cells, (Role.FOCUS,))))
    centre = scene.amount(mirrored.centre)
    pairs = [mirror for mirror in mirrored.mirrors if mirror.cell[0] != mirror.cell[1]]
    shown: list[Block] = [say("Here every entry on the diagonal is {centre}.", centre=centre)]
    if pairs:
        total = scene.amount(pairs[0].total)
        intro = "The others pair up to make {total}" + (
            ", starting with:" if len(pairs) > _SUMS_LISTED else ":"
        )
        shown += [say(intro, total=total), equations(*(_mirror_sum(scene, m) for m in pairs[:_SUMS_LISTED]))]
    if mirrored.centre:
        shown += [
            say("So taking {centre} off every entry leaves a **skew-symmetric** matrix:", centre=centre),
            scene.table(game=scene.game.shifted(-mirrored.centre)),
        ]
    else:
        shown.append(say("So the matrix is **skew-symmetric**."))
    diagonal = {(k, k): (Role.FOCUS,) for k in scene.rows}
    return step(title, meaning, *shown, marks=Marks(diagonal))


def _mirror_sum(scene: Scene, mirror: Mirror) -> Equation:
    cell, image = mirror.cell, mirror.cell[::-1]
    label = text(scene.cell(cell), " and ", "itself" if cell == image else scene.cell(image), ":")
    return Equation(
        maths("{} + {} = {}", *map(scene.amount, (mirror.entry, mirror.image, mirror.total))), label
    )


def _swapping_step(scene: Scene, mirrored: Skew) -> Step:
    back = say(
        "Adding {centre} back to every entry changes no strategy, and makes the value **{centre}**.",
        centre=scene.amount(mirrored.centre),
    )
    return step(
        "Find the value without calculating",
        scene.say(
            "{other}’s own matrix comes from transposing and negating. That leaves a skew-symmetric matrix "
            "unchanged, so both players face the same game."
        ),
        scene.say(
            "If it is worth $v$ to {who}, it is worth $v$ to {other} too. But {other}’s value is $~v$, so "
            "$v = ~v$, and **the skew-symmetric game has value $0$**. A mix that is optimal for one "
            "player is optimal for the other."
        ),
        back if mirrored.centre else Text(),
    )


def _skew_finding(scene: Scene, mirrored: Skew) -> Text:
    pattern = (
        "The matrix is **skew-symmetric once {centre} is taken off** every entry, so its value is {centre}."
        if mirrored.centre
        else "The matrix is **skew-symmetric**, so the game is fair before any calculation."
    )
    return say(pattern + " Both players have the same optimal mixes.", centre=scene.amount(mirrored.centre))


def _shared_mix(scene: Scene, mirrored: Skew) -> tuple[Step, Solution]:
    game, centre = scene.game, scene.amount(mirrored.centre)
    symbols = scene.symbols(ROW)
    conditions = (
        join(scene.sum(column, symbols), as_good(ROW), centre) for column in transpose(game.payoffs)
    )
    blocks: list[Block] = [
        scene.say(
            "The value is known, so {who}’s mix {mix} only has to give at least {centre} against "
            "every column:",
            mix=bracketed(symbols),
            centre=centre,
        ),
        equations(*scene.against_each(COLUMN, conditions)),
    ]
    solution = solve(game)
    blocks += _ring(scene, ring) if (ring := cycle(game)) else _spotted(scene, solution)
    blocks.append(scene.say("{other} can use the same mix."))
    mix = solution.row_strategy
    return step("Find one mix for both players", *blocks), Solution(solution.value, mix, mix)


def _ring(scene: Scene, ring: Cycle) -> Iterator[Block]:
    yield say(
        "In the skew-symmetric matrix, the three strategies beat each other in a ring. The conditions are "
        "all equalities when each strategy is weighted by **the winning margin between the other two**. The "
        "margins add up to {total}:",
        total=scene.amount(ring.total),
    )
    lines = []
    for k, (symbol, stake, share) in enumerate(zip(scene.symbols(ROW), ring.stakes, ring.mix, strict=True)):
        others = scene.names(ROW, (i for i in scene.rows if i != k))
        ratio = Quotient(join(scene.amount(stake)), join(scene.amount(ring.total)))
        same = ring.total == share.denominator
        lines.append(Equation(chain(symbol, share if same else ratio, share), text("Between ", others, ":")))
    yield equations(*lines)


def _spotted(scene: Scene, solution: Solution) -> Iterator[Block]:
    mix = solution.row_strategy
    if 1 in mix:
        reason = "No entry in row {name} is below {value}, so always playing it is enough."
        yield say(reason, name=scene.name(ROW, mix.index(1)), value=scene.amount(solution.value))
    else:
        yield say(
            "An optimal mix is also the opponent’s, so each strategy that it uses makes the matching "
            "condition an equality. Try {used}: those equalities are solved by {mix}, which meets every "
            "condition.",
            used=scene.names(ROW, support(mix)),
            mix=bracketed(mix),
        )


def _totals_step(scene: Scene, sums: Totals) -> Step:
    blocks: list[Block] = []
    for player in Player:
        count, across = len(scene.kept(player)), sums.of(player.opponent)
        if not sums.equal(player.opponent):
            claim = "The {across} totals differ, so this short cut does not find {who}’s mix."
            blocks.append(scene.say(claim, player))
            continue
        blocks.append(
            scene.say(
                "Every {across} adds up to {total}. So if {who} plays every {line} with probability "
                "{share}, the expected pay-off to {payee} is {average}, whatever {other} does.",
                player,
                total=scene.amount(across[0]),
                share=Fraction(1, count),
                average=chain(
                    maths("{} * {}", Fraction(1, count), scene.amount(across[0])), sums.even_payoff(player)
                ),
            )
        )
    if sums.solution:
        blocks.append(
            say("The two amounts are equal, so **both even mixes are optimal**, as in a magic square.")
        )
    elif any(map(sums.equal, Player)):
        blocks.append(
            text("That only puts a limit on the value. The short cut needs equal totals both ways.")
        )
    marks = Marks(margins={p: scene.margin("Total", sums.of(p)) for p in Player})
    return step("Add up the rows and the columns", scene.table(marks), *blocks, marks=marks)
