"""Students to test the marking with. Their mistakes are worked out here, apart from the marker's own."""

from fractions import Fraction
from itertools import combinations, permutations

from lessons.boards import DEFAULT_BOARD
from lessons.course.linear_programming.tableaux.layout import Layout
from lessons.practice.answer_kinds import Amount, Constraint, Expression, Pick
from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.mistakes import Mistake
from lessons.practice.own_game import question_on
from lessons.render.text import PLAIN
from solver import Game, solve
from solver.methods.simplex import follow
from solver.table import PayoffTable

DECOY = [[-2, 0, 3], [4, 1, -1]]  # p = 2/5 and the value is 3/5; C1 and C3 cross at (1/2, 1).


def model(part):
    """The model answer, typed as it is printed."""

    def typed(kind, value):
        if value is None:
            return ""
        return picks(value) if isinstance(kind, Pick) else PLAIN.text(kind.show(value))

    return [typed(box.kind, value) for box, value in zip(part.boxes, part.scheme.answer, strict=True)]


def picks(places):
    return ",".join(f"#{place + 1}" for place in places) or "none"


def respelt(part, chance):
    """The model answer in some other form that is just as right."""

    def typed(kind, value, plain):
        if value is None:
            return ""
        if isinstance(kind, Amount):
            forms = [
                f"{2 * value.numerator}/{2 * value.denominator}",
                f"v = {value}",
                plain.replace("-", "−"),
            ]
            exact = 10**6 % value.denominator == 0
            return chance.choice(forms + [f"{float(value):.6f}", f"{float(value * 100):.4f}%"] * exact)
        if isinstance(kind, Expression):
            (slope, b), p = value, kind.letter
            return chance.choice(
                [f"{slope + b}{p} + {b}(1-{p})", f"{b}+{p.upper()} x {slope}", f"E = {plain}"]
            )
        if isinstance(kind, Constraint) and kind.value:
            names = [f"{s.letter}_{s.index}" if s.index else s.letter for s in kind.probabilities]
            total = " + ".join(f"{a}*{name}" for a, name in zip(value[0], names, strict=True))
            v = kind.value.letter
            return chance.choice([f"{total} >= {v}", f"2{v} - 2({total}) ≤ 0", f"{v} - ({total}) + s = 0"])
        if isinstance(kind, Pick) and value and not kind.across:
            return " and ".join(chance.choice([kind.names[k].lower(), str(k + 1)]) for k in value)
        return (
            plain.replace("≤", "<=")
            .replace("≥", ">=")
            .replace(" ", " " if " or " in plain or " and " in plain else "")
        )

    return list(map(typed, (box.kind for box in part.boxes), part.scheme.answer, model(part)))


def sit(question, *answers):
    """The attempt after these answers, each a part's key and what is typed."""
    keys = [part.key for part in question.parts]
    moves = (Move(Action.CHECK, keys.index(key), tuple(map(str, typed))) for key, typed in answers)
    return Attempt.of(question, tuple(moves))


def verdicts(question, *answers):
    attempt = sit(question, *answers)
    standings = dict(zip((part.key for part in question.parts), attempt.standings, strict=True))
    return [standings[key].verdict for key, _ in answers]


def outcomes(question, *answers):
    return [verdict.outcome for verdict in verdicts(question, *answers)]


def on(matrix, lesson="solve", board=DEFAULT_BOARD):
    """The question that checks homework on `matrix`."""
    return question_on(PayoffTable.of(Game(matrix)), board, *lesson.split("/"))


def flip(matrix):
    return [list(column) for column in zip(*matrix, strict=True)]


def minus(matrix):
    return [[-entry for entry in row] for row in matrix]


def own(question, player):
    return question.form.payoffs if player == "row" else minus(flip(question.form.payoffs))


def beaten(matrix):
    """Each (worse, better) pair of rows."""
    pairs = permutations(range(len(matrix)), 2)
    return [(i, k) for i, k in pairs if all(a <= b for a, b in zip(matrix[i], matrix[k], strict=True))]


def deletions(matrix, chance):
    """Some sound order of deleting, as places among the rows and then the columns."""
    rows, columns, gone = list(range(len(matrix))), list(range(len(matrix[0]))), []
    while True:
        left = [[matrix[i][j] for j in columns] for i in rows]
        options = [(rows, i, 0) for i, _ in beaten(left)]
        options += [(columns, j, len(matrix)) for j, _ in beaten(minus(flip(left)))]
        if not options:
            return gone
        side, place, offset = chance.choice(options)
        gone.append(side.pop(place) + offset)


