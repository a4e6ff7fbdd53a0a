"""Each line about a table with letters is read as a claim, and checked on the games that values give."""

import re
from fractions import Fraction
from functools import cache
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.render.text import PLAIN
from solver import solve
from tests.support.exam import answer, said, table_of
from tests.support.games import lettered

ASSUMPTIONS = {
    "": lambda k: True,
    "k > -1": lambda k: k > -1,
    "k integer, k < 2": lambda k: k.denominator == 1 and k < 2,
    "-2 <= k < 3, k != 0": lambda k: -2 <= k < 3 and k != 0,
}
NAME, CELL = r"([RC]\d)", r"\((R\d), (C\d)\)"
WHEN = r"(when .+?|for (?:every|no) (?:allowed )?value of [a-z, ]+?)"
CLAIMS = []


@cache
def compiled(words):
    """Printed mathematics, or a condition in words, as Python."""
    if words.startswith(("for ", "any ")):
        return str(not words.startswith("for no"))
    comma = " or " if re.search(" or (?!when)", words) else " and "  # The last word of a list says which.
    for old, new in (
        ("≤", "<="),
        ("≥", ">="),
        ("≠", "!="),
        (" = ", " == "),
        (", or when", " or"),
        ("when ", ""),
    ):
        words = words.replace(old, new)
    words = re.sub(r"(?<=[\d)])(?=[a-z(])|(?<=k)(?=[pq(])", "*", words)
    words = re.sub(r", (?!(?:[^()]|\([^()]*\))*\))", comma, words) if re.search("[<>=]", words) else words
    return compile(re.sub(r"\d+", r"F(\g<0>)", words), words, "eval")


class Case:
    """The game for one choice of the letters, worked out without the solver's conditions."""

    def __init__(self, table, values):
        self.values, self.table = values, table.let(values)
        self.paired = bool(table.column_payoffs)
        first = self.table.payoffs
        second = self.table.column_payoffs or [[-x for x in row] for row in first]
        self.own = {"R": first, "C": list(zip(*second, strict=True))}
        self.gone, self.where, self.stated = set(), True, set()

    def __call__(self, words, **more):
        return eval(compiled(words), {"F": Fraction}, self.values | more)

    def names(self, side):
        return [f"{side}{k + 1}" for k in range(len(self.own[side]))]

    def row(self, name):
        return self.own[name[0]][int(name[1]) - 1]

    def against(self, name, reply):
        return self.row(name)[int(reply[1]) - 1]

    def printed(self, side, own):
        return -own if side == "C" and not self.paired else own

    def level(self, side):
        return max(map(min, self.own[side]))

    def safe(self, side):
        return [name for name in self.names(side) if min(self.row(name)) == self.level(side)]

    def best(self, name, reply):
        return all(self.against(name, reply) >= self.against(x, reply) for x in self.names(name[0]))

    @property
    def equilibria(self):
        return {(r, c) for r, c in product(*map(self.names, "RC")) if self.best(r, c) and self.best(c, r)}

    @property
    def stable_at(self):
        return self.equilibria & set(product(*map(self.safe, "RC")))

    def left(self, side):
        return [name for name in self.names(side) if name not in self.gone]

    def dominates(self, better, worse):
        replies = self.left("C" if better[0] == "R" else "R")
        return all(self.against(better, x) >= self.against(worse, x) for x in replies)


def claim(pattern):
    return lambda check: CLAIMS.append((re.compile(pattern), check))


@claim(r"We are told that (.+)\.")
def _(case, told):
    return case(re.sub("k is an integer", "k.denominator = 1", told))


@claim(r"(Row|Column) m\w+(?: of \w+’s pay-offs)?: (.+)")
def _(case, line, figures):
    return list(case(f"[{figures}]")) == [case.printed(line[0], min(row)) for row in case.own[line[0]]]


@claim(rf"To be the only play-safe strategy, {NAME} needs (.+)\.")
def _(case, name, needs):
    return case(needs) == (case.safe(name[0]) == [name])


@claim(rf"{NAME} is play-safe for \w+, in a tie, {WHEN}\.")
def _(case, name, when):
    return case(when) == (name in case.safe(name[0])) and case.safe(name[0]) != [name]


