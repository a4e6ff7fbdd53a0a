"""Row minima and column maxima, for the guided lessons that show them and ask for them."""

from dataclasses import dataclass, replace

from lessons.document.blocks import Margin, Marks, Role, say, text
from lessons.document.maths import join
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer, Box
from solver.cached import cached_property
from solver.game import Cell, Game, Player
from solver.methods.play_safe import play_safe

from .scenario import Scenario
from .stage import Stage
from .tasks import Blank, FillBlanks, Reply, Task

_ROLE = {Player.ROW: Role.ROW_MINIMUM, Player.COLUMN: Role.COLUMN_MAXIMUM}
_TITLE = {Player.ROW: "Row min", Player.COLUMN: "Column max"}


def safety_marks(game: Game, *players: Player, chosen: bool = False) -> Marks:
    """The worst cases of `players`, in the cells and the margins. `chosen` stars the play-safe ones."""
    cells: dict[Cell, tuple[Role, ...]] = {}
    margins = {}
    for player in players:
        side = play_safe(game).of(player)
        for own, replies in enumerate(side.worst_at):
            for cell in (player.cell(own, reply) for reply in replies):
                cells[cell] = (*cells.get(cell, ()), _ROLE[player])
        values = dict(enumerate(map(join, side.worst)))
        margins[player] = Margin(_TITLE[player], values, side.choices if chosen else ())
    return Marks(cells, margins=margins)


def levels_task(game: Game) -> FillBlanks:
    """Ask for the maximin and the minimax."""
    safe = play_safe(game)

    def wrong(given: Answer) -> Reply:
        player, name = (Player.ROW, "maximin") if given[0] != safe.row.level else (Player.COLUMN, "minimax")
        side, number = safe.of(player), given[player is Player.COLUMN]
        cells = tuple(player.cell(k, replies[0]) for k, replies in enumerate(side.worst_at))
        if given == (safe.column.level, safe.row.level):
            return Reply(
                say("You have them the wrong way round. The maximin comes from the **rows**."), cells
            )
        lines, end = ("row minima", "largest") if player is Player.ROW else ("column maxima", "smallest")
        if number in side.worst:
            words = "{number} is one of the {lines}, but the {name} is the **{end}** of them."
        else:
            words = "{number} is not one of the {lines}, which are lit up. The {name} is the **{end}** one."
        return Reply(say(words, number=number, lines=lines, name=name, end=end), cells)

    levels = {"Maximin": safe.row.level, "Minimax": safe.column.level}
    return FillBlanks(tuple((say(name), Blank(name, level)) for name, level in levels.items()), wrong)


@dataclass(frozen=True)
class FillMargins(Task):
    """Type the minimum beside each row, and the maximum under each column."""

    scenario: Scenario

    @cached_property
    def lines(self) -> tuple[tuple[Player, int], ...]:
        """The row or column of each box."""
        sizes = zip(Player, self.scenario.game.shape, strict=True)
        return tuple((player, k) for player, size in sizes for k in range(size))

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(Box(text(self.label(*line))) for line in self.lines)

    def label(self, player: Player, index: int) -> str:
        return f"{_TITLE[player]}, {self.scenario.game.strategies(player)[index]}"

    def staged(self, stage: Stage, given: Answer | None) -> Stage:
        """The margins stay empty until they are right, when the screen's later stage fills them."""
        empty = Marks(margins={player: Margin(title, {}) for player, title in _TITLE.items()})
        return stage if stage.marks.margins else replace(stage, marks=empty)

    @property
    def answer(self) -> Answer:
        safe = play_safe(self.scenario.game)
        return (*safe.row.worst, *safe.column.worst)

    def reply(self, given: Answer) -> Reply:
        box = self.faults(given)[0]
        player, index = self.lines[box]
        cells = self.scenario.line(player, index)
        best = max(map(self.scenario.entry, cells), key=lambda entry: player.sign * entry)
        words = "You wrote {given} for {name}. "
        if player is Player.ROW:
            words += "Beside a row, write its **smallest** number."
            words += " A negative is smaller than zero." * (self.answer[box] < 0 <= given[box])
        else:
            words += "Under a column, write its **largest** number."
        said = say(words, given=given[box], name=self.scenario.name(player, index))
        return Reply(said, cells, Mistake.BEST_CASES if given[box] == best else None)