class Sketch:
    """The graph of whoever has two undominated strategies."""

    def __init__(self, question, player):
        matrix = own(question, player)
        self.size = len(matrix)
        self.pair = [i for i in range(self.size) if self.size == 2 or i not in dict(beaten(matrix))]
        self.lines = flip([matrix[i] for i in self.pair])
        self.crossings = {}
        for (j, (a, b)), (k, (c, d)) in combinations(enumerate(self.lines), 2):
            if a - b != c - d and 0 < (p := (d - b) / (a - b - c + d)) < 1:
                self.crossings[j, k] = p

    def heights(self, p):
        return [a * p + b * (1 - p) for a, b in self.lines]

    def mix(self, p):
        return [dict(zip(self.pair, (p, 1 - p), strict=True)).get(i, 0) for i in range(self.size)]


def slipping(question, board, mistake):
    """What a student who makes `mistake` would answer: some (key, typed) pairs, each to be marked alone."""
    keys = [part.key for part in question.parts]
    player = next((key[4:] for key in keys if key.startswith("mix-")), "row")
    found = _SLIPS[mistake](question, board, player)
    return [(key, typed) for key, typed in found if key in keys]


def _best(question, player):
    solution = solve(question.game)
    return solution.row_strategy if player == "row" else solution.column_strategy


def _wrong_crossing(question, board, player):
    sketch = Sketch(question, player)
    for pair, p in sketch.crossings.items():
        if tuple(sketch.mix(p)) != _best(question, player):
            yield from [("crossing", [picks(pair)]), (f"mix-{player}", sketch.mix(p))]


def _wrong_envelope(question, board, player):
    sketch = Sketch(question, player)
    p = min([0, 1, *sketch.crossings.values()], key=lambda p: max(sketch.heights(p)))
    yield f"mix-{player}", sketch.mix(p)


def _swapped(question, board, player):
    sketch = Sketch(question, player)
    yield f"mix-{player}", sketch.mix(1 - _best(question, player)[sketch.pair[0]])


def _lines_along_rows(question, board, player):
    yield "lines", [f"{a}p + {b}(1 - p)" for a, b in own(question, player)]


def _other_players_mix(question, board, player):
    yield from [("mix-row", _best(question, "column")), ("mix-column", _best(question, "row"))]


def _best_cases(question, board, player):
    matrix = question.form.payoffs
    maxima, minima = [max(row) for row in matrix], [min(column) for column in flip(matrix)]
    yield from [("worst-row", maxima), ("worst-column", minima)]
    yield "choice-row", [picks(i for i, x in enumerate(maxima) if x == min(maxima)), min(maxima)]


def _tie_missed(question, board, player):
    for part in question.parts:
        if part.key.startswith(("choice", "saddles")) and len(part.scheme.answer[0]) > 1:
            yield part.key, [picks(part.scheme.answer[0][1:]), *part.scheme.answer[1:]]


def _dominance_reversed(question, board, player):
    matrix = question.form.payoffs
    for smaller, larger in beaten(flip(matrix)):
        yield "dominated-column", [picks([smaller]), picks([larger])]
    rows, gone = list(range(len(matrix))), []
    while not (pairs := beaten(flip([matrix[i] for i in rows]))):
        gone.append(rows.pop(beaten([matrix[i] for i in rows])[0][0]))
    larger = {k for _, k in pairs}
    for smaller in {j for j, _ in pairs} - larger:
        yield "deleted", [picks([*gone, len(matrix) + smaller])]


def _dominated_kept(question, board, player):
    order = question.parts[0].scheme.answer[0]
    last = max(k for k, place in enumerate(order) if place >= len(question.form.rows))
    yield "deleted", [picks(order[:last])]


def _not_negated(question, board, player):
    matrix = question.form.payoffs
    yield "own", [entry for row in flip(matrix) for entry in row]
    if question.topic == "lp":
        yield "constraints", _constraints(question, matrix, 9)
    if question.topic == "best-reply":
        yield "expected", [-x for x in question.parts[0].scheme.answer]


def _wrong_players_value(question, board, player):
    value = solve(question.game).value
    yield from [("value-row", [-value]), ("value-column", [value])]
    if question.parts[0].key == "cell-column":
        yield "cell-column", [-question.parts[0].scheme.answer[0]]


