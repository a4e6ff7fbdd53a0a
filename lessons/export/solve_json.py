"""The facts about a table as plain data, for `playsafe solve --json`. Its keys are public."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from lessons.boards import Board
from lessons.document.blocks import Table
from lessons.exam.records import ExamAnswer, Line
from lessons.formats.cells import write_cell
from lessons.large.time_limit import certified_in_time
from lessons.render.text import PLAIN
from solver import Game
from solver.entries import spell
from solver.game import Player
from solver.intervals import Interval
from solver.methods.dominance import reduce
from solver.methods.extreme_optima import optima
from solver.methods.play_safe import play_safe
from solver.route import has_working, route
from solver.table import Amounts, PayoffTable, centred, sharing
from solver.tables.mixed_pairs import MixedEquilibrium, mixed_equilibrium
from solver.tables.pairs import Pairs
from solver.tables.unknown_ranges import Unknown

Facts = dict[str, Any]


def summary(form: PayoffTable, notices: Iterable[str], board: Board, total: Fraction | None = None) -> Facts:
    """A table with several letters has no facts beyond its entries."""
    shared = sharing(form, total)
    table = centred(shared)
    if len(table.letters) > 1:
        kind, facts = "unknown", {"unknowns": table.letters}
    elif table.letters:
        kind, facts = "unknown", _unknown(Unknown(table))
    elif table.column_payoffs:
        kind, facts = "pairs", _pairs(Pairs(table))
    else:
        kind, facts = "zero-sum", _zero_sum(table.game, board)
    head = {
        "kind": kind,
        "rows": form.rows,
        "columns": form.columns,
        "matrix": _written(table.payoffs),
        "notices": list(notices),
    }
    if table.column_payoffs:
        head["column_matrix"] = _written(table.column_payoffs)
    if shared.constant_sum is not None:
        head["constant_sum"] = spell(shared.constant_sum)
    return head | facts


def _zero_sum(game: Game, board: Board) -> Facts:
    safe = play_safe(game)
    worked = route(game, mixtures=board.mixtures) if has_working(game) else None
    solution = worked.solution if worked else certified_in_time(game).solution
    facts = {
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
            {
                "player": d.player.value,
                "index": d.worse,
                "by": {str(i): spell(w) for i, w in d.by.items()},
                "strict": d.strict,
            }
            for d in reduce(game, mixtures=board.mixtures).deletions
        ],
        "row_optima": list(map(_spelt, row.mixes)),
        "column_optima": list(map(_spelt, column.mixes)),
        "optima_complete": row.complete and column.complete,
    }


def _pairs(pairs: Pairs) -> Facts:
    facts: Facts = {f"play_safe_{p.value}s": pairs.safety(p).choices for p in Player}
    facts["nash"] = pairs.equilibria
    if pairs.form.shape == (2, 2):
        found = mixed_equilibrium(pairs)
        facts["mixed_nash"] = [_mixed(found)] if found.exists else []
    return facts


def _mixed(found: MixedEquilibrium) -> Facts:
    strategies = {f"{player.value}_strategy": _spelt(found.strategy(player)) for player in Player}
    return strategies | {"payoffs": _spelt(map(found.payoff, Player))}


def answer_facts(answer: ExamAnswer) -> list[Facts]:
    """One entry for each part of an exam answer."""
    return [
        {"task": part.task, "marks": part.marks, "lines": list(map(_line, part.lines))}
        for part in answer.parts
    ]


def _line(line: Line) -> Facts:
    facts: Facts = {"text": PLAIN.text(line.text), "marks": list(line.marks)}
    if isinstance(line.figure, Table):
        head, *rows = (
            [PLAIN.text(entry.text) for entry in row] for row in (line.figure.head, *line.figure.rows)
        )
        body = "; ".join(f"{first}: {', '.join(rest)}" for first, *rest in rows)
        facts["text"] += f" [{', '.join(head[1:])}] {body}"
        facts["table"] = [head, *rows]
    elif line.figure:
        facts["graph"] = [{"line": name.text, "ends": _spelt(ends)} for name, *ends in line.figure.lines]
    return facts


def _unknown(unknown: Unknown) -> Facts:
    """A case ends only where one of the facts given for it changes."""
    cases: list[tuple[Interval, Facts]] = []
    for case in unknown.cases:
        interval, found = case.interval, case.verdict
        facts: Facts = {
            "stable": found.stable,
            "play_safe_rows": found.play_safe_rows,
            "play_safe_columns": found.play_safe_columns,
        }
        if unknown.form.column_payoffs:
            facts["nash"] = found.equilibria
        if cases and cases[-1][1] == facts:
            interval = cases.pop()[0].through(interval)
        cases.append((interval, facts))
    return {"unknown": unknown.letter, "cases": [{"interval": _bracketed(i), **facts} for i, facts in cases]}


def _bracketed(interval: Interval) -> str:
    low = "-inf" if interval.low is None else spell(interval.low)
    high = "inf" if interval.high is None else spell(interval.high)
    return f"{'[' if interval.has_low else '('}{low}, {high}{']' if interval.has_high else ')'}"


def _written(amounts: Amounts) -> list[list[str]]:
    return [list(map(write_cell, row)) for row in amounts]


def _spelt(numbers: Iterable[Fraction]) -> list[str]:
    return list(map(spell, numbers))
