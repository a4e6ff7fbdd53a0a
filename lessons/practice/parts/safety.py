"""Worst cases, play-safe choices, stability and saddle points."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from lessons.course.saddle_points.working import verdict
from lessons.document.blocks import Text, text
from lessons.practice.answer_kinds import Pick
from lessons.practice.asked_game import AskedGame
from lessons.practice.marking import differences
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Faults, Part, Room, Scheme, unless_named
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.game import Cell, Player, Vector
from solver.methods.play_safe import Safety, play_safe

from .misreadings import negated

_WORST = {ROW: "minimum", COLUMN: "maximum"}
_PLURAL = {ROW: "row minima", COLUMN: "column maxima"}
_LEVEL = {ROW: "maximin", COLUMN: "minimax"}
_WHY = {
    ROW: "{who} wins the entries, so the worst case in a row is its **smallest** entry.",
    COLUMN: "{who} pays the entries, so the worst case in a column is its **largest** entry.",
}
TIE_MISSED = Slip(Mistake.TIE_MISSED, text("That is right so far, but there is a tie. Give them all."))


def safest(worst: Vector, player: Player) -> Safety:
    """The choice that follows from these worst cases."""
    return play_safe(Game([[x] for x in worst] if player is ROW else [worst])).of(player)


def best_cases(case: AskedGame, player: Player) -> Vector:
    return tuple(-entry for entry in play_safe(negated(case.game)).of(player).worst)


def _from_best_cases(case: AskedGame, player: Player) -> list[Answer]:
    """The answers of a student who lists best cases by mistake, then takes their greatest or least."""
    return [(found.choices, found.level) for found in (safest(best_cases(case, player), p) for p in Player)]


def _best_cases_slip(case: AskedGame, player: Player) -> Slip:
    used = "row maxima" if player is ROW else "column minima"
    return Slip(Mistake.BEST_CASES, case.say("You have used the {used}. " + _WHY[player], player, used=used))


def _believed(case: AskedGame, player: Player, earlier: Earlier) -> Answer:
    """The student's own play-safe choices and level."""
    if chosen := earlier.wrong.get(f"choice-{player.value}"):
        return chosen
    side = case.safe.of(player)
    if (worst := earlier.wrong.get(f"worst-{player.value}")) and not earlier.right(f"choice-{player.value}"):
        side = safest(worst, player)
    return side.choices, side.level


def _worst_cells(case: AskedGame, player: Player) -> list[Cell]:
    places = enumerate(case.safe.of(player).worst_at)
    return [player.cell(line, reply) for line, replies in places for reply in replies]


def _either_sign(case: AskedGame, scheme: Scheme, negated: Answer) -> Scheme:
    """Also credit `negated`: the same answer in the column player's own winnings."""

    def faults(given: Answer, earlier: Earlier) -> Iterable[int]:
        if given == negated:
            return ()
        return scheme.faults(given, earlier) if scheme.faults else differences(given, scheme.answer)

    words = case.say("You have used {who}’s own winnings, so the signs are opposite to the table’s.", COLUMN)
    return replace(scheme, faults=faults, remark=lambda given: Text() if given == scheme.answer else words)


def worst_part(case: AskedGame, player: Player) -> Part:
    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if given == best_cases(case, player):
            yield _best_cases_slip(case, player)

    worst = case.safe.of(player).worst
    why = unless_named(slips, case.say(_WHY[player], player))
    scheme = Scheme(worst, slips=slips, why=why, cells=lambda _, faults: case.cells(player, faults))
    return Part(
        f"worst-{player.value}",
        (case.say("Which entry in each {line} is the worst for {who}?", player),),
        1,
        tuple(map(Box, case.names(player))),
        scheme if player is ROW else _either_sign(case, scheme, tuple(-x for x in worst)),
        (
            case.say(_WHY[player], player),
            case.say(
                "In {name} the {extreme} is {first}. Do the same for each {line}.",
                player,
                name=case.scene.name(player, 0),
                extreme=_WORST[player],
                first=case.scene.amount(worst[0]),
            ),
        ),
        Room(1),
    )


def choice_part(case: AskedGame, player: Player) -> Part:
    side = case.safe.of(player)

    def follows(given: Answer, earlier: Earlier) -> bool:
        worst = earlier.wrong.get(f"worst-{player.value}")
        if worst == best_cases(case, player):
            return given in _from_best_cases(case, player)
        return worst is not None and given == _believed(case, player, earlier)

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if given[1] == side.level and set(given[0]) < set(side.choices):
            yield TIE_MISSED
        elif given in _from_best_cases(case, player) and not earlier.right(f"worst-{player.value}"):
            yield _best_cases_slip(case, player)

    answer = side.choices, side.level
    why = unless_named(
        slips, case.say("Find {who}’s worst case in each {line}, then take the best of those.", player)
    )
    scheme = Scheme(
        answer, follows=follows, slips=slips, why=why, cells=lambda *_: _worst_cells(case, player)
    )
    return Part(
        f"choice-{player.value}",
        (
            case.say(
                "Find every play-safe strategy for {who}, and the {level}.", player, level=_LEVEL[player]
            ),
        ),
        2,
        (Box(text("Play-safe"), case.pick(player, many=True)), Box(text(_LEVEL[player].capitalize()))),
        scheme if player is ROW else _either_sign(case, scheme, (side.choices, -side.level)),
        (
            case.say("A play-safe strategy has the best worst case for {who}.", player),
            case.say(
                "Take the {end} of the {worst}. Every {line} that reaches it is play-safe.",
                player,
                end="largest" if player is ROW else "smallest",
                worst=_PLURAL[player],
            ),
        ),
        Room(1),
    )


