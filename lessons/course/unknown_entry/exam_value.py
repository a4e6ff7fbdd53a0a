"""Exam answers that give a mix or the value in terms of a letter, or find the letter from them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product

from lessons.boards import letter
from lessons.document.blocks import Step, Text, listed, say
from lessons.document.maths import Symbol, chain, maths
from lessons.exam.sheet import DoesNotApply, Sheet, Writer
from lessons.steps.conclusion import unbracketed
from lessons.steps.scene import ROW
from solver.algebra import spread
from solver.game import Player, entries_against
from solver.intervals import Range, common, union, without
from solver.table import Linear
from solver.tables.unknown_ranges import at
from solver.tables.unknown_value import Given, Regime, allowing, has_formulas, recover, regimes

from .exam import Letters
from .find_letter import FindLetterExplainer
from .value import ValueExplainer
from .value_scene import ValueScene


def _one_letter(sheet: Sheet) -> tuple[Letters, str]:
    if len(sheet.table.letters) > 1:
        raise DoesNotApply("This needs a table with only one letter, so give the others values.")
    letters = Letters.of(sheet)
    if not has_formulas(sheet.table):
        raise DoesNotApply("There is a short formula only if the letter stays in one row or one column.")
    return letters, sheet.table.letters[0]


def _allowed(letters: Letters, k: str, found: Range) -> Range:
    """The part of a range that the assumptions allow."""
    return letters.facts.assumed.within(k, found).range(k)


def in_terms_of(player: Player | None) -> Writer:
    """One player's mix or, for None, the value."""

    def write(sheet: Sheet) -> None:
        letters, k = _one_letter(sheet)
        words = ValueScene(sheet.table)

        def why() -> tuple[Step, ...]:
            return ValueExplainer(sheet.table, (Fraction(-1), Fraction(1)), Fraction(0)).working().steps

        cases = [
            (each, found)
            for each in regimes(sheet.table)
            if (found := _allowed(letters, k, (each.interval,)))
        ]
        cases = _without_repeats(cases)
        cases = _joined(cases, player) if player else cases
        for regime, found in cases:
            opening = say("For {range}:", range=letters.range(k, found))
            if player is None:
                result = sheet.say("the value to {who} is **{value}**.", value=words.ratio(regime.value))
                sheet.write(opening + result, "B1", why)
                continue
            if len(used := regime.used(player)) == 1:
                always = sheet.say(
                    "{who} always plays **{name}**.", player, name=sheet.scene.name(player, *used)
                )
                sheet.write(opening + always, "B1", why)
                continue
            equation = _equating(sheet, regime, player)
            if equation:
                sheet.write(opening + equation, "M1", why)
            plays = listed(
                say(
                    "{name} with probability **{p}**",
                    name=sheet.scene.name(player, i),
                    p=words.ratio(regime.strategy(player)[i]),
                )
                for i in regime.used(player)
            )
            sheet.write(
                (say("So") if equation else opening) + sheet.say("{who} plays {plays}.", player, plays=plays),
                "A1" if equation else "B1",
                why,
            )

    return write


def _without_repeats(cases: list[tuple[Regime, Range]]) -> list[tuple[Regime, Range]]:
    """Neighbouring cases share an end, so one that is left with only that point may add nothing."""
    kept = list(cases)
    for case in cases:
        if not without(case[1], union(part for other in kept if other is not case for part in other[1])):
            kept.remove(case)
    return kept


def _joined(cases: list[tuple[Regime, Range]], player: Player) -> list[tuple[Regime, Range]]:
    """Neighbouring cases in which `player` always plays the same strategy become one."""
    kept: list[tuple[Regime, Range]] = []
    for regime, found in cases:
        if kept and len(used := regime.used(player)) == 1 and kept[-1][0].used(player) == used:
            found = union((*kept.pop()[1], *found))
        kept.append((regime, found))
    return kept


def _equating(sheet: Sheet, regime: Regime, player: Player) -> Text:
    used, replies = regime.used(player), regime.used(player.opponent)
    if len(used) != 2 or len(replies) != 2:
        return Text()
    p = sheet.in_notation(Symbol(letter(player)))
    left, right = (
        unbracketed(
            sheet.view.sum(entries_against(sheet.table.payoffs, player, used, k), (p, maths("(1 - {})", p)))
        )
        for k in replies
    )
    return say(
        "if {name} has probability {p}, equating the pay-offs against {replies} gives ${left} = {right}$.",
        name=sheet.scene.name(player, used[0]),
        p=p,
        replies=sheet.scene.names(player.opponent, replies),
        left=left,
        right=right,
    )


