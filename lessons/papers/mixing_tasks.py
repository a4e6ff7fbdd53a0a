"""How each task is worded and marked, for mixes, values, linear programmes and tableaux."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.tableaux.simplex_questions import reading_parts, setting
from lessons.course.linear_programming.working import first_method
from lessons.course.mixed_strategies.homework import solving_parts
from lessons.document.blocks import Text, counted, text
from lessons.exam.records import Ask, Line
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.parts.programmes.formulating import Formulating
from lessons.practice.parts.programmes.initial import Starting
from lessons.practice.parts.programmes.objective import objective_part
from lessons.practice.parts.programmes.tableaux import iteration_part, pivot_part
from lessons.practice.question import Answer, Box, Earlier, Part, Scheme
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN, ROW
from solver.game import Player
from solver.methods.simplex import follow

from .plan import Asking, Plan, Task, scoring

_MIXES = {ROW: "mixed-row", COLUMN: "mixed-column"}
_PROGRAMMES = {ROW: "lp-formulate", COLUMN: "lp-formulate-column"}


def _solver(asking: Asking) -> Player | None:
    """The player whose mix is known first."""
    for plan in asking.earlier:
        for player in Player:
            if plan.ask.task in (_MIXES[player], _PROGRAMMES[player]):
                return player
    return None


def _mix(player: Player, asking: Asking) -> Plan:
    case, steps = asking.case, []
    if case and player in case.sketches and not asking.asked(_MIXES[player.opponent]):
        steps = solving_parts(case, player)[: None if case.safe.stable else -2]
    if case and (case.safe.stable or not steps):
        steps = [mix_part(case, player, second=asking.asked(_MIXES[player.opponent]))]
    hence = "Hence find" if asking.earlier and asking.earlier[-1].ask.task == "dominance" else "Find"
    prompt = asking.say(hence + " the optimal mixed strategy for {who}.", player)
    return asking.plan(_MIXES[player], prompt, steps)


def _oddments(asking: Asking) -> Plan:
    prompt = text("Use the method of oddments to find the optimal strategy for each player.")
    steps = [mix_part(asking.case, player) for player in Player] if asking.case else []
    return asking.plan("oddments", prompt, steps)


def _value(player: Player, asking: Asking) -> Plan:
    stable = asking.case is not None and asking.case.safe.stable
    known = asking.asked("value") or (stable and asking.asked("stability", "play-safe"))
    verb = "Write down" if known else "Hence find" if _solver(asking) or asking.asked("oddments") else "Find"
    prompt = asking.say(verb + " the value of the game to {who}.", player)
    steps = [value_part(asking.case, player)] if asking.case else []
    return asking.plan("value" if player is ROW else "value-to-column", prompt, steps)


def _opponent(asking: Asking) -> Plan:
    player = asking.details.player() or (_solver(asking) or ROW).opponent
    prompt = asking.say("Use the value of the game to find the optimal strategy for {who}.", player)
    steps = [mix_part(asking.case, player, second=True)] if asking.case else []
    return asking.plan("opponent-from-value", prompt, steps, player=player.value)


def _never_from_graph(asking: Asking) -> Plan:
    player = asking.details.player() or _solver(asking) or ROW
    prompt = asking.say("Use the graph to explain which strategy {other} should never choose.", player)
    return asking.plan("never-play-from-graph", prompt)


def _repeated(asking: Asking) -> Plan:
    rounds, player = asking.details.count("rounds", 20), asking.details.player() or _solver(asking) or ROW
    prompt = asking.say(
        "The game is played {times}, and both players play optimally. Find {who}’s expected total pay-off.",
        player,
        times=counted(rounds, "time"),
    )

    def follows(given: Answer, earlier: Earlier) -> bool:
        values = ((side, earlier.wrong.get(f"value-{side.value}")) for side in Player)
        return given[0] in [rounds * value[0] * side.sign * player.sign for side, value in values if value]

    steps = []
    if asking.case:
        hints = (
            asking.say("The value of the game to {who} is what {who} expects from one game.", player),
            asking.say("Multiply that value by {rounds}.", rounds=rounds),
        )
        scheme = Scheme((rounds * asking.case.solution.value_to(player),), follows=follows)
        steps = [Part("total", (prompt,), 1, (Box(text("Expected total")),), scheme, hints)]
    plan = asking.plan("repeated-play", prompt, steps, rounds=str(rounds), player=player.value)
    return replace(plan, choose=scoring(-1))


def _explain_mixing(asking: Asking) -> Plan:
    prompt = asking.say(
        "Explain why {who} may do worse than the value in a single game, and why {who} must make each choice "
        "at random.",
        _solver(asking) or ROW,
    )
    return replace(asking.plan("model-critique", prompt), choose=scoring(0, 1))


def _formulating(asking: Asking, player: Player) -> Formulating | None:
    case = asking.case
    return Formulating(case, player, first_method(asking.board, player).own_matrix) if case else None


def _formulate(player: Player, asking: Asking) -> Plan:
    prompt = asking.say(
        "Formulate the game as a linear programme for {who}. Define your variables, and write the "
        "constraints as inequalities.",
        player,
    )
    steps = []
    if (lp := _formulating(asking, player)) and not asking.asked(*_PROGRAMMES.values()):
        steps = [*[lp.shift_part()] * bool(lp.lp.shift), lp.constraints_part(), objective_part(lp)]
    return asking.plan(_PROGRAMMES[player], prompt, steps)


def _explain_programme(ask: str, place: int, asking: Asking) -> Plan:
    return replace(asking.plan("lp-explain", asking.say(ask)), choose=scoring(place))


def _from_probabilities(asking: Asking) -> Plan:
    player = asking.details.player() or _solver(asking) or ROW
    lp = _formulating(asking, player)
    if lp is None or asking.details["known"]:
        prompt = text("Use the optimal probabilities to find the value of the game.")
        return asking.plan("value-from-probabilities", prompt)
    prompt = (
        text("The linear programme is solved.")
        + in_words(asking.scene, player, lp.case.solution.strategy(player))
        + asking.say("Hence find the value of the game to {who}.", player)
    )
    return asking.plan("value-from-probabilities", prompt, [lp.value_part()], player=player.value)


def _setup(asking: Asking) -> ProgrammeChoices | None:
    """The programme whose tableaux are marked on screen. It must be the one in the mark scheme."""
    case = asking.case
    if not case or any(asking.details[key] for key in ("player", "shift", "deleting", "iterations")):
        return None
    if asking.asked(_PROGRAMMES[COLUMN]):
        return None
    game = case.reduction.game if asking.asked("dominance") else case.game
    return ProgrammeChoices(game, asking.board)


def _initial(asking: Asking) -> Plan:
    setup = _setup(asking)
    if asking.asked(*_PROGRAMMES.values()) or not setup:
        prompt = text("Write down an initial simplex tableau for the linear programme.")
        own = setup and not asking.asked("dominance")
        steps = [Starting(setup.layout, asking.case).part((prompt,))] if setup and own else []
        return asking.plan("tableau-initial", prompt, steps)
    prompt = setting(setup) + text("Write down the initial tableau.")
    plan = asking.plan("tableau-initial", prompt, [Starting(setup.layout).part((prompt,))])
    return replace(plan, printed=Ask(_PROGRAMMES[setup.layout.lp.player]))


def _iterate(asking: Asking) -> Plan:
    count, setup, steps = asking.details.count("iterations", 1), _setup(asking), []
    if setup and asking.answered("initial"):
        stage = Starting(setup.layout).stage
        pivot = pivot_part(stage, "pivot", (text("Choose a pivot."),))
        steps = [pivot, iteration_part(stage, "pivot", stage.after("iteration"))]
    words = "one iteration" if count == 1 else f"{count} iterations"
    return asking.plan("simplex-iterate", text(f"Carry out {words} of the simplex method."), steps)


def _read(asking: Asking) -> Plan:
    setup = _setup(asking)
    if not (asking.case and setup and asking.answered("initial")):
        prompt = text("Use the final simplex tableau to state the optimal strategy and the value.")
        return asking.plan("tableau-read", prompt)
    layout = setup.layout
    final, both = follow(layout.initial).finished().last, not layout.lp.maximising
    mix, value, other = reading_parts(asking.case, layout, final)
    whose = text("each player") if both else text(asking.scene.who(ROW))
    ask = asking.say(
        "Use it to state the optimal strategy for {whose}, and the value of the original game to {who}.",
        whose=whose,
    )
    steps = [replace(mix, prompt=mix.prompt[-1:]), *[other] * both, value]

    def choose(lines: Sequence[Line]) -> Sequence[Line]:
        return [line for line in lines if not line.figure]

    plan = asking.plan("tableau-read", Text(), steps)
    return replace(plan, prompt=(text("This is the final tableau."), layout.table(final), ask), choose=choose)


TASKS: dict[str, Task] = {
    **{slug: partial(_mix, player) for player, slug in _MIXES.items()},
    **{slug: partial(_formulate, player) for player, slug in _PROGRAMMES.items()},
    "oddments": _oddments,
    "value": partial(_value, ROW),
    "value-to-column": partial(_value, COLUMN),
    "opponent-from-value": _opponent,
    "never-play-from-graph": _never_from_graph,
    "repeated-play": _repeated,
    "explain-mixing": _explain_mixing,
    "explain-no-graph": partial(_explain_programme, "Explain why a graph could not be used instead.", 0),
    "explain-constraints": partial(
        _explain_programme, "Explain why there is a constraint for each of {other}’s strategies.", 2
    ),
    "value-from-probabilities": _from_probabilities,
    "tableau-initial": _initial,
    "simplex-iterate": _iterate,
    "tableau-read": _read,
}
