"""Drawing the table for an exam-style question.

Every table from one maker needs the same steps, such as the same number of deletions. So it earns the same
marks, which is what makes the versions of a paper match.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import ceil

from lessons.course.unknown_entry.questions import one_stretch
from lessons.document.blocks import Text
from lessons.document.maths import Symbol
from lessons.practice import games
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import COLUMN, ROW
from lessons.steps.table_scene import TableScene
from solver import Game, solve
from solver.algebra import averages, common_denominator, support
from solver.game import Cell, Player
from solver.methods.changes import changed, stable_entries
from solver.methods.dominance import reduce
from solver.methods.play_safe import play_safe
from solver.table import Amount, PayoffTable, linear, sharing
from solver.tables.pairs import Pairs
from solver.tables.unknown_ranges import Unknown

LETTER = "k"
_TIDY = 24  # The largest denominator in the solution of a linear programme.
# From the first table and the story's words for "later": the new table, and the sentence that announces it.
Change = Callable[[PayoffTable, str], tuple[PayoffTable, Text]]


@dataclass(frozen=True)
class Drawn:
    table: PayoffTable
    given: Mapping[str, str] = field(default_factory=dict)  # Details, as in `lessons.exam.details`.
    change: Change | None = None


Maker = Callable[[SeededRandom], Drawn]


def plain(height: int, width: int, *, stable: bool | None = None) -> Maker:
    """No ties, so each play-safe choice and each reply to one is unique. None leaves stability to chance."""

    def make(dice: SeededRandom) -> Drawn:
        table = PayoffTable.of(_plain(dice, height, width, stable))
        return Drawn(table, {"cell": f"{dice.between(1, height)},{dice.between(1, width)}"})

    return make


def tied(dice: SeededRandom) -> Drawn:
    """The row player has two play-safe choices, and the game is not stable."""

    def wanted(game: Game) -> bool:
        safe = play_safe(game)
        return not safe.stable and (len(safe.row.choices), len(safe.column.choices)) == (2, 1)

    game = games.search(lambda: games.any_game(dice, 4, 3), lambda g: wanted(g) and _clear_replies(g, ROW))
    return Drawn(PayoffTable.of(game))


def two_saddles(dice: SeededRandom) -> Drawn:
    def wanted(game: Game) -> bool:
        safe = play_safe(game)
        return len(safe.saddle_points) == 2 and safe.row.level != 0

    return Drawn(PayoffTable.of(games.search(lambda: games.any_game(dice, 3, 4, -4, 5), wanted)))


def graph(lines: int, player: Player = ROW, *dominated: Player) -> Maker:
    """A graph for `player`, once one strategy has been deleted for each of the players in `dominated`."""

    def make(dice: SeededRandom) -> Drawn:
        def draw() -> Game:
            game = games.for_player(games.two_rows(dice, lines), player)
            for owner in dominated:
                game = games.with_dominated(dice, game, owner)
            return game

        def wanted(game: Game) -> bool:
            return games.small(game) and len(reduce(game).deletions) == len(dominated)

        return Drawn(PayoffTable.of(games.search(draw, lambda g: wanted(g) and games.one_tidy_answer(g))))

    return make


def reducing_to(*, stable: bool) -> Maker:
    """A 4 x 3 game in which exactly one row is dominated, and then nothing."""

    def make(dice: SeededRandom) -> Drawn:
        def core() -> Game:
            return games.search(lambda: _plain(dice, 3, 3, stable), games.undominated)

        def wanted(game: Game) -> bool:
            return games.small(game) and len(reduce(game).deletions) == 1 and _no_ties(game)

        return Drawn(PayoffTable.of(games.search(lambda: games.with_dominated(dice, core(), ROW), wanted)))

    return make


def programme(used: int, *, spare_row: bool = False) -> Maker:
    """A 3 x 3 game that needs a shift, and in which each player mixes `used` strategies.

    A `spare_row` is dominated. It comes last, so that deleting it renumbers no variable.
    """

    def mixing(game: Game) -> bool:
        mixes = list(map(solve(game).strategy, Player))
        if max(map(max, game.payoffs)) <= 0:  # The column player's programme must need a shift too.
            return False
        return all(len(support(mix)) == used and common_denominator(mix) <= _TIDY for mix in mixes)

    def make(dice: SeededRandom) -> Drawn:
        core = games.needing_a_programme(dice, 3, 3, mixing, 4)
        if not spare_row:
            return Drawn(PayoffTable.of(core))
        worse = [entry - dice.between(1, 2) for entry in dice.pick(core.payoffs)]
        return Drawn(PayoffTable.of(Game([*core.payoffs, worse])))

    return make


def beaten_by_a_mixture(dice: SeededRandom) -> Drawn:
    """A 3 x 3 game in which no strategy dominates another, but a mixture of two rows dominates the third."""

    place = dice.below(3)

    def draw() -> Game:
        rows = list(games.two_rows(dice, 3).payoffs)
        worse = tuple(Fraction(ceil((a + b) / 2) - 1) for a, b in zip(*rows, strict=True))
        rows.insert(place, worse)
        return Game(rows)

    def wanted(game: Game) -> bool:
        one_goes = games.undominated(game) and len(reduce(game, mixtures=True).deletions) == 1
        return one_goes and games.one_tidy_answer(game)

    table = PayoffTable.of(games.search(draw, wanted))
    return Drawn(table, change=_without_row(place, "Now delete {name}, which leaves this game."))


def symmetric(dice: SeededRandom) -> Drawn:
    """Rock, paper, scissors with three different prizes."""
    sign = dice.pick([1, -1])
    a, b, c = (sign * prize for prize in dice.sample(range(1, 9), 3))
    return Drawn(PayoffTable.of(Game([[0, a, -b], [-a, 0, c], [b, -c, 0]])))


def points(maker: Maker) -> Maker:
    """The same game as a table of points, whose cells all have one total."""

    def make(dice: SeededRandom) -> Drawn:
        table = maker(dice).table
        half = max(abs(entry) for row in table.game.payoffs for entry in row) + dice.below(3)
        return Drawn(sharing(replace(table, payoffs=table.game.shifted(half).payoffs), 2 * half))

    return make


def pairs(dice: SeededRandom) -> Drawn:
    """Not zero-sum, with one deletion, one or two equilibria, and no tie for a play-safe choice or reply."""

    def draw() -> PayoffTable:
        first, second = (games.any_game(dice, 3, 3, 0, 9) for _ in Player)
        return replace(PayoffTable.of(first), column_payoffs=second.payoffs)

    def wanted(table: PayoffTable) -> bool:
        found = Pairs(table)
        choices = (c for p in Player for c in (found.safety(p).choices, *found.best_replies(p)))
        if table.odd_cell is None or any(len(each) > 1 for each in choices):
            return False
        return 1 <= len(found.equilibria) <= 2 and len(found.rounds[-1].deletions) == 1

    return Drawn(games.search(draw, wanted))


def against_a_mix(player: Player) -> Maker:
    """The opponent's mix is known, and `player`'s one best reply to it is not the play-safe choice."""

    def make(dice: SeededRandom) -> Drawn:
        total = dice.pick([4, 5, 10])
        first, second = sorted(dice.sample(range(1, total), 2))
        belief = tuple(Fraction(share, total) for share in (first, second - first, total - second))

        def wanted(game: Game) -> bool:
            expected = averages(belief, game.seen_by(player).payoffs)
            safe = play_safe(game).of(player).choices
            return len(set(expected)) == 3 and expected.index(max(expected)) not in safe

        game = games.search(lambda: _plain(dice, 3, 3, False), wanted)
        key = "colmix" if player is ROW else "rowmix"
        return Drawn(PayoffTable.of(game), {key: ", ".join(map(str, belief))})

    return make


def losing_a_row(dice: SeededRandom) -> Drawn:
    """A stable 3 x 3 game. Without the row of its saddle point, it needs a graph."""
    place = dice.below(3)

    def draw() -> Game:
        rows = list(games.two_rows(dice, 3).payoffs)
        rows.insert(place, games.any_game(dice, 1, 3, -1, 7).payoffs[0])
        return Game(rows)

    def wanted(game: Game) -> bool:
        safe = play_safe(game)
        return len(safe.saddle_points) == 1 and safe.row.level != 0 and not reduce(game).deletions

    change = _without_row(place, "{later} {who} can no longer choose {name}.")
    return Drawn(PayoffTable.of(games.search(draw, wanted)), change=change)


def losing_stability(lines: int) -> Maker:
    """A stable two-row game, which needs a mix once one entry has changed."""

    def make(dice: SeededRandom) -> Drawn:
        def draw() -> tuple[Game, Game, Cell]:
            after, cell = games.two_rows(dice, lines), (dice.below(2), dice.below(lines))
            return changed(after, cell, Fraction(dice.between(-6, 8))), after, cell

        def wanted(found: tuple[Game, Game, Cell]) -> bool:
            return play_safe(found[0]).stable and _no_ties(found[0])

        before, after, cell = games.search(draw, wanted)
        return Drawn(PayoffTable.of(before), change=_new_entry(after, cell))

    return make


def changing_choice(dice: SeededRandom) -> Drawn:
    """A 3 x 3 game in which a change to one entry changes the row player's play-safe choice."""

    def draw() -> tuple[Game, Game, Cell]:
        before, cell = _plain(dice, 3, 3, False), (dice.below(3), dice.below(3))
        return before, changed(before, cell, Fraction(dice.between(-6, 8))), cell

    def wanted(found: tuple[Game, Game, Cell]) -> bool:
        return _no_ties(found[1]) and play_safe(found[0]).row.choices != play_safe(found[1]).row.choices

    before, after, cell = games.search(draw, wanted)
    return Drawn(PayoffTable.of(before), change=_new_entry(after, cell))


