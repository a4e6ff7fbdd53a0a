"""Every published question has an answer to each of its tasks, and the answer holds the published facts."""

import re
from fractions import Fraction

import pytest

from lessons.export.solve_json import answer_facts
from lessons.render.text import PLAIN
from solver import Game
from solver.game import Player
from solver.play.best_reply import guarantee
from tests.support.exam import QUESTIONS, answer, texts
from tests.support.games import form_of, numbers

# The data lists a question's tasks alphabetically. Papers ask them in this order.
ORDER = """build-matrix define-term read-payoff convert-zero-sum play-safe param-play-safe stability
    param-stability saddle-points best-reply change-entry no-dominance dominance param-dominance
    dominance-by-mix column-matrix special-structure oddments matrix-from-lp lp-formulate lp-formulate-column
    lp-correct lp-explain expected-lines graph mixed-row mixed-column never-play-from-graph tableau-initial
    simplex-iterate simplex-solve tableau-read value-from-probabilities param-from-solution value
    value-to-column opponent-from-value all-optima repeated-play expected-given-mix nash""".split()  # noqa: SIM905
SAFETY = {"play-safe", "stability", "param-stability", "saddle-points"}
DELETING = {"dominance", "param-dominance"}
PROGRAMME = {"lp-formulate", "lp-correct", "matrix-from-lp", "value-from-probabilities"}
MIXES = {"oddments", "special-structure", "opponent-from-value", "simplex-solve", "tableau-read"}

every_question = pytest.mark.parametrize("question", QUESTIONS, ids=[each["id"] for each in QUESTIONS])


def answered(question, asks=None, **more):
    given = question.get("given", {}) | more
    if "raw_matrix" in question:
        given["total"] = question["constant_sum"]
    table = form_of(question | {"matrix": question.get("raw_matrix", question["matrix"])})
    return answer(table, asks or sorted(question["asks"], key=ORDER.index), question["board"], **given)


def names(letter, indices, word="and"):
    *others, last = [f"{letter}{index + 1}" for index in indices]
    return f"{', '.join(others)} {word} {last}" if others else last


def stated_mix(words, who, size):
    """The last mix that the answer gives the player in words."""
    sentence = re.findall(rf"{who} (?:always )?plays [RC]\d(?: with probability [^|.]*)?\.", words)[-1]
    shares = dict(re.findall(r"[RC](\d) with probability ([\d/]+)", sentence)) or {sentence[-2]: "1"}
    return tuple(Fraction(shares.get(str(k + 1), 0)) for k in range(size))


def rows_of(matrix, indices):
    return "; ".join(f"R{i + 1}: {', '.join(row)}" for i, row in zip(indices, matrix, strict=True))


def expected_words(question):
    """Patterns for the published facts that the question's own tasks must show."""
    facts, asks = question["published"], set(question["asks"])
    if asks & SAFETY:
        for key, words in (("row_minima", "Row minima: "), ("column_maxima", "Column maxima: ")):
            yield from [f"{words}{', '.join(facts[key])} \\|"] if key in facts else []
        for key in ("maximin", "minimax", "column_maximin"):
            yield from [rf"{key.removeprefix('column_')} is {facts[key]}\b"] if key in facts else []
    if "stable" in facts and asks & {"stability", "param-stability"}:
        yield "game is stable" if facts["stable"] else "game is not stable"
    if asks & {"play-safe", "param-play-safe"}:
        for key, who, letter in (("play_safe_rows", "Rose", "R"), ("play_safe_columns", "Colin", "C")):
            if key in facts:
                chosen = names(letter, facts[key])
                always = f"{chosen} is {who}’s only play-safe strategy for every"
                yield rf"{who}’s play-safe strateg\w+ \w+ {chosen}\.|{always}"
    for i, j in facts.get("saddle_points", ()):
        yield rf"saddle point is \(R{i + 1}, C{j + 1}\)"
    if asks & {*DELETING, "mixed-row"}:
        for key, line, letter in (("dominated_rows", "row", "R"), ("dominated_columns", "column", "C")):
            for index in (*facts.get(key, ()), *facts.get(f"mix_{key}", ())):
                yield f"dominates {line} {letter}{index + 1}"
    if facts.get("no_dominated_rows") and "no-dominance" in asks:
        yield "no row dominates another"
    if "value" in facts and asks & {"value", "simplex-solve"}:
        yield rf"value of the game to Rose is (?:[^|]* = )?{facts['value']}\.|and so {facts['value']} to Rose"
    if "value_to_column" in facts:
        yield rf"to Colin is (?:[^|]* = )?{facts['value_to_column']}\b"
    if "raw_mean" in facts:
        yield rf"a score of {facts['raw_mean']}\."
    for column in facts.get("best_column_reply_to_play_safe", ()):
        yield f"Colin does best to play C{column + 1},"


@every_question
def test_every_task_is_answered_with_the_published_facts(question):
    found = answered(question)
    words = " | ".join(texts(found)) + " |"
    assert [part.task for part in found.parts if not (part.applies and part.marks)] == []
    assert [pattern for pattern in expected_words(question) if not re.search(pattern, words)] == []


