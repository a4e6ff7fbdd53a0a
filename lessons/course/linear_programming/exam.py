"""Exam answers about a game's linear programme. Those about its tableaux are in `tableaux/`."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from lessons.course.payoff_matrix.exam import OWN_MATRIX, own_matrix
from lessons.course.unknown_entry.exam import Letters
from lessons.document.blocks import Step, listed, say
from lessons.document.maths import Maths, Sign, chain, join, maths
from lessons.exam.records import Why
from lessons.exam.results import state_mix, state_value
from lessons.exam.sheet import DoesNotApply, Sheet, Solved, Task, method_then_accuracy
from lessons.steps.conclusion import assignments
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from lessons.typed.constraints import read_constraints
from solver import Game, InputError
from solver.engine.certificate import Solution
from solver.game import Player
from solver.methods.programme_to_game import Given, Recovery, trial
from solver.table import Amounts, Linear
from solver.tables.conditions import at_least

from .choices import ProgrammeChoices
from .from_probabilities import explain_probabilities
from .programme_to_game import explain_recovery
from .shift import shift_refusal
from .working import ProgrammeExplainer, first_method

_TABLEAUX = ("tableau-initial", "simplex-iterate", "simplex-solve", "tableau-read")  # These maximise.


def whose(sheet: Sheet) -> Player:
    """The player named in the details, or else the one whose programme came last."""
    return sheet.given.player() or next(reversed(sheet.found.programmes), ROW)


def programme_of(sheet: Sheet, player: Player) -> ProgrammeExplainer:
    """The player's programme, which keeps the deletions and the shift that it was first written with."""
    if player not in sheet.found.programmes:
        board, shift = sheet.notation.board_for(player), sheet.given.number("shift")
        if not (sheet.still_asks(*_TABLEAUX) or (OWN_MATRIX, sheet.found.reduction) in sheet.found.written):
            board = first_method(board, player)
        setup = ProgrammeChoices(sheet.game, board, player, shift, sheet.found.reduction)
        if sheet.table.letters:
            setup = replace(setup, shift=_shift_for_letters(sheet, ProgrammeExplainer.of(setup), shift))
        elif refusal := shift_refusal(Scene.after(setup.reduced), setup.lp, board):
            raise DoesNotApply(refusal)
        sheet.found.programmes[player] = setup
    return ProgrammeExplainer.of(sheet.found.programmes[player])


def _shift_for_letters(sheet: Sheet, work: ProgrammeExplainer, chosen: Fraction | None) -> Fraction:
    """Unless one is `chosen`, enough for each entry that the assumptions keep above some number."""
    facts, entries = Letters.of(sheet).facts, [entry for row in shifted(sheet, work) for entry in row]
    bounds = (low for entry in entries if (low := facts.lowest(entry)) is not None)
    more = Fraction(0) if chosen is not None else -min((Fraction(0), *bounds))
    lettered = (entry for entry in entries if isinstance(entry, Linear))
    if not facts.assumed.given(*(at_least(entry, -more) for entry in lettered)):
        words = "Adding {shift} leaves a negative entry for every allowed value, so say what number to add."
        raise DoesNotApply(say(words, shift=work.lp.shift + more))
    return work.lp.shift + more


def explaining(sheet: Sheet, steps: Why) -> Why:
    """The full working is in numbers, so it cannot explain a programme that keeps a letter."""
    return tuple if sheet.table.letters else steps


def shifted(sheet: Sheet, work: ProgrammeExplainer) -> Amounts:
    """The matrix that the programme is made from, with any letter kept."""
    own = sheet.table.keeping(work.scene.rows, work.scene.columns).own(work.lp.payee)
    return tuple(tuple(entry + work.lp.shift for entry in row) for row in own)


def coefficients(sheet: Sheet, work: ProgrammeExplainer) -> Amounts:
    """Those of each constraint."""
    matrix = shifted(sheet, work)
    return tuple(zip(*matrix, strict=True)) if work.lp.maximising else matrix


