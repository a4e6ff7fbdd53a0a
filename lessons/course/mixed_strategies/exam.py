"""Exam answers that find a mix or the value, by the shortest method that the earlier parts leave open."""

from collections.abc import Callable

from lessons.boards import letter
from lessons.course.dominance.exam import delete_until
from lessons.course.linear_programming.exam import solve_programme
from lessons.course.linear_programming.opponents_mix import opponent_step
from lessons.course.saddle_points.exam import ensure_stability
from lessons.course.saddle_points.working import saddle_step
from lessons.course.unknown_entry import exam_value as letters
from lessons.document.blocks import Step, Text, listed, say
from lessons.document.maths import Sign, Symbol, chain, join, maths, numbered, separated
from lessons.exam.records import Why
from lessons.exam.results import VALUE, state_mix, state_value
from lessons.exam.sheet import DoesNotApply, Sheet, Solved, Task, Writer, method_then_accuracy
from lessons.steps.conclusion import assignments, in_words
from lessons.steps.equalising import equalising_steps
from lessons.steps.lines import in_full
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from solver.algebra import support
from solver.game import Player, entries_against
from solver.methods.dominance import Reduction
from solver.methods.equalising import equalise, equalised_solution
from solver.methods.graphical import Line, graph_players
from solver.methods.play_safe import play_safe
from solver.methods.programme import reply_equations

from .exam_graph import ExamGraph, reduce_for_graph


def find_mix(sheet: Sheet, player: Player) -> Solved:
    """Write whatever is still needed to reach `player`'s optimal mix."""
    found = sheet.found
    if player in found.mixes:
        return found.mixes[player]
    if play_safe(sheet.game).stable:
        _no_need_to_mix(sheet, player)
    elif player.opponent in found.mixes:
        _from_value(sheet, player)
    elif player in found.programmes:
        solve_programme(sheet, player)
    elif reduce_for_graph(sheet, player):
        ExamGraph.of(sheet, player).write_solution()
    elif len(found.reduction.kept(player.opponent)) == 2:
        find_mix(sheet, player.opponent)
        _from_value(sheet, player)
    elif not _equalise(sheet, player):
        solve_programme(sheet, player)
    return found.mixes[player]


def any_mix(sheet: Sheet) -> Solved:
    """The mix found first or, if there is none yet, whichever is easier to find."""
    if not sheet.found.mixes and not sheet.found.programmes and not play_safe(sheet.game).stable:
        delete_until(sheet, lambda left: bool(graph_players(left.game)), mixtures=sheet.board.mixtures)
    found = sheet.found
    return find_mix(sheet, (*found.mixes, *found.programmes, *graph_players(found.reduction.game), ROW)[0])


def _at_saddle_point(sheet: Sheet) -> Solved:
    safe, scene = play_safe(sheet.game), sheet.scene
    assert safe.solution
    ensure_stability(sheet)
    value = join(scene.amount(safe.row.level))
    return Solved(Reduction(sheet.game), safe.solution, value, ROW, lambda: [saddle_step(scene, safe)])


def _no_need_to_mix(sheet: Sheet, player: Player) -> None:
    solved = sheet.found.mixes[player] = _at_saddle_point(sheet)
    plays = in_words(sheet.scene, player, solved.solution.strategy(player))
    sheet.write(say("In a stable game there is no need to mix.") + plays, "B1", solved.why)


def _define(sheet: Sheet, scene: Scene, player: Player, marks: str, why: Why) -> tuple[Symbol, ...]:
    symbols = numbered(letter(player), scene.kept(player))
    words = "Let {who} play {names} with probabilities {symbols}."
    sheet.write(scene.say(words, player, names=scene.names(player), symbols=listed(symbols)), marks, why)
    return symbols


