"""Exam answers for a table with letters in it: play-safe choices, stability and equilibria."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from lessons.document.blocks import Inline, Text, Working, listed, say, text
from lessons.document.maths import Maths, Sign, Symbol, join, maths
from lessons.exam.assumptions import read_assumptions
from lessons.exam.records import Why
from lessons.exam.sheet import DoesNotApply, Sheet, commas
from lessons.steps.conclusion import bracketed
from lessons.steps.scene import COLUMN, ROW
from lessons.steps.table_scene import inequality
from solver.game import Cell, Player
from solver.intervals import Range, common
from solver.table import Amount, Linear, linear
from solver.tables.conditions import Case, Condition, Inequality
from solver.tables.lettered import Lettered
from solver.tables.unknown_ranges import Unknown

from .ranges import RangesExplainer

MOST_STRATEGIES = 6


@dataclass(frozen=True)
class Letters:
    """Words for the facts about a table's letters, under the question's assumptions."""

    sheet: Sheet
    facts: Lettered

    @classmethod
    def of(cls, sheet: Sheet) -> "Letters":
        """Also writes down the assumptions, the first time that they are used."""
        if max(sheet.table.shape) > MOST_STRATEGIES:
            raise DoesNotApply(
                say("With letters, exam answers are written for games up to ${n} * {n}$.", n=MOST_STRATEGIES)
            )
        assumed, words = read_assumptions(sheet.view, sheet.given)
        if words and sheet.is_new(assumed):
            sheet.write(say("We are told that {words}.", words=words))
        return cls(sheet, Lettered(sheet.table, assumed))

    @property
    def paired(self) -> bool:
        return bool(self.sheet.table.column_payoffs)

    def why(self, topic: Callable[[RangesExplainer], Working], part: slice) -> Why:
        """Some steps of the full working, which is for one letter and for all its values."""
        table = self.sheet.table
        return (
            (lambda: topic(RangesExplainer(Unknown(table))).steps[part]) if len(table.letters) == 1 else tuple
        )

    def flipped(self, player: Player) -> bool:
        """In a zero-sum game the column player's figures keep the signs of the printed matrix."""
        return player is COLUMN and not self.paired

    def printed(self, player: Player, own: Amount) -> Maths:
        return self.sheet.view.amount(-own if self.flipped(player) else own)

    def worst(self, player: Player, amounts: tuple[Amount, ...]) -> Text:
        """`3`, or `min(k, 3)`."""
        shown = [self.printed(player, amount) for amount in amounts]
        return (
            text(*shown)
            if len(shown) == 1
            else text("max" if self.flipped(player) else "min", bracketed(shown))
        )

    def level(self, player: Player) -> Text:
        """What playing safe makes sure of: `2`, or `max(-2, min(k, 3))`."""
        if (level := self.facts.level(player)) is not None:
            return text(self.printed(player, level))
        best = [self.worst(player, each) for each in self.facts.rivals(player)]
        return (
            best[0] if len(best) == 1 else text("min(" if self.flipped(player) else "max(", commas(best), ")")
        )

    def when(self, condition: Condition) -> Text:
        """As it ends a sentence: `when k < 3`, or `for every value of k`."""
        assumed = self.facts.assumed
        if not condition or self.facts.always(condition):
            values = ("every" if condition else "no") + " allowed" * (assumed != Condition()) + " value"
            return say(
                "for " + values + " of {letters}", letters=listed(map(Symbol, self.sheet.table.letters))
            )
        cases = condition.beyond(assumed)
        letters = {letter for case in cases for each in case for letter in each.letters}
        if len(letters) > 1:
            return text("when ", commas(map(self._case, cases), ", or when "))
        (letter,) = letters
        bounds = (common(each.interval for each in case) for case in cases)
        found = assumed.joined(letter, map(common, product(bounds, assumed.range(letter))))
        return text("when ", self.range(letter, found))

    def range(self, letter: str, found: Range) -> Text:
        return listed((inequality(Symbol(letter), each, self.sheet.scene.amount) for each in found), "or")

    def _case(self, case: Case) -> Text:
        parts: list[Inline] = []
        for letter in self.sheet.table.letters:
            if own := [each.interval for each in case if each.letters == (letter,)]:
                interval = common(own)
                assert interval is not None
                parts.append(self.range(letter, (interval,)))
        ties = [each for each in case if len(each.letters) > 1]
        for k, each in enumerate(ties):
            opposite = [j for j, other in enumerate(ties) if other.amount == -each.amount]
            if min(opposite, default=k) >= k:  # An inequality and its opposite make one equation.
                parts.append(self._between_letters(each, equal=bool(opposite)))
        return listed(parts)

    def _between_letters(self, found: Inequality, *, equal: bool) -> Maths:
        assert isinstance(found.amount, Linear)
        terms = dict(found.amount.terms)
        sign = 1 if max(terms.values()) > 0 else -1
        left = linear({k: sign * size for k, size in terms.items() if sign * size > 0}, Fraction(0))
        right = left + found.amount * Fraction(-sign)
        signs = (Sign.AT_LEAST, Sign.GREATER) if sign > 0 else (Sign.AT_MOST, Sign.LESS)
        relation = Sign.EQUALS if equal else signs[found.strict]
        return join(self.sheet.view.amount(left), relation, self.sheet.view.amount(right))

    def write_worst_cases(self, players: Iterable[Player]) -> None:
        for player in players:
            if self.sheet.is_new(("worst cases", player, self.facts.assumed)):
                name = "Row minima" if player is ROW else "Column minima" if self.paired else "Column maxima"
                whose = self.sheet.say(" of {who}’s pay-offs", player) if self.paired else ""
                figures = commas(self.worst(player, each) for each in self.facts.worst[player])
                place = 2 * (player is COLUMN)
                why = self.why(RangesExplainer.play_safe, slice(place, place + 1))
                self.sheet.write(text(name, whose, ": ", figures), "B1", why)


