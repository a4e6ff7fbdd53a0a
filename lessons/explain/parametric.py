"""The value and the optimal mixes in terms of a letter, and finding the letter from one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from solver.cached import cached_property
from solver.form import Amount, Form, Linear
from solver.game import Player
from solver.intervals import common
from solver.parametric import (
    Attempt,
    Given,
    Ratio,
    Recovery,
    Regime,
    has_formulas,
    is_heavy,
    recover,
    regimes,
    values,
)

from ..axes import Axes, padded
from ..boards import letter, other_letter
from ..document import Block, Equation, Inline, Step, Text, Working, equations, listed, say, step, table, text
from ..drawing import Dot, Drawing, Ink, Mark, Shape, Stroke
from ..maths import Maths, Quotient, Sign, Symbol, join, maths, numbered, separated
from .conclusion import bracketed
from .form_scene import FormScene
from .scene import COLUMN, ROW, Scene

_SAMPLES = 48
_TABULATED = 9


@dataclass(frozen=True)
class ValueWorking:
    """`span` is the stretch of the letter that the graph shows, and `marked` is where the slider stands."""

    form: Form
    span: tuple[Fraction, Fraction]
    marked: Fraction

    @cached_property
    def view(self) -> FormScene:
        return FormScene(self.form)

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def v(self) -> Symbol:
        return Symbol("V" if self.form.letters == ("v",) else "v")

    def say(self, template: str, player: Player = ROW, **values: Inline) -> Text:
        return self.scene.say(template, player, k=self.view.k, v=self.v, **values)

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
                row=bracketed(self._symbols(ROW)),
                column=bracketed(self._symbols(COLUMN)),
            ),
            table(
                ["Case", self.say("{who} uses"), self.say("{other} uses")],
                (
                    [self.view.interval(r.interval), *(self.scene.names(p, _played(r, p)) for p in Player)]
                    for r in found
                ),
                prose=True,
            ),
            picture=self._graph(found),
        )
        steps = (opening, *map(self._case, found))
        if given is None:
            return Working(steps, (self._summary(found),))
        recovery = recover(self.form, given)
        return Working((*steps, self._recovery(given, recovery)), self._recovered(given, recovery))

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
            "Here {k} stands in different rows and different columns, so the value need not be a simple "
            "formula. "
            "Formulas are given when the letter keeps to one row or one column."
        )
        listing = table(
            [self.view.k, "Value"], ([self.scene.amount(k), value] for k, value in points.items())
        )
        only = step("Solve the game for some values", why, listing, picture=self._graph(()))
        result = self.say(
            "At ${k} = {at}$ the value to {who} is **{value}**. The graph shows how it changes.",
            at=self.marked,
            value=points[self.marked],
        )
        return Working((only,), (result,))

    def _ratio(self, ratio: Ratio) -> Maths:
        if isinstance(ratio.bottom, Linear):
            return join(Quotient(self._plain(ratio.top), self._plain(ratio.bottom)))
        top, bottom = ratio.whole
        return (
            self._plain(ratio.top)
            if ratio.constant or bottom == 1
            else join(Quotient(self._plain(top), join(bottom)))
        )

    def _plain(self, amount: Amount) -> Maths:
        return self.view.amount(amount) if isinstance(amount, Linear) else join(amount)

    def _symbols(self, player: Player) -> tuple[Symbol, ...]:
        """If the unknown is p or q, the probabilities give way to it."""
        taken = self.view.k.letter.lower() in map(letter, Player)
        return numbered(other_letter(player) if taken else letter(player), self.scene.kept(player))

    def _summary(self, found: tuple[Regime, ...]) -> Block:
        rows = (
            [
                self.view.interval(r.interval),
                self._ratio(r.value),
                bracketed(map(self._ratio, r.row_strategy)),
            ]
            for r in found
        )
        return table(
            ["Case", self.say("Value to {who}"), self.say("An optimal mix for {who}")], rows, prose=True
        )

    def _case(self, regime: Regime) -> Step:
        title = (
            text("The case ", self.view.interval(regime.interval))
            if regime.interval.ends
            else self.say("Solve in terms of {k}")
        )
        if len(regime.rows) == 1:
            cell = regime.rows[0], regime.columns[0]
            saddle = self.say(
                "The entry at {cell} is the least in its row and the greatest in its column. So it is a "
                "saddle point, neither player needs to mix, and **${v} = {value}$**.",
                cell=self.scene.cell(cell),
                value=self.view.entry(cell),
            )
            return step(title, saddle, self._limits(regime))
        return step(
            title,
            *self._equalising(regime, ROW),
            *self._equalising(regime, COLUMN),
            self._validity(regime) + self._limits(regime),
        )

    def _equalising(self, regime: Regime, player: Player) -> Iterator[Block]:
        used, symbols = regime.used(player), self._symbols(player)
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
        yield equations(
            *(
                Equation(
                    maths("{} = {}", self._expected(player, used, reply), self.v),
                    self.scene.against(player.opponent, reply),
                )
                for reply in regime.used(player.opponent)
            ),
            Equation(maths("{} = 1", separated((symbols[i] for i in used), Sign.PLUS)), text("Total:")),
        )
        solved = [maths("{} = {}", symbols[i], self._ratio(regime.strategy(player)[i])) for i in used]
        worth = (
            say(", with **${v} = {value}$**", v=self.v, value=self._ratio(regime.value))
            if player is ROW
            else ""
        )
        yield say("Solving gives {solved}{worth}.", solved=listed(solved), worth=worth)

    def _expected(self, player: Player, used: tuple[int, ...], reply: int) -> Maths:
        terms: list[tuple[Fraction, Maths]] = []
        for index in used:
            (i, j), symbol = player.cell(index, reply), self._symbols(player)[index]
            entry = self.form.payoffs[i][j]
            if not isinstance(entry, Linear):
                terms.append((entry, join(symbol)))
            elif entry.constant:
                terms.append((Fraction(1), maths("({}){}", self.view.amount(entry), symbol)))
            else:
                terms.append((entry.terms[0][1], join(self.view.k, symbol)))
        return self.scene.sum((size for size, _ in terms), (factor for _, factor in terms))

    def _validity(self, regime: Regime) -> Text:
        whole = (len(regime.rows), len(regime.columns)) == self.form.shape
        return say(
            "These mixes are optimal {when}, because "
            + "neither player can do better with a strategy that was left out, and " * (not whole)
            + "no probability is negative.",
            when=self.view.when((regime.interval,)),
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

    def _subject(self, given: Given) -> Symbol:
        return self.v if given.player is None else self._symbols(given.player)[given.index]

    def _recovery(self, given: Given, recovery: Recovery) -> Step:
        rows = ([self.view.interval(a.regime.interval), *self._attempt(given, a)] for a in recovery.attempts)
        return step(
            self.say("Find {k} from ${x} = {number}$", x=self._subject(given), number=given.number),
            self.say(
                "Set each case’s formula equal to {number}. Keep a solution only if it lies in that case.",
                number=given.number,
            ),
            table(["Case", "Equation", "Outcome"], rows, prose=True),
            *self._recovered(given, recovery),
        )

    def _attempt(self, given: Given, attempt: Attempt) -> tuple[Inline, Inline]:
        figure = attempt.regime.figure(given)
        if figure.constant:
            fixed = maths("{} = {}", self._subject(given), self._ratio(figure))
            return fixed, "the whole case fits" if attempt.found else "does not fit"
        equation = maths("{} = {}", self._ratio(figure), given.number)
        if attempt.root is None:
            return equation, "no solution"
        template = "**${k} = {root}$**, which fits" if attempt.found else "${k} = {root}$, outside this case"
        return equation, self.say(template, root=attempt.root)

    def _recovered(self, given: Given, recovery: Recovery) -> tuple[Block, ...]:
        claim = self.say("The value to {who} is {number}", number=given.number)
        if given.player:
            name = self.scene.name(given.player, given.index)
            claim = self.say(
                "Playing {name} with probability {number} is optimal for {who}",
                given.player,
                name=name,
                number=given.number,
            )
        main = recovery.from_formulas or recovery.found
        answer = say("{claim} **{when}**.", claim=claim, when=self.view.when(main))
        if recovery.from_formulas == recovery.found:
            return (answer,)
        others = tuple(
            each
            for each in recovery.found
            if not any(common([each, x]) == each for x in recovery.from_formulas)
        )
        note = self.say(
            (
                "That probability is also optimal {when}"
                if recovery.from_formulas
                else "The formulas miss this"
            )
            + ": there {who} has several optimal mixes, and the formulas give only one of them.",
            given.player or ROW,
            when=self.view.when(others),
        )
        return answer, note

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
        return axes.drawing(text(self.view.k), title, shapes, description)


def _played(regime: Regime, player: Player) -> list[int]:
    return [index for index, share in enumerate(regime.strategy(player)) if share.top != 0]
