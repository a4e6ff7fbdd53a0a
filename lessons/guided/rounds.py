"""Tasks that are played a move at a time. The answer is the list of moves so far."""

import re
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace

from lessons.document.blocks import Text, counted, listed, say, text
from lessons.practice.question import Answer, Box
from solver import InputError
from solver.cached import cached_property
from solver.game import Cell, Player
from solver.methods.play_safe import Switch, chase

from .scenario import Scenario
from .stage import Stage
from .tasks import Reply, Task

Moves = tuple[int, ...]


@dataclass(frozen=True)
class MoveList:
    """The kind of answer that is a list of choices in order, with repeats: `#1,#1,#2`."""

    options: tuple[Text, ...]
    longest: int
    example: str = "Tap one of the moves on offer."
    keys: tuple[str, ...] = ()

    def read(self, typed: str) -> Moves:
        words = [re.fullmatch("#?([0-9]{1,3})", word.strip()) for word in typed.split(",")]
        moves = tuple(int(word[1]) - 1 if word else -1 for word in words)
        if len(moves) > self.longest or not all(0 <= move < len(self.options) for move in moves):
            raise InputError("These moves cannot be played.")
        return moves

    def show(self, value: Moves) -> Text:
        return listed((self.options[move] for move in value), "then")


class Played(Task):
    @abstractmethod
    def accepted(self, given: Answer | None) -> Moves:
        """The moves up to the first one that is not allowed."""

    def one_more(self, given: Answer | None) -> Moves:
        """The moves so far and one more: the model answer's, or else any that is allowed."""
        moves = self.accepted(given)
        tries = ((*moves, move) for move in (self.answer[0][len(moves)], *self.answer[0]))
        return next(longer for longer in tries if self.accepted((longer,)) == longer)

    def faults(self, given: Answer) -> tuple[int, ...]:
        return () if len(self.accepted(given)) == len(self.answer[0]) else (0,)

    def unfinished(self, given: Answer) -> Text:
        left = len(self.answer[0]) - len(given[0])
        if self.accepted(given) != given[0]:
            return Text()
        return say("Keep going: {moves} to go.", moves=counted(left, "move"))


@dataclass(frozen=True)
class Rounds(Played):
    """Play some rounds as `player`."""

    scenario: Scenario
    player: Player
    sample: Moves  # What "Show me" plays. It sets the number of rounds.
    opponent: Callable[[Moves], int]  # Given the learner's moves, of which the last is this round's.
    comment: Callable[[Cell], Text]
    forbids: Callable[[Moves], Reply | None] = lambda moves: None  # An objection to the last move.
    closing: Callable[[list[Cell]], Text] = lambda history: Text()  # Follows the last round's comment.
    by_coin: bool = False  # A tossed coin chooses each move.

    @property
    def boxes(self) -> tuple[Box, ...]:
        count = len(self.scenario.game.strategies(self.player))
        options = tuple(text(self.scenario.name(self.player, k)) for k in range(count))
        return (Box(text("Your moves"), MoveList(options, len(self.sample))),)

    @property
    def answer(self) -> Answer:
        return (self.sample,)

    def accepted(self, given: Answer | None) -> Moves:
        moves: Moves = given[0] if given else ()
        return next((moves[:k] for k in range(len(moves)) if self.forbids(moves[: k + 1])), moves)

    def history(self, given: Answer | None) -> list[Cell]:
        moves = self.accepted(given)
        return [self.player.cell(move, self.opponent(moves[: k + 1])) for k, move in enumerate(moves)]

    def reply(self, given: Answer) -> Reply:
        reply = self.forbids(given[0][: len(self.accepted(given)) + 1])
        assert reply is not None
        return reply

    def staged(self, stage: Stage, given: Answer | None) -> Stage:
        history = self.history(given)
        hidden = tuple(cell for cell in stage.hidden if cell not in history)
        return replace(stage, hidden=hidden, played=history[-1] if history else None)

    def commentary(self, given: Answer | None) -> Text:
        history = self.history(given)
        if len(history) == len(self.sample):
            return self.comment(history[-1]) + self.closing(history)
        return self.comment(history[-1]) if history else Text()


@dataclass(frozen=True)
class TakeTurns(Played):
    """Make the best switch for each player in turn, until nobody wants to move or a cell comes round again.

    Each move is the place of a cell. At a saddle point the last move is to stay there.
    """

    scenario: Scenario
    start: Cell

    @cached_property
    def switches(self) -> tuple[Switch, ...]:
        found = chase(self.scenario.game, self.start)
        end = found[-1].end
        if any(switch.start == end for switch in found):
            return found
        return (*found, Switch(found[-1].player.opponent, end, end))

    @property
    def boxes(self) -> tuple[Box, ...]:
        options = tuple(say("({row}, {column})", **self.scenario.at(cell)) for cell in self.scenario.cells)
        return (Box(text("Your moves"), MoveList(options, len(self.switches))),)

    @property
    def answer(self) -> Answer:
        return (tuple(self.scenario.cells.index(switch.end) for switch in self.switches),)

    def accepted(self, given: Answer | None) -> Moves:
        moves: Moves = given[0] if given else ()
        return next((moves[:k] for k, move in enumerate(moves) if move != self.answer[0][k]), moves)

    def due(self, given: Answer | None) -> Switch | None:
        """The switch to be found next."""
        return next(iter(self.switches[len(self.accepted(given)) :]), None)

    def reach(self, switch: Switch) -> tuple[Cell, ...]:
        """The cells that the player can get to alone."""
        other = switch.player.opponent
        return self.scenario.line(other, switch.start[other is Player.COLUMN])

    def reply(self, given: Answer) -> Reply:
        switch, scenario = self.due(given), self.scenario
        assert switch is not None
        tapped, player = scenario.cells[given[0][len(self.accepted(given))]], switch.player
        values = {"who": scenario.who(player), "line": player.opponent.value, "own": player.value}
        if tapped not in self.reach(switch):
            words = "{who} can only change the {own}, so stay in this {line}."
        else:
            words = "Staying on {entry} " if tapped == switch.start else "Moving to {entry} "
            words += "is not the best for {who}, who wants the **{end}** number in this {line}."
        end = "largest" if player is Player.ROW else "smallest"
        return Reply(say(words, entry=scenario.entry(tapped), end=end, **values), self.reach(switch))

    def staged(self, stage: Stage, given: Answer | None) -> Stage:
        made, due = self.switches[: len(self.accepted(given))], self.due(given)
        faded = tuple(cell for cell in self.scenario.cells if due and cell not in self.reach(due))
        arrows = tuple(switch for switch in made if switch.start != switch.end)
        return replace(stage, arrows=arrows, faded=faded, played=made[-1].end if made else self.start)

    def commentary(self, given: Answer | None) -> Text:
        if (due := self.due(given)) is None:
            return Text()
        return say(
            "Here {outcome}. It is {who}’s turn, so tap the best cell in this {line} for {who}. "
            "It may be this one.",
            outcome=self.scenario.outcome(due.start),
            who=self.scenario.who(due.player),
            line=due.player.opponent.value,
        )