def play_safe(sheet: Sheet) -> None:
    letters, only = Letters.of(sheet), sheet.given.player()
    for player in [only] if only else Player:
        letters.write_worst_cases([player])
        place = 2 * (player is COLUMN) + 1
        why = letters.why(RangesExplainer.play_safe, slice(place, place + 1))
        lines = list(_play_safe_lines(letters, player))
        for count, (words, marks) in enumerate(lines, start=1):
            last = count == len(lines)
            sheet.write(words, "A1" if last else marks, why, edexcel="A1" * last)


def _play_safe_lines(letters: Letters, player: Player) -> Iterator[tuple[Text, str]]:
    sheet, facts = letters.sheet, letters.facts
    compared = False
    for index, worst in enumerate(facts.worst[player]):
        if not (safe := facts.play_safe(player, index)):
            continue
        alone, name = facts.play_safe(player, index, alone=True), sheet.scene.name(player, index)
        if any(isinstance(x, Linear) for x in worst) and alone and not facts.always(alone) and not compared:
            sign = " < " if letters.flipped(player) else " > "
            needs = (
                text(letters.worst(player, worst), sign, letters.worst(player, rival))
                for rival in facts.rivals(player, index)
            )
            yield (
                say(
                    "To be the only play-safe strategy, {name} needs {needs}.", name=name, needs=listed(needs)
                ),
                "M1",
            )
            compared = True
        if not alone:
            tie = "**{name}** is play-safe for {who}, in a tie, **{when}**."
            yield sheet.say(tie, player, name=name, when=letters.when(safe)), ""
            continue
        words = sheet.say(
            "**{name}** is {who}’s only play-safe strategy **{when}**.",
            player,
            name=name,
            when=letters.when(alone),
        )
        if facts.always(alone) and (others := facts.worst[player][:index] + facts.worst[player][index + 1 :]):
            beaten = listed(letters.worst(player, each) for each in dict.fromkeys(others))
            more = "less" if letters.flipped(player) else "more"
            words += say(
                "Its {own} is always " + more + " than {beaten}.",
                own=letters.worst(player, worst),
                beaten=beaten,
            )
        if tied := safe.unless(alone):
            words += say("It ties {when}.", when=letters.when(tied))
        yield words, ""