def _mixed_at_saddle(question, board, player):
    sketch = Sketch(question, "row")
    yield from (("mix-row", sketch.mix(p)) for p in sketch.crossings.values())


def _unused_equalised(question, board, player):
    sketch, best = Sketch(question, "row"), _best(question, "column")
    for (j, (a, b)), (k, (c, d)) in combinations(enumerate(sketch.lines), 2):
        if not (best[j] and best[k]) and (a - b) * (c - d) < 0:
            q = (d - c) / (a - b - c + d)
            yield "mix-column", [{j: q, k: 1 - q}.get(place, 0) for place in range(len(best))]


def _constraints(question, vectors, shift, sign=">="):
    part = next((part for part in question.parts if part.key == "constraints"), None)
    if part is None:
        return []
    written = [" + ".join(f"{a + shift}p{k + 1}" for k, a in enumerate(vector[:3])) for vector in vectors]
    return [f"{each} {sign} v" for each in (written * 2)[: len(part.boxes)]]


def _formulator(question):
    return own(question, "column" if question.level == 3 else "row")


def _tableau(question, board, matrix):
    layout = Layout.of(Game(matrix), board, shift=Fraction(0))
    rows = [list(row) for row in layout.rows(layout.initial)]
    return [entry for row in rows for entry in row]


def _along_rows(question, board, player):
    yield "constraints", _constraints(question, _formulator(question), 7)
    shift = Layout.of(question.game, board).lp.shift
    yield "initial", _tableau(question, board, flip(question.game.shifted(shift).payoffs))


def _inequality_reversed(question, board, player):
    yield "constraints", _constraints(question, flip(_formulator(question)), 7, "<=")


def _no_shift(question, board, player):
    yield from [("shift", [0]), ("constraints", _constraints(question, flip(_formulator(question)), 0))]
    yield "initial", _tableau(question, board, question.form.payoffs)


def _shift_left_on(question, board, player):
    side = "column" if (question.topic, question.level) == ("lp", 3) else "row"
    matrix = own(question, side)
    yield f"value-{side}", [solve(matrix).value - min(map(min, matrix)) + board.positive]


def _pivots(question, board, test):
    layout = Layout.of(question.game, board)
    run = follow(layout.initial).finished()
    tableau = run.tableaux[1]
    column = tableau.objective.index(min(tableau.objective[:-1]))
    usable = [(row[-1] / row[column], i) for i, row in enumerate(tableau.rows) if test(row[column], row[-1])]
    key = "second-pivot" if question.level == 1 else "pivot"
    yield key, [picks([column]), picks([layout.order.index(min(usable)[1])])]


def _pairs_negated(question, board, player):
    worst = [-max(column) for column in flip(question.form.payoffs)]
    yield "worst-column", worst
    yield "choice-column", [picks(j for j, x in enumerate(worst) if x == max(worst)), max(worst)]


_SLIPS = {
    Mistake.WRONG_CROSSING: _wrong_crossing,
    Mistake.WRONG_ENVELOPE: _wrong_envelope,
    Mistake.SWAPPED: _swapped,
    Mistake.LINES_ALONG_ROWS: _lines_along_rows,
    Mistake.OTHER_PLAYERS_MIX: _other_players_mix,
    Mistake.BEST_CASES: _best_cases,
    Mistake.TIE_MISSED: _tie_missed,
    Mistake.DOMINANCE_REVERSED: _dominance_reversed,
    Mistake.DOMINATED_KEPT: _dominated_kept,
    Mistake.NOT_NEGATED: _not_negated,
    Mistake.WRONG_PLAYERS_VALUE: _wrong_players_value,
    Mistake.MIXED_AT_SADDLE: _mixed_at_saddle,
    Mistake.UNUSED_EQUALISED: _unused_equalised,
    Mistake.ALONG_ROWS: _along_rows,
    Mistake.INEQUALITY_REVERSED: _inequality_reversed,
    Mistake.NO_SHIFT: _no_shift,
    Mistake.SHIFT_LEFT_ON: _shift_left_on,
    Mistake.ZERO_RATIO_SKIPPED: lambda q, board, _: _pivots(q, board, lambda entry, last: entry > 0 < last),
    Mistake.NEGATIVE_PIVOT: lambda q, board, _: _pivots(q, board, lambda entry, last: entry < 0),
    Mistake.PAIRS_NEGATED: _pairs_negated,
}
