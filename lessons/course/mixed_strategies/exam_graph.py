"""The graphical method as an exam answer. Its stages are written once, by whichever part needs them first."""

from dataclasses import dataclass, replace

from lessons.course.dominance.exam import delete_until
from lessons.course.payoff_matrix.exam import OWN_MATRIX, own_matrix
from lessons.document.blocks import Step, Text, say
from lessons.document.maths import Sign, chain, join, maths
from lessons.exam.records import Why
from lessons.exam.results import state_mix
from lessons.exam.sheet import Sheet, Solved, commas, method_then_accuracy
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN, Scene
from solver import Game
from solver.game import Player
from solver.methods.dominance import Reduction
from solver.methods.graphical import Peak, graph

from .graphical import GraphExplainer


def reduce_for_graph(sheet: Sheet, player: Player) -> bool:
    """Delete until `player` has two strategies, and say whether that was possible."""
    delete_until(sheet, lambda left: len(left.kept(player)) <= 2, mixtures=sheet.board.mixtures, first=player)
    return len(sheet.found.reduction.kept(player)) == 2


@dataclass(frozen=True)
class ExamGraph(GraphExplainer):
    sheet: Sheet
    reduction: Reduction

    @classmethod
    def of(cls, sheet: Sheet, player: Player) -> "ExamGraph":
        """`player` must have two strategies left."""
        left, game = sheet.found.reduction, sheet.game
        if sheet.table.column_payoffs:
            side = Game(sheet.pairs.sides[player].payoffs, game.rows, game.columns, game.players)
            left = replace(left, original=side)
        has_own = (OWN_MATRIX, sheet.found.reduction) in sheet.found.written or sheet.table.column_payoffs
        keeps_signs = sheet.board.upper_envelope and not has_own
        board = replace(sheet.board, own_matrix=not keeps_signs, upper_envelope=keeps_signs)
        scene = Scene.after(left)
        return cls(scene, graph(scene.game, player), board, sheet, left)

    def _is_new(self, stage: str) -> bool:
        return self.sheet.is_new((stage, self.player, self.reduction, self.payee))

    def _why(self, why: Why) -> Why:
        """The full working speaks of a zero-sum game."""
        return tuple if self.sheet.table.column_payoffs else why

    def write_expressions(self) -> None:
        if not self._is_new("expressions"):
            return
        sheet, why = self.sheet, self._why(lambda: [self._expressions()])
        paired = sheet.table.column_payoffs
        # AQA's six marks then include the deletion.
        deleted_here = any(line.on_matrix and line.on_matrix.struck for line in sheet.lines)
        if self.payee is COLUMN and not paired and (OWN_MATRIX, self.reduction) not in sheet.found.written:
            own_matrix(sheet, "")
        sheet.write(
            self.say(
                "Let {who} play {first} with probability {p} and {second} with probability $1 - {p}$. "
                "The expected pay-off to {payee} is:"
            ),
            "B1",
            why,
            on_matrix=self.scene.marks({self.player: (self.p, maths("1 - {}", self.p))}),
            aqa="" if deleted_here else "B1",
            edexcel="",
            ocr="",
        )
        count = len(self.graph.lines)
        for k in range(count):
            expected = chain(self.in_full(self.line(k), self.p), self.tidied(self.line(k), self.p))
            marks = method_then_accuracy(k, count)
            sheet.write(self.scene.against(self.player.opponent, k) + Text((expected,)), marks, why)

    def write_graph(self) -> None:
        self.write_expressions()
        if not self._is_new("graph"):
            return
        graph = self.graph
        where = {
            Peak.CROSSING: "where {lines} cross",
            Peak.END: "at the end ${p} = {at}$",
            Peak.FLAT: "along the level line {lines}",
        }[graph.peak]
        self.sheet.write(
            self.say(
                "Draw each line for $0 <= {p} <= 1$. The {highest} point of the {lower} envelope is "
                + where
                + ".",
                lines=self.replies(graph.used),
                at=graph.best.p,
            ),
            "M1",
            self._why(lambda: [self._drawing(), self._envelope()]),
            figure=replace(self.solved_plot, optimum=()),  # Its label would give away the next line.
            edexcel="M1 A1",
        )

    def write_solution(self) -> None:
        sheet, graph = self.sheet, self.graph
        self.write_expressions()
        drawn = len(graph.lines) > 2 or graph.peak is not Peak.CROSSING
        if drawn:
            self.write_graph()
        why = self._why(lambda: [self._optimum()])
        if graph.peak is Peak.CROSSING:
            marks = "A1" if drawn else "M1 A1"
            sheet.write(self._solved(*graph.used), marks, why, ocr="" if drawn else "M1")
        elif graph.peak is Peak.FLAT:
            ends = ((graph.low, graph.rising, Sign.AT_LEAST), (graph.high, graph.falling, Sign.AT_MOST))
            for end, line, side in ends:
                if 0 < end.p < 1:
                    beyond = Sign.AT_LEAST if self.sign > 0 else Sign.AT_MOST
                    clear = join(self.tidied(self.line(line(end)), self.p), beyond, self.height(graph.value))
                    sheet.write(
                        say("{clear} when {bound}", clear=clear, bound=join(self.p, side, end.p)), "", why
                    )
            sheet.write(
                self.say(
                    "Any {p} with ${a} <= {p} <= {b}$ is optimal. Take ${p} = {at}$.",
                    a=graph.low.p,
                    b=graph.high.p,
                    at=graph.best.p,
                ),
                "A1",
                why,
                ocr="",
            )
        if sheet.table.column_payoffs:
            mix = self.reduction.restore(graph.solution).strategy(self.player)
            sure = self.say(
                "Against {names}, that is sure of {value} on average, and no mix is sure of more.",
                names=self.scene.names(self.player.opponent),
            )
            sheet.write(in_words(sheet.scene, self.player, mix) + sure, "A1")
            return
        value = chain(self.tidied(self.line(graph.used[0]), graph.best.p), self.height(graph.value))
        solved = Solved(self.reduction, graph.solution, value, self.payee, why)
        state_mix(sheet, self.player, solved, "B1", edexcel="A1", ocr="A1")

    def _solved(self, j: int, k: int) -> Text:
        start, *rest = (line.maths for line in self.equating(j, k).lines)
        return say("{start}, so {rest}", start=start, rest=commas(rest, " and ")) if rest else Text((start,))

    def write_never_played(self) -> None:
        self.write_graph()
        graph = self.graph
        # Along a level stretch, only the level line is a best reply all the way.
        best = {*graph.low.replies} & {*graph.high.replies}
        off = [j for j in range(len(graph.lines)) if j not in best]
        words = (
            "At the optimum, {off} would give {payee} " + ("more" if self.sign > 0 else "less") + " than the "
            "value, as the graph shows. So **{other} never plays {off}**."
            if off
            else "Every line passes through the optimum, so the graph rules out no strategy of {other}’s."
        )

        def why() -> list[Step]:
            return [self.opponent_step()]

        self.sheet.write(self.say(words, off=self.replies(off, "or") if off else ""), "B1", why)