def with_letter(dice: SeededRandom) -> Drawn:
    """A 3 x 3 game, stable for one range of its letter, whose row is play-safe for another range."""
    cell = dice.below(3), dice.below(3)

    def wanted(game: Game) -> bool:
        if not one_stretch(stable_entries(game, cell)):
            return False
        return one_stretch(Unknown(_lettered(game, cell)).caution[ROW].play_safe(cell[0], alone=True))

    return Drawn(_lettered(games.search(lambda: games.any_game(dice, 3, 3, -4, 6), wanted), cell))


def with_letter_given_later(dice: SeededRandom) -> Drawn:
    """A 2 x 3 game that is stable for one range of its letter. It needs a graph for the value given later."""

    def draw() -> tuple[Game, Cell]:
        return games.two_rows(dice, 3), (dice.below(2), dice.below(3))

    def wanted(found: tuple[Game, Cell]) -> bool:
        unknown = Unknown(_lettered(*found))
        return one_stretch(stable_entries(*found)) and one_stretch(unknown.dominated(COLUMN, found[1][1]))

    game, (i, j) = games.search(draw, wanted)

    def change(table: PayoffTable, _: str) -> tuple[PayoffTable, Text]:
        value = game.payoffs[i][j]
        words = TableScene(table).scene.say("You are now told that ${k} = {x}$.", k=Symbol(LETTER), x=value)
        return table.let({LETTER: value}), words

    return Drawn(_lettered(game, (i, j)), change=change)