def stable_part(case: AskedGame) -> Part:
    def judged(low: object, high: object) -> Answer:
        return low, high, (int(low != high),)

    def faults(given: Answer, _: Earlier) -> tuple[int, ...]:
        """A conclusion that follows from one wrong number is not a second error."""
        wrong = differences(given, answer)
        return wrong[:1] if len(wrong) == 2 and wrong[1] == 2 and given == judged(*given[:2]) else wrong

    def follows(given: Answer, earlier: Earlier) -> bool:
        return given == judged(*(_believed(case, player, earlier)[1] for player in Player))

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if not any(earlier.right(f"worst-{player.value}") for player in Player):
            levels = ({level for _, level in _from_best_cases(case, player)} for player in Player)
            if given[:2] in product(*levels) and given[:2] != answer[:2]:
                yield _best_cases_slip(case, ROW)

    def concerned(_: Answer, wrong: Faults) -> list[Cell]:
        return [cell for k, player in enumerate(Player) if k in wrong for cell in _worst_cells(case, player)]

    def why(given: Answer, earlier: Earlier) -> Text:
        if any(slips(given, earlier)):
            return Text()
        if given[0] != answer[0]:
            return text("The maximin is the largest of the row minima. Check each row.")
        if abs(given[1]) != abs(answer[1]):
            return text("The minimax is the smallest of the column maxima. Check each column.")
        return text("Compare the two, with the table’s signs. The game is stable only if they are equal.")

    answer = judged(case.safe.row.level, case.safe.column.level)
    return Part(
        "stable",
        (text("Find the maximin and the minimax, and say whether the game is stable."),),
        3,
        (
            Box(text("Maximin")),
            Box(text("Minimax")),
            Box(text("The game is"), Pick.between("Stable", "Not stable")),
        ),
        _either_sign(
            case,
            Scheme(answer, faults, follows, slips, why, cells=concerned),
            (answer[0], -answer[1], answer[2]),
        ),
        (
            text("The maximin is the largest row minimum. The minimax is the smallest column maximum."),
            text("The game is stable exactly when those two numbers are equal."),
        ),
        Room(3),
        written=(verdict(case.scene, case.safe),),
    )


def choosing_cells(
    case: AskedGame, label: str, wanted: Sequence[Cell], why_not: Callable[[Cell], Text]
) -> tuple[tuple[Box], Scheme]:
    """The box and the mark scheme for a part that asks for every cell of some kind."""
    cells = list(product(case.scene.rows, case.scene.columns))
    answer = tuple(map(cells.index, wanted))

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if given[0] and set(given[0]) < set(answer):
            yield TIE_MISSED

    def why(given: Answer, _: Earlier) -> Text:
        return next((why_not(cells[k]) for k in given[0] if k not in answer), Text())

    def rivals(given: Answer, _: Faults) -> list[Cell]:
        """The row and the column of the first cell that is wrong."""
        wrong = [cells[k] for k in given[0] if k not in answer][:1]
        return [cell for i, j in wrong for cell in (*case.cells(ROW, [i]), *case.cells(COLUMN, [j]))]

    names = tuple(f"{row} {column}" for row, column in product(case.game.rows, case.game.columns))
    pick = Pick(tuple(map(case.scene.cell, cells)), names, many=True, none="None", across=case.game.shape[1])
    return (Box(text(label), pick),), Scheme((answer,), slips=slips, why=why, cells=rivals)


def saddle_part(case: AskedGame) -> Part:
    scene, safe = case.scene, case.safe
    cells = list(product(scene.rows, scene.columns))

    def follows(given: Answer, earlier: Earlier) -> bool:
        (rows, low), (columns, high) = (_believed(case, player, earlier) for player in Player)
        stable = earlier.given["stable"][2] == (0,) if "stable" in earlier.given else low == high
        return given == (tuple(map(cells.index, product(rows, columns))) if stable else (),)

    def why_not(cell: Cell) -> Text:
        reason = (
            "its row has a smaller entry, so {other} would switch."
            if cell[1] not in safe.row.worst_at[cell[0]]
            else "its column has a larger entry, so {who} would switch."
        )
        return case.say("{cell} is not a saddle point: " + reason, cell=scene.cell(cell))

    boxes, scheme = choosing_cells(case, "Saddle points", safe.saddle_points, why_not)
    return Part(
        "saddles",
        (text("State every saddle point, or say that there is none."),),
        2,
        boxes,
        replace(scheme, follows=follows),
        (
            text("A saddle point is the smallest entry in its row and also the largest in its column."),
            text("Only a stable game has any. They are wherever a play-safe row meets a play-safe column."),
        ),
    )
