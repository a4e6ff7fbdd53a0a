"""The "With software" view: the programme as `linprog` takes it, code to copy, and SciPy's answer."""

from collections.abc import Sequence
from decimal import Decimal

from lessons.document.blocks import Code, Inline, Step, Text, Working, equations, step, table, text
from lessons.document.maths import Symbol, combination, maths
from lessons.steps.conclusion import answer, bars, shares, solution_marks
from lessons.steps.scene import ROW, Scene
from solver import Solution
from solver.engine.solve import certified
from solver.entries import spell
from solver.game import Game, Matrix, Player, Vector
from solver.methods.standard_form import StandardForm, run_linprog, standard_form

_PLACES = 6
_CLOSE = 1e-6


def explain_software(game: Game, player: Player) -> Working:
    scene, form, certificate = Scene.of(game), standard_form(game, player), certified(game)
    symbols = (*scene.symbols(player), Symbol("v"))
    matlab = "MATLAB calls the same arrays f, A, b, Aeq and beq. Its linprog is in the Optimization Toolbox."
    steps = (
        _programme_step(scene, player, form, symbols),
        _arrays_step(form, symbols),
        step("Copy it into Python", Code(python_code(form))),
        step("Or into MATLAB", text(matlab), Code(matlab_code(form))),
        _answer_step(scene, player, form, certificate.solution),
    )
    return Working(steps, answer(scene, certificate))


def python_code(form: StandardForm) -> str:
    def matrix(rows: Matrix) -> str:
        return "[" + ",\n        ".join(map(_listed, rows)) + "]"

    return f"""from scipy.optimize import linprog

c = {_listed(form.c)}
A_ub = {matrix(form.A_ub)}
b_ub = {_listed(form.b_ub)}
A_eq = {matrix(form.A_eq)}
b_eq = {_listed(form.b_eq)}
bounds = [(0, None)] * {len(form.c) - 1} + [(None, None)]

result = linprog(c, A_ub, b_ub, A_eq, b_eq, bounds)
print("mix:", result.x[:-1])
print("value:", result.x[-1])
print("opponent's mix:", -result.ineqlin.marginals)"""


def matlab_code(form: StandardForm) -> str:
    def matrix(rows: Matrix) -> str:
        return "[" + ";\n     ".join(_listed(row)[1:-1] for row in rows) + "]"

    return f"""f = {_listed(form.c)};
A = {matrix(form.A_ub)};
b = zeros({len(form.b_ub)}, 1);
Aeq = {matrix(form.A_eq)};
beq = 1;
lb = [zeros(1, {len(form.c) - 1}), -Inf];

[x, ~, ~, ~, lambda] = linprog(f, A, b, Aeq, beq, lb, []);
mix = x(1:end-1)
value = x(end)
opponents_mix = lambda.ineqlin"""


def _listed(numbers: Vector) -> str:
    """Whole numbers too long for an array of integers get a decimal point."""
    return "[" + ", ".join(spell(x) + ".0" * (abs(x) >= 2**63) for x in numbers) + "]"


def _programme_step(scene: Scene, player: Player, form: StandardForm, symbols: Sequence[Symbol]) -> Step:
    aim = "{who} wants $v$ to be as large as possible" if player is ROW else "{who} wants to keep $v$ small"
    return step(
        "Write the programme in the form that software needs",
        scene.say(
            "{who} plays {shares}, and $v$ is the value to {row}. Software lets $v$ be negative, so no shift "
            "is needed.",
            player,
            shares=shares(scene, player, symbols[:-1]),
            row=scene.who(ROW),
        ),
        scene.say(
            aim
            + ". The software always minimises, so the objective is to **minimise {objective}**. There is "
            "one inequality for each {across}, with everything moved to the left.",
            player,
            objective=combination(zip(form.c, symbols, strict=True)),
        ),
        equations(
            *(maths("{} <= 0", scene.sum(line, symbols)) for line in form.A_ub),
            maths("{} = 1", scene.sum(form.A_eq[0], symbols)),
        ),
        marks=scene.marks({player: symbols[:-1]}),
    )


def _arrays_step(form: StandardForm, symbols: Sequence[Symbol]) -> Step:
    rows: list[list[Inline]] = [["c", *form.c, ""]]
    rows += [["A_ub, b_ub", *line, bound] for line, bound in zip(form.A_ub, form.b_ub, strict=True)]
    rows += [["A_eq, b_eq", *form.A_eq[0], *form.b_eq]]
    return step(
        "Read off the arrays",
        text("The objective is c. The inequalities are A_ub and b_ub, and the equation is A_eq and b_eq."),
        table(["", *symbols, "b"], rows),
        text("The bounds say that each probability is at least 0, and that ", symbols[-1], " is free."),
    )


def _answer_step(scene: Scene, player: Player, form: StandardForm, exact: Solution) -> Step:
    title, marks, picture = "Run it", solution_marks(scene, exact), bars(scene, exact)
    if (found := run_linprog(form)) is None:
        failed = text("SciPy finds no answer, because these entries are too large for its decimals.")
        return step(title, failed, marks=marks, picture=picture)

    def compared(side: Player, decimals: Sequence[float]) -> list[list[Inline]]:
        pairs = enumerate(zip(decimals, exact.strategy(side), strict=True))
        return [[scene.name(side, k), _rounded(decimal), share] for k, (decimal, share) in pairs]

    own: list[list[Inline]] = [*compared(player, found.mix), ["Value", _rounded(found.value), exact.value]]
    wanted = (*exact.strategy(player), *exact.strategy(player.opponent), exact.value)
    given = (*found.mix, *found.shadow_prices, found.value)
    same = all(abs(x - y) <= _CLOSE * (1 + abs(x)) for x, y in zip(given, wanted, strict=True))
    differs = (
        "The columns differ. Either this game has more than one optimal mix, or SciPy’s rounding has "
        "caused an error. The exact column has been proved optimal."
    )
    return step(
        title,
        scene.say("SciPy gives {who}’s mix in decimals, shown here to {n} places.", player, n=_PLACES),
        table(["", "SciPy", "Exact"], own),
        scene.say(
            "Each inequality also has a **shadow price**: how fast the optimum changes if that inequality is "
            "relaxed. Made positive, the shadow prices are {other}’s optimal mix.",
            player,
        ),
        table(["", "Shadow price", "Exact"], compared(player.opponent, found.shadow_prices)),
        Text() if same else text(differs),
        marks=marks,
        picture=picture,
    )


def _rounded(number: float) -> Decimal:
    """Adding 0.0 turns -0.0 into 0.0."""
    return Decimal(f"{round(number, _PLACES) + 0.0:.{_PLACES}f}".rstrip("0").rstrip("."))