@every_question
def test_the_parts_can_come_in_another_order(question):
    assert all(part.applies for part in answered(question, question["asks"]).parts)


@every_question
def test_the_mixes_are_optimal_and_are_the_published_ones(question):
    if "computed" not in question:
        return
    words, asks, game = " | ".join(texts(answered(question))), set(question["asks"]), Game(question["matrix"])
    for player, who, size in zip(Player, game.players, game.shape, strict=True):
        if f"mixed-{player.value}" in asks or (asks & MIXES and f"{who} plays" in words):
            mix = stated_mix(words, who, size)
            assert guarantee(game, player, mix) == player.sign * Fraction(question["computed"]["value"])
            assert mix == numbers(question["published"].get(f"{player.value}_strategy", mix))


@pytest.mark.parametrize(
    "question", [q for q in QUESTIONS if "lp_rows" in q["published"]], ids=lambda q: q["id"]
)
def test_the_programme_is_the_published_one(question):
    facts = question["published"]
    found = answered(question, shift=facts["shift"])
    lines = [PLAIN.text(line.text) for part in found.parts for line in part.lines]
    for row in facts["lp_rows"]:
        terms = (f"{'' if size == '1' else size}[pwxyz]\\d?" for size in row if size != "0")
        pattern = rf"(?:^|≤ |[vV] - ){' [-+] '.join(terms)}\b"
        assert any(re.search(pattern, line) for line in lines), row
    if "shifted_matrix" in facts:
        assert rows_of(facts["shifted_matrix"], range(3)) in " ".join(texts(found))


@pytest.mark.parametrize(
    "question", [q for q in QUESTIONS if "reduced_matrix" in q["published"]], ids=lambda q: q["id"]
)
def test_the_reduced_game_is_the_published_one(question):
    (part,) = answer_facts(answered(question, ["dominance"]))
    assert [row[1:] for row in part["lines"][-1]["table"][1:]] == question["published"]["reduced_matrix"]


def by_id(identifier):
    return next(question for question in QUESTIONS if question["id"] == identifier)


@pytest.mark.parametrize(
    ("identifier", "task", "given", "marks"),
    [
        ("aqa-d2-2011-jan", "param-stability", {}, 4),
        ("aqa-as-2022-q7", "mixed-row", {}, 6),  # With its deletion.
        ("edx-fd2-2022-q7", "param-play-safe", {"player": "row"}, 2),
        ("edx-fd2-2022-q7", "param-play-safe", {"player": "column"}, 2),
        ("edx-as-2018", "recover-scores", {"total": "20", "cell": "1,1"}, 1),
        ("ocr-a-2018-dec-q1", "convert-zero-sum", {}, 1),
        ("ocr-a-2024-q3", "param-stability", {}, 3),
    ],
)
def test_a_part_has_its_boards_usual_marks(identifier, task, given, marks):
    assert answered(by_id(identifier), [task], **given).marks == marks


def test_ocr_keeps_the_row_players_signs_until_a_tableau_needs_them_changed():
    def words(*asks):
        return " ".join(texts(answered(by_id("ocr-a-2023-q7"), ["lp-formulate-column", *asks])))

    assert re.search("Minimise M.*x [+] y [+] z = 1.*their total is 1", words("lp-explain"))
    assert re.search("maximises, so Colin cannot keep Rose’s signs.*Maximise M", words("tableau-initial"))


def test_the_final_tableau_is_the_published_one():
    question = by_id("edx-fd2-2024-q7")
    tableau = question["published"]["tableau"]
    (part,) = [part for part in answer_facts(answered(question)) if part["task"] == "tableau-read"]
    head, *rows = part["lines"][0]["table"]
    assert head[1:] == tableau["columns"]
    assert sorted(rows) == sorted(
        [name, *row] for name, row in zip(tableau["basis"], tableau["rows"], strict=True)
    )


@pytest.mark.parametrize(
    ("identifier", "given", "words"),
    [
        ("edx-fd2-2022-q7", {"assume": ""}, "C4 is Colin’s only play-safe strategy when k < 3."),
        ("edx-fd2-2022-q7", {}, "C4 is Colin’s only play-safe strategy when k ≤ 2."),
        ("edx-fd2-2022-q7", {}, "V ≤ 2p1 + (k + 4)p2 + p3"),
        ("edx-fd2-2022-q7", {}, "So k = 1."),
        ("ocr-a-2024-q3", {}, "R3 is Rose’s only play-safe strategy when -3 < a < 0."),
        ("ocr-a-2024-q3", {}, "C2 is Colin’s only play-safe strategy when 0 < b < 2."),
        ("edx-fd2-undated-q6", {"known": "R1 = 7/11, R4 = 0"}, "p1 = 7/11, p2 = 4/11 and p4 = 0"),
        ("aqa-a-2024-q9", {}, "p1 = 1/12, p2 = 1/2"),
        ("aqa-as-2022-q7", {}, "R3 in 20 × 1/2 = 10."),
        ("mse-4341888", {}, "(0, 1/2, 1/2) and (3/4, 0, 1/4), and every weighted average"),
    ],
)
def test_particular_published_facts(identifier, given, words):
    assert words in " ".join(texts(answered(by_id(identifier), **given)))