def stability(sheet: Sheet) -> None:
    letters = Letters.of(sheet)
    facts, why = letters.facts, letters.why(RangesExplainer.stability, slice(-1, None))
    start = len(sheet.lines)
    letters.write_worst_cases(Player)
    lists = len(sheet.lines) - start  # The marks that these earn come off the later lines.
    method, by_ocr = "M1" * (lists < 2), "M1" * (not lists)
    names = ("{who}’s maximin",) * 2 if letters.paired else ("the row maximin", "the column minimax")
    levels = (
        sheet.say(name + " is {level}", player, level=letters.level(player))
        for player, name in zip(Player, names, strict=True)
    )
    sheet.write(say("So {levels}.", levels=listed(levels)), "A1", why, ocr="A1" * (lists < 2))
    settled = not letters.paired and all(facts.level(player) is not None for player in Player)
    if letters.paired:
        cells = listed(map(sheet.scene.cell, facts.equilibria), "or") if facts.equilibria else "no cell"
        test = "For stability the play-safe choices must meet at an equilibrium. That can be at {cells}."
        sheet.write(say(test, cells=cells), method, why, ocr=by_ocr)
    elif facts.stable_at or not settled:
        test = "For stability these must be equal, at an entry that is a row minimum and a column maximum."
        sheet.write(test, method, why, ocr=by_ocr)
    for cell, when in facts.stable_at.items():
        words = "That holds at {cell} {when}" + (
            "." if letters.paired else ", and the value is then {value}."
        )
        value = sheet.view.amount(when.settled(sheet.table.payoffs[cell[0]][cell[1]]))
        sheet.write(say(words, cell=sheet.scene.cell(cell), when=letters.when(when), value=value), "", why)
    stable, unstable = facts.stable, facts.assumed.unless(facts.stable)
    if not stable:
        opening = (
            "These differ"
            if settled
            else "They never meet at one"
            if letters.paired
            else "That cannot happen"
        )
        apart = Text() if settled or letters.paired else _kept_apart(letters)
        verdict = say("{why}, so the game is **not stable**.", why=apart or opening)
    elif unstable:
        words = "So the game is **stable {yes}**, and **not stable {no}**."
        verdict = say(words, yes=letters.when(stable), no=letters.when(unstable))
    else:
        verdict = say("So the game is **stable {when}**.", when=letters.when(stable))
    sheet.write(verdict, "A1", why)


def _kept_apart(letters: Letters) -> Text:
    """Bounds that show why the maximin and the minimax never meet, if numbers alone can."""
    most, least = map(letters.facts.level_bound, Player)
    if most is None or least is None or most + least >= 0:
        return Text()
    words = "But the maximin is at most {most} and the minimax is at least {least}"
    return say(words, most=letters.printed(ROW, most), least=letters.printed(COLUMN, least))


def equilibria(sheet: Sheet) -> None:
    """For the cell in the details, or else for every cell that can be one."""
    letters, cell = Letters.of(sheet), sheet.given.cell()
    name = "Nash equilibrium" if letters.paired else "saddle point"
    why = letters.why(RangesExplainer.stability, slice(-1, None))
    if letters.paired:
        sheet.write("At a Nash equilibrium, each player’s choice is a best reply to the other’s.", "M1", why)
    else:
        sheet.write(
            "A saddle point, or Nash equilibrium, is the least in its row and the greatest in its column.",
            "M1",
            why,
        )
    found = {cell: letters.facts.equilibrium(cell)} if cell else letters.facts.equilibria
    for count, (place, when) in enumerate(found.items(), start=1):
        if beaten := _beaten(letters, place):
            sheet.write(beaten + say("So it is **never a {name}**.", name=name), "A1", why)
            continue
        needs = list(_needs(letters, place))
        opening = (
            say("{cell} needs {needs}.", cell=sheet.scene.cell(place), needs=listed(needs))
            if needs
            else Text()
        )
        verdict = say("So it" if needs else "{cell}", cell=sheet.scene.cell(place))
        words = opening + verdict + say("is a {name} **{when}**.", name=name, when=letters.when(when))
        sheet.write(words, "A1" if count <= 3 else "", why)
    if not cell:
        rest = "No other cell can be one." if found else "No cell can be one, so there is **no pure {name}**."
        sheet.write(say(rest, name=name), "A1", why)


def _beaten(letters: Letters, cell: Cell) -> Text:
    """Why the cell fails whatever the letters are, if one comparison shows it."""
    for player in Player:
        for index, need in enumerate(letters.facts.best_reply(player, cell)):
            if not need.letters and not need.holds({}):
                scene = letters.sheet.scene
                words = "At {cell}, {who} does better by changing to {name}."
                return scene.say(words, player, cell=scene.cell(cell), name=scene.name(player, index))
    return Text()


def _needs(letters: Letters, cell: Cell) -> Iterator[Maths]:
    """The comparisons that depend on a letter."""
    for player in Player:
        own, reply = player.cell(*cell)
        payoffs = [row[reply] for row in letters.facts.own[player]]
        for other in letters.facts.least(-x for k, x in enumerate(payoffs) if k != own):
            if isinstance(payoffs[own] + other, Linear):
                template = "{} <= {}" if letters.flipped(player) else "{} >= {}"
                yield maths(template, letters.printed(player, payoffs[own]), letters.printed(player, -other))
