"""Reading working as an examiner would: is every line of arithmetic true?"""

import operator
from fractions import Fraction
from itertools import product

from lessons.boards import BOARDS
from lessons.course.dominance.working import explain_dominance
from lessons.course.linear_programming.working import explain_programme
from lessons.course.mixed_strategies.working import explain_mixing
from lessons.curriculum import LESSONS
from lessons.document.blocks import Beside, Equations, Strong, Table, Text
from lessons.document.maths import Maths, Number, Quotient, Sign, Symbol
from lessons.render import text
from solver.game import Player
from solver.methods.dominance import reduce

TESTS = {
    Sign.EQUALS: operator.eq,
    Sign.UNEQUAL: operator.ne,
    Sign.AT_MOST: operator.le,
    Sign.AT_LEAST: operator.ge,
    Sign.LESS: operator.lt,
    Sign.GREATER: operator.gt,
}


def every_working(game, boards=None):
    """Each view of each lesson as it opens, and then with the switches that change it most."""
    boards = boards or BOARDS.values()
    for board, lesson in product(boards, LESSONS.values()):
        yield from (view.explain(game, board) for view in lesson.views)
    yield explain_dominance(reduce(game, strict_only=True))
    for board, player in product(boards, Player):
        yield from (explain_mixing(game, board, player, reducing=reducing) for reducing in (True, False))
        yield explain_programme(game, board, player)


def words(working):
    """The result and the steps as one line of plain text."""
    return " ".join((" ".join(map(text.block, working.result)) + text.render("", working)).split())


def formulas(block):
    if isinstance(block, Text):
        for part in block.parts:
            if isinstance(part, Strong):
                yield from formulas(part.text)
            elif isinstance(part, Maths):
                yield part
    elif isinstance(block, Equations):
        yield from (line.maths for line in block.lines)
    elif isinstance(block, Beside):
        yield from (maths for panel in block.panels for each in panel for maths in formulas(each))
    elif isinstance(block, Table):
        yield from (maths for row in block.rows for entry in row for maths in formulas(entry.text))


def evaluate(tokens, values):
    """A sum of products, with brackets, read straight from the tokens."""
    tokens = list(tokens)

    def factor():
        token = tokens.pop(0)
        if token is Sign.NEGATIVE:
            return -factor()
        if token is Sign.OPEN:
            inside = total()
            assert tokens.pop(0) is Sign.CLOSE
            return inside
        if isinstance(token, Quotient):
            return evaluate(token.top.tokens, values) / evaluate(token.bottom.tokens, values)
        return values[token] if isinstance(token, Symbol) else Fraction(token)

    def term():
        result = factor()
        while tokens and tokens[0] not in (Sign.PLUS, Sign.MINUS, Sign.CLOSE):
            sign = tokens.pop(0) if tokens[0] in (Sign.TIMES, Sign.OVER) else None
            result = result / factor() if sign is Sign.OVER else result * factor()
        return result

    def total():
        result = term()
        while tokens and tokens[0] in (Sign.PLUS, Sign.MINUS):
            result = result + term() if tokens.pop(0) is Sign.PLUS else result - term()
        return result

    return total()


def split(tokens, signs):
    parts = [[]]
    for token in tokens:
        parts.append([]) if token in signs else parts[-1].append(token)
    return parts


def holds(maths, values):
    for statement in split(maths.tokens, [Sign.COMMA]):
        relations = [token for token in statement if token in list(TESTS)]
        sides = [evaluate(side, values) for side in split(statement, list(TESTS))] if relations else []
        if not all(TESTS[sign](a, b) for sign, a, b in zip(relations, sides, sides[1:], strict=False)):
            return False
    return True


def assigned(maths):
    """`p = ... = 2/5` gives p its value."""
    match maths.tokens:
        case (Symbol() as symbol, Sign.EQUALS, number) | (
            Symbol() as symbol,
            Sign.EQUALS,
            *_,
            Sign.EQUALS,
            number,
        ):
            return {symbol: Fraction(number)} if isinstance(number, Number) else {}
    return {}


def symbols(maths):
    for token in maths.tokens:
        if isinstance(token, Quotient):
            yield from (*symbols(token.top), *symbols(token.bottom))
        elif isinstance(token, Symbol):
            yield token


def false_lines(working):
    """Lines that do not hold, with each letter at the value that the working goes on to find for it."""
    steps = [[(maths, block) for block in step.blocks for maths in formulas(block)] for step in working.steps]
    for number, lines in enumerate(steps):
        for index, (maths, block) in enumerate(lines):
            letters = set(symbols(maths))
            if letters and not isinstance(block, Equations):
                continue
            nearest_first = [
                *lines[index:],
                *lines[:index],
                *(x for later in steps[number + 1 :] for x in later),
            ]
            values = {
                key: value for other, _ in reversed(nearest_first) for key, value in assigned(other).items()
            }
            if letters <= values.keys() and not holds(maths, values):
                yield text.PLAIN.text(working.steps[number].title), text.PLAIN.maths(maths)
