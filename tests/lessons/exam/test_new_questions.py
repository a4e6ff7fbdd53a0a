"""Letters under assumptions, mixing in pairs, Nash equilibria, differences, changed entries and costs."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry.exam import Letters
from lessons.document.maths import Maths, Symbol
from lessons.exam.records import ExamQuestion
from lessons.exam.sheet import Sheet
from lessons.render.text import PLAIN
from solver import InputError, solve
from solver.game import Player
from solver.intervals import EVERYWHERE, without
from solver.methods.changes import changed, furthest_levels, stable_entries
from solver.methods.play_safe import play_safe
from solver.tables.lettered import Lettered
from solver.tables.mixed_pairs import mixed_equilibrium
from solver.tables.pairs import Pairs
from solver.tables.unknown_ranges import Unknown
from tests.support.exam import answer, said, table_of, texts, untrue_lines
from tests.support.games import games, lettered
from tests.support.reading import assigned, evaluate, formulas, holds, words

CHICKEN = "-6,-6 5,1; 1,5 3,3"
POINTS = "6,0 1,7 5,6; 9,4 2,6 8,1; 6,8 1,3 7,2"
HALVES = [Fraction(n, 2) for n in range(-7, 8)]


@settings(max_examples=60)
@given(st.one_of(lettered(), lettered(pairs=True)))
def test_conditions_agree_with_the_ranges_for_one_letter(table):
    facts, unknown = Lettered(table), Unknown(table)
    assert facts.stable.range("k") == unknown.stable
    assert facts.assumed.unless(facts.stable).range("k") == without((EVERYWHERE,), unknown.stable)
    for player, size in zip(Player, table.shape, strict=True):
        for index, alone in product(range(size), (False, True)):
            wanted = unknown.caution[player].play_safe(index, alone=alone)
            assert facts.play_safe(player, index, alone=alone).range("k") == wanted


@st.composite
def several_letters(draw):
    source = draw(st.randoms(use_true_random=True))
    cells = [[str(source.randint(-3, 3)) for _ in range(3)] for _ in range(3)]
    for amount in ("a", "b", source.choice(["a+1", "-b", "a-b", "2a"])):
        cells[source.randrange(3)][source.randrange(3)] = amount
    return table_of(";".join(map(" ".join, cells)))


def reads_as_true(when, values):
    """Evaluate words such as `when a < 2 and b > 1, or when a = 3`."""
    plain = PLAIN.text(when)
    if plain.startswith("for "):
        return plain.startswith("for every")
    alternatives = [[]]
    for part in when.parts:
        if isinstance(part, Maths):
            alternatives[-1].append(holds(part, values))
        elif " or " in part:
            alternatives.append([])
    return any(map(all, alternatives))


@settings(max_examples=40)
@given(several_letters(), st.sampled_from(["", "{0} < 1", "{0} integer, {0} > -2", "{0} != 0", "{0} <= {1}"]))
def test_the_stated_conditions_hold_exactly_where_the_facts_do(table, assume):
    assume = assume.format(table.letters[0], table.letters[-1])
    letters = Letters.of(Sheet(ExamQuestion(table, (), given={"assume": assume}), None, None))
    facts = letters.facts
    stable, unstable = letters.when(facts.stable), letters.when(facts.assumed.unless(facts.stable))
    first_row = letters.when(facts.play_safe(Player.ROW, 0, alone=True))
    last_column = letters.when(facts.play_safe(Player.COLUMN, 2))
    bounds = {player: facts.level_bound(player) for player in Player}
    for numbers in product(HALVES[::3] + HALVES[5:10], repeat=len(table.letters)):
        values = dict(zip(table.letters, numbers, strict=True))
        if facts.assumed.holds(values):
            safe, symbols = play_safe(table.let(values).game), {Symbol(k): x for k, x in values.items()}
            assert reads_as_true(stable, symbols) == safe.stable != reads_as_true(unstable, symbols)
            for player, bound in bounds.items():
                assert bound is None or player.sign * safe.of(player).level <= bound
            assert reads_as_true(first_row, symbols) == (safe.row.choices == (0,))
            assert reads_as_true(last_column, symbols) == (2 in safe.column.choices)


@pytest.mark.parametrize(
    ("table", "asks", "details", "expected"),
    [
        ("1 3 9; 11 6 t; 2 s 8", "param-saddle", {"cell": "2,2"}, "saddle point when s ≤ 6 and t ≥ 6."),
        ("1 3 9; 11 6 t; 2 s 8", "param-saddle", {"cell": "1,2"}, "never a saddle point"),
        ("k -1; 2 3", "param-stability", {}, "stable when k ≤ 2, and not stable when k > 2."),
        ("k -1; 2 3", "param-stability", {}, "(R2, C1) when k ≤ 2, and the value is then 2."),
        (
            "k -1; 2 3",
            "stability",
            {"assume": "k is a positive integer"},
            "1 ≤ k ≤ 2, and not stable when k ≥ 3",
        ),
        ("k 5; 2 3", "param-stability", {"assume": "R2 is play-safe"}, "stable for every allowed value of k"),
        (
            "-2 -1 1; 4 -3 1; -1 x 0",
            "stability",
            {},
            "maximin is max(-2, min(-1, x)) and the column minimax is min(max(-1, x), 1)",
        ),
        ("-2 -1 1; 4 -3 1; -1 x 0", "stability", {}, "when x = -1, and the value is then -1."),
        (
            "x 3 2; 4 0 -2; -3 -1 -3",
            "stability",
            {"assume": "x integer, R1 is a play-safe strategy"},
            "not stable when -2 ≤ x ≤ 1.",
        ),
        (
            "x 3 2; 4 0 -2; -3 -1 -3",
            "dominance",
            {"deleting": "R3"},
            "[C1, C2, C3] R1: x, 3, 2; R2: 4, 0, -2",
        ),
        ("4 5 -4; 3 -1 2; 4 0 2", "change-entry", {"cell": "3,2"}, "The maximin goes no higher than 2."),
        (
            "4 5 0; -2 1 1; -3 -4 3",
            "best-reply",
            {"player": "row"},
            "play R3, and gets 3. So Rose should not play safe.",
        ),
        (
            "2 -3 c; -3 b 4; a -1 -2",
            "stability",
            {"assume": "a < 0 < b < c"},
            "at most -2 and the minimax is at least 0",
        ),
        ("4 -2; -4 k", "play-safe", {}, "Its -2 is always more than min(-4, k)."),
        ("k 5; 2 3", "param-dominance", {}, "row R2 when k ≥ 2, and does not when k < 2."),
        ("k 5 6; 2 3 4; 9 0 1", "dominance", {"assume": "k ≥ 2"}, "[C1, C2] R1: k, 5; R3: 9, 0"),
        ("k -2; -1 3", "mixed-row", {"assume": "k > 0"}, "R1 with probability 4/(k + 6)"),
        ("k -2; -1 3", "value", {"assume": "k > 0"}, "For k > 0: the value to Rose is (3k - 2)/(k + 6)."),
        ("k -2; -1 3", "param-from-solution", {"known": "R1 = 4/11"}, "So k = 5."),
        ("k -2; -1 3", "param-from-solution", {"known": "value = 1"}, "So k = 4."),
        ("k -2; -1 3", "param-from-solution", {"known": "value = 9"}, "no value of k fits"),
        (
            POINTS,
            "expected-pairs",
            {"mixing": "C1, C2"},
            "Rose expects 6p + (1 - p) = 5p + 1 and Colin expects 7(1 - p)",
        ),
        (POINTS, "expected-pairs", {"mixing": "C1, C2", "condition": "Rose R1 = Colin R1"}, "So p = 1/2."),
        (POINTS, "expected-pairs", {"mixing": "C1, C2", "condition": "Rose R1 = Colin R1"}, "R2: 11/2, 5"),
        (CHICKEN, "expected-pairs", {"condition": "C1 > C2"}, "So 0 ≤ p < 2/9."),
        (CHICKEN, "expected-pairs", {"condition": "Rose C2 >= 9"}, "holds for no probability"),
        (CHICKEN, "mixed-nash", {}, "Its expected pay-offs are 23/9 to Rose and 23/9 to Colin."),
        ("3,3 0,5; 5,0 1,1", "mixed-nash", {}, "no isolated equilibrium"),
        (
            "4 2; 1 0",
            "nash",
            {},
            "R1: 4 *, 2 *†; R2: 1, 0 † | (R1, C2) has both marks, so it is the Nash equilibrium",
        ),
        ("4 -2; 0 6", "recover-scores", {"total": "10"}, "R1: (7, 3), (4, 6); R2: (5, 5), (8, 2)"),
        (
            "4 -12; 0 6",
            "recover-scores",
            {"total": "10"},
            "(-1, 11), which are not both between 0 and the total",
        ),
        ("4 12; 0 6", "convert-zero-sum", {"total": "10"}, "(12, -2), which are not both between"),
        ("7 3; 4 8", "value", {"total": "10"}, "Rose’s expected score is 1/2 + 5 = 11/2."),
        ("4 5 -4; 3 -1 2; 4 0 2", "change-entry", {}, "(R3, C2): 2 or more"),
        ("4 5 -4; 3 -1 2; 4 0 2", "change-entry", {"cell": "3,3"}, "no entry there makes the game stable"),
        ("4 5 -4; 3 -1 2; 4 0 2", "change-entry", {"cell": "3,2", "entry": "2"}, "the new game is stable"),
        ("1 2; 3 0", "model-critique", {}, "played many times"),
    ],
)
def test_the_answer_says(table, asks, details, expected):
    assert expected in said(table, asks, **details)


@pytest.mark.parametrize(
    ("assume", "message"),
    [
        ("k < 1, k > 2", "No values"),
        ("z < 1", "no letter z"),
        ("k is odd", "is not like"),
        ("k <", "each side"),
        ("k integer, 0 < k < 1", "No values"),
    ],
)
def test_a_bad_assumption_is_named(assume, message):
    with pytest.raises(InputError, match=message):
        answer("k 1; 2 3", "stability", assume=assume)


@settings(max_examples=40)
@given(lettered(), st.sampled_from(HALVES))
def test_what_is_always_dominated_is_so_at_every_allowed_value(table, k):
    (part,) = (found := answer(table, "param-dominance", assume=f"k >= {k}")).parts
    deleting = [line.text for line in part.lines if "Delete" in PLAIN.text(line.text)]
    for value in (k, k + 100):
        assert all(
            holds(x, {Symbol("k"): value}) for line in deleting for x in line.parts if isinstance(x, Maths)
        )
    assert found.parts[0].applies


@settings(max_examples=50)
@given(games(rows=(1, 3), columns=(1, 3)), st.data())
def test_an_entry_is_in_the_range_exactly_when_it_makes_the_game_stable(game, data):
    cell = tuple(data.draw(st.integers(0, size - 1)) for size in game.shape)
    found, safe = stable_entries(game, cell), play_safe(game)
    if not safe.stable:
        maximin, minimax = furthest_levels(game, cell)
        assert bool(found) == (maximin >= safe.column.level or minimax <= safe.row.level)
    for entry in {
        x + step for row in game.payoffs for x in row for step in (Fraction(-1, 99), 0, Fraction(1, 99))
    }:
        assert any(entry in each for each in found) == play_safe(changed(game, cell, entry)).stable


@given(st.lists(st.integers(-3, 3), min_size=8, max_size=8))
def test_neither_player_gains_by_leaving_the_mixed_equilibrium(numbers):
    table = table_of("{},{} {},{}; {},{} {},{}".format(*numbers))
    found = mixed_equilibrium(Pairs(table))
    gaps = {player: [a - b for a, b in zip(*table.own(player), strict=True)] for player in Player}
    assert found.exists == all(first * second < 0 for first, second in gaps.values())
    for player in Player if found.exists else ():
        mix = found.strategy(player.opponent)
        assert {sum(p * x for p, x in zip(mix, row, strict=True)) for row in table.own(player)} == {
            found.payoff(player)
        }
    chain = "play-safe stability best-reply nash no-dominance mixed-nash dominance"
    assert list(untrue_lines(answer(table, chain))) == []


@settings(max_examples=40)
@given(lettered(one_line=True), st.sampled_from(HALVES))
def test_the_value_in_terms_of_a_letter_is_right_throughout_its_range(table, k):
    (part,), values = answer(table, "value").parts, {Symbol("k"): k}
    if part.applies:
        cases = [list(formulas(line.text)) for line in part.lines]
        stated = {evaluate(value.tokens, values) for where, value in cases if holds(where, values)}
        assert stated == {solve(table.let({"k": k}).game).value}


@settings(max_examples=40)
@given(lettered(), st.sampled_from(HALVES), st.sampled_from(["aqa", "edexcel", "ocr"]))
def test_a_programme_that_keeps_its_letter_holds_at_the_optimum(table, k, board):
    numeric = answer(table.let({"k": k}), "value-from-probabilities", board, shift="20")
    statements = (maths for line in numeric.parts[0].lines for maths in formulas(line.text))
    values = {symbol: x for maths in statements for symbol, x in assigned(maths).items()}
    found = answer(table, "lp-formulate tableau-initial", board, shift="20")
    assert list(untrue_lines(found, values | {Symbol("k"): k})) == []


def test_the_full_working_gives_the_mixed_equilibrium():
    assert "Rose plays R1 with probability 2/9" in words(explain_form(table_of(CHICKEN), BOARDS["aqa"]))


def test_costs_are_turned_into_pay_offs_once_and_back_at_the_end():
    found = said("5 1 4; 2 6 9", "mixed-row value", costs=True)
    assert found.count("change every sign") == 1
    assert "R1 with probability 7/8" in found
    assert found.endswith("So Rose’s expected cost is 37/8.")


def test_later_parts_use_the_letter_that_was_found_unless_they_are_about_it():
    _, mix, stable = texts(
        answer("k 1; -2 3", "param-from-solution mixed-column param-stability", known="value = 2")
    )
    assert mix.startswith("Take k = 6.")
    assert "Colin plays C1 with probability 1/5" in mix
    assert "stable when k ≤ 1" in stable


@pytest.mark.parametrize(
    ("table", "asks", "options", "words"),
    [
        ("k 1; -2 3", "mixed-column", {}, "For k ≤ 1: Colin always plays C1. | For k > 1"),
        ("1 3 9; 11 6 t; 2 s 8", "play-safe", {}, "or when 1 ≤ t ≤ 2 and t = s."),
        ("7 2; 3 8", "read-payoff", {"costs": True}, "Rose pays 7 and Colin gets 7."),
        ("1 -2; -1 4", "tableau-initial lp-formulate-column", {"board": "ocr"}, "Minimise A = n - 2"),
    ],
)
def test_an_answer_says_it_as_a_student_would(table, asks, options, words):
    assert words in said(table, asks, **options)
