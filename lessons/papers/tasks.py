"""How each task is worded and marked, for those that need no mix. The rest are in `mixing_tasks.py`.

A prompt never holds the answer to an earlier part. So "show that" is used only for what no part asks for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from lessons.course.unknown_entry import questions as with_letter
from lessons.document.blocks import Name, Strong, Text, listed, text
from lessons.document.maths import Symbol
from lessons.exam.records import Ask, Line
from lessons.play.reply_questions import expected_part, reply_part
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.deleting import deleting_part
from lessons.practice.parts.matrix import built_part, cell_part, own_matrix_part
from lessons.practice.parts.pairs import pairs_dominance_question, pairs_question
from lessons.practice.parts.safety import choice_part, saddle_part, stable_part
from lessons.practice.question import Answer, Box, Earlier, Part, Scheme, whole
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN, ROW
from solver.algebra import support
from solver.game import Cell, Player
from solver.methods.dominance import reduce
from solver.play.best_reply import best_reply
from solver.table import Linear, centred
from solver.tables.pairs import Pairs
from solver.tables.unknown_ranges import Unknown

from . import mixing_tasks
from .plan import Asking, Plan, Task
from .scheme import remarked


def _define(term: str, ask: str, asking: Asking) -> Plan:
    return asking.plan("define-term", asking.say(ask), term=term)


def _define_term(asking: Asking) -> Plan:
    if term := asking.details["term"]:
        return asking.plan("define-term", text(f"Explain what is meant by “{term}”."))
    return _define("zero-sum", "Explain what it means to say that a game is zero-sum.", asking)


def _read_payoff(asking: Asking) -> Plan:
    i, j = asking.details.cell() or (0, 0)
    prompt = asking.say(
        "{who} chooses {row} and {other} chooses {column}. Write down {other}’s {amount}.",
        row=asking.scene.name(ROW, i),
        column=asking.scene.name(COLUMN, j),
        amount="cost" if asking.costs else "pay-off",
    )
    case = None if asking.asked("convert-zero-sum") else asking.case
    return asking.plan("read-payoff", prompt, [cell_part(case, (i, j), COLUMN)] if case else [])


def _column_matrix(asking: Asking) -> Plan:
    reduced = asking.asked("dominance")
    prompt = asking.say(
        "Write down the pay-off matrix for {other}" + (" in the reduced game." if reduced else ".")
    )
    case = None if reduced else asking.case  # The headings of the boxes would say what had been deleted.
    return asking.plan("column-matrix", prompt, [own_matrix_part(case)] if case else [])


def _convert(asking: Asking) -> Plan:
    total = asking.table.constant_sum
    if not total or total < 0 or asking.table.letters or asking.costs:
        prompt = text("Convert the table to a zero-sum game, or explain why that cannot be done.")
        return asking.plan("convert-zero-sum", prompt)
    case = AskedGame(centred(asking.table).game, asking.board)
    prompt = asking.say(
        "Show that subtracting {half} from every score makes the game zero-sum, and write down its pay-off "
        "matrix for {who}. Use this matrix from now on.",
        half=total / 2,
    )
    hints = (
        asking.say("The first number in each cell is {who}’s score."),
        asking.say("Take {half} off each of {who}’s scores.", half=total / 2),
    )
    return asking.plan("convert-zero-sum", prompt, [built_part(case, prompt, hints)])


def _pairs_parts(asking: Asking, *keys: str) -> list[Part]:
    parts = pairs_question("", 0, asking.table, asking.board).parts if asking.has_pairs else ()
    return [part for part in parts if part.key in keys]


def _play_safe(asking: Asking) -> Plan:
    players, case = asking.players, asking.case
    whose = asking.scene.who(players[0]) if len(players) == 1 else text("each player")
    hence = asking.asked("stability")
    prompt = text("Hence state" if hence else "Find", " every play-safe strategy for ", whose, ".")
    steps = _pairs_parts(asking, *(f"choice-{player.value}" for player in players))
    if case and hence and len(players) == 2:
        steps = [_both_choices(case)]
    elif case:
        steps = [choice_part(case, player) for player in players]
    return asking.plan("play-safe", prompt, steps)


def _both_choices(case: AskedGame) -> Part:
    return Part(
        "choice-both",
        (),
        1,
        tuple(Box(text(case.scene.who(player)), case.pick(player, many=True)) for player in Player),
        Scheme(tuple(case.safe.of(player).choices for player in Player)),
        (
            case.say("A play-safe strategy has the best worst case for its player."),
            case.say("Look for the row whose minimum is the maximin, and the column with the minimax."),
        ),
    )


def _stability(asking: Asking) -> Plan:
    verb = "Hence determine" if asking.asked("play-safe") else "Determine"
    prompt = text(f"{verb} whether the game has a stable solution. Give your reason.")
    return asking.plan("stability", prompt, [stable_part(asking.case)] if asking.case else [])


def _show_stability(asking: Asking) -> Plan:
    """After the play-safe choices the figures are there already, and all that is left is to explain."""
    case = asking.case
    assert case
    claim = f"the game has {'a' if case.safe.stable else 'no'} stable solution."
    if asking.asked("play-safe"):
        return asking.plan("stability", text(f"Hence explain why {claim}"))
    usual = stable_part(case)
    verdict = usual.scheme.answer[2:]
    scheme = replace(
        usual.scheme,
        answer=usual.scheme.answer[:2],
        faults=None,
        follows=lambda given, earlier: False,
        slips=lambda given, earlier: usual.scheme.slips(given + verdict, earlier),
        objection=lambda given: usual.scheme.objection(given + verdict),
    )
    note = text("Give the two numbers that you would compare.")
    step = replace(usual, key="stable-shown", boxes=usual.boxes[:2], scheme=scheme, note=note)
    verb = "Verify" if asking.board.key == "edexcel" else "Show"
    return asking.plan("stability", text(f"{verb} that {claim}"), [step])


def _saddle_points(asking: Asking) -> Plan:
    known = asking.answered("stable-shown")
    prompt = text("Hence state every saddle point." if known else "Find every saddle point, if there is any.")
    return asking.plan("saddle-points", prompt, [saddle_part(asking.case)] if asking.case else [])


def _nash(asking: Asking) -> Plan:
    prompt = text(
        "Find every pure Nash equilibrium, or show that there is none. Explain what your answer means for "
        "the players."
    )
    steps = _pairs_parts(asking, "equilibria")
    if asking.case:
        saddles = saddle_part(asking.case)
        link = text("In a zero-sum game, a pure Nash equilibrium is the same as a saddle point.")
        box = replace(saddles.boxes[0], label=text("Equilibria"))
        ask = (text("Choose every pure Nash equilibrium."),)
        steps = [replace(saddles, key="equilibria", prompt=ask, boxes=(box,), hints=(link, saddles.hints[0]))]
    return replace(asking.plan("nash", prompt, steps), explained=1)


def _best_reply(asking: Asking) -> Plan:
    """To the opponent's play, if that is given, and otherwise to the opponent's play-safe choice."""
    case, prompt, steps = asking.case, Text(), []
    beliefs = {p: mix for p in asking.players if (mix := asking.details.mix(p.opponent))}
    for player, belief in beliefs.items():
        prompt += asking.say("{who} finds out how {other} is going to play.", player)
        prompt += in_words(asking.scene, player.opponent, belief)
        prompt += asking.say("Determine what {who} should do.", player)
        if case and len(beliefs) == 1 and len((reply := best_reply(case.game, player, belief)).best) == 1:
            mixed = len(support(belief)) > 1
            steps = [expected_part(case, reply), reply_part(case, reply)] if mixed else []
    for player in [] if beliefs else asking.players:
        prompt += asking.say("{who} is sure that {other} will play safe. Find {who}’s best reply.", player)
        if case and not asking.asked("play-safe"):
            steps.append(choice_part(case, player.opponent))
        steps += [_reply_to_safe(asking, player)] if case or asking.has_pairs else []
    return asking.plan("best-reply", prompt, steps)


def _reply_to_safe(asking: Asking, player: Player) -> Part:
    pairs = Pairs(centred(asking.table))
    replies, safe = pairs.best_replies(player), pairs.safety(player.opponent).choices
    best = [(reply,) for choice in safe for reply in replies[choice]]

    def follows(given: Answer, earlier: Earlier) -> bool:
        chosen = earlier.wrong.get(f"choice-{player.opponent.value}", ((),))[0]
        return any(given[0][0] in replies[choice] for choice in chosen)

    pick = AskedGame(asking.scene.whole, asking.board).pick(player)
    return Part(
        f"reply-{player.value}",
        (asking.say("Find {who}’s best reply.", player),),
        1,
        (Box(text("Best reply"), pick),),
        Scheme((best[0],), whole(lambda given, _: given[0] in best), follows),
        (
            asking.say("First find {other}’s play-safe strategy.", player),
            asking.say("Look only at that {across}, and find the outcome that is best for {who}.", player),
        ),
    )


def _dominance(asking: Asking) -> Plan:
    if chosen := asking.details.strategies("deleting"):
        names = listed(asking.scene.name(*each) for each in chosen)
        return asking.plan("dominance", text("Use dominance to explain why ", names, " can be deleted."))
    prompt = text("Use dominance to reduce the game as far as you can. Give a reason for each deletion.")
    steps = [deleting_part(asking.case)] if asking.case else []
    if asking.has_pairs:
        steps = list(pairs_dominance_question("", 0, asking.table, asking.board).parts)
    return asking.plan("dominance", prompt, steps)


def _beaten_by_mixture(asking: Asking) -> Plan:
    assert asking.case
    (deletion,) = reduce(asking.case.game, mixtures=True).deletions
    name = asking.scene.name(ROW, deletion.worse)
    prompt = asking.say("Show that a mixture of the other two rows dominates {name}.", name=name)
    return replace(asking.plan("dominance-by-mix", prompt), choose=lambda lines: lines[:1])


def _structure(asking: Asking) -> Plan:
    prompt = text("Use the pattern of the matrix to find the value of the game without solving it.")
    return asking.plan("special-structure", prompt)


def _never_play(asking: Asking) -> Plan:
    assert asking.case
    (deletion,) = asking.case.reduction.deletions
    name = asking.scene.name(deletion.player, deletion.worse)
    verb = "Show that" if asking.board.key == "ocr" else "Explain why"
    prompt = asking.say(verb + " {who} should never choose {name}.", deletion.player, name=name)
    return replace(asking.plan("dominance", prompt), choose=lambda lines: lines[:1])


def _no_dominance(asking: Asking) -> Plan:
    players = asking.players
    kind = players[0].value if len(players) == 1 else "strategy of either player"
    return asking.plan("no-dominance", text(f"Show that no {kind} is dominated by another."))


def _lettered_cell(asking: Asking) -> Cell:
    rows = enumerate(asking.table.payoffs)
    return next((i, j) for i, row in rows for j, entry in enumerate(row) if isinstance(entry, Linear))


def _names(words: Text) -> Iterator[Name]:
    for part in words.parts:
        if isinstance(part, Strong):
            yield from _names(part.text)
        elif isinstance(part, Name):
            yield part


def _only_safe(asking: Asking) -> Plan:
    row = _lettered_cell(asking)[0]
    step = with_letter.safe_part(Unknown(asking.table), ROW, row, alone=True)

    def choose(lines: Sequence[Line]) -> Sequence[Line]:
        """The row minima, then only what is said about this row."""
        about = [line for line in lines if asking.scene.name(ROW, row) in _names(line.text)]
        kept = [lines[0], *about[:-1], replace(about[-1], marks=("A1",))]
        return remarked(kept, 2 if asking.board.key == "edexcel" else 3)

    return Plan(Ask("param-play-safe", {"player": "row"}), step.prompt, (step,), choose=choose)


def _when_dominated(asking: Asking) -> Plan:
    column = _lettered_cell(asking)[1]
    step = with_letter.dominated_part(Unknown(asking.table), COLUMN, column)

    def choose(lines: Sequence[Line]) -> Sequence[Line]:
        """Only the lines in which this column is the one dominated."""
        name, answer = asking.scene.name(COLUMN, column), step.boxes[0].kind.show(step.scheme.answer[0])
        about = [replace(line, marks=()) for line in lines if [*_names(line.text)][1:2] == [name]]
        return remarked([*about, Line(text("So ", name, " is dominated when ", answer, "."))], 2)

    return Plan(Ask("param-dominance"), step.prompt, (step,), choose=choose)


def _when_stable(asking: Asking) -> Plan:
    table = centred(asking.table)
    letters = listed(map(Symbol, table.letters)) if table.letters else text("the letter")
    prompt = text("Find all the values of ", letters, " for which the game has a stable solution.")
    markable = len(table.letters) == 1 and not (asking.costs or asking.details["assume"])
    steps = [with_letter.stable_part(Unknown(table))] if markable else []
    return asking.plan("param-stability", prompt, steps)


# A key that is a slug of `lessons.exam` suits any table. The others suit only the recipes that name them.
TASKS: dict[str, Task] = {
    "define-term": _define_term,
    "define-safe": partial(_define, "play-safe", "Explain what is meant by a play-safe strategy."),
    "define-stable": partial(_define, "stable", "Explain what it means to say that a game is stable."),
    "define-symmetric": partial(_define, "symmetric", "Explain what is meant by a symmetric game."),
    "read-payoff": _read_payoff,
    "column-matrix": _column_matrix,
    "convert-zero-sum": _convert,
    "play-safe": _play_safe,
    "stability": _stability,
    "show-stability": _show_stability,
    "saddle-points": _saddle_points,
    "nash": _nash,
    "best-reply": _best_reply,
    "dominance": _dominance,
    "beaten-by-mixture": _beaten_by_mixture,
    "special-structure": _structure,
    "never-play": _never_play,
    "no-dominance": _no_dominance,
    "only-safe": _only_safe,
    "when-dominated": _when_dominated,
    "param-stability": _when_stable,
    **mixing_tasks.TASKS,
}
