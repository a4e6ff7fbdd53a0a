"""A guided screen's matrix: large tiles that can be tapped, typed in, lit up and joined by arrows."""

from dataclasses import dataclass

from lessons.document.blocks import Margin, Name
from lessons.guided.dials import Dial, Handle
from lessons.guided.rounds import TakeTurns
from lessons.guided.stage import Stage
from lessons.guided.tasks import FillCells, TapCells, TapLines, Task, typed_for
from lessons.guided.view import Status, View
from lessons.guided.worst_cases import FillMargins
from lessons.render.html import HTML
from solver.game import Cell, Player
from solver.methods.play_safe import Switch

from . import buttons, figures

ROW, COLUMN = Player.ROW, Player.COLUMN


@dataclass(frozen=True)
class MatrixHtml:
    stage: Stage
    view: View | None = None  # None for a matrix that is only to be looked at.
    titled: bool = False  # Says whose pay-offs these are, as when both players' matrices are shown.

    @property
    def _task(self) -> Task | None:
        return self.view.screen.task if self.view else None

    @property
    def _picks(self) -> tuple[int, ...]:
        """The places of the cells, rows or columns that have been tapped."""
        picks: tuple[int, ...] = self.view.given[0] if self.view and self.view.given else ()
        return picks

    def table(self) -> str:
        stage, game = self.stage, self.stage.game
        height, width = game.shape
        sliders = isinstance(self._task, Dial) and self._task.handle is Handle.MIX
        side = stage.marks.margins.get(ROW)
        if stage.trial and not sliders:
            side = Margin("Chance", {})
        beside = f'<th scope="col" class="g-margin-title">{side.title}</th>' if side else ""
        head = (
            f'<tr><td></td><th scope="colgroup" colspan="{width}" class="g-player">{self._who(COLUMN)}</th>'
            f"{'<td></td>' * bool(side)}</tr>"
            f'<tr><th scope="col" class="g-player g-corner">{self._who(ROW)}</th>'
            f"{''.join(self._heading(COLUMN, j) for j in range(width))}{beside}</tr>"
        )
        rows = "".join(
            f"<tr>{self._heading(ROW, i)}{''.join(self._cell((i, j)) for j in range(width))}"
            f"{self._margin(side, ROW, i) if side else ''}</tr>"
            for i in range(height)
        )
        foot = self._foot()
        foot = f"<tfoot><tr>{foot}{'<td></td>' * bool(side)}</tr></tfoot>" if foot else ""
        columns = f'<col class="g-names"><col span="{width}">' + '<col class="g-side">' * bool(side)
        unseen = ' class="ps-spoken"' * (not self.titled)
        return (
            f'<table class="g-matrix{" g-with-sliders" * sliders}" '
            f'style="--columns:{width};--sides:{int(bool(side))};--letters:{max(map(len, game.rows))}">'
            f"<caption{unseen}>Pay-offs to {self._who(ROW)}</caption>"
            f"<colgroup>{columns}</colgroup><thead>{head}</thead><tbody>{rows}</tbody>{foot}</table>"
        )

    def _who(self, player: Player) -> str:
        return HTML.name(Name(self.stage.game.name(player), player))

    def _foot(self) -> str:
        stage, columns = self.stage, range(self.stage.game.shape[1])
        title = '<th scope="row" class="g-margin-title">{}</th>'.format
        if stage.trial and stage.graph:
            cells = (
                f'<td class="g-margin" data-column-of="{j}"><b data-slot="average-{j}"></b></td>'
                for j in columns
            )
            return title("Average") + "".join(cells)
        if stage.trial:
            return title("Average") + "".join(f"<td>{figures.bar(stage, j)}</td>" for j in columns)
        if under := stage.marks.margins.get(COLUMN):
            return title(under.title) + "".join(self._margin(under, COLUMN, j) for j in columns)
        return ""

    def _margin(self, margin: Margin, player: Player, index: int) -> str:
        task, view = self._task, self.view
        if view and isinstance(task, FillMargins) and not view.done:
            k = task.lines.index((player, index))
            return f"<td>{buttons.number_box(view, k, task.label(player, index))}</td>"
        if index not in margin.values:
            return f'<td class="g-margin"><b data-slot="chance-{index}"></b></td>'
        chosen = index in margin.chosen
        figure = HTML.maths(margin.values[index]) + '<span class="ps-spoken"> (chosen)</span>' * chosen
        return f'<td class="g-margin{" g-chosen" * chosen}"><b>{figure}</b></td>'

    def _heading(self, player: Player, index: int) -> str:
        stage, task, view = self.stage, self._task, self.view
        plain = HTML.words(stage.game.strategies(player)[index])
        struck = stage.marks.is_struck(player, index)
        name = f'<s>{plain}</s><span class="ps-spoken"> (crossed out)</span>' if struck else plain
        classes = f"g-name ps-{player.value}" + " g-struck" * struck
        content = f'<span class="{classes}">{name}</span>'
        if view and isinstance(task, TapLines) and task.player is player and not (view.done or struck):
            classes += self._judged(index, task.right)
            content = self._tappable(index, name, classes, many=task.many)
        elif view and isinstance(task, Dial) and task.handle is Handle.MIX and player is ROW:
            content += f'<b data-slot="setting-{index}"></b>' + figures.slider(
                task, index, view, f"Chance of {plain}"
            )
        return f'<th scope="{"row" if player is ROW else "col"}">{content}</th>'

    def _judged(self, place: int, right: tuple[int, ...]) -> str:
        """The class that shows what became of a tap."""
        if self.view is None or place not in self._picks:
            return ""
        if self.view.done:
            return " g-right"
        return " g-wrong" if self.view.status is Status.WRONG and place not in right else " g-picked"

    def _tappable(
        self, place: int, content: str, classes: str, *, many: bool, group: str = "", extra: str = ""
    ) -> str:
        if many:
            classes = classes.replace(" g-picked", "")
            return buttons.toggle(place, content, classes, on=place in self._picks, group=group, extra=extra)
        return buttons.answer(f"pick-{place}", content, classes, typed_for(((place,),)), extra=extra)

    def _cell(self, cell: Cell) -> str:
        arrows = "".join(_arrow(switch) for switch in self.stage.arrows if switch.start == cell)
        return f'<td class="g-cell">{self._tile(cell)}{arrows}</td>'

    def _tile(self, cell: Cell) -> str:
        stage, task, view = self.stage, self._task, self.view
        (i, j), game = cell, stage.game
        place, label = i * game.shape[1] + j, f"{game.rows[i]} against {game.columns[j]}"
        entry = "?" if cell in stage.hidden else HTML.number(game.payoffs[i][j])
        classes = " ".join(("g-tile", *(f"g-{role.value}" for role in stage.marks.roles(cell))))
        for name, cells in (("hidden", stage.hidden), ("faded", stage.faded), ("played", (stage.played,))):
            classes += f" g-{name}" * (cell in cells)
        if view is None:
            return f'<span class="{classes}">{entry}</span>'
        classes += " g-look" * (cell in view.look)
        spoken = f'aria-label="{HTML.words(label)}: {entry}{", here now" * (cell == stage.played)}"'
        attributes = ""
        if isinstance(task, FillCells) and cell in task.cells and not view.done:
            entry = buttons.number_box(view, task.cells.index(cell), label)
        elif isinstance(task, FillCells) and cell in task.cells:
            classes += " g-right"
        elif isinstance(task, TapCells):
            classes += self._judged(place, task.answer[0])
            if not view.done and cell not in stage.faded:
                group = str(cell[task.one_in is COLUMN]) if task.one_in else ""
                return self._tappable(place, entry, classes, many=task.many, group=group, extra=spoken)
        elif isinstance(task, TapLines) and not view.done:
            index = cell[task.player is COLUMN]
            attributes = f' data-line="pick-{index}"'  # A tap on any of its cells is a tap on the heading.
        elif isinstance(task, TapLines):
            classes += self._judged(cell[task.player is COLUMN], task.right) * ("g-struck" not in classes)
        elif isinstance(task, TakeTurns) and task.due(view.given) and not view.done:
            classes += " g-wrong" * (view.status is Status.WRONG and self._picks[-1] == place)
            moves = typed_for(((*task.accepted(view.given), place),))
            return buttons.answer(f"pick-{place}", entry, classes, moves, extra=spoken)
        elif isinstance(task, Dial) and task.handle is Handle.SHIFT:
            attributes = f' data-slot="entry-{i}-{j}"'
        return f'<span class="{classes}"{attributes}>{entry}</span>'


def _arrow(switch: Switch) -> str:
    down, across = (end - start for start, end in zip(switch.start, switch.end, strict=True))
    way = ("right" if across > 0 else "left") if across else ("down" if down > 0 else "up")
    return (
        f'<i class="g-arrow g-{way}ward ps-{switch.player.value}" style="--cells:{abs(down + across)}"></i>'
    )
