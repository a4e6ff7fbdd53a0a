"""The graphical method."""

from collections.abc import Iterator
from dataclasses import replace

from lessons.boards import letter
from lessons.course.payoff_matrix.working import kept_signs_step, own_matrix_step
from lessons.document.blocks import Block, Inline, Step, Text, equations, step, table
from lessons.document.maths import Symbol, chain, maths
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN, plural
from solver.methods.graphical import Equating, Peak

from .graph_notation import GraphNotation, distinct

_CROSSINGS_LISTED = 10


class GraphExplainer(GraphNotation):
    """The steps for one graph."""

    def steps(self, *, decoys: bool = False) -> Iterator[Step]:
        """The steps that find this player's mix and the value. `decoys` adds why other crossings fail."""
        if self.payee is COLUMN:
            yield own_matrix_step(self.scene)
        elif self.player is COLUMN and self.board.own_matrix:
            yield kept_signs_step(self.scene, "looks for the lowest point of the upper envelope")
        yield self._expressions()
        yield self._drawing()
        yield self._envelope()
        if len(self.graph.lines) == 2 and self.graph.misses:
            yield self._failed_equating()
        yield self._optimum()
        if decoys and (self.graph.decoys or self._near_misses()):
            yield self._other_crossings()

    def opponent_step(self) -> Step:
        graph, opponent = self.graph, self.player.opponent
        title = self.say("Find {other}’s strategy from the value")
        conclusion = in_words(self.scene, opponent, graph.opponent_mix)
        if graph.reply is None:
            reason = self.say(
                "The line for {used} never goes {above} the value, {value}, whatever {p} is. "
                "So {other} makes sure of the value with {used} alone, and need not mix.",
                used=self.replies(graph.used),
            )
            return step(title, reason, conclusion)
        q = Symbol(letter(opponent))
        reply, value = graph.reply.times(self.sign), self.height(graph.value)
        return step(
            title,
            self.needed_replies(),
            self.say(
                "Let {other} play {one} with probability {q} and {two} with probability $1 - {q}$. "
                "As {who} uses both strategies, each must give {payee} exactly the value. For {first}:",
                q=q,
                one=self.replies(graph.used[:1]),
                two=self.replies(graph.used[1:]),
            ),
            distinct(
                maths("{} = {}", self.in_full(reply.left, q), value),
                maths("{} = {}", self.tidied(reply.left, q), value),
                *self.solving(reply, q),
            ),
            conclusion,
        )

    def needed_replies(self) -> Text:
        """Say which strategies the opponent can leave out when the optimum is at a crossing."""
        graph = self.graph
        off = [j for j in range(len(graph.lines)) if j not in graph.best.replies]
        reason = Text()
        if off:
            reason = self.say(
                plural(off, "The line for {off} passes", "The lines for {off} pass")
                + " {above} the optimum, so {other} would give too much away with "
                + plural(off, "it", "them")
                + " and never plays {either}.",
                off=self.replies(off),
                either=self.replies(off, "or"),
            )
        if len(graph.best.replies) > 2:
            reason += self.say(
                "With {count} lines through the optimum, {other} has a choice. "
                "One rising line and one falling line are enough, so take {used}.",
                count=len(graph.best.replies),
                used=self.replies(graph.used),
            )
        return reason

    def optimal_range(self) -> Text:
        return self.say(
            "**Every {p} with ${a} <= {p} <= {b}$ is optimal**, where {p} is the probability of {first}.",
            a=self.graph.low.p,
            b=self.graph.high.p,
        )

    def _expressions(self) -> Step:
        lines = map(self.line, range(len(self.graph.lines)))
        expected = (chain(self.in_full(line, self.p), self.tidied(line, self.p)) for line in lines)
        return step(
            self.say("Define {p} and write the expected pay-offs"),
            self.say(
                "Let {who} play {first} with probability {p} and {second} with probability $1 - {p}$. "
                "The expected pay-off to {payee} is then:"
            ),
            equations(*self.scene.against_each(self.player.opponent, expected)),
            marks=self.scene.marks({self.player: (self.p, maths("1 - {}", self.p))}),
        )

    def _drawing(self) -> Step:
        amount = self.scene.amount
        return step(
            "Draw the lines",
            self.say(
                "Each pay-off is a straight line. Draw it for $0 <= {p} <= 1$ only, by joining its ends."
            ),
            table(
                ["Line", self.say("At ${p} = 0$"), self.say("At ${p} = 1$")],
                ([name, amount(start), amount(end)] for name, start, end in self.plot.lines),
            ),
            picture=self.plot,
        )

    def _envelope(self) -> Step:
        graph = self.graph
        where = {
            Peak.CROSSING: "That is where the lines for {lines} cross.",
            Peak.END: "That is at one end of the graph, where ${p} = {at}$, and not at a crossing.",
            Peak.FLAT: "The envelope is level along the line for {lines}, so many values of {p} work.",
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
            picture=self.envelope_plot,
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
        return step("Why equating the two pay-offs fails", self.equating(0, 1), self.say(why + lesson))

    def _optimum(self) -> Step:
        graph, best = self.graph, self.graph.best
        mix = in_words(self.scene, self.player, (best.p, 1 - best.p))
        exact = self.scene.value(self.sign * graph.value)
        worth = self.say("The value of the game to {payee} is **{exact}**.", exact=exact)
        worth += self.scene.as_a_decimal(self.sign * graph.value)
        blocks: list[Block] = []
        if graph.peak is Peak.CROSSING:
            substituted = self.tidied(self.line(graph.used[0]), best.p)
            blocks += [
                self.say("Set the pay-offs against {used} equal.", used=self.replies(graph.used)),
                self.equating(*graph.used),
                self.say(
                    "Put this into the pay-off against {one} to get the value.",
                    one=self.replies(graph.used[:1]),
                ),
                equations(chain(substituted, self.height(graph.value))),
                mix + worth,
            ]
        elif graph.peak is Peak.END:
            reading = self.say(
                "At ${p} = {at}$ the {lowest} line is at {value}, and moving {p} away from {at} only makes "
                "that worse for {who}. So there is no need to mix: the game has a saddle point.",
                at=best.p,
            )
            blocks += [reading, mix + worth]
        else:
            blocks += self._flat_ends()
            spread = self.optimal_range() + self.say("For example, take ${p} = {at}$.", at=best.p)
            blocks += [spread + mix + worth]
        return step(self.say("Find {p} and the value"), *blocks, picture=self.solved_plot)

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
                yield self.equating(line(end), flat)

    def _near_misses(self) -> dict[tuple[int, int], Equating]:
        """Pairs of distinct lines that do not cross for 0 <= p <= 1. Empty if there are only two lines."""
        misses = self.graph.misses if len(self.graph.lines) > 2 else {}
        return {pair: miss for pair, miss in misses.items() if miss.constant}

    def _other_crossings(self) -> Step:
        graph = self.graph
        rows: list[list[Inline]] = []
        for crossing in graph.decoys:
            real = crossing.guarantee
            why = (
                "They meet at height {height}, but {punisher} is {below} them there, at height {real}."
                if real.height < crossing.height
                else "It is on the envelope, but at height {height}, and the envelope reaches {value}."
            )
            reason = self.say(
                why,
                height=self.height(crossing.height),
                real=self.height(real.height),
                punisher=self.replies(real.replies[:1]),
            )
            rows.append([self.replies(crossing.pair), real.p, reason])
        for pair, miss in self._near_misses().items():
            why = "The lines are parallel." if miss.p is None else "This is outside $0 <= {p} <= 1$."
            rows.append([self.replies(pair), "none" if miss.p is None else miss.p, self.say(why)])
        more = len(rows) - _CROSSINGS_LISTED
        decoys = tuple((c.guarantee.p, self.sign * c.height) for c in graph.decoys)
        return step(
            "Why no crossing is the answer" if graph.peak is Peak.END else "Why the other crossings fail",
            table(["Lines", self.p, "Why not"], rows[:_CROSSINGS_LISTED], prose=True),
            self.say("The rest of the pairs ({more} more) fail for the same reasons.", more=more)
            if more > 0
            else Text(),
            picture=replace(self.solved_plot, decoys=decoys),
        )