def _plain(dice: SeededRandom, height: int, width: int, stable: bool | None) -> Game:
    stable = bool(dice.below(2)) if stable is None else stable

    def wanted(game: Game) -> bool:
        safe = play_safe(game)
        return safe.stable == stable and safe.row.level != 0 and _no_ties(game)

    return games.search(lambda: games.any_game(dice, height, width), wanted)


def _no_ties(game: Game) -> bool:
    safe = play_safe(game)
    return all(len(safe.of(player).choices) == 1 and _clear_replies(game, player) for player in Player)


def _clear_replies(game: Game, player: Player) -> bool:
    """Whether `player` has just one best reply to each of the opponent's play-safe choices."""
    opponent = play_safe(game).of(player.opponent)
    return all(len(opponent.worst_at[choice]) == 1 for choice in opponent.choices)


def _without_row(place: int, announcement: str) -> Change:
    def change(table: PayoffTable, later: str) -> tuple[PayoffTable, Text]:
        scene = TableScene(table).scene
        words = scene.say(announcement, later=later, name=scene.name(ROW, place))
        return table.keeping([i for i in range(3) if i != place], range(3)), words

    return change


def _new_entry(after: Game, cell: Cell) -> Change:
    def change(table: PayoffTable, later: str) -> tuple[PayoffTable, Text]:
        scene = TableScene(table).scene
        words = scene.say(
            later + " the entry for {row} against {column} changes to {entry}.",
            row=scene.name(ROW, cell[0]),
            column=scene.name(COLUMN, cell[1]),
            entry=after.payoffs[cell[0]][cell[1]],
        )
        return replace(table, payoffs=after.payoffs), words

    return change


def _lettered(game: Game, cell: Cell) -> PayoffTable:
    rows: list[list[Amount]] = [list(row) for row in game.payoffs]
    rows[cell[0]][cell[1]] = linear({LETTER: Fraction(1)}, Fraction(0))
    return replace(PayoffTable.of(game), payoffs=tuple(map(tuple, rows)))
