"""Exam answers about playing safe, and about the best reply to a known choice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from lessons.course.pairs import exam as pairs
from lessons.course.pairs.working import PairsExplainer
from lessons.course.unknown_entry import exam as letters
from lessons.document.blocks import Marks, Step, Text, listed, say, text
from lessons.document.maths import chain
from lessons.exam.records import Why
from lessons.exam.sheet import Sheet, Task, commas
from lessons.play.best_reply import explain_reply
from lessons.steps.scene import COLUMN, ROW, plural
from solver.algebra import pure, support
from solver.game import Player, Vector
from solver.methods.play_safe import play_safe
from solver.play.best_reply import best_reply

from .working import choice, explain_play_safe, margins

_LISTS = {ROW: "Row minima: ", COLUMN: "Column maxima: "}
_lesson = lru_cache(maxsize=4)(explain_play_safe)  # Several lines open its steps.
_LEVELS = {ROW: "row maximin", COLUMN: "column minimax"}


def worst_cases(sheet: Sheet, players: Sequence[Player] = (ROW, COLUMN), **level_marks: str) -> bool:
    """The row minima and column maxima, then the maximin and minimax. False if they were there already."""
    safe, scene = play_safe(sheet.game), sheet.scene
    new = [player for player in players if sheet.is_new(("worst cases", player))]
    for player in new:
        listed_so_far = [replace(safe.of(each), choices=()) for each in new[: new.index(player) + 1]]
        sheet.write(
            text(_LISTS[player], commas(map(scene.amount, safe.of(player).worst))),
            "M1" if player is new[0] else "",
            _why(sheet, [player], 0),
            on_matrix=Marks(margins=margins(scene, *listed_so_far)),
        )
    if new:
        levels = (say("the {name} is {x}", name=_LEVELS[p], x=scene.amount(safe.of(p).level)) for p in new)
        sheet.write(
            say("So {levels}.", levels=listed(levels)),
            "A1" if len(new) == 2 else "",
            _why(sheet, new, 1),
            figure=None,
            on_matrix=Marks(margins=margins(scene, *map(safe.of, new))),
            **level_marks,
        )
    return bool(new)


def _why(sheet: Sheet, players: Sequence[Player], stage: int) -> Why:
    """The lesson has two steps for each player: the worst cases (stage 0), then the choice (stage 1)."""
    return lambda: [_lesson(sheet.game).steps[2 * (p is COLUMN) + stage] for p in players]


def _play_safe(sheet: Sheet) -> None:
    only = sheet.given.player()
    _choices(sheet, [only] if only else list(Player))


def _choices(sheet: Sheet, players: Sequence[Player]) -> None:
    safe = play_safe(sheet.game)
    marks = "A1" if worst_cases(sheet, players) else "B1"
    sheet.found.written |= {("play-safe", player) for player in players}
    sheet.write(
        sum((choice(sheet.scene, safe.of(p)) for p in players), Text()), marks, _why(sheet, players, 1)
    )


def _best_reply(sheet: Sheet) -> None:
    """To the opponent's play if that is given, and otherwise to the opponent's play-safe choices."""
    only = sheet.given.player()
    players = [only] if only else list(Player)
    if beliefs := {p: mix for p in players if (mix := sheet.given.mix(p.opponent))}:
        for player, belief in beliefs.items():
            _reply(sheet, player, belief)
        return
    if missing := [p.opponent for p in players if ("play-safe", p.opponent) not in sheet.found.written]:
        (pairs.choices if sheet.table.column_payoffs else _choices)(
            sheet, [p for p in Player if p in missing]
        )
    for player in players:
        safety = sheet.pairs.safety(player.opponent)
        for index in safety.choices:
            _reply(sheet, player, pure(index, len(safety.worst)), safe=sheet.pairs.safety(player).choices)


def _reply(sheet: Sheet, player: Player, belief: Vector, safe: Sequence[int] = ()) -> None:
    """Given the player's `safe` choices, it also says whether to leave them."""
    scene, game = sheet.scene, sheet.pairs.sides[player]
    reply, used = best_reply(game, player, belief), support(belief)

    def why() -> Sequence[Step]:
        if sheet.table.column_payoffs:
            return [PairsExplainer(sheet.pairs).equilibrium_steps()[player is COLUMN]] * (len(used) == 1)
        return explain_reply(sheet.game, reply, weighing=False).steps

    values = {"best": scene.names(player, reply.best, "or"), "top": scene.amount(reply.top)}
    if len(used) == 1:
        advice = " So {who} should " + ("still play safe." if {*safe} & {*reply.best} else "not play safe.")
        sheet.write(
            sheet.say(
                "If {other} plays {name}, {who} does best to play **{best}**, and gets {top}."
                + advice * bool(safe),
                player,
                name=scene.name(player.opponent, used[0]),
                **values,
            ),
            "B1",
            why,
        )
        return
    for k, own in enumerate(reply.strategies):
        total = chain(scene.sum((own.against[j] for j in used), (belief[j] for j in used)), own.expected)
        sheet.write(
            sheet.say("With {name}, {who} expects {total}", player, name=scene.name(player, k), total=total),
            "" if k else "M1",
            why,
        )
    verdict = (
        plural(reply.best, "So {who} should always play", "So {who} should play")
        + " **{best}**, and expects {top}."
    )
    sheet.write(sheet.say(verdict, player, **values), "A1", why)


TASKS = (
    Task(
        "play-safe",
        "Find the play-safe strategies",
        _play_safe,
        pairs.play_safe,
        letters.play_safe,
        letters.play_safe,
        details=("player",),
        common=True,
    ),
    Task("best-reply", "Find a best reply", _best_reply, _best_reply, details=("player", "rowmix", "colmix")),
    Task(
        "param-play-safe",
        "Find when a strategy is play-safe",
        letters=letters.play_safe,
        lettered_pairs=letters.play_safe,
        details=("player",),
    ),
)
