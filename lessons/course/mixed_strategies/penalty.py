"""The penalty kick on which the guided lesson is taught."""

from lessons.guided.scenario import Scenario
from solver.game import Game

LEFT, RIGHT = 0, 1
KICKS = 10  # An entry is the goals scored in this many kicks.
with_waiting = Scenario(
    Game(
        [[3, 9, 4], [8, 4, 5]], ("Left", "Right"), ("Dive left", "Dive right", "Wait"), ("Striker", "Keeper")
    )
)
penalty = Scenario(with_waiting.game.keeping((LEFT, RIGHT), (LEFT, RIGHT)))
