"""The facts about a game as plain data, for `playsafe solve --json`. Its keys are public."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from solver import solve
from solver.dominance import reduce
from solver.entries import spell
from solver.form import Form, zero_sum
from solver.game import Player
from solver.optima import optima
from solver.play_safe import play_safe
from solver.route import has_working, route

from .boards import Board


def summary(
    form: Form, notices: Iterable[str], board: Board, total: Fraction | None = None
) -> dict[str, Any]:
    game = zero_sum(form, total)
    safe = play_safe(game)
    worked = route(game) if has_working(game) else None
    solution = worked.solution if worked else solve(game)
    facts = {
        "kind": "zero-sum",
        "rows": game.rows,
        "columns": game.columns,
        "matrix": list(map(_spelt, game.payoffs)),
        "notices": list(notices),
        "row_minima": _spelt(safe.row.worst),
        "column_maxima": _spelt(safe.column.worst),
        "maximin": spell(safe.row.level),
        "minimax": spell(safe.column.level),
        "play_safe_rows": safe.row.choices,
        "play_safe_columns": safe.column.choices,
        "stable": safe.stable,
        "saddle_points": safe.saddle_points,
        "value": spell(solution.value),
        "row_strategy": _spelt(solution.row_strategy),
        "column_strategy": _spelt(solution.column_strategy),
    }
    if worked is None:
        return facts
    row, column = (optima(game, worked.certificate, player) for player in Player)
    return facts | {
        "deletions": [
            {"player": d.player.value, "index": d.worse, "by": {str(d.better): "1"}, "strict": d.strict}
            for d in reduce(game).deletions
        ],
        "row_optima": list(map(_spelt, row.mixes)),
        "column_optima": list(map(_spelt, column.mixes)),
        "optima_complete": row.complete and column.complete,
    }


def _spelt(numbers: Iterable[Fraction]) -> list[str]:
    return list(map(spell, numbers))
