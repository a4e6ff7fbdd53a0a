"""How one graph is written down: its words, algebra and picture, in the signs that the board expects."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.boards import Board, letter
from lessons.document.blocks import Equations, Inline, Plot, Point, Stop, Text, equations, listed
from lessons.document.maths import Maths, Number, Piece, Symbol, maths
from lessons.steps.lines import in_full, tidied
from lessons.steps.scene import ROW, Scene
from solver.cached import cached_property
from solver.game import Player
from solver.methods.graphical import Equating, Graph, Guarantee, Line, equate


@dataclass(frozen=True)
class GraphNotation:
    scene: Scene
    graph: Graph
    board: Board

    @property
    def player(self) -> Player:
        return self.graph.player

    @cached_property
    def payee(self) -> Player:
        """The player whose winnings the graph shows."""
        return self.player if self.board.own_matrix and not self.board.upper_envelope else ROW

    @cached_property
    def sign(self) -> int:
        return 1 if self.payee is self.player else -1

    @cached_property
    def p(self) -> Symbol:
        return Symbol(letter(self.player))

    def say(self, template: str, **values: Inline) -> Text:
        return self.scene.say(template, self.player, **self._words, **values)

    @cached_property
    def _words(self) -> dict[str, Inline]:
        opposites = {
            "lowest": "highest",
            "highest": "lowest",
            "lower": "upper",
            "below": "above",
            "above": "below",
        }
        return {
            "p": self.p,
            "payee": self.scene.who(self.payee),
            "value": self.height(self.graph.value),
            "first": self.scene.name(self.player, 0),
            "second": self.scene.name(self.player, 1),
            **{word: word if self.sign > 0 else opposite for word, opposite in opposites.items()},
        }

    def replies(self, indices: tuple[int, ...] | list[int], word: str = "and") -> Text:
        return self.scene.names(self.player.opponent, indices, word)

    def height(self, own: Fraction) -> Number:
        """The height at which the graph draws `own`, a pay-off to its player."""
        return self.scene.amount(own if self.sign > 0 else -own)

    def line(self, index: int) -> Line:
        return self.graph.lines[index].times(self.sign)

    def _point(self, guarantee: Guarantee) -> Point:
        return guarantee.p, self.sign * guarantee.height

    def _stops(self, guarantees: Iterable[Guarantee]) -> tuple[Stop, ...]:
        return tuple(Stop(self._point(each), each.replies) for each in guarantees)

    def in_full(self, line: Line, p: Symbol) -> Maths:
        return in_full(self.scene, line, p)

    def tidied(self, line: Line, p: Piece) -> Maths:
        return tidied(self.scene, line, p)

    def solving(self, equating: Equating, p: Symbol) -> list[Maths]:
        left = self.scene.sum([equating.coefficient], [p])
        if equating.coefficient == 1:
            return [maths("{} = {}", left, equating.constant)]
        collected = maths("{} = {}", left, self.scene.amount(equating.constant))
        return [collected] if equating.p is None else [collected, maths("{} = {}", p, equating.p)]

    def equating(self, j: int, k: int) -> Equations:
        equating = equate(self.line(j), self.line(k))
        start = maths("{} = {}", self.tidied(equating.left, self.p), self.tidied(equating.right, self.p))
        return distinct(start, *self.solving(equating, self.p))

    @cached_property
    def plot(self) -> Plot:
        """The lines alone. Their crossings have not been found yet, so dragging does not stop at them."""
        lines = tuple(
            (self.scene.name(self.player.opponent, j), self.line(j).second, self.line(j).first)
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
                "{who} is sure to average at least"
                if self.sign > 0
                else "{who} keeps {other}’s average down to"
            ),
            self._stops(stop for stop in self.graph.landmarks if stop.p in (0, 1)),
            upper=self.sign < 0,
        )

    @cached_property
    def envelope_plot(self) -> Plot:
        return replace(self.plot, envelope=tuple(map(self._point, self.graph.envelope)))

    @cached_property
    def solved_plot(self) -> Plot:
        graph = self.graph
        optimum = tuple(dict.fromkeys(map(self._point, (graph.low, graph.high))))
        return replace(self.envelope_plot, optimum=optimum, stops=self._stops(graph.landmarks))


def distinct(*lines: Maths) -> Equations:
    """Lines of algebra, leaving out any that repeats an earlier one."""
    return equations(*dict.fromkeys(lines))
