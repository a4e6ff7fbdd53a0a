"""The graphical method: the expected pay-offs, and the crossing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from lessons.boards import letter
from lessons.course.mixed_strategies.graph_notation import GraphNotation
from lessons.document.blocks import Text, text
from lessons.document.maths import Symbol
from lessons.practice.answer_kinds import Expression
from lessons.practice.asked_game import AskedGame, Sketch
from lessons.practice.misreadings import crossing_slip, envelope_slip
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, BlankAxes, Box, Earlier, Part, Room, Scheme, whole
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.algebra import spread
from solver.game import Player, Vector
from solver.methods.graphical import Graph, Line, equate, graph

from .deleting import DELETED, left

LINES, CROSSING = "lines", "crossing"


@lru_cache(maxsize=32)
def _graph_of(lines: tuple[Line, ...]) -> Graph:
    return graph(Game([[line.first for line in lines], [line.second for line in lines]]), ROW)


@dataclass(frozen=True)
class Lines:
    """A graph as a student has it: the two strategies, and each line in the player's own winnings."""

    pair: tuple[int, ...]
    lines: dict[int, Line]

    def solved(self, sign: int = 1) -> Graph:
        return _graph_of(tuple(line.times(sign) for line in self.lines.values()))

    def meeting(self, sign: int = 1) -> list[tuple[int, ...]]:
        """The sets of lines that may be named as crossing at the best point. With `sign` -1, at the worst."""
        drawn, names = self.solved(sign), list(self.lines)
        slopes = [line.slope for line in drawn.lines]
        pairs = [
            (j, k)
            for end in (drawn.low, drawn.high)  # A level line makes a stretch of best points.
            for j, k in combinations(end.replies, 2)
            if slopes[j] * slopes[k] <= 0 and slopes[j] != slopes[k]
        ]
        pairs.sort(key=lambda pair: not all(slopes[k] for k in pair))
        return [tuple(names[k] for k in found) for found in (*pairs, drawn.best.replies)]

    def cross(self, chosen: tuple[int, ...]) -> bool:
        """Whether these cross at the best point. Where three or more meet there, any two that differ do."""
        meeting = self.meeting()
        through = set(chosen) <= set(meeting[-1])
        return chosen in meeting or (through and len({self.lines[j] for j in chosen}) > 1)


