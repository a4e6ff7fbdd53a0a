"""A table of pairs, in which each player has pay-offs of their own.

Each player's side is an ordinary game, played as if the opponent lost whatever this player wins. That is
enough for everything that looks at one player's pay-offs alone.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from ..cached import cached_property
from ..game import Cell, Game, Player
from ..methods.dominance import Dominance, Reduction, deletable
from ..methods.play_safe import PlaySafe, Safety, play_safe
from ..table import PayoffTable


@dataclass(frozen=True)
class Switch:
    """By changing alone to the strategy `best`, `player` gets `after` in place of `before`."""

    player: Player
    best: int
    before: Fraction
    after: Fraction


@dataclass(frozen=True)
class Pairs:
    form: PayoffTable

    @cached_property
    def sides(self) -> dict[Player, Game]:
        """Each player's own pay-offs as a zero-sum game. The column player's are negated, as usual."""
        form = self.form
        return {
            Player.ROW: form.game,
            Player.COLUMN: Game(form.own(Player.COLUMN), form.columns, form.rows).seen_by(Player.COLUMN),
        }

    @cached_property
    def _safe(self) -> dict[Player, PlaySafe]:
        return {player: play_safe(side) for player, side in self.sides.items()}

    def payoff(self, player: Player, cell: Cell) -> Fraction:
        return player.sign * self.sides[player].payoffs[cell[0]][cell[1]]

    def safety(self, player: Player) -> Safety:
        """In the player's own pay-offs: the worst cases are minima, and the level is a maximin."""
        found = self._safe[player].of(player)
        return replace(
            found, worst=tuple(player.sign * x for x in found.worst), level=player.sign * found.level
        )

    def best_replies(self, player: Player) -> tuple[tuple[int, ...], ...]:
        """`player`'s best replies to each of the opponent's strategies."""
        return self._safe[player].of(player.opponent).worst_at

    def replying(self, player: Player) -> set[Cell]:
        """The cells in which `player` is making a best reply."""
        return {player.cell(own, k) for k, replies in enumerate(self.best_replies(player)) for own in replies}

    @cached_property
    def equilibria(self) -> tuple[Cell, ...]:
        return tuple(sorted(self.replying(Player.ROW) & self.replying(Player.COLUMN)))

    @property
    def safe_cells(self) -> tuple[Cell, ...]:
        """Where the play-safe choices meet."""
        return tuple(product(self.safety(Player.ROW).choices, self.safety(Player.COLUMN).choices))

    @property
    def safe_equilibria(self) -> tuple[Cell, ...]:
        return tuple(sorted(set(self.safe_cells) & set(self.equilibria)))

    @property
    def stable(self) -> bool:
        """Both can play safe, and neither then gains by switching."""
        return bool(self.safe_equilibria)

    def switch(self, cell: Cell) -> Switch:
        """A change of strategy by which one player gains. `cell` must not be an equilibrium."""
        player = Player.COLUMN if cell in self.replying(Player.ROW) else Player.ROW
        _, held = player.cell(*cell)
        best = self.best_replies(player)[held][0]
        return Switch(player, best, self.payoff(player, cell), self.payoff(player, player.cell(best, held)))

    @cached_property
    def rounds(self) -> tuple[Reduction, ...]:
        """The table after each round of deleting all that is dominated, by each player's own pay-offs."""
        rounds = [Reduction(self.form.game)]
        while found := [dominance for player in Player for dominance in self._dominated(rounds[-1], player)]:
            rounds.append(replace(rounds[-1], deletions=(*rounds[-1].deletions, *found)))
        return tuple(rounds)

    def side_after(self, reduction: Reduction, player: Player) -> Reduction:
        return replace(reduction, original=self.sides[player])

    def _dominated(self, reduction: Reduction, player: Player) -> list[Dominance]:
        """`player`'s dominated strategies. Of two identical strategies, only the later counts."""
        found = deletable(self.side_after(reduction, player)).values()
        return [d for d in found if d.player is player and not (d.identical and d.better > d.worse)]