@claim(
    rf"{NAME} is \w+’s only play-safe strategy {WHEN}\."
    rf"(?: Its (.+) is always (\w+) than (.+?)\.)?(?: It ties {WHEN}\.)?"
)
def _(case, name, when, own, more, others, ties):
    safe, sign = case.safe(name[0]), 1 if more == "more" else -1
    beats = not own or all(sign * (case(own) - x) > 0 for x in case(f"[{others.replace(' and', ',')}]"))
    return beats and case(when) == (safe == [name]) and bool(ties and case(ties)) == (name in safe != [name])


@claim(r"So (?:the row|Rose’s) maximin is (.+) and (?:the column minimax|Colin’s maximin) is (.+)\.")
def _(case, row, column):
    return [case(row), case(column)] == [case.printed(side, case.level(side)) for side in "RC"]


@claim(
    r"For stability these must be equal, .+|A saddle point, or Nash .+"
    r"|At a Nash equilibrium, each .+|The reduced game is:"
)
def _(case):
    return True  # These hold no letter.


@claim(r"For stability the play-safe choices must meet at an equilibrium. That can be at (.+)\.")
def _(case, cells):
    return case.equilibria <= set(re.findall(CELL, cells))


@claim(rf"That holds at {CELL} {WHEN}(?:, and the value is then (.+))?\.")
def _(case, row, column, when, value):
    holds = (row, column) in case.stable_at
    return case(when) == holds and not (holds and value and case(value) != case.level("R"))


@claim(rf"So the game is stable {WHEN}(?:, and not stable {WHEN})?\.")
def _(case, yes, no):
    return case(yes) == bool(case.stable_at) != bool(no and case(no))


@claim(
    r"(?:But the maximin is at most (.+) and the minimax is at least (.+)|[\w ]+), "
    r"so the game is not stable\."
)
def _(case, most, least):
    return not case.stable_at and (
        not most or case.level("R") <= case(most) < case(least) <= -case.level("C")
    )


@claim(rf"{CELL} (?:needs (.+)\. So it )?is a (?:saddle point|Nash equilibrium) {WHEN}\.")
def _(case, row, column, needs, when):
    case.stated.add((row, column))
    return case(when) == ((row, column) in case.equilibria) == (not needs or case(needs))


@claim(r"No other cell can be one\.|No cell can be one, so .+")
def _(case):
    return case.equilibria <= case.stated


@claim(rf"At {CELL}, \w+ does better by changing to {NAME}\. So it is never a .+")
def _(case, row, column, name):
    old, reply = (row, column) if name[0] == "R" else (column, row)
    return case.against(name, reply) > case.against(old, reply)


@claim(rf"\w+ {NAME} dominates \w+ {NAME}, as (.+)\. Delete \2\.")
def _(case, better, worse, comparisons):
    true = case.dominates(better, worse) and case(comparisons)
    case.gone.add(worse)
    return true


@claim(rf"\w+ {NAME} dominates \w+ {NAME} {WHEN}(?:, and does not {WHEN})?\.")
def _(case, better, worse, yes, no):
    return case(yes) == case.dominates(better, worse) != bool(no and case(no))


@claim(rf"({NAME} is better .+) but ({NAME} is better .+)\.")
def _(case, first, one, second, other):
    for words, better, worse in ((first, one, other), (second, other, one)):
        for reply, comparison in re.findall(rf"against {NAME} \((.+)\)", words):
            if not (case(comparison) and case.against(better, reply) > case.against(worse, reply)):
                return False
    return not case.dominates(one, other) and not case.dominates(other, one)


@claim(r"So no (row|column) dominates another, for every .+")
def _(case, line):
    return not any(case.dominates(*pair) for pair in permutations(case.left(line[0].upper()), 2))


@claim(r"For (.+): the value to Rose is (.+)\.")
def _(case, where, value):
    return not case(where) or case(value) == solve(case.table.game).value


@claim(r"For (.+): if \w+ has probability (\w), equating the pay-offs against .+ gives (.+)\.")
def _(case, where, letter, equation):
    case.where, case.equation = case(where), lambda p: case(equation, **{letter: p})
    return True  # The next line gives the probability, and checks it.