def from_solution(sheet: Sheet) -> None:
    (letters, k), known = _one_letter(sheet), sheet.given.known()
    if not known:
        raise DoesNotApply("Say what the question gives: the value, or some of one player’s probabilities.")
    owners = {choice[0] for choice in known if choice}
    if len(owners) > 1:
        raise sheet.given.error("known", "Give the probabilities of one player only.")
    player = next(iter(owners), ROW)
    shares = {choice[1]: p for choice, p in known.items() if choice}
    ranges = [allowing(sheet.table, player, shares)] if shares else []
    ranges += [recover(sheet.table, Given(known[None])).found] if None in known else []
    found = _allowed(letters, k, tuple(filter(None, map(common, product(*ranges)))))
    subject, number = next(iter(known.items()))
    given = Given(number, *subject) if subject else Given(number)

    def why() -> list[Step]:
        return [FindLetterExplainer(sheet.table, given).step()]

    lines = list(_substituted(sheet, player, shares, found)) or list(_formulas(letters, k, given))
    for count, line in enumerate(lines):
        sheet.write(line, "M1" * (count in (0, len(lines) - 1)), why)
    if found:
        # A value of the letter at which several mixes are optimal can fit without any formula showing it.
        others = without(found, recover(sheet.table, given).from_formulas)
        others = () if others == found else others
        words = say("So **{range}**.", range=letters.range(k, without(found, others)))
        if others:
            words += say(
                "It also fits when {range}, where several mixes are optimal.", range=letters.range(k, others)
            )
        sheet.write(words, "A1", why)
        if len(found) == 1 and found[0].point is not None:
            sheet.found.values = {k: found[0].point}
    else:
        sheet.write(
            say("So **no value of {k}** fits. Check the figures against the question.", k=Symbol(k)), "", why
        )


def _substituted(
    sheet: Sheet, player: Player, shares: Mapping[int, Fraction], found: Range
) -> Iterator[Text]:
    """With the whole mix known, a pay-off with the letter in it must equal one without. Else nothing."""
    size, rest = len(sheet.scene.kept(player)), 1 - sum(shares.values(), Fraction(0))
    missing = [i for i in range(size) if i not in shares]
    if not shares or (rest and len(missing) != 1) or len(found) != 1 or (k := found[0].point) is None:
        return
    mix = spread([*shares.values(), *[rest] * len(missing)], [*shares, *missing], size)
    columns = [
        entries_against(sheet.table.payoffs, player, range(size), j)
        for j in sheet.scene.kept(player.opponent)
    ]
    payoffs = [
        sum((entry * p for entry, p in zip(column, mix, strict=True)), Fraction(0)) for column in columns
    ]
    value = player.sign * min(player.sign * at(payoff, k) for payoff in payoffs)
    tight = [j for j, payoff in enumerate(payoffs) if at(payoff, k) == value]
    plain, lettered = ([j for j in tight if isinstance(payoffs[j], Linear) is kind] for kind in (False, True))
    if not (plain and lettered):
        return
    for j, payoff in enumerate(payoffs):
        yield sheet.scene.against(player.opponent, j) + sheet.say(
            "{who} expects {payoff}", payoff=sheet.view.amount(payoff)
        )
    yield say(
        "For this mix to be optimal, {name} must also give the value: {equation}.",
        name=sheet.scene.name(player.opponent, lettered[0]),
        equation=chain(sheet.view.amount(payoffs[lettered[0]]), value),
    )


def _formulas(letters: Letters, k: str, given: Given) -> Iterator[Text]:
    sheet, words = letters.sheet, ValueScene(letters.sheet.table)
    subject = (
        say("the probability of {name}", name=sheet.scene.name(given.player, given.index))
        if given.player
        else "the value"
    )
    for attempt in recover(sheet.table, given).attempts:
        figure = attempt.regime.figure(given)
        if not (allowed := _allowed(letters, k, (attempt.regime.interval,))):
            continue
        line = say(
            "For {range}, {subject} is {figure}.",
            range=letters.range(k, allowed),
            subject=subject,
            figure=words.ratio(figure),
        )
        if attempt.root is not None:
            outside = "" if any(attempt.root in each for each in allowed) else ", outside this range"
            line += say(
                "That is {number} at ${k} = {root}$" + outside + ".",
                number=given.number,
                k=Symbol(k),
                root=attempt.root,
            )
        yield line
