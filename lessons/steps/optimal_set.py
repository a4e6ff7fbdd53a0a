"""The working that finds all of one player's optimal strategies. It is always about the original game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lessons.document.blocks import (
    Block,
    Entry,
    Equation,
    Inline,
    Step,
    Table,
    Text,
    equations,
    listed,
    step,
    table,
    text,
)
from lessons.document.maths import Maths, Number, Sign, Symbol, join, maths, separated
from solver.algebra import support
from solver.cached import cached_property
from solver.game import Player, transpose
from solver.methods.inequalities import Span
from solver.methods.optimal_set import Condition, Narrowing, OptimalSet

from .conclusion import assignments, average_line, bracketed, in_words, shares, total_line
from .equalising import linear
from .inequalities import as_good, between, solved
from .scene import COLUMN, ROW, Scene, plural

_PARAMETERS = {ROW: Symbol("t"), COLUMN: Symbol("s")}
_CORNERS_IN_A_SENTENCE = 4
_CORNERS_IN_A_GRID = 10
_WHAT_IS_LEFT = (
    "No probability may be negative, and the other conditions must still hold. These depend on {free}:"
)


@dataclass(frozen=True)
class OptimalSetExplainer:
    scene: Scene
    optimal: OptimalSet

    @property
    def found(self) -> Narrowing:
        return self.optimal.narrowing

    @property
    def player(self) -> Player:
        return self.found.player

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.scene.symbols(self.player)

    @property
    def free(self) -> list[Symbol]:
        """The letters for the free probabilities: t or s if there is one, and otherwise their own."""
        free = self.found.free
        return [_PARAMETERS[self.player]] if len(free) == 1 else [self.symbols[i] for i in free]

    @cached_property
    def general(self) -> list[Maths]:
        """Each probability, in terms of the free ones."""
        return [linear(share, self.free) for share in self.found.general]

    @property
    def value(self) -> Number:
        return self.scene.amount(self.found.value)

    def say(self, template: str, **values: Inline) -> Text:
        bound = "at least" if self.player is ROW else "at most"
        return self.scene.say(template, self.player, value=self.value, bound=bound, **values)

    def verdict(self) -> Text:
        """Say whether the optimal strategy is unique and, if it is not, describe the whole set."""
        corners = self.optimal.corners
        if corners.unique:
            return self.say("{who}’s optimal strategy is **unique**.")
        if len(corners.mixes) == 1:
            return self.say("The search for other optimal strategies for {who} was **cut short**.")
        opening = self.say("{who}’s optimal strategy is **not unique**.")
        if segment := self.found.segment:
            return opening + self.say(
                "The optimal mixes are **{mix}** for **{range}**.",
                mix=bracketed(self.general),
                range=between(segment, self.free[0]),
            )
        if not corners.complete:
            whole = "Every average of the {count} corners listed is optimal. **The list is cut short**"
            return opening + self.say(whole + ", so there may be others.", count=len(corners.mixes))
        few = len(corners.mixes) <= _CORNERS_IN_A_SENTENCE
        named = self.say("the {count} corners listed", count=len(corners.mixes))
        return opening + self.say(
            "The optimal mixes are **all the weighted averages** of {corners}.",
            corners=listed(map(bracketed, corners.mixes)) if few else named,
        )

    def steps(self) -> Iterator[Step]:
        if len(self.symbols) == 1:
            only = self.say("{who} has only one {line}, so there is nothing to choose.")
            yield step(self.say("{who} has no choice"), only + self.verdict())
            return
        yield self._conditions()
        yield self._narrowing()
        if len(self.found.usable) > 1:
            yield self._solving()
        if segment := self.found.segment:
            yield self._range(segment)
        elif self.found.free:
            yield self._corners()

    def corner_table(self) -> Table:
        names = (self.scene.name(self.player, i) for i in range(len(self.symbols)))
        mixes = self.optimal.corners.mixes
        rows: Iterator[list[Inline]] = ([str(number), *mix] for number, mix in enumerate(mixes, start=1))
        return table(
            ["End" if len(mixes) == 2 else "Corner", *names], rows, prose=len(mixes) > _CORNERS_IN_A_GRID
        )

    def _payoff(self, reply: int, over: tuple[int, ...], relation: Sign) -> Equation:
        column = transpose(self.found.payoffs)[reply]
        total = self.scene.sum((column[i] for i in over), (self.symbols[i] for i in over))
        return Equation(join(total, relation, self.value), self.scene.against(self.player.opponent, reply))

    def _conditions(self) -> Step:
        every = self.scene.kept(self.player)
        lines = (self._payoff(j, every, as_good(self.player)) for j in self.scene.kept(self.player.opponent))
        return step(
            self.say("Write the conditions for {who}’s mix to be optimal"),
            self.say(
                "In the original game, let {who} play {shares}. The mix is optimal exactly when the expected "
                "pay-off to {payee} is {bound} the value, {value}, against every {across}:",
                shares=shares(self.scene, self.player, self.symbols),
            ),
            equations(*lines),
            marks=self.scene.marks({self.player: self.symbols}),
        )

    def _narrowing(self) -> Step:
        found, scene, player = self.found, self.scene, self.player
        results = zip(found.payoffs, found.results, strict=True)
        lines = (average_line(scene, found.witness, row, result, self.value) for row, result in results)
        unused = [i for i in range(len(self.symbols)) if i not in found.usable]
        reason = self.say("Every {line} gives exactly the value, so none is ruled out.")
        if unused:
            reason = self.say(
                "No {line} does better for {who} than the value, and {names} "
                + plural(unused, "does worse. Using it", "do worse. Using any of them")
                + " would make the average worse, so {zero}.",
                names=scene.names(player, unused),
                zero=separated([*(self.symbols[i] for i in unused), 0], Sign.EQUALS),
            )
        forced = Text()
        if len(found.usable) == 1:
            forced = (
                self.say("That leaves only {name}.", name=scene.names(player, found.usable)) + self.verdict()
            )
        mixing = len(support(found.witness)) > 1
        return step(
            self.say("Test each {line} against {other}’s optimal play"),
            self.say(
                ("The mix {mix}" if mixing else "Always playing {mix}")
                + " is optimal for {other}. Against it, the {line}s give {payee}:",
                mix=bracketed(found.witness) if mixing else scene.names(player.opponent, found.held),
            ),
            equations(*scene.for_each(player, lines)),
            reason + forced,
            marks=None if found.free or not forced else scene.marks({player: self.general}),
        )

    def _solving(self) -> Step:
        found = self.found
        used = [self.symbols[i] for i in found.usable]
        why = "An optimal mix for {who} averages exactly the value against that play. So " + plural(
            found.held,
            "the condition for {held} must hold with equality:",
            "the conditions for {held}, which {other} uses in that play, must hold with equality:",
        )
        blocks: list[Block] = [
            self.say(why, held=self.scene.names(self.player.opponent, found.held)),
            equations(*(self._payoff(j, found.usable, Sign.EQUALS) for j in found.held), total_line(used)),
        ]
        if not found.free:
            only = assignments(used, (self.general[i] for i in found.usable))
            blocks.append(self.say("These have just one solution: {only}.", only=only) + self.verdict())
        else:
            free = listed(self.symbols[i] for i in found.free)
            fixed = (i for i in found.usable if i not in found.free)
            opening = plural(found.free, "Call it {t}. Then:", "In terms of those:")
            blocks += [
                self.say("These leave {free} free. " + opening, free=free, t=self.free[0]),
                equations(*(maths("{} = {}", self.symbols[i], self.general[i]) for i in fixed)),
            ]
        marks = self.scene.marks({self.player: self.general if len(found.free) < 2 else self.symbols})
        return step(self.say("Solve the equations for {who}"), *blocks, marks=marks)

    def _inequality(self, condition: Condition) -> tuple[Maths, Text]:
        relation = Sign.AT_LEAST if condition.sign > 0 else Sign.AT_MOST
        name = self.scene.name(condition.owner, condition.strategy)
        label = text("Probability of " if condition.owner is self.player else "Against ", name, ":")
        return join(linear(condition.expression, self.free), relation, condition.target), label

    def _range(self, segment: Span) -> Step:
        (t,) = self.free
        pairs = zip(segment.limits, self.found.conditions, strict=True)
        ends = [self.found.mix([end]) for end in dict.fromkeys((segment.low, segment.high))]
        return step(
            self.say("Find the range of {t}", t=t),
            self.say(_WHAT_IS_LEFT, free=t),
            equations(*(solved(limit, t, *self._inequality(condition)) for limit, condition in pairs)),
            self.say("Together these give {range}.", range=between(segment, t)) + self.verdict(),
            self.say("They form a line segment, from {a} to {b}.", a=bracketed(ends[0]), b=bracketed(ends[1]))
            if len(ends) == 2
            else in_words(self.scene, self.player, ends[0]),
        )

    def _corners(self) -> Step:
        found = self.found
        lines = (
            Equation(*self._inequality(condition), text(f"[{number}]"))
            for number, condition in enumerate(found.conditions, start=1)
        )
        grid = self.corner_table()
        tight = (" ".join(f"[{k + 1}]" for k in found.tight(mix)) for mix in self.optimal.corners.mixes)
        grid = replace(
            grid,
            head=(*grid.head, Entry(text("Equalities"))),
            rows=tuple((*row, Entry(text(each))) for row, each in zip(grid.rows, tight, strict=True)),
        )
        return step(
            self.say("Find the corners of {who}’s optimal set"),
            self.say(_WHAT_IS_LEFT, free=listed(self.free)),
            equations(*lines),
            self.say(
                "To find a corner, make {count} of these into equalities that fix the mix, solve them, and "
                "keep the answer if it meets the rest.",
                count=len(found.free),
            ),
            grid,
            self.verdict(),
        )
