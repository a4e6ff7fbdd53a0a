"""Drawing the graph, and finding its best point."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations

from lessons.boards import letter
from lessons.document.blocks import Text, text
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, BlankAxes, Box, Earlier, Faults, Part, Room, Scheme, whole
from solver.cached import cached_property
from solver.game import Cell
from solver.methods.graphical import Peak, equate

from .deleting import DELETED, left
from .drawing import Drawn, GraphPaper
from .lines import CROSSING, LINES, Convention, Graphing, Lines
from .matrix import flat
from .misreadings import crossing_slip, envelope_slip

_MARKS = 3  # Two for the lines, and one for the point.


def graph_parts(graphing: Graphing) -> list[Part]:
    """The expected pay-offs, then their graph. Papers give no marks for a graph of only two lines."""
    lines = graphing.lines_part()
    if graphing.sketch.graph.peak is not Peak.CROSSING:
        return [lines]
    drawing = _crossing_part(graphing)
    if len(graphing.sketch.needed) > 2:
        return [lines, drawing]
    ask = graphing.notation.say("If it helps, draw these pay-offs and find the best point for {who}.")
    scheme = replace(drawing.scheme, marks=lambda given, earlier: 0)
    return [
        replace(lines, rough=replace(drawing, key=f"{LINES}-drawn", prompt=(ask,), marks=0, scheme=scheme))
    ]


def _crossing_part(graphing: Graphing) -> Part:
    """The graph must peak at a crossing."""
    case, notation, marker = graphing.case, graphing.notation, _Marker(graphing)
    needed = marker.needed
    ends = [notation.sign * end for line in needed.lines.values() for end in (line.first, line.second)]
    return Part(
        CROSSING,
        (notation.say("Draw these pay-offs on a graph. Which lines cross at the best point for {who}?"),),
        _MARKS,
        (Box(text("Lines"), marker.paper),),
        Scheme(
            (Drawn(needed.meeting()[0]),),
            whole(marker.accepts),
            marker.follows,
            marker.slips,
            marker.why,
            marker.objection,
            cells=marker.cells,
            marks=marker.marks,
        ),
        (
            notation.say("Each line runs from its value at ${p} = 0$ to its value at ${p} = 1$."),
            notation.say("Trace the {lowest} lines from left to right, and find their {highest} point."),
        ),
        Room(1, BlankAxes(letter(graphing.player), min(ends), max(ends))),
        case.say("Choose a line and drag its two ends. When they are all drawn, tap the best point."),
        picture=replace(notation.solved_plot, optimum=()),  # Its label would answer the next parts.
    )


@dataclass(frozen=True)
class _Marker:
    """Each method takes an answer with one box, which holds a `Drawn`."""

    graphing: Graphing

    @cached_property
    def paper(self) -> GraphPaper:
        case, player = self.graphing.case, self.graphing.player
        payoffs = case.drawn_to_fit or flat(case.game.payoffs)
        heights = {way.sign * player.sign * entry for way in self.graphing.conventions for entry in payoffs}
        return GraphPaper.to_fit(case.pick(player.opponent, many=True), player, heights)

    @cached_property
    def needed(self) -> Lines:
        true = self.graphing.true()
        return Lines(true.pair, {j: true.lines[j] for j in self.graphing.sketch.needed})

    def _errors(self, drawn: Drawn, lines: Lines, earlier: Earlier) -> tuple[Convention, dict[int, int]]:
        """The convention that fits the drawing best, and the misplaced lines. p keeps its earlier meaning."""
        graphing = self.graphing
        ways = graphing.conventions
        if LINES in earlier.given:
            ways = tuple(way for way in ways if way.swapped == graphing.convention(earlier).swapped)
        found = ((way, self.paper.misplaced(drawn, way.of_each(lines.lines))) for way in ways)
        return min(found, key=lambda each: len(each[1]))

    def _wrong_lines(self, drawn: Drawn, earlier: Earlier) -> dict[int, int]:
        return self._errors(drawn, self._sound(earlier), earlier)[1]

    def _sound(self, earlier: Earlier) -> Lines:
        """The true lines, for the student's own two strategies if their deletions were sound."""
        return self.graphing.true(earlier if earlier.right(DELETED) else None)

    def _best_as_drawn(self, drawn: Drawn, earlier: Earlier) -> bool:
        """Whether the point is the best one on the student's own drawing."""
        true = self._sound(earlier)
        way, _ = self._errors(drawn, true, earlier)
        return bool(drawn.lines) and Lines(true.pair, way.of_each(dict(drawn.lines))).cross(drawn.chosen)

    def _complete(self, drawn: Drawn) -> bool:
        """Whether every line is drawn that some sound deletions would leave."""
        opponent, present = self.graphing.player.opponent, dict(drawn.lines).keys()
        kept = (self.graphing.sketch.needed, *(game.kept(opponent) for game in self.graphing.case.reductions))
        return not drawn.lines or any(present >= set(each) for each in kept)

    def accepts(self, given: Answer, earlier: Earlier) -> bool:
        drawn = given[0]
        if self.objection(given) or self._wrong_lines(drawn, earlier):
            return False
        graphs = [self.graphing.true(), self.needed]
        graphs += [] if earlier.wrong.keys() & {DELETED, LINES} else [self.graphing.believed(earlier)]
        return any(lines.cross(drawn.chosen) for lines in graphs) or self._best_as_drawn(drawn, earlier)

    def follows(self, given: Answer, earlier: Earlier) -> bool:
        drawn, believed = given[0], self.graphing.believed(earlier)
        kept = left(self.graphing.case, earlier, self.graphing.player.opponent) or self.needed.lines
        missing = drawn.lines and not dict(drawn.lines).keys() >= believed.lines.keys() & set(kept)
        return not missing and not self._errors(drawn, believed, earlier)[1] and believed.cross(drawn.chosen)

    def objection(self, given: Answer) -> Text:
        drawn = given[0]
        if not self._complete(drawn):
            words = "Some lines are missing. Draw one for each {across}, unless it is dominated."
            return self.graphing.notation.say(words)
        if not drawn.lines:
            return text("A crossing needs two lines.") if len(drawn.chosen) < 2 else Text()
        places = (equate(*pair).p for pair in combinations(dict(drawn.lines).values(), 2))
        if not drawn.chosen and any(p is not None and 0 < p < 1 for p in places):
            return self.graphing.notation.say("Now tap the crossing that is best for {who}.")
        return Text()

    def slips(self, given: Answer, earlier: Earlier) -> Iterator[Slip]:
        drawn, graphing = given[0], self.graphing
        if self.objection(given):
            return
        if self._wrong_lines(drawn, earlier):
            if not self._wrong_lines(drawn, Earlier()):
                words = "Your graph is back to front. The left end of each line is its value when ${p} = 0$."
                yield Slip(Mistake.SWAPPED, graphing.notation.say(words))
        elif len(drawn.chosen) == 2:
            if drawn.chosen in self.needed.meeting(-1):
                yield envelope_slip(graphing.case, graphing.player)
            yield crossing_slip(graphing.case, graphing.player, drawn.chosen)

    def why(self, given: Answer, earlier: Earlier) -> Text:
        notation, wrong = self.graphing.notation, self._wrong_lines(given[0], earlier)
        if any(self.slips(given, earlier)):
            return Text()
        if not wrong:
            return notation.say("Your lines are right, but that is not the best point for {who}.")
        line, p = next(iter(wrong.items()))
        return notation.say(
            "Your line for {name} is at the wrong height when ${p} = {end}$. "
            "Put ${p} = {end}$ into the expected pay-off against {name}.",
            name=notation.replies([line]),
            end=Fraction(p),
        ) + (text("Another line is wrong too.") if len(wrong) > 1 else Text())

    def cells(self, given: Answer, _: Faults) -> list[Cell]:
        return self.graphing.cells(self._wrong_lines(given[0], Earlier()) or given[0].chosen)

    def marks(self, given: Answer, earlier: Earlier) -> int:
        drawn = given[0]
        if not drawn.lines:
            return 0
        graphs = (self._sound(earlier), self.graphing.believed(earlier))
        wrong = min(len(self._errors(drawn, lines, earlier)[1]) for lines in graphs)
        return max(_MARKS - 1 - wrong, 0) + self._best_as_drawn(drawn, earlier)