def _equalise(sheet: Sheet, player: Player) -> bool:
    """Solve a square game in which both players use every strategy. False if it is not one."""
    left = sheet.found.reduction
    scene = Scene.after(left)
    if len(scene.rows) != len(scene.columns):
        return False
    works = {side: equalise(scene.game, side) for side in Player}
    if (solution := equalised_solution(works[ROW], works[COLUMN])) is None:
        return False

    def why() -> list[Step]:
        return list(equalising_steps(scene, works[player]))

    symbols = _define(sheet, scene, player, "B1", why)
    v, mix = Symbol(sheet.board.value), solution.strategy(player)
    if sheet.found.programmes or sheet.will_ask(
        "lp-formulate", "lp-formulate-column", "tableau-initial", "simplex-solve"
    ):
        v = Symbol(sheet.notation.fresh())  # The programme's letter is for the value after a shift.
    sheet.write(
        scene.say(
            "Make {payee}’s expected pay-off, {v}, the same whatever {other} plays:",
            player,
            payee=scene.who(ROW),
            v=v,
        ),
        "",
        why,
    )
    payoffs = works[player].payoffs
    for k, row in enumerate(payoffs):
        line = Text((join(scene.sum(row, symbols), Sign.EQUALS, v),))
        sheet.write(scene.against(player.opponent, k) + line, method_then_accuracy(k, len(payoffs)), why)
    total = maths("{} = 1", separated(symbols, Sign.PLUS))
    found = assignments((*symbols, v), (*mix, solution.value))
    sheet.write(say("With {total}, these give {found}.", total=total, found=found), "M1 A1", why)
    value = chain(scene.sum(payoffs[0], mix), solution.value)
    state_mix(sheet, player, Solved(left, solution, value, ROW, why))
    return True


def _from_value(sheet: Sheet, player: Player) -> None:
    """Find `player`'s mix from the opponent's mix and the value, in the row player's pay-offs."""
    known = sheet.found.mixes[player.opponent]
    if VALUE not in sheet.found.written:
        state_value(sheet, known)
    scene, solution, other = known.scene, known.solution, player.opponent
    equations = reply_equations(scene.game.seen_by(other), solution.seen_by(other))
    mix, value = solution.strategy(player), solution.value
    needed = equations.columns if equations.determined else support(mix)

    def why() -> list[Step]:
        return [opponent_step(scene, solution, other)]

    if unused := [k for k in range(len(mix)) if k not in equations.columns]:
        words = (
            "Against {other}’s mix, {names} "
            + plural(unused, "is", "are")
            + " worse for {who} than the value, so {who} never plays "
            + plural(unused, "it.", "them.")
        )
        sheet.write(
            scene.say(words, player, names=scene.names(player, unused)), "B1", why, edexcel="", ocr=""
        )
    payoffs = {
        k: entries_against(scene.game.payoffs, player, needed, k) for k in support(solution.strategy(other))
    }
    part = scene.only(player, needed)
    telling = [k for k, row in payoffs.items() if len(set(row)) > 1]
    if len(needed) == 2 and telling:
        q = Symbol(letter(player))
        words = "Let {who} play {one} with probability {q} and {two} with probability $1 - {q}$."
        sheet.write(
            scene.say(words, player, q=q, one=part.name(player, 0), two=part.name(player, 1)), "", why
        )
        expected = in_full(scene, Line(*payoffs[telling[0]]), q)
        sheet.write(scene.against(other, telling[0]) + Text((join(expected, Sign.EQUALS, value),)), "M1", why)
        sheet.write(say("So ${q} = {share}$.", q=q, share=mix[needed[0]]), "A1", why, edexcel="")
    elif len(needed) > 1:
        symbols = _define(sheet, part, player, "", why)
        for count, (k, row) in enumerate(payoffs.items()):
            line = Text((join(scene.sum(row, symbols), Sign.EQUALS, value),))
            sheet.write(scene.against(other, k) + line, method_then_accuracy(count, len(payoffs)), why)
        words = (
            "With {total}, "
            + ("these give" if equations.determined else "one optimal solution is")
            + " {mix}."
        )
        total = maths("{} = 1", separated(symbols, Sign.PLUS))
        sheet.write(say(words, total=total, mix=assignments(symbols, (mix[k] for k in needed))), "A1", why)
    state_mix(sheet, player, Solved(known.reduction, solution, known.value, known.payee, why), edexcel="A1")


