"""What a view works from: the table, and the settings in the link."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from lessons.boards import Board
from lessons.document.blocks import Text, Working
from lessons.links.letter_values import read_values
from solver import InputError
from solver.cached import cached_property
from solver.game import Game, Player
from solver.table import PayoffTable, zero_sum

from .controls import Choice, Control, Field, Remark


@dataclass
class Setup:
    """Reading a setting with `choose`, `player` or `typed` also offers its switch, in `controls`."""

    form: PayoffTable
    board: Board
    settings: Mapping[str, str] = field(default_factory=dict)
    controls: list[Control] = field(default_factory=list)

    @cached_property
    def chosen_values(self) -> dict[str, Fraction]:
        try:
            return read_values(self.settings.get("let", ""))
        except InputError:
            return {}

    @cached_property
    def values(self) -> dict[str, Fraction]:
        """A value for each of the table's letters: 0 until the visitor chooses one."""
        return {letter: self.chosen_values.get(letter, Fraction(0)) for letter in self.form.letters}

    @cached_property
    def in_numbers(self) -> PayoffTable:
        return self.form.let(self.values)

    @property
    def has_game(self) -> bool:
        return not self.in_numbers.column_payoffs or self.in_numbers.constant_sum is not None

    @cached_property
    def game(self) -> Game:
        """The zero-sum game in numbers that the table is, or converts to."""
        return zero_sum(self.in_numbers)

    def word(self, key: str, options: Mapping[str, str], default: str | None = None) -> str:
        """The link's word for `key`. If it is not one of `options`, the default or else the first."""
        word = self.settings.get(key, "").lower()
        return word if word in options else default or next(iter(options))

    def choose(
        self, label: str, key: str, options: Mapping[str, str], default: str = "", *, extra: bool = False
    ) -> str:
        value = self.word(key, options, default)
        self.offer(Choice(label, key, options, value, default or next(iter(options)), extra))
        return value

    def player(self, label: str, default: Player = Player.ROW) -> Player:
        names = {player.value: name for player, name in zip(Player, self.form.players, strict=True)}
        return Player(self.choose(label, "player", names, default.value))

    def signs(self, player: Player) -> Board:
        """The board for `player`'s working. If the column player may use either sign, offer both."""
        if player is Player.ROW or not (self.board.upper_envelope and self.board.own_matrix):
            return self.board
        changed = self.choose("Signs", "signs", {"keep": "Keep them", "change": "Change them"}) == "change"
        return replace(self.board, upper_envelope=not changed)

    def typed(self, label: str, key: str, placeholder: str, width: int, *, extra: bool = False) -> str:
        self.offer(Field(label, key, placeholder, width, extra))
        return self.settings.get(key, "").strip()

    def remark(self, words: Text) -> None:
        self.offer(Remark(words))

    def offer(self, control: Control) -> None:
        self.controls.append(control)


@dataclass(frozen=True)
class WithSwitches:
    """Decorates a view's function that takes a `Setup`. Given just a game, it leaves every switch alone."""

    work: Callable[[Setup], Working]

    def __call__(self, game: Game, board: Board) -> Working:
        return self.work(Setup(PayoffTable.of(game), board))