def define_variables(sheet: Sheet, work: ProgrammeExplainer, *, with_shift: bool = True) -> None:
    if not sheet.is_new(("variables", work.player)):
        return
    if work.lp.payee is COLUMN and (OWN_MATRIX, sheet.found.reduction) not in sheet.found.written:
        if sheet.board.upper_envelope:
            sheet.write(work.say("The simplex method maximises, so {who} cannot keep {other}’s signs."))
        own_matrix(sheet)
    if work.lp.shift and with_shift:
        _shift(sheet, work, "Add {shift} to every entry" + _purpose(work) + ":")
    lettered = {entry: None for row in shifted(sheet, work) for entry in row if isinstance(entry, Linear)}
    if lettered:
        needs = listed(maths("{} >= 0", sheet.view.amount(entry)) for entry in lettered)
        sheet.write(say("No entry is negative, provided that {needs}.", needs=needs))
    definitions = work.say(
        "Let {who} play {names} with " + plural(work.symbols, "probability", "probabilities") + " {symbols}, "
        "and let {v} be the value of {game} to {payee}.",
        names=work.scene.names(work.player),
        symbols=listed(work.symbols),
    )
    sheet.write(sheet.in_notation(definitions), "B1", _step(sheet, work, -2), aqa="")


def _purpose(work: ProgrammeExplainer) -> str:
    least = work.lp.shifted_least
    return "" if least < 0 else ", so that none is negative" if least == 0 else ", so that all are positive"


def _shift(sheet: Sheet, work: ProgrammeExplainer, template: str) -> None:
    matrix = shifted(sheet, work)
    figure = work.scene.table(
        game=work.lp.shifted,
        owner=work.lp.payee,
        written=lambda cell: sheet.view.amount(matrix[cell[0]][cell[1]]),
    )
    if sheet.table.letters:
        template = "Add {shift} to every entry:"
    sheet.write(
        sheet.in_notation(work.say(template)),
        "B1",
        explaining(sheet, lambda: [work.shift_step()]),
        figure=figure,
    )


def _step(sheet: Sheet, work: ProgrammeExplainer, place: int) -> Why:
    """The full formulation ends by defining the variables (-2) and writing the programme (-1)."""
    return explaining(sheet, lambda: [list(work.formulation())[place]])


def _constraints(sheet: Sheet, work: ProgrammeExplainer) -> list[Maths]:
    v, symbols = sheet.in_notation((work.v, work.symbols))
    payoffs = (sheet.view.sum(row, symbols) for row in coefficients(sheet, work))
    if not work.lp.maximising:
        return [maths("{} <= {}", payoff, v) for payoff in payoffs]
    return [
        maths("{v} <= {e}" if work.board.value_first else "{e} >= {v}", v=v, e=payoff) for payoff in payoffs
    ]


def formulate(sheet: Sheet, player: Player) -> ProgrammeExplainer:
    """Write the player's programme, unless an earlier part did."""
    work = programme_of(sheet, player)
    define_variables(sheet, work)
    if sheet.is_new(("programme", player)):
        why, constraints = _step(sheet, work, -1), _constraints(sheet, work)
        aim, statement = sheet.in_notation(work.statement())
        *_, total, signs = statement.lines
        sheet.write(aim, "B1", why)
        for k, constraint in enumerate(constraints):
            marks = method_then_accuracy(k, len(constraints))
            sheet.write(constraint, marks, why, edexcel=marks.replace("M1", "M1 A1"))
        sheet.write(total.maths, "B1", why, edexcel="A1")
        sheet.write(signs.maths, "", why)
    return work


def solve_programme(sheet: Sheet, player: Player) -> None:
    """For a part that asks only for the mix, where a calculator or the simplex method does the work."""
    work = formulate(sheet, player)
    solved = solved_by(sheet, work, work.solution, work.solving)
    sheet.write(work.say("Solving this gives {optimum}.", optimum=work.optimum()), "M1 A1", work.solving)
    state_mix(sheet, player, solved)


