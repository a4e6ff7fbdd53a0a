"""The triangle of mixes, for a player with three strategies."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lessons.boards import Board
from lessons.course.dominance.working import deletion_steps
from lessons.document.blocks import (
    Entry,
    Equation,
    Inline,
    Role,
    Step,
    Text,
    Working,
    equations,
    listed,
    step,
    table,
)
from lessons.document.maths import Symbol, maths
from lessons.steps.conclusion import (
    assignments,
    bracketed,
    check_step,
    in_words,
    restored_marks,
    shares,
    total_line,
    value_in_words,
)
from lessons.steps.optima import losses_by
from lessons.steps.scene import ROW, Scene, plural
from solver.algebra import spread
from solver.engine.certificate import certify
from solver.engine.solve import solve
from solver.game import Game, Player
from solver.methods.triangle import Triangle, three_left, triangle

from .triangle_drawing import Stage, drawing


def triangle_player(game: Game, board: Board) -> Player:
    """The player who needs the fewest deletions to have three strategies; by default the row player."""
    stages = {player: three_left(game, player, mixtures=board.mixtures) for player in Player}
    costs = {player: len(stage.deletions) for player, stage in stages.items() if stage}
    return min(costs, key=costs.__getitem__, default=ROW)


def explain_triangle(game: Game, board: Board, player: Player) -> Working:
    reduction = three_left(game, player, mixtures=board.mixtures)
    if reduction is None:
        return _no_triangle(game, board, player)
    whole, scene = Scene.of(game), Scene.after(reduction)
    found = triangle(scene.game, player)
    work = _TriangleExplainer(scene, found)
    own = replace(solve(scene.game).seen_by(player), row_strategy=found.optimum[0])
    certificate = certify(game, reduction.restore(own.seen_by(player)))
    solution = certificate.solution
    check = check_step(whole, certificate)
    reply = whole.say("The triangle does not give {other}’s mix. Linear programming finds one:", player)
    reply += in_words(whole, player.opponent, solution.strategy(player.opponent))
    steps = (
        *deletion_steps(reduction),
        *work.steps(),
        replace(check, blocks=(reply, *check.blocks), marks=restored_marks(reduction, solution)),
    )
    return Working(steps, (work.optimum(), *losses_by(reduction), value_in_words(whole, solution)))


def _no_triangle(game: Game, board: Board, player: Player) -> Working:
    scene, count = Scene.of(game), len(game.strategies(player))
    reason = "**There is no triangle for {who}**, who has " + {
        1: "only one {line}, and so nothing to mix.",
        2: "two {line}s. Their mixes form a line, which is the axis of the graph under “Find a mix”.",
    }.get(count, "{count} {line}s. A triangle needs three, and dominance does not get it down to three.")
    if three_left(game, player.opponent, mixtures=board.mixtures):
        reason += " You can draw one for {other} instead."
    elif count > 3:
        reason += " The Solve page works through a game of any shape."
    why = scene.say(reason, player, count=count)
    return Working((step("Count the strategies", scene.table(), why),), (why,), "solve")


@dataclass(frozen=True)
class _TriangleExplainer:
    scene: Scene
    found: Triangle

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.scene.symbols(self.found.player)

    def say(self, template: str, **values: Inline) -> Text:
        lowest, highest = ("lowest", "highest")[:: self.found.player.sign]
        return self.scene.say(template, self.found.player, lowest=lowest, highest=highest, **values)

    def replies(self, indices: tuple[int, ...], word: str = "and") -> Text:
        return self.scene.names(self.found.player.opponent, indices, word)

    def steps(self) -> Iterator[Step]:
        yield self._payoffs()
        yield self._regions()
        yield self._shading()
        yield self._best()

    def optimum(self) -> Text:
        corners, player = self.found.optimum, self.found.player
        if len(corners) == 1:
            whole = Scene.of(self.scene.whole)
            mix = spread(corners[0], self.scene.kept(player), len(whole.kept(player)))
            return self.say("The optimum is **one point** of the triangle.") + in_words(whole, player, mix)
        shape = (
            "The optimum is **a line segment**: {who} may play any mix of {names} between {corners}."
            if len(corners) == 2
            else "The optimum is **a whole region**: {who} may play any mix of {names} that is an "
            "average of {corners}."
        )
        return self.say(
            shape, names=self.scene.names(player), corners=listed(map(bracketed, sorted(corners)))
        )

    def _payoffs(self) -> Step:
        scene, player = self.scene, self.found.player
        lines = scene.against_each(
            player.opponent, (scene.sum(line, self.symbols) for line in self.found.payoffs)
        )
        return step(
            "Draw the triangle of mixes",
            self.say(
                "Let {who} play {shares}. Each mix {mix} is a point of a triangle. A corner is one "
                "strategy alone, and the nearer a point is to a corner, the more it uses that strategy.",
                shares=shares(scene, player, self.symbols),
                mix=bracketed(self.symbols),
            ),
            self.say("The expected pay-off to {payee} is:"),
            equations(*lines),
            marks=scene.marks({player: self.symbols}),
            picture=drawing(scene, self.found, Stage.OUTLINE),
        )

    def _regions(self) -> Step:
        found = self.found
        rows = ([self.replies(r.replies, "or"), listed(map(bracketed, r.corners))] for r in found.regions)
        idle = "{names} " + plural(
            found.idle, "has no region: it is never", "have no region: none of them is ever"
        )
        return step(
            self.say("Mark {other}’s best replies"),
            self.say(
                "At each point, {other}’s best reply is the {across} with the {lowest} pay-off. That "
                "divides the triangle into regions, with a straight border wherever two replies tie."
                if len(found.regions) > 1
                else "{other}’s best reply is the {across} with the {lowest} pay-off. Here one reply "
                "is best everywhere."
            ),
            table(["Best reply", "Corners of its region"], rows, prose=True),
            self.say(idle + " the only best reply.", names=self.replies(found.idle))
            if found.idle
            else Text(),
            picture=drawing(self.scene, found, Stage.REGIONS),
        )

    def _shading(self) -> Step:
        found = self.found
        rows = (
            [bracketed(v.mix), self.replies(v.replies), self.scene.amount(v.guarantee)]
            for v in found.vertices
        )
        corners = table(["Mix", "Best replies", "Pay-off"], rows, prose=True)
        starred = tuple(
            (*row[:-1], Entry(row[-1].text, (Role.CHOSEN,))) if vertex.guarantee == found.value else row
            for row, vertex in zip(corners.rows, found.vertices, strict=True)
        )
        return step(
            "Shade each mix by what it guarantees",
            self.say(
                "What a mix guarantees is its pay-off against the best reply. Stronger shading is better "
                "for {who}. Within a region that pay-off is linear, so it is {highest} at a corner. Compare "
                "the corners:"
            ),
            replace(corners, rows=starred),
            picture=drawing(self.scene, found, Stage.SHADED),
        )

    def _best(self) -> Step:
        found, scene = self.found, self.scene
        best = found.vertices[0]
        worth = self.say("The {highest} guarantee is **{value}**.", value=scene.value(found.value))
        picture = drawing(scene, found, Stage.SOLVED)
        if len(found.optimum) > 1:
            tie = self.say("More than one corner reaches it, and so does every mix between them.")
            return step("Find the optimum", worth + tie, self.optimum(), picture=picture)
        if 1 in best.mix:
            return step("Find the optimum", worth, self.optimum(), picture=picture)
        used = [k for k, share in enumerate(best.mix) if share]
        symbols = [self.symbols[k] for k in used]
        first, *others = (scene.sum((found.payoffs[j][k] for k in used), symbols) for j in best.replies)
        ties = (
            Equation(
                maths("{} = {}", first, other), self.say("{pair}:", pair=self.replies((best.replies[0], j)))
            )
            for j, other in zip(best.replies[1:], others, strict=True)
            if other != first
        )
        edge = "" if len(used) == 3 else ", on the edge where ${unused} = 0$"
        return step(
            "Find the optimum",
            worth
            + self.say(
                "It is where {replies} tie" + edge + ":",
                replies=self.replies(best.replies),
                unused=self.symbols[best.mix.index(min(best.mix))],
            ),
            equations(*ties, total_line(symbols)),
            self.say("Solving gives {mix}.", mix=assignments(symbols, (best.mix[k] for k in used))),
            self.optimum(),
            picture=picture,
        )
