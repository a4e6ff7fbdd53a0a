"""The game that an explanation is about: its names, its style of number, and its matrix as a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import count

from lessons.boards import letter
from lessons.document.blocks import (
    Entry,
    Equation,
    Inline,
    Margin,
    Marks,
    Name,
    Role,
    Table,
    Text,
    listed,
    say,
    text,
)
from lessons.document.maths import Maths, Number, Piece, Symbol, combination, compared, join, maths, numbered
from solver.cached import cached_property
from solver.entries import as_decimal
from solver.game import Cell, Game, Player
from solver.methods.dominance import Dominance, Reduction

ROW, COLUMN = Player.ROW, Player.COLUMN


@dataclass(frozen=True)
class Scene:
    """The game `whole`, cut down to `rows` and `columns`. Methods take indices into that smaller game."""

    whole: Game
    rows: tuple[int, ...]
    columns: tuple[int, ...]

    @classmethod
    def of(cls, game: Game) -> Scene:
        return cls.after(Reduction(game))

    @classmethod
    def after(cls, reduction: Reduction) -> Scene:
        return cls(reduction.original, reduction.kept(ROW), reduction.kept(COLUMN))

    @cached_property
    def game(self) -> Game:
        return self.whole.keeping(self.rows, self.columns)

    def kept(self, player: Player) -> tuple[int, ...]:
        return self.rows if player is ROW else self.columns

    def only(self, player: Player, indices: Iterable[int]) -> Scene:
        kept = tuple(self.kept(player)[index] for index in indices)
        return replace(self, rows=kept) if player is ROW else replace(self, columns=kept)

    def who(self, player: Player) -> Name:
        return Name(self.whole.name(player), player)

    def name(self, player: Player, index: int) -> Name:
        return Name(self.whole.strategies(player)[self.kept(player)[index]], player)

    def names(self, player: Player, indices: Iterable[int] | None = None, word: str = "and") -> Text:
        indices = range(len(self.kept(player))) if indices is None else indices
        return listed((self.name(player, index) for index in indices), word)

    def deleted(self, deletion: Dominance) -> Text:
        return text(f"{deletion.player.value} ", self.name(deletion.player, deletion.worse))

    def against(self, player: Player, index: int) -> Text:
        return say("Against {name}:", name=self.name(player, index))

    def against_each(self, player: Player, lines: Iterable[Maths]) -> list[Equation]:
        """One line for each of `player`'s strategies, in order, labelled “Against C1:” and so on."""
        return [Equation(line, self.against(player, k)) for k, line in enumerate(lines)]

    def for_each(self, player: Player, lines: Iterable[Maths]) -> list[Equation]:
        """The same, labelled “R1:” and so on."""
        return [Equation(line, text(self.name(player, k), ":")) for k, line in enumerate(lines)]

    def symbols(self, player: Player) -> tuple[Symbol, ...]:
        """The letters for `player`'s probabilities, numbered as in the whole game."""
        return numbered(letter(player), self.kept(player))

    def cell(self, cell: Cell) -> Text:
        return say("({row}, {column})", row=self.name(ROW, cell[0]), column=self.name(COLUMN, cell[1]))

    def entry(self, cell: Cell) -> Number:
        return self.amount(self.game.payoffs[cell[0]][cell[1]])

    def say(self, template: str, player: Player = ROW, /, **values: Inline) -> Text:
        """Fill a template. {who} is `player`, who picks a {line}; {other} picks an {across}.

        {Line} has a capital. Unless it is given, {payee} is the row player, who wins the entries.
        """
        return say(template, **self._cast[player] | values)

    @cached_property
    def _cast(self) -> dict[Player, dict[str, Inline]]:
        return {
            p: {
                "who": self.who(p),
                "other": self.who(p.opponent),
                "payee": self.who(ROW),
                "line": p.value,
                "Line": p.value.capitalize(),
                "across": p.opponent.value,
            }
            for p in Player
        }

    @cached_property
    def _in_decimals(self) -> bool:
        """Whether to write decimals, as for 1.52 and 0.3. Halves, quarters and fifths stay fractions."""
        sizes = {entry.denominator for row in self.whole.payoffs for entry in row}
        tenths = any(size % 5 == 0 and size > 5 for size in sizes)
        return tenths and all(as_decimal(Fraction(1, size)) for size in sizes)

    def amount(self, payoff: Fraction) -> Number:
        """A pay-off in the style of the game's entries. Probabilities always stay fractions."""
        return (self._in_decimals and as_decimal(payoff)) or payoff

    def value(self, value: Fraction) -> Maths:
        """A value as a fraction, after its decimal if the game is in decimals: 0.78 = 39/50."""
        styled = self.amount(value)
        plain = isinstance(styled, Fraction) or value.denominator == 1
        return join(value) if plain else maths("{} = {}", styled, value)

    def as_a_decimal(self, average: Fraction) -> Text:
        """A sentence that gives the decimal for a fraction. Empty if the working has it already."""
        if isinstance(self.amount(average), Decimal) or not (decimal := in_decimals(average)):
            return Text()
        return say("As a decimal, {average} is {decimal}.", average=average, decimal=decimal)

    def sum(self, payoffs: Iterable[Fraction], factors: Iterable[Piece | None]) -> Maths:
        return combination(zip(map(self.amount, payoffs), factors, strict=True))

    def compared(self, first: Fraction, second: Fraction) -> Maths:
        return compared(self.amount(first), self.amount(second))

    def margin(self, title: str, payoffs: Iterable[Fraction], chosen: tuple[int, ...] = ()) -> Margin:
        return Margin(title, {k: join(self.amount(payoff)) for k, payoff in enumerate(payoffs)}, chosen)

    def marks(self, probabilities: Mapping[Player, Sequence[Piece]] | None = None) -> Marks:
        """Marks for the whole game: deleted strategies struck out, and probabilities in the margins."""
        return Marks(
            struck={
                player: tuple(
                    k for k in range(len(self.whole.strategies(player))) if k not in self.kept(player)
                )
                for player in Player
            },
            margins={
                player: Margin("Prob.", dict(zip(self.kept(player), map(join, pieces), strict=True)))
                for player, pieces in (probabilities or {}).items()
            },
        )

    def table(
        self,
        marks: Marks | None = None,
        game: Game | None = None,
        owner: Player = ROW,
        written: Callable[[Cell], Inline] | None = None,
    ) -> Table:
        """The matrix with its marks. Pass `game` to show a changed matrix, whose rows are `owner`'s.

        `written` gives the entries, when they are not plain numbers.
        """
        game, marks = game or self.game, marks or Marks()

        def heading(side: Player, index: int) -> Entry:
            name = Name(game.strategies(side)[index], owner if side is ROW else owner.opponent)
            return Entry(text(name), (Role.STRUCK,) if marks.is_struck(side, index) else ())

        def body(i: int, j: int) -> Entry:
            entry = written((i, j)) if written else self.amount(game.payoffs[i][j])
            return Entry(text(entry), marks.roles((i, j)), marks.notes.get((i, j), ""))

        height, width = game.shape
        head = [Entry(Text()), *(heading(COLUMN, j) for j in range(width))]
        rows = [[heading(ROW, i), *(body(i, j) for j in range(width))] for i in range(height)]
        if bottom := marks.margins.get(COLUMN):
            rows.append(_margin(bottom, width))
        if right := marks.margins.get(ROW):
            for line, entry in zip([head, *rows], _margin(right, len(rows)), strict=True):
                line.append(entry)
        return Table(tuple(head), tuple(map(tuple, rows)))

    def own_table(self, player: Player) -> Table:
        own = self.table(game=self.game.seen_by(player), owner=player)
        return replace(own, caption=self.say("Pay-offs to {who}", player))


def in_decimals(number: Fraction) -> Text:
    """`1.2` or `about -1.73`. Empty for whole numbers and halves, and for very small or large numbers."""
    if number.denominator <= 2 or not Fraction(1, 10**4) <= abs(number) < 10**9:
        return Text()
    places = next(n for n in count(2) if abs(number) * 10**n >= 10)  # At least two significant figures.
    if round(number, places + 1) == number:
        return text(as_decimal(number) or number)
    return text("about ", Decimal(round(number * 10**places)).scaleb(-places))


def _margin(margin: Margin, length: int) -> list[Entry]:
    return [Entry(text(margin.title), (Role.MARGIN,))] + [
        Entry(
            text(margin.values.get(k, "")),
            (Role.MARGIN, Role.CHOSEN) if k in margin.chosen else (Role.MARGIN,),
        )
        for k in range(length)
    ]


def plural(items: Sequence[object], one: str, many: str) -> str:
    return one if len(items) == 1 else many