def solved_by(sheet: Sheet, work: ProgrammeExplainer, solution: Solution, why: Why) -> Solved:
    lp, reduction = work.lp, sheet.found.programmes[work.player].reduced
    less_shift = maths("{} - {}", lp.value, work.scene.amount(lp.shift)) if lp.shift else lp.value
    return Solved(reduction, solution, chain(less_shift, lp.unshifted_value), lp.payee, why)


def _explain(sheet: Sheet) -> None:
    work = programme_of(sheet, whose(sheet))
    with sheet.unmarked():
        define_variables(sheet, work)
    why, (constraint, *_) = _step(sheet, work, -1), _constraints(sheet, work)
    if min(work.scene.game.shape) > 2:
        sheet.write("Each player has more than two strategies, so a graph cannot be used.", "B1")
    if work.lp.shift:
        reason = "{v} must be positive" if work.board.positive else "the simplex method needs ${v} >= 0$"
        sheet.write(
            work.say(
                "{shift} is added because "
                + reason
                + ". It adds {shift} to the value, and changes no strategy."
            ),
            "B1",
            lambda: [work.shift_step()],
        )
    bound = (
        "the least that {who} can expect, so it cannot exceed"
        if work.lp.maximising
        else "the most that {who} can expect to pay, so it is at least"
    )
    sheet.write(
        work.say(
            "{v} is " + bound + " the expected pay-off against any strategy of {other}’s. "
            "Against {first} that gives {constraint}.",
            first=work.scene.name(work.player.opponent, 0),
            constraint=constraint,
        ),
        "B1",
        why,
    )
    total = "their total cannot exceed $1$" if work.total is Sign.AT_MOST else "their total is $1$"
    sheet.write(
        say(
            "The variables {symbols} are probabilities, so none is negative and " + total + ".",
            symbols=listed(work.symbols),
        ),
        "B1 B1",
        why,
    )


def _correct(sheet: Sheet) -> None:
    """The three faults that questions plant: no shift, the wrong inequality, and reading along rows."""
    work = programme_of(sheet, whose(sheet))
    with sheet.unmarked():
        define_variables(sheet, work, with_shift=False)
    why = _step(sheet, work, -1)
    if work.lp.shift:
        _shift(sheet, work, "{v} cannot be negative, so {shift} must be added to every entry:")
    bound = (
        "the least that {who} can expect, so {v} is at most"
        if work.lp.maximising
        else "the most that {who} can expect to pay, so {v} is at least"
    )
    sheet.write(
        work.say("{v} is " + bound + " each expected pay-off, one for each strategy of {other}’s."), "B1", why
    )
    sheet.is_new(("programme", work.player))
    sheet.write(say("The constraints should be {all}.", all=listed(_constraints(sheet, work))), "B1", why)


def _matrix_from_programme(sheet: Sheet) -> None:
    """From the constraints in the details, or else from those of the game in the table."""
    player, typed = whose(sheet), sheet.given["lp"]
    if typed:
        setup = ProgrammeChoices(sheet.game, sheet.board, player)
        recovery = _typed_programme(sheet, setup)
        scene = Scene.of(Game(recovery.payoffs, players=sheet.game.players))
        if scene.game.shape == sheet.game.shape:
            scene = Scene.of(Game(recovery.payoffs, sheet.game.rows, sheet.game.columns, sheet.game.players))
    else:
        with sheet.unmarked():
            work = formulate(sheet, player)
        setup, scene = sheet.found.programmes[player], work.scene
        recovery = Recovery(work.lp.constraints, work.lp.shift, player, work.lp.maximising)

    def why() -> Iterable[Step]:
        return explain_recovery(setup, typed, str(recovery.shift))[0].steps

    method = (
        "The coefficients of each constraint make one " + ("column" if recovery.maximising else "row") + "."
    )
    method += " Subtract {shift} from each." * bool(recovery.shift)
    method += " Then transpose, and change every sign." * (recovery.owner is COLUMN)
    sheet.write(say(method, shift=scene.amount(recovery.shift)), "M1", why)
    sheet.write(scene.say("The pay-off matrix for {who} is:"), "A1 A1", why, figure=scene.table())
    if typed and scene.game.payoffs != sheet.game.payoffs:
        sheet.write("This is not the table that you typed. Any other part is about that table.")