def _mix_of(player: Player) -> Writer:
    def write(sheet: Sheet) -> None:
        if player in sheet.found.mixes:
            state_mix(sheet, player, sheet.found.mixes[player])
        find_mix(sheet, player)

    return write


def _guarantee_of(player: Player) -> Writer:
    """In a table of pairs, the mix that does best in the worst case by the player's own pay-offs."""

    def write(sheet: Sheet) -> None:
        _graph_for(sheet, player).write_solution()

    return write


def _opponent_from_value(sheet: Sheet) -> None:
    player = sheet.given.player()
    if player is None:
        any_mix(sheet)
        player = next(iter(sheet.found.mixes)).opponent
    else:
        find_mix(sheet, player.opponent)
    _mix_of(player)(sheet)


def _for_value(sheet: Sheet) -> Solved:
    return _at_saddle_point(sheet) if play_safe(sheet.game).stable else any_mix(sheet)


def _value(sheet: Sheet) -> None:
    state_value(sheet, _for_value(sheet))


def _value_to_column(sheet: Sheet) -> None:
    solved = _for_value(sheet)
    if VALUE not in sheet.found.written:
        state_value(sheet, solved, "B1" if solved.payee is COLUMN else "")
        if solved.payee is COLUMN:
            return
    value = (
        sheet.scene.amount(-solved.solution.value) if play_safe(sheet.game).stable else -solved.solution.value
    )
    sheet.write(
        sheet.say("The game is zero-sum, so its value to {other} is **{value}**.", value=value),
        "B1",
        solved.why,
    )


def _graph_for(sheet: Sheet, player: Player | None) -> ExamGraph:
    if player is None:
        delete_until(sheet, lambda left: bool(graph_players(left.game)), mixtures=sheet.board.mixtures)
        player = (*graph_players(sheet.found.reduction.game), ROW)[0]
    if not reduce_for_graph(sheet, player):
        raise DoesNotApply(
            sheet.say(
                "A graph needs exactly two strategies, and dominance does not leave {who} with two.", player
            )
        )
    return ExamGraph.of(sheet, player)


def _stage(write: Callable[[ExamGraph], None]) -> Writer:
    return lambda sheet: write(_graph_for(sheet, sheet.given.player()))


def _mix_task(slug: str, title: str, player: Player) -> Task:
    return Task(
        slug,
        title,
        _mix_of(player),
        _guarantee_of(player),
        letters.in_terms_of(player),
        player=player,
        common=True,
    )


TASKS = (
    _mix_task("mixed-row", "Find {who}’s optimal mix", ROW),
    _mix_task("mixed-column", "Find {other}’s optimal mix", COLUMN),
    Task("value", "Find the value of the game", _value, letters=letters.in_terms_of(None), common=True),
    Task("value-to-column", "Give the value to {other}", _value_to_column),
    Task(
        "opponent-from-value",
        "Find the other player’s mix from the value",
        _opponent_from_value,
        details=("player",),
        common=True,
    ),
    Task(
        "expected-lines",
        "Write the expected pay-offs",
        _stage(ExamGraph.write_expressions),
        details=("player",),
    ),
    Task("graph", "Draw the graph", _stage(ExamGraph.write_graph), details=("player",)),
    Task(
        "never-play-from-graph",
        "Say from the graph what is never played",
        _stage(ExamGraph.write_never_played),
        details=("player",),
    ),
    Task(
        "param-from-solution",
        "Find the letter from the solution",
        letters=letters.from_solution,
        details=("known",),
    ),
)
