"""Tasks that are dragged: a spinner for p, a slider for each row, or a slider that adds to every entry.

Every position is worked out here, so the browser only looks figures up.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import product

from lessons.document.blocks import Text, say, text
from lessons.practice.question import Answer, Box
from solver.game import Player

from .scenario import Scenario
from .stage import Stage, Trial
from .tasks import Reply, Task

SPINNER_STEPS = 20
SLIDER_STEPS = 10


class Handle(Enum):
    SPINNER = auto()
    MIX = auto()
    SHIFT = auto()


@dataclass(frozen=True)
class Position:
    notches: tuple[int, ...]  # Where each slider stands, from 0 to the dial's `steps`.
    trial: Trial


@dataclass(frozen=True)
class Dial(Task):
    handle: Handle
    labels: tuple[Text, ...]  # One for each slider, and so for each box.
    steps: int
    positions: Mapping[Answer, Position]  # By the answer that each gives. It starts at the first.
    right: tuple[Answer, ...]  # "Show me" goes to the first.
    wrong: Callable[[Trial], Reply]

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(map(Box, self.labels))

    @property
    def answer(self) -> Answer:
        return self.right[0]

    def position(self, given: Answer | None) -> Position:
        return self.positions.get(given or (), next(iter(self.positions.values())))

    def faults(self, given: Answer) -> tuple[int, ...]:
        return () if given in self.right else tuple(range(len(given)))

    def unfinished(self, given: Answer) -> Text:
        return Text() if given in self.positions else say("Use the slider to give your answer.")

    def reply(self, given: Answer) -> Reply:
        return self.wrong(self.positions[given].trial)

    def staged(self, stage: Stage, given: Answer | None) -> Stage:
        trial = self.position(given).trial
        return replace(stage, game=trial.game, trial=trial)


def spinner(scenario: Scenario, right: Fraction, wrong: Callable[[Trial], Reply]) -> Dial:
    """Set p, the chance of the first of two rows."""
    chances = [Fraction(notch, SPINNER_STEPS) for notch in range(SPINNER_STEPS + 1)]
    positions: dict[Answer, Position] = {
        (p,): Position((notch,), Trial(scenario.game, (p, 1 - p))) for notch, p in enumerate(chances)
    }
    label = say("Chance of {row}", row=scenario.name(Player.ROW, 0))
    return Dial(Handle.SPINNER, (label,), SPINNER_STEPS, positions, ((right,),), wrong)


def mix_sliders(scenario: Scenario, enough: Callable[[Trial], bool], wrong: Callable[[Trial], Reply]) -> Dial:
    """Share the probability between the rows, starting with all of it on the first."""
    rows = range(len(scenario.game.rows))
    positions: dict[Answer, Position] = {}
    for notches in product(range(SLIDER_STEPS, -1, -1), repeat=len(rows)):
        if sum(notches) == SLIDER_STEPS:
            mix = tuple(Fraction(notch, SLIDER_STEPS) for notch in notches)
            positions[mix] = Position(notches, Trial(scenario.game, mix))
    right = [mix for mix, position in positions.items() if enough(position.trial)]
    right.sort(key=lambda mix: -positions[mix].trial.worst)
    labels = tuple(say("Chance of {row}", row=scenario.name(Player.ROW, i)) for i in rows)
    return Dial(Handle.MIX, labels, SLIDER_STEPS, positions, tuple(right), wrong)


def shift_slider(trial: Trial, most: int, right: Fraction, wrong: Callable[[Trial], Reply]) -> Dial:
    """Add a whole number from 0 to `most` to every entry, while the mix stays as it is."""
    positions: dict[Answer, Position] = {
        (Fraction(shift),): Position((shift,), Trial(trial.game.shifted(Fraction(shift)), trial.mix))
        for shift in range(most + 1)
    }
    return Dial(Handle.SHIFT, (text("Add to every entry"),), most, positions, ((right,),), wrong)
