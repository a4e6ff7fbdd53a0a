"""The ranges of a letter over which a choice is play-safe, the game is stable, or a strategy is dominated."""

from collections.abc import Iterator, Sequence

from lessons.document.blocks import (
    Block,
    Inline,
    Margin,
    Marks,
    Role,
    Step,
    Table,
    Text,
    Working,
    listed,
    say,
    step,
    table,
    text,
)
from lessons.document.drawing import Ink
from lessons.document.maths import Sign, separated
from lessons.steps.scene import COLUMN, ROW
from solver.game import Cell, Player
from solver.intervals import Range
from solver.tables.unknown_ranges import Envelope, settled

from .dominance_ranges import DominanceRangesExplainer
from .number_line import Lines, number_line
from .ranges_scene import UnknownScene


class RangesExplainer(UnknownScene):
    @property
    def _caveat(self) -> tuple[Text, ...]:
        caveat = "These pairs do not have one fixed sum, so the zero-sum methods do not apply in general."
        return (text(caveat),) * self.paired

    def play_safe(self) -> Working:
        steps = tuple(s for player in Player for s in (self._worst(player), self._choices(player)))
        return Working(steps, (*map(self._safe_ranges, Player), *self._caveat))

    def stability(self) -> Working:
        return Working((*self.play_safe().steps, self._comparison()), (*self._stable_ranges(), *self._caveat))

    def dominance(self) -> Working:
        rivalry = DominanceRangesExplainer(self.unknown)
        return Working(tuple(map(rivalry.comparing, Player)), (*rivalry.ranges(), *self._caveat))

    def everything(self) -> Working:
        stability, dominance = self.stability(), self.dominance()
        opening = step(
            "Write the pay-off matrix",
            self.view.table(),
            say("The answers depend on {k}, so take it case by case.", k=self.view.k),
        )
        result = (*self._stable_ranges(), *map(self._safe_ranges, Player), *dominance.result)
        lines = [*self._stable_lines(), *(line for player in Player for line in self._safe_lines(player))]
        closing = step("State the ranges", *result, marks=Marks(), picture=number_line(self.view, lines))
        return Working((opening, *stability.steps, *dominance.steps, closing), result)

    def _piecewise(self, player: Player, envelope: Envelope) -> Text:
        if len(envelope) == 1:
            return text(self.shown(player, envelope[0].formula))
        pieces = (
            ("; ", self.shown(player, case.formula), " if ", self.view.interval(case.interval))
            for case in envelope
        )
        return text(*[part for piece in pieces for part in piece][1:])

    def _margin(self, player: Player) -> Margin:
        values = {
            index: self.shown(player, envelope[0].formula)
            for index, envelope in enumerate(self.unknown.caution[player].worst)
            if len(envelope) == 1
        }
        return Margin("Row min" if player is ROW else "Col min" if self.paired else "Col max", values)

    def _worst(self, player: Player) -> Step:
        worst = self.unknown.caution[player].worst
        opening = self.say("Use {who}’s own pay-offs.", player) if self.paired else Text()
        if any(len(envelope) > 1 for envelope in worst):
            opening += self.say(
                "Which entry is a {line}’s {worst} can depend on {k}. It changes where two entries are "
                "equal.",
                player,
            )
        else:
            opening += self.say("In each {line} the same entry is the {worst} whatever {k} is.", player)
        rows = (
            (text(self.scene.name(player, i)), self._piecewise(player, each)) for i, each in enumerate(worst)
        )
        cells = dict.fromkeys(self.unknown.form.lettered_cells, (Role.FOCUS,))
        sides = (ROW,) if player is ROW else (ROW, COLUMN)
        return step(
            self.say("Find the {worst} of each {line}", player),
            opening,
            table(
                [player.value.capitalize(), "Maximum" if self.flipped(player) else "Minimum"],
                rows,
                prose=True,
            ),
            marks=Marks(cells, margins={side: self._margin(side) for side in sides}),
        )

    def _choices(self, player: Player) -> Step:
        rows = (
            [
                self.view.interval(case.interval),
                separated((self.shown(player, amount) for amount in worst), Sign.COMMA),
                self.shown(player, worst[case.verdict[0]]),
                self.scene.names(player, case.verdict),
            ]
            for case in self.unknown.caution[player].cases
            for worst in [settled(case)]
        )
        head: list[Inline] = [
            "Case",
            self.say("{Line} {worsts}", player),
            "Minimax" if self.flipped(player) else "Maximin",
            "Play-safe",
        ]
        lines = [line for side in ((ROW,) if player is ROW else Player) for line in self._safe_lines(side)]
        return step(
            self.say("Take the {best} {line} {worst}, case by case", player),
            self.say(
                "The choice can change only where two of the {worsts} tie for {best}. A new case also starts "
                "where one of them changes its formula.",
                player,
            ),
            table(head, rows, prose=True),
            self._safe_ranges(player),
            picture=number_line(self.view, lines),
        )

    def _safe(self, player: Player) -> Iterator[tuple[int, Range, Range]]:
        """Each strategy that is ever play-safe, with its range and the range in which it is the only one."""
        caution = self.unknown.caution[player]
        for index in range(len(caution.worst)):
            if found := caution.play_safe(index):
                yield index, found, caution.play_safe(index, alone=True)

    def _safe_lines(self, player: Player) -> Lines:
        labels = "{name} is play-safe, alone or tied", "{name} is the only play-safe {line}"
        return self.lines(player, self._safe(player), *labels)

    def _safe_ranges(self, player: Player) -> Text:
        said = Text()
        for index, found, alone in self._safe(player):
            if found == alone:
                template = "{name} is {who}’s only play-safe choice **{found}**."
            elif alone:
                template = (
                    "{name} is play-safe for {who} **{found}**, and is the only such choice **{alone}**."
                )
            else:
                template = "{name} is play-safe for {who} **{found}**, but always in a tie."
            name = self.scene.name(player, index)
            said += self.say(
                template, player, name=name, found=self.view.when(found), alone=self.view.when(alone)
            )
        return said

    def _comparison(self) -> Step:
        title, why, cases = self._nash_cases() if self.paired else self._saddle_cases()
        picture = number_line(self.view, self._stable_lines())
        return step(title, why, cases, *self._stable_ranges(), picture=picture)

    def _cells(self, cells: Sequence[Cell], otherwise: str) -> Inline:
        return listed(map(self.scene.cell, cells)) if cells else otherwise

    def _saddle_cases(self) -> tuple[str, Text, Table]:
        rows = (
            [
                self.view.interval(case.interval),
                *map(self.shown, Player, settled(case)),
                self._cells(case.verdict, "none: not stable"),
            ]
            for case in self.unknown.stability
        )
        return (
            "Compare the maximin and the minimax",
            text(
                "The game is stable exactly when the two are equal. In every other case the maximin is the "
                "smaller."
            ),
            table(["Case", "Maximin", "Minimax", "Saddle points"], rows, prose=True),
        )

    def _nash_cases(self) -> tuple[str, Text, Table]:
        rows = (
            [
                self.view.interval(case.interval),
                self._cells(case.verdict.equilibria, "none"),
                text(
                    self.scene.names(ROW, case.verdict.play_safe_rows, "or"),
                    "; ",
                    self.scene.names(COLUMN, case.verdict.play_safe_columns, "or"),
                ),
                "yes" if case.verdict.stable else "no",
            ]
            for case in self.unknown.cases
        )
        return (
            "Find the Nash equilibria, case by case",
            text(
                "In a Nash equilibrium each choice is a best reply to the other. A best reply can change "
                "only where two of a player’s pay-offs are equal. The game is stable if a play-safe row and "
                "a play-safe column meet in such a cell."
            ),
            table(["Case", "Nash equilibria", "Play-safe", "Stable"], rows, prose=True),
        )

    def _equilibria(self) -> list[tuple[Text, Range]]:
        cells = sorted({cell for case in self.unknown.cases for cell in case.verdict.equilibria})
        return [(self.scene.cell(cell), self.unknown.equilibrium(cell)) for cell in cells]

    def _stable_lines(self) -> Lines:
        kind = " is a Nash equilibrium" if self.paired else " is a saddle point"
        cells = [(text(cell, kind), Ink.MUTED, found) for cell, found in self._equilibria()]
        return [
            (text("The game is stable"), Ink.ACCENT, self.unknown.stable),
            *(cells if self.paired or len(cells) > 1 else []),
        ]

    def _stable_ranges(self) -> tuple[Block, ...]:
        stable = self.unknown.stable
        said = say("The game is **stable {when}**.", when=self.view.when(stable))
        if not stable:
            said = say("The game is **not stable for any value of {k}**.", k=self.view.k)
        kind = "a Nash equilibrium" if self.paired else "a saddle point"
        for cell, found in self._equilibria():
            said += say("{cell} is {kind} {when}.", cell=cell, kind=kind, when=self.view.when(found))
        return (said,)
