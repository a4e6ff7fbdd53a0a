"""The graphical method: the expected pay-offs, and what follows from a student's own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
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
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Part, Room, Scheme
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.algebra import spread
from solver.cached import cached_property
from solver.game import Cell, Player, Vector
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
class Convention:
    """One way to write a graph's lines. Mark schemes credit each of them."""

    sign: int  # 1 for the player's own winnings, and -1 for the opponent's.
    swapped: bool  # p is the probability of the second strategy.

    def of(self, line: Line) -> Line:
        """A line written in this way. Doing so twice gives back the original."""
        return (Line(line.second, line.first) if self.swapped else line).times(self.sign)

    def of_each(self, lines: Mapping[int, Line]) -> dict[int, Line]:
        return {j: self.of(line) for j, line in lines.items()}

    def expressions(self, lines: Mapping[int, Line]) -> Answer:
        return tuple((line.slope, line.second) for line in map(self.of, lines.values()))


def chosen_lines(earlier: Earlier) -> tuple[int, ...]:
    """The lines that the student said cross at the best point, if they have said."""
    return earlier.given[CROSSING][0].chosen if CROSSING in earlier.given else ()


def _against(given: Answer, wanted: Answer, needed: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(j for j, x in enumerate(given) if x != wanted[j] and (x or j in needed))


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

    @cached_property
    def conventions(self) -> tuple[Convention, ...]:
        """The board's own comes first."""
        signs = (self.notation.sign, -self.notation.sign) if self.case.either_sign(self.player) else (1,)
        return tuple(Convention(sign, swapped) for swapped in (False, True) for sign in signs)

    def _written(self, earlier: Earlier) -> Answer:
        """The student's expressions, unless there are too many or too few for them to be this player's."""
        written = earlier.given.get(LINES, ())
        return written if len(written) == len(self.sketch.graph.lines) else ()

    def convention(self, earlier: Earlier) -> Convention:
        """The one that fits the student's expressions best."""
        written, true = self._written(earlier), self.true(earlier).lines
        return min(self.conventions, key=lambda way: len(_against(written, way.expressions(true), ())))

    def cells(self, lines: Iterable[int]) -> list[Cell]:
        return [self.player.cell(own, j) for j in lines for own in self.sketch.pair]

    def true(self, earlier: Earlier | None = None) -> Lines:
        """The correct lines for the two strategies that the student kept, or else for the model's two."""
        pair = earlier and left(self.case, earlier, self.player)
        return self._lines_of(pair if pair and len(pair) == 2 else self.sketch.pair)

    def _lines_of(self, pair: tuple[int, ...]) -> Lines:
        own = self.case.game.seen_by(self.player).payoffs
        return Lines(pair, dict(enumerate(map(Line, own[pair[0]], own[pair[1]]))))

    def believed(self, earlier: Earlier) -> Lines:
        true, way = self.true(earlier), self.convention(earlier)
        if written := self._written(earlier):
            lines = {j: way.of(Line(x[0] + x[1], x[1])) for j, x in enumerate(written) if x}
        else:
            kept = left(self.case, earlier, self.player.opponent) or true.lines
            lines = {j: true.lines[j] for j in kept}
        return Lines(true.pair, lines or true.lines)

    def mixes(self, earlier: Earlier) -> Iterator[Vector]:
        """The player's mix, following from the student's lines and crossing."""
        believed = self.believed(earlier)
        chosen = [believed.lines[j] for j in chosen_lines(earlier) if j in believed.lines]
        found = [equate(*chosen).p] if len(chosen) == 2 else []
        if len(chosen) != 2:
            found += [believed.solved().low.p, believed.solved().high.p]
            found += [equate(*believed.lines.values()).p] if len(believed.lines) == 2 else []
        for p in found:
            if p is not None and 0 <= p <= 1:
                yield spread((p, 1 - p), believed.pair, len(self.case.scene.kept(self.player)))

    def values(self, earlier: Earlier) -> Iterator[Fraction]:
        """The value to the player, following from the student's lines, crossing and mix."""
        believed = self.believed(earlier)
        own = earlier.given.get(f"mix-{self.player.value}")
        used = chosen_lines(earlier) or believed.meeting()[-1]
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

        def closest(given: Answer, earlier: Earlier) -> tuple[Convention, tuple[int, ...]]:
            """The convention and the wrong boxes, with whichever sound deletions suit the answer best."""
            games = [(game.kept(self.player), game.kept(opponent)) for game in case.reductions]
            games.insert(0, (sketch.pair, sketch.needed))
            if earlier.right(DELETED):
                games.append((self.true(earlier).pair, left(case, earlier, opponent) or ()))
            found = (
                (way, _against(given, way.expressions(self._lines_of(own).lines), kept))
                for way in self.conventions
                for own, kept in games
                if len(own) == 2
            )
            return min(found, key=lambda each: len(each[1]))

        def follows(given: Answer, earlier: Earlier) -> bool:
            kept, true = left(case, earlier, opponent) or (), self.true(earlier).lines
            return bool(kept) and any(
                not _against(given, w.expressions(true), kept) for w in self.conventions
            )

        def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
            true = self.true(earlier)
            if not _against(given, Convention(-1, swapped=False).expressions(true.lines), sketch.needed):
                words = "Those are {other}’s pay-offs. The table already shows {who}’s, so keep its signs."
                yield Slip(Mistake.WRONG_PLAYERS_VALUE, notation.say(words))
            if self._along_rows(given, true):
                words = (
                    "You have combined two entries of the same {line}. But {p} says which {line} {who} "
                    "plays, so take one entry from each {line}, both in the same **{across}**."
                )
                yield Slip(Mistake.LINES_ALONG_ROWS, notation.say(words))

        def why(given: Answer, earlier: Earlier) -> Text:
            if any(slips(given, earlier)):
                return Text()
            way, (j, *_) = closest(given, earlier)
            line = way.of(self.true(earlier).lines[j])
            words = "Against {name}, multiply one entry by {p} and the other by $1 - {p}$. " + (
                "Put brackets round $1 - {p}$."
                if given[j] == (line.first - 1, line.second)
                else "Take care with signs."
            )
            return notation.say(words, name=case.scene.name(opponent, j))

        def remark(given: Answer) -> Text:
            way, _ = closest(given, Earlier())
            words = [
                "You have let {p} be the probability of the second {line}, so keep to that."
            ] * way.swapped
            if way.sign != notation.sign:
                words.append(
                    "These are {other}’s pay-offs, so {who} wants the lowest point of the highest lines."
                    if way.sign < 0
                    else "These are {who}’s own pay-offs, so look for the highest point of the lowest lines."
                )
            return notation.say(" ".join(words))

        define = (
            "Of the two {line}s that are left, {who} plays the first with probability {p}."
            if reduced
            else "{who} plays {first} with probability {p}, and {second} otherwise."
        )
        ask = " Find the expected pay-off to {payee} against each {across}" + (
            " that is not deleted." if reduced else "."
        )
        first = sketch.needed[0]
        answer = self.conventions[0].expressions(self.true().lines)
        note = notation.say("Leave a box empty if you deleted its {across}.") if optional else Text()
        if self.player is COLUMN:
            note += text("You may use either player’s pay-offs.")
        return Part(
            LINES,
            (notation.say(define + ask),),
            min(len(sketch.needed), 3),
            tuple(Box(text("Against ", name), Expression(p), optional) for name in case.names(opponent)),
            Scheme(
                tuple(x if j in sketch.needed or not reduced else None for j, x in enumerate(answer)),
                lambda given, earlier: closest(given, earlier)[1],
                follows,
                slips,
                why,
                remark=remark,
                cells=lambda given, faults: self.cells(faults),
            ),
            (
                notation.say(
                    "Multiply each pay-off to {payee} by its probability, {p} or $1 - {p}$, and add."
                ),
                notation.say(
                    "Against {name} it is {expression}. Do the others in the same way.",
                    name=case.scene.name(opponent, first),
                    expression=notation.in_full(notation.line(first), Symbol(p)),
                ),
            ),
            Room(max(len(sketch.needed), 3)),
            note,
        )

    def _along_rows(self, given: Answer, true: Lines) -> bool:
        """Whether two of the expressions each combine the entries of one of the player's own strategies."""
        for one, other in combinations(true.lines.values(), 2):
            rows = {0: Line(one.first, other.first), 1: Line(one.second, other.second)}
            for way in self.conventions:
                wrong = set(way.expressions(rows))
                if wrong <= set(given) and not wrong <= set(way.expressions(true.lines)):
                    return True
        return False
