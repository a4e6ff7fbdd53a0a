"""The value and the optimal mixes in terms of a letter."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from lessons.course.mixed_strategies.graph_notation import distinct
from lessons.document.axes import Axes, padded
from lessons.document.blocks import Block, Step, Text, Working, equations, say, step, table, text
from lessons.document.drawing import Dot, Drawing, Ink, Mark, Shape, Stroke
from lessons.document.maths import Maths, Piece, maths
from lessons.steps.conclusion import assignments, bracketed, total_line, unbracketed
from lessons.steps.scene import COLUMN, ROW
from solver.game import Player, entries_against
from solver.table import Amount
from solver.tables.unknown_value import Given, Regime, equated, has_formulas, is_heavy, regimes, values

from .find_letter import FindLetterExplainer
from .value_scene import ValueScene

_SAMPLES = 48
_TABULATED = 9


@dataclass(frozen=True)
class ValueExplainer(ValueScene):
    """The working in terms of the letter. The graph covers `span` and stars the value at `marked`."""

    span: tuple[Fraction, Fraction]
    marked: Fraction

    def working(self, given: Given | None = None) -> Working:
        if is_heavy(self.form):
            return self._at_one_value()
        if not has_formulas(self.form):
            return self._tabulated()
        found = regimes(self.form)
        opening = step(
            "Split into cases",
            self.say(
                "Let {v} be the value of the game to {who}. Call {who}’s probabilities {row}, and {other}’s "
                "{column}, in the order of the strategies. "
                "Which strategies are worth using can depend on {k}. "
                + ("Here one case covers every {k}." if len(found) == 1 else "There are {count} cases."),
                count=len(found),
                row=bracketed(self.symbols(ROW)),
                column=bracketed(self.symbols(COLUMN)),
            ),
            table(
                ["Case", self.say("{who} uses"), self.say("{other} uses")],
                (
                    [self.interval(r.interval), *(self.scene.names(p, _played(r, p)) for p in Player)]
                    for r in found
                ),
                prose=True,
            ),
            picture=self._graph(found),
        )
        steps = (opening, *map(self._case, found))
        if given is None:
            return Working(steps, (self._summary(found),))
        finding = FindLetterExplainer(self.form, given)
        return Working((*steps, finding.step()), finding.result())

    def _at_one_value(self) -> Working:
        why = self.say(
            "The entries are too long to follow a game of this size as {k} changes. Round them to fewer "
            "digits."
        )
        (value,) = values(self.form, [self.marked]).values()
        result = self.say("At ${k} = {at}$ the value to {who} is **{value}**.", at=self.marked, value=value)
        return Working((step("Solve the game for one value", why, result),), (result,))

    def _tabulated(self) -> Working:
        low, high = self.span
        stride = max((high - low) // (_TABULATED - 1), 1)
        points = values(
            self.form, sorted({self.marked, *(low + stride * n for n in range((high - low) // stride + 1))})
        )
        why = self.say(
            "Here {k} appears in different rows and different columns, so the value need not be a simple "
            "formula. Formulas are given when the letter keeps to one row or one column."
        )
        listing = table([self.k, "Value"], ([self.scene.amount(k), value] for k, value in points.items()))
        only = step("Solve the game for some values", why, listing, picture=self._graph(()))
        result = self.say(
            "At ${k} = {at}$ the value to {who} is **{value}**. The graph shows how it changes.",
            at=self.marked,
            value=points[self.marked],
        )
        return Working((only,), (result,))

    def _summary(self, found: tuple[Regime, ...]) -> Block:
        rows = (
            [
                self.interval(r.interval),
                self.ratio(r.value),
                bracketed(map(self.ratio, r.row_strategy)),
            ]
            for r in found
        )
        return table(
            ["Case", self.say("Value to {who}"), self.say("An optimal mix for {who}")], rows, prose=True
        )

    def _case(self, regime: Regime) -> Step:
        title = (
            text("The case ", self.interval(regime.interval))
            if regime.interval.ends
            else self.say("Solve in terms of {k}")
        )
        if len(regime.rows) == 1:
            cell = regime.rows[0], regime.columns[0]
            saddle = self.say(
                "The entry at {cell} is the least in its row and the greatest in its column. So it is a "
                "saddle point, neither player needs to mix, and **${v} = {value}$**.",
                cell=self.scene.cell(cell),
                value=self.entry(cell),
            )
            return step(title, saddle, self._limits(regime))
        return step(
            title,
            *self._equalising(regime, ROW),
            *self._equalising(regime, COLUMN),
            self._validity(regime) + self._limits(regime),
        )

    def _equalising(self, regime: Regime, player: Player) -> Iterator[Block]:
        used = regime.used(player)
        own = [self.symbols(player)[index] for index in used]
        yield self.say(
            "{who} chooses the probabilities of {own} so that "
            + (
                "{replies} each give the value:"
                if player is ROW
                else "{replies} each give {other} the value:"
            ),
            player,
            own=self.scene.names(player, used),
            replies=self.scene.names(player.opponent, regime.used(player.opponent)),
        )
        replies = regime.used(player.opponent)
        lines = (maths("{} = {}", self._sum(self._entries(regime, player, k), own), self.v) for k in replies)
        labelled = self.scene.only(player.opponent, replies).against_each(player.opponent, lines)
        yield equations(*labelled, total_line(own))
        if len(used) == 2:
            yield from self._equating(regime, player)
        shares = (self.ratio(regime.strategy(player)[index]) for index in used)
        worth = (
            say(", with **${v} = {value}$**", v=self.v, value=self.ratio(regime.value))
            if player is ROW
            else ""
        )
        yield say("Solving gives {solved}{worth}.", solved=assignments(own, shares), worth=worth)

    def _equating(self, regime: Regime, player: Player) -> Iterator[Block]:
        """The algebra for two strategies, which is what a paper asks to be shown."""
        p, last = (self.symbols(player)[index] for index in regime.used(player))
        lines = [self._entries(regime, player, reply) for reply in regime.used(player.opponent)]
        coefficient, constant = equated(*lines)
        yield say("Put ${last} = 1 - {p}$, and set the two pay-offs equal:", last=last, p=p)
        yield distinct(
            maths("{} = {}", *(self._sum(line, (p, maths("(1 - {})", p))) for line in lines)),
            maths("{} = {}", self._sum([coefficient], [p]), self.amount(constant)),
        )

    def _entries(self, regime: Regime, player: Player, reply: int) -> tuple[Amount, ...]:
        return entries_against(self.form.payoffs, player, regime.used(player), reply)

    def _sum(self, entries: Iterable[Amount], factors: Iterable[Piece]) -> Maths:
        return unbracketed(self.sum(entries, factors))

    def _validity(self, regime: Regime) -> Text:
        whole = (len(regime.rows), len(regime.columns)) == self.form.shape
        return say(
            "These mixes are optimal {when}, because "
            + "neither player can do better with a strategy that was left out, and " * (not whole)
            + "no probability is negative.",
            when=self.when((regime.interval,)),
        )

    def _limits(self, regime: Regime) -> Text:
        said = Text()
        for limit in regime.limits:
            said += self.say(
                "{side} ${k} = {end}$ this fails, because "
                + (
                    "the probability of {name} would be negative."
                    if limit.used
                    else "{who} would do better with {name}."
                ),
                limit.player,
                side="Just below" if limit.end == regime.interval.low else "Just above",
                end=self.scene.amount(limit.end),
                name=self.scene.name(limit.player, limit.index),
            )
        return said

    def _graph(self, found: tuple[Regime, ...]) -> Drawing:
        low, high = self.span
        corners = [end for regime in found for end in regime.interval.ends if low <= end <= high]
        samples = (low + (high - low) * Fraction(n, _SAMPLES) for n in range(_SAMPLES + 1))
        curve = values(self.form, sorted({*samples, *corners, self.marked}))
        axes = Axes(self.span, padded(curve.values()))
        shapes: list[Shape] = [Stroke(axes.spots(curve.items()), Ink.ROW, 3)]
        shapes += [Dot(axes.spot(k, curve[k]), Ink.ROW, radius=3.5) for k in corners]
        shapes.append(Dot(axes.spot(self.marked, curve[self.marked]), Ink.GOLD, Mark.STAR))
        description = self.say(
            "A graph of the value against {k}. It is {a} at ${k} = {low}$, {b} at ${k} = {marked}$, which is "
            "starred, and {c} at ${k} = {high}$.",
            a=curve[low],
            b=curve[self.marked],
            c=curve[high],
            low=low,
            marked=self.marked,
            high=high,
        )
        title = self.say("Value to {who}: {value} at ${k} = {at}$", value=curve[self.marked], at=self.marked)
        return axes.drawing(text(self.k), title, shapes, description)


def _played(regime: Regime, player: Player) -> list[int]:
    return [index for index, share in enumerate(regime.strategy(player)) if share.top != 0]
