"""The graphical method."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from solver.game import Player
from solver.graphical import ONE, ZERO, Equating, Graph, Guarantee, Line, Peak, equate

from ..boards import Board, letter
from ..document import (
    Block,
    Equation,
    Equations,
    Inline,
    Plot,
    Point,
    Step,
    Stop,
    Text,
    equations,
    listed,
    step,
    table,
)
from ..maths import Maths, Piece, Symbol, chain, maths
from .conclusion import in_words
from .payoff import own_matrix_step
from .scene import COLUMN, ROW, Scene, plural

_DRAG_STEPS = 100
_CROSSINGS_LISTED = 10


@dataclass(frozen=True)
class GraphWorking:
    """The working for one graph, in the signs that the board expects."""

    scene: Scene
    graph: Graph
    board: Board

    @property
    def player(self) -> Player:
        return self.graph.player

    @property
    def payee(self) -> Player:
        """Whose winnings the heights are."""
        return self.player if self.board.own_matrix else ROW

    @property
    def sign(self) -> int:
        return 1 if self.payee is self.player else -1

    @property
    def p(self) -> Symbol:
        return Symbol(letter(self.player))

    def say(self, template: str, **values: Inline) -> Text:
        upright = self.sign > 0
        return self.scene.say(
            template,
            self.player,
            p=self.p,
            payee=self.scene.who(self.payee),
            value=self.sign * self.graph.value,
            first=self.scene.name(self.player, 0),
            second=self.scene.name(self.player, 1),
            lowest="lowest" if upright else "highest",
            highest="highest" if upright else "lowest",
            lower="lower" if upright else "upper",
            below="below" if upright else "above",
            **values,
        )

    def replies(self, indices: tuple[int, ...] | list[int], word: str = "and") -> Text:
        return self.scene.names(self.player.opponent, indices, word)

    def steps(self, *, decoys: bool = False) -> Iterator[Step]:
        """As far as this player's mix and the value."""
        if self.payee is COLUMN:
            yield own_matrix_step(self.scene)
        yield self._expressions()
        yield self._drawing()
        yield self._envelope()
        if len(self.graph.lines) == 2 and self.graph.misses:
            yield self._failed_equating()
        yield self._optimum()
        if decoys and (self.graph.decoys or (self.graph.misses and len(self.graph.lines) > 2)):
            yield self._other_crossings()

    def opponent_step(self) -> Step:
        graph, opponent = self.graph, self.player.opponent
        title = self.say("Find {other}’s strategy from the value")
        conclusion = in_words(self.scene, opponent, graph.opponent_mix)
        if graph.reply is None:
            reason = self.say(
                "The line for {used} never gets better than {value} for {who}, whatever {p} is. "
                "So {other} can hold the game to its value without mixing.",
                used=self.replies(graph.used),
            )
            return step(title, reason, conclusion)
        q = Symbol(letter(opponent))
        reply = graph.reply.times(self.sign)
        return step(
            title,
            self.needed_replies(),
            self.say(
                "Let {other} play {one} with probability {q} and {two} with probability $1 "
                "- {q}$. As {who} uses "
                "both strategies, each must give {payee} exactly the value. For {first}:",
                q=q,
                one=self.replies(graph.used[:1]),
                two=self.replies(graph.used[1:]),
            ),
            _distinct(
                maths("{} = {}", self._in_full(reply.left, q), reply.right.first),
                maths("{} = {}", self._tidied(reply.left, q), reply.right.first),
                *self._solving(reply, q, reply.constant),
            ),
            conclusion,
        )

    def needed_replies(self) -> Text:
        """Which strategies the opponent can do without, at a crossing."""
        graph = self.graph
        off = [j for j in range(len(graph.lines)) if j not in graph.best.replies]
        reason = Text()
        if off:
            reason = self.say(
                plural(off, "The line for {off} misses", "The lines for {off} miss")
                + " the optimum: {other} would do worse there than the value, so never plays {either}.",
                off=self.replies(off),
                either=self.replies(off, "or"),
            )
        if len(graph.best.replies) > 2:
            reason += self.say(
                "With {count} lines through the optimum, {other} has a choice. One rising "
                "line and one falling "
                "line are enough, so take {used}.",
                count=len(graph.best.replies),
                used=self.replies(graph.used),
            )
        return reason

    def _line(self, index: int) -> Line:
        return self.graph.lines[index].times(self.sign)

    def _point(self, guarantee: Guarantee) -> Point:
        return guarantee.p, self.sign * guarantee.height

    def _in_full(self, line: Line, p: Symbol) -> Maths:
        alone = line == Line(ZERO, ONE)  # 1 - p then needs no brackets.
        return self.scene.sum((line.first, line.second), (p, maths("1 - {}" if alone else "(1 - {})", p)))

    def _tidied(self, line: Line, p: Piece) -> Maths:
        if line.slope < 0 < line.second:
            return self.scene.sum((line.second, line.slope), (None, p))
        return self.scene.sum((line.slope, line.second), (p, None))

    def _solving(self, equating: Equating, p: Symbol, constant: Piece | None = None) -> list[Maths]:
        constant = self.scene.amount(equating.constant) if constant is None else constant
        collected = maths("{} = {}", self.scene.sum([equating.coefficient], [p]), constant)
        return [collected] if equating.p is None else [collected, maths("{} = {}", p, equating.p)]

    def _equating(self, j: int, k: int) -> Equations:
        equating = equate(self._line(j), self._line(k))
        start = maths("{} = {}", self._tidied(equating.left, self.p), self._tidied(equating.right, self.p))
        return _distinct(start, *self._solving(equating, self.p))

    def _expressions(self) -> Step:
        lines = (
            Equation(
                chain(self._in_full(self._line(j), self.p), self._tidied(self._line(j), self.p)),
                self.scene.against(self.player.opponent, j),
            )
            for j in range(len(self.graph.lines))
        )
        return step(
            self.say("Define {p} and write the expected pay-offs"),
            self.say(
                "Let {who} play {first} with probability {p} and {second} with probability $1 - {p}$. "
                "The expected pay-off to {payee} is then:"
            ),
            equations(*lines),
            marks=self.scene.marks({self.player: (self.p, maths("1 - {}", self.p))}),
        )

    @cached_property
    def _plot(self) -> Plot:
        lines = tuple(
            (self.scene.name(self.player.opponent, j), self._line(j).at(ZERO), self._line(j).at(ONE))
            for j in range(len(self.graph.lines))
        )
        ends = listed(self.say("{name} from {a} to {b}", name=name, a=a, b=b) for name, a, b in lines)
        return Plot(
            self.player,
            self.p.letter,
            self.say("{p}, the probability of {first}"),
            self.say("Expected pay-off to {payee}"),
            lines,
            self.say("As {p} goes from $0$ to $1$, the lines run: {ends}.", ends=ends),
            self.say(
                "{who} is sure to average at least" if self.sign > 0 else "{who} holds {other} to at most"
            ),
            tuple(Stop(self._point(stop), stop.replies) for stop in self.graph.sweep(_DRAG_STEPS)),
            upper=self.sign < 0,
        )

    @cached_property
    def _solved_plot(self) -> Plot:
        graph = self.graph
        optimum = tuple(dict.fromkeys(map(self._point, (graph.low, graph.high))))
        return replace(self._plot, envelope=tuple(map(self._point, graph.envelope)), optimum=optimum)

    def _drawing(self) -> Step:
        amount = self.scene.amount
        return step(
            "Draw the lines",
            self.say(
                "Each pay-off is a straight line. Draw it for $0 <= {p} <= 1$ only, by joining its ends."
            ),
            table(
                ["Line", self.say("At ${p} = 0$"), self.say("At ${p} = 1$")],
                ([name, amount(start), amount(end)] for name, start, end in self._plot.lines),
            ),
            picture=self._plot,
        )

    def _envelope(self) -> Step:
        graph = self.graph
        where = {
            Peak.CROSSING: "That is where the lines for {lines} cross.",
            Peak.END: "That is at an end of the graph, ${p} = {at}$, and not at a crossing inside it.",
            Peak.FLAT: "The envelope is level along the line for {lines}, so a whole range of {p} ties.",
        }[graph.peak]
        lines = graph.best.replies if graph.peak is Peak.CROSSING else graph.used
        return step(
            self.say("Find the {highest} point of the {lower} envelope"),
            self.say(
                "For any {p}, the worst case for {who} is the {lowest} line. These worst cases form the "
                "**{lower} envelope**, and {who} chooses its **{highest} point**. " + where,
                lines=self.replies(lines),
                at=graph.best.p,
            ),
            picture=self._solved_plot,
        )

    def _failed_equating(self) -> Step:
        (equating,) = self.graph.misses.values()
        if equating.p is not None:
            why = "That is **outside $0 <= {p} <= 1$**, so it is not a probability."
        elif equating.constant:
            why = "No {p} satisfies this: the lines are **parallel** and never cross."
        else:
            why = "Every {p} satisfies this: the two lines are **the same line**."
        lesson = " When equating fails in a $2 * 2$ game, the game has a saddle point."
        return step("Why equating the two pay-offs fails", self._equating(0, 1), self.say(why + lesson))

    def _optimum(self) -> Step:
        graph, best = self.graph, self.graph.best
        mix = in_words(self.scene, self.player, (best.p, 1 - best.p))
        worth = self.say("The value of the game to {payee} is **{value}**.")
        blocks: list[Block] = []
        if graph.peak is Peak.CROSSING:
            substituted = self._tidied(self._line(graph.used[0]), best.p)
            blocks += [
                self.say("Set the pay-offs against {used} equal.", used=self.replies(graph.used)),
                self._equating(*graph.used),
                self.say(
                    "Put this into the pay-off against {one} to get the value.",
                    one=self.replies(graph.used[:1]),
                ),
                equations(chain(substituted, self.sign * graph.value)),
                mix + worth,
            ]
        elif graph.peak is Peak.END:
            reading = self.say(
                "At ${p} = {at}$ the {lowest} line is at {value}, and moving {p} away from "
                "{at} only makes that "
                "worse for {who}. So there is no need to mix: the game has a saddle point.",
                at=best.p,
            )
            blocks += [reading, mix + worth]
        else:
            blocks += self._flat_ends()
            spread = self.say(
                "**Every {p} with ${a} <= {p} <= {b}$ is optimal.** For example, take ${p} = {at}$.",
                a=graph.low.p,
                b=graph.high.p,
                at=best.p,
            )
            blocks += [spread + mix + worth]
        return step(self.say("Find {p} and the value"), *blocks)

    def _flat_ends(self) -> Iterator[Block]:
        graph, (flat,) = self.graph, self.graph.used
        for verb, end, line in (("starts", graph.low, graph.rising), ("ends", graph.high, graph.falling)):
            if end.p in (0, 1):
                yield self.say("The level stretch {verb} at ${p} = {at}$.", verb=verb, at=end.p)
            else:
                yield self.say(
                    "The level stretch {verb} where the lines for {pair} cross.",
                    verb=verb,
                    pair=self.replies((line(end), flat)),
                )
                yield self._equating(line(end), flat)

    def _other_crossings(self) -> Step:
        graph = self.graph
        rows: list[list[Inline]] = []
        for crossing in graph.decoys:
            real = crossing.guarantee
            why = (
                "The lines meet at {height}, but {punisher} is {below} them there, at {real}."
                if real.height < crossing.height
                else "It is on the envelope, but at {height}, and the envelope reaches {value}."
            )
            reason = self.say(
                why,
                height=self.sign * crossing.height,
                real=self.sign * real.height,
                punisher=self.replies(real.replies[:1]),
            )
            rows.append([self.replies(crossing.pair), real.p, reason])
        for pair, miss in graph.misses.items():
            parallel = "The lines are parallel." if miss.constant else "They are the same line."
            why = parallel if miss.p is None else "This is outside $0 <= {p} <= 1$."
            rows.append([self.replies(pair), "none" if miss.p is None else miss.p, self.say(why)])
        more = len(rows) - _CROSSINGS_LISTED
        decoys = tuple((c.guarantee.p, Fraction(self.sign * c.height)) for c in graph.decoys)
        return step(
            "Why the other crossings fail",
            table(["Lines", self.p, "Why not"], rows[:_CROSSINGS_LISTED], prose=True),
            self.say("Pairs of lines not listed: {more}. They fail in the same ways.", more=more)
            if more > 0
            else Text(),
            picture=replace(self._solved_plot, decoys=decoys),
        )


def _distinct(*lines: Maths) -> Equations:
    """Lines of algebra, without those that turn out to need no work."""
    return equations(*dict.fromkeys(lines))