@dataclass(frozen=True)
class Graphing:
    """The parts about one player's graph, and what a student's answers to them imply for later parts."""

    case: AskedGame
    player: Player

    @property
    def sketch(self) -> Sketch:
        return self.case.sketches[self.player]

    @property
    def notation(self) -> GraphNotation:
        return GraphNotation(
            self.case.scene.only(self.player, self.sketch.pair), self.sketch.graph, self.case.board
        )

    def true(self, earlier: Earlier | None = None) -> Lines:
        """The correct lines for the two strategies that the student kept, or else for the model's two."""
        pair = earlier and left(self.case, earlier, self.player)
        return self._lines_of(pair if pair and len(pair) == 2 else self.sketch.pair)

    def _lines_of(self, pair: tuple[int, ...]) -> Lines:
        own = self.case.game.seen_by(self.player).payoffs
        return Lines(pair, dict(enumerate(map(Line, own[pair[0]], own[pair[1]]))))

    def believed(self, earlier: Earlier) -> Lines:
        true, sign = self.true(earlier), self.notation.sign
        if written := earlier.given.get(LINES):
            lines = {j: Line(x[0] + x[1], x[1]).times(sign) for j, x in enumerate(written) if x}
        else:
            kept = left(self.case, earlier, self.player.opponent) or true.lines
            lines = {j: true.lines[j] for j in kept}
        return Lines(true.pair, lines or true.lines)

    def mixes(self, earlier: Earlier) -> Iterator[Vector]:
        """The player's mix, following from the student's lines and crossing."""
        believed = self.believed(earlier)
        chosen = [believed.lines[j] for j in earlier.given.get(CROSSING, ((),))[0] if j in believed.lines]
        found = [equate(*chosen).p] if len(chosen) == 2 else []
        if CROSSING not in earlier.given or len(chosen) != 2:
            found += [believed.solved().low.p, believed.solved().high.p]
            found += [equate(*believed.lines.values()).p] if len(believed.lines) == 2 else []
        for p in found:
            if p is not None and 0 <= p <= 1:
                yield spread((p, 1 - p), believed.pair, len(self.case.scene.kept(self.player)))

    def values(self, earlier: Earlier) -> Iterator[Fraction]:
        """The value to the player, following from the student's lines, crossing and mix."""
        believed = self.believed(earlier)
        own = earlier.given.get(f"mix-{self.player.value}")
        used = earlier.given.get(CROSSING, (believed.meeting()[-1],))[0]
        for mix in [own] if own else self.mixes(earlier):
            p = mix[believed.pair[0]]
            heights = {j: line.at(p) for j, line in believed.lines.items()}
            crossed = [height for height in heights.values() if list(heights.values()).count(height) > 1]
            yield from (*crossed, *(heights[j] for j in used if j in heights))

    def lines_part(self) -> Part:
        case, sketch, notation = self.case, self.sketch, self.notation
        p, opponent = letter(self.player), self.player.opponent
        reduced = len(case.scene.kept(self.player)) > 2
        optional = reduced or len(sketch.needed) < len(sketch.graph.lines)

        def written(lines: Lines, sign: int = 1, *, swapped: bool = False) -> Answer:
            shown = (line.times(sign * notation.sign) for line in lines.lines.values())
            return tuple((-x.slope, x.first) if swapped else (x.slope, x.second) for x in shown)

        def against(given: Answer, wanted: Answer, needed: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(j for j, x in enumerate(given) if x != wanted[j] and (x or j in needed))

        def faults(given: Answer, earlier: Earlier) -> tuple[int, ...]:
            """Against whichever sound deletions suit the answer best."""
            games = [(game.kept(self.player), game.kept(opponent)) for game in case.reductions]
            games.insert(0, (sketch.pair, sketch.needed))
            if earlier.right(DELETED):
                games.append((self.true(earlier).pair, left(case, earlier, opponent) or ()))
            found = (
                against(given, written(self._lines_of(own)), kept) for own, kept in games if len(own) == 2
            )
            return min(found, key=len)

        def follows(given: Answer, earlier: Earlier) -> bool:
            kept = left(case, earlier, opponent)
            return bool(kept) and not against(given, written(self.true(earlier)), kept or ())

        def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
            if not against(given, written(self.true(earlier), swapped=True), sketch.needed):
                words = "You have {p} and $1 - {p}$ the wrong way round: {p} goes with the first strategy."
                yield Slip(Mistake.SWAPPED, notation.say(words))
            if not against(given, written(self.true(earlier), -1), sketch.needed):
                words = (
                    "Those are the pay-offs to the other player. Every sign changes for pay-offs to {payee}."
                )
                mistake = Mistake.NOT_NEGATED if notation.payee is COLUMN else Mistake.WRONG_PLAYERS_VALUE
                yield Slip(mistake, notation.say(words))

        define = (
            "Of the two {line}s that are left, {who} plays the first with probability {p}."
            if reduced
            else "{who} plays {first} with probability {p}, and {second} otherwise."
        )
        ask = " Find the expected pay-off to {payee} against each {across}" + (
            " that is not deleted." if reduced else "."
        )
        first = sketch.needed[0]
        answer = written(self.true())
        return Part(
            LINES,
            (notation.say(define + ask),),
            min(len(sketch.needed), 3),
            tuple(Box(text("Against ", name), Expression(p), optional) for name in case.names(opponent)),
            Scheme(
                tuple(x if j in sketch.needed or not reduced else None for j, x in enumerate(answer)),
                faults,
                follows,
                slips,
            ),
            (
                notation.say(
                    "Multiply each pay-off to {payee} by its probability, {p} or $1 - {p}$, and add."
                ),
                notation.say(
                    "Against {name} it is {expression}. The others go the same way.",
                    name=case.scene.name(opponent, first),
                    expression=notation.in_full(notation.line(first), Symbol(p)),
                ),
            ),
            Room(max(len(sketch.needed), 3)),
            notation.say("Leave a box empty if you deleted its {across}.") if optional else Text(),
        )

    def crossing_part(self) -> Part:
        """The part that asks which lines cross at the best point. The graph must peak at a crossing."""
        case, notation, true = self.case, self.notation, self.true()
        needed = Lines(true.pair, {j: true.lines[j] for j in self.sketch.needed})

        def follows(given: Answer, earlier: Earlier) -> bool:
            return self.believed(earlier).cross(given[0])

        def accepts(given: Answer, earlier: Earlier) -> bool:
            sound = not earlier.wrong.keys() & {DELETED, LINES}
            return true.cross(given[0]) or needed.cross(given[0]) or (sound and follows(given, earlier))

        def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
            if len(given[0]) == 2:
                if given[0] in needed.meeting(-1):
                    yield envelope_slip(case, self.player)
                yield crossing_slip(case, self.player, given[0])

        ends = [notation.sign * end for line in needed.lines.values() for end in (line.first, line.second)]
        return Part(
            CROSSING,
            (notation.say("Draw these pay-offs on a graph. Which lines cross at the best point for {who}?"),),
            3,
            (Box(text("Lines"), case.pick(self.player.opponent, many=True)),),
            Scheme(
                (needed.meeting()[0],),
                whole(accepts),
                follows,
                slips,
                objection=lambda given: text("A crossing needs two lines.") if len(given[0]) < 2 else Text(),
            ),
            (
                notation.say("Each line runs from its value at ${p} = 0$ to its value at ${p} = 1$."),
                notation.say("Trace the {lowest} lines from left to right, and find their {highest} point."),
            ),
            Room(1, BlankAxes(letter(self.player), min(ends), max(ends))),
            text("Sketch it on paper."),
        )