@claim(r"(?:For (.+):|So) (Rose|Colin) (always )?plays (.+)\.")
def _(case, where, who, always, plays):
    plays += " with probability 1" if always else ""
    if not (case(where) if where else case.where):
        return True
    shares = re.findall(rf"{NAME} with probability (.+?)(?=(?:,| and) [RC]|$)", plays)
    mix = {name: case(p) for name, p in shares}
    gets = (
        sum(p * case.against(x, reply) for x, p in mix.items()) for reply in case.names("CR"[who == "Colin"])
    )
    optimal = min(gets) == case.printed(who[0], solve(case.table.game).value)
    return (
        optimal
        and sum(mix.values()) == 1
        and min(mix.values()) >= 0
        and (where or case.equation(case(shares[0][1])))
    )


@claim(r"For (.+), the value is (.+?)\.(?: That is (\S+) at k = (\S+?)(, outside this range)?\.)?")
def _(case, where, value, number, root, outside):
    if root and (
        case(value, k=case(root)) != case(number)
        or (case.values["k"] == case(root) and case(where) == bool(outside))
    ):
        return False
    return not case(where) or case(value) == solve(case.table.game).value


@claim(r"So (?:no value of k fits\. Check .+|([^:]*k[^:]*?)\.(?: It also fits when (.+), where .+)?)")
def _(case, found, also):
    return any(map(case, filter(None, (found, also)))) == (solve(case.table.game).value == 1)


def untrue(table, asks, choices, **details):
    """The lines that are false for some choice of the letters, or that no claim can read."""
    parts = [part for part in answer(table, asks, known="value = 1", **details).parts if part.applies]
    lines = [PLAIN.text(line.text) for part in parts for line in part.lines]
    read = [
        next(((check, m.groups()) for p, check in CLAIMS if (m := p.fullmatch(line))), None) for line in lines
    ]
    found = {line: "unread" for line, reading in zip(lines, read, strict=True) if not reading}
    for values in [] if found else choices:
        case = Case(table, values)
        found |= {
            line: values
            for line, (check, groups) in zip(lines, read, strict=True)
            if not check(case, *groups)
        }
    return found


CONDITIONS = "play-safe stability nash no-dominance dominance"
VALUES = [Fraction(n, 2) for n in (-41, *range(-12, 13), 40)]


@settings(max_examples=50)
@given(
    st.one_of(lettered(), lettered(pairs=True), lettered(one_line=True)), st.sampled_from(list(ASSUMPTIONS))
)
def test_every_line_with_one_letter_is_true(table, assume):
    choices = [{"k": k} for k in VALUES if ASSUMPTIONS[assume](k)]
    assert (
        untrue(
            table, f"{CONDITIONS} mixed-row mixed-column value param-from-solution", choices, assume=assume
        )
        == {}
    )
    assert untrue(table, "nash", choices, assume=assume, cell="1,1") == {}


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_every_line_with_two_letters_is_true(source):
    cells = [str(source.randint(-2, 2)) for _ in range(9)]
    for place, amount in zip(
        source.sample(range(9), 3), ("a", "b", source.choice(["a+1", "-b", "a-b"])), strict=True
    ):
        cells[place] = amount
    table = table_of(";".join(" ".join(cells[k : k + 3]) for k in (0, 3, 6)))
    numbers = [Fraction(n, 2) for n in (-7, -4, -2, -1, 0, 2, 3, 4, 7)]
    assert untrue(table, CONDITIONS, [{"a": a, "b": b} for a, b in product(numbers, numbers)]) == {}


def test_the_reading_notices_a_line_that_is_false_outside_the_assumption():
    found = untrue(table_of("k 5; 2 3"), "dominance", [{"k": Fraction(0)}], assume="k > 2")
    assert any("R1 dominates row R2" in line for line in found)


@pytest.mark.parametrize(
    ("assume", "expected"),
    [("0 < k < 10", "Add 10 to every entry"), ("k > 5", "negative entry for every allowed value")],
)
def test_a_programmes_shift_suits_what_is_assumed(assume, expected):
    assert expected in said("k 1; 0 3", "lp-formulate-column", assume=assume)