def _typed_programme(sheet: Sheet, setup: ProgrammeChoices) -> Recovery:
    try:
        found = read_constraints(sheet.given["lp"])
    except InputError as error:
        raise sheet.given.error("lp", error) from None
    maximising = setup.lp.maximising if found.maximising is None else found.maximising
    shift = sheet.given.number("shift") if found.shift is None else found.shift
    return Recovery(found.rows, shift or Fraction(0), setup.player if maximising else COLUMN, maximising)


def _value_from_probabilities(sheet: Sheet) -> None:
    known = {choice: p for choice, p in sheet.given.known().items() if choice}
    player = next(iter(known), (whose(sheet),))[0]
    with sheet.unmarked():
        work = formulate(sheet, player)
    kept = work.scene.kept(player)
    if any(owner is not player or (p and index not in kept) for (owner, index), p in known.items()):
        raise sheet.given.error(
            "known", "Give one player’s probabilities, for strategies that were not deleted."
        )
    places = {kept.index(index): p for (_, index), p in known.items() if index in kept}
    given = Given(work.scene.game, player, places or dict(enumerate(work.lp.mix)))
    if given.flawed:
        raise sheet.given.error("known", "The probabilities of all a player’s strategies must add up to 1.")
    tried = trial(given.game, work.solution, player, given.completed())
    if not tried.optimal:
        raise DoesNotApply(
            work.say(
                "No optimal mix has those probabilities, so they do not give the value. Check them against "
                "the question: an optimal mix is {mix}.",
                mix=sheet.notation.applied(assignments(work.symbols, work.lp.mix)),
            )
        )
    at, setup = replace(work, solution=tried.claim), sheet.found.programmes[player]

    def why() -> Iterable[Step]:
        typed = {index: str(p) for index, p in zip(kept, tried.mix, strict=True)}
        return explain_probabilities(setup, typed).steps[-3:-1]

    sheet.write(
        say("Substitute {mix}:", mix=assignments(at.symbols, tried.mix)), "B1" * bool(given.missing), why
    )
    for k, payoff in enumerate(at.substituted()):
        sheet.write(
            join(at.v, Sign.AT_MOST if at.lp.maximising else Sign.AT_LEAST, payoff), "" if k else "M1", why
        )
    sheet.write(at.say("So ${v} = {value}$.", value=at.lp.value), "A1", why)
    sheet.found.mixes[player] = solved = solved_by(sheet, at, tried.claim, why)
    state_value(sheet, solved, "A1" if at.lp.shift else "")


def _formulating(slug: str, title: str, player: Player) -> Task:
    def write(sheet: Sheet) -> None:
        formulate(sheet, player)

    return Task(slug, title, write, letters=write, details=("shift",), player=player, common=player is ROW)


TASKS = (
    _formulating("lp-formulate", "Formulate {who}’s linear programme", ROW),
    _formulating("lp-formulate-column", "Formulate {other}’s linear programme", COLUMN),
    Task("lp-explain", "Explain the programme", _explain, details=("player", "shift")),
    Task("lp-correct", "Correct a faulty programme", _correct, details=("player", "shift")),
    Task(
        "matrix-from-lp",
        "Find the matrix from a programme",
        _matrix_from_programme,
        details=("lp", "shift", "player"),
    ),
    Task(
        "value-from-probabilities",
        "Find the value from given probabilities",
        _value_from_probabilities,
        details=("known", "shift"),
    ),
)
