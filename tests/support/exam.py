"""Asking for exam answers, and reading them as an examiner would."""

import json
from fractions import Fraction

from lessons.boards import BOARDS
from lessons.document.maths import Sign
from lessons.exam.answer import exam_answer
from lessons.exam.records import ExamQuestion
from lessons.export.solve_json import answer_facts
from lessons.formats.cells import read_form
from lessons.render.text import PLAIN
from solver import Game
from solver.table import PayoffTable
from tests.support.games import CASES, FORMS, ROOT
from tests.support.reading import assigned, evaluate, formulas, holds, split, symbols

_GAMES = {case["id"]: case for case in CASES} | FORMS
QUESTIONS = [
    _GAMES[question["id"]] | question
    for question in map(json.loads, (ROOT / "tests/data/questions.jsonl").read_text().splitlines())
]


def table_of(table, rows=(), columns=()):
    """From a game, or from text such as `1 2; 3 k` or `1,0 2,2; 3,1 0,0`."""
    if isinstance(table, str):
        cells = [[f"({x})" if "," in x else x for x in row.split()] for row in table.split(";")]
        return read_form(cells, rows, columns)
    return PayoffTable.of(table) if isinstance(table, Game) else table


def answer(table, asks, board="aqa", letter="", costs=False, **given):
    asks = asks.split() if isinstance(asks, str) else asks
    return exam_answer(ExamQuestion(table_of(table), tuple(asks), BOARDS[board], given, letter, costs))


def texts(found):
    """The plain text of each part, with its tables."""
    return [" | ".join(line["text"] for line in part["lines"]) for part in answer_facts(found)]


def said(table, asks, *options, **given):
    return " | ".join(texts(answer(table, asks, *options, **given)))


def codes(found):
    return [" ".join(code for line in part.lines for code in line.marks) for part in found.parts]


def untrue_lines(found, values=()):
    """The statements that are false, or that cannot be checked because a letter is never given a value.

    Each letter takes the one value that the answer gives it, so a letter with two meanings fails too. An
    equation with a slack variable in it must leave that variable non-negative.
    """
    statements = [maths for part in found.parts for line in part.lines for maths in formulas(line.text)]
    values = dict(values)
    for maths in statements:
        values = assigned(maths) | values
    for maths in statements:
        if len(split(maths.tokens, RELATIONS)) == 1:
            continue
        unknown = set(symbols(maths)) - values.keys()
        if len(unknown) == 1 and maths.tokens.count(Sign.EQUALS) == 1:
            values |= _slack(maths, values, *unknown)
        if not (set(symbols(maths)) <= values.keys() and holds(maths, values)):
            yield PLAIN.maths(maths)


RELATIONS = [Sign.EQUALS, Sign.UNEQUAL, Sign.AT_MOST, Sign.AT_LEAST, Sign.LESS, Sign.GREATER]


def _slack(maths, values, symbol):
    left, right = split(maths.tokens, [Sign.EQUALS])
    gaps = [evaluate(left, values | {symbol: x}) - evaluate(right, values | {symbol: x}) for x in (0, 1)]
    if gaps[0] == gaps[1]:
        return {}
    root = Fraction(gaps[0]) / (gaps[0] - gaps[1])
    return {symbol: root} if root >= 0 or symbol.letter.isupper() else {}
