"""The equilibrium of a 2 × 2 table of pairs in which both players mix."""

from dataclasses import dataclass

from lessons.boards import letter
from lessons.document.blocks import Inline, Step, Text, listed, say, step, text
from lessons.document.maths import Symbol
from lessons.steps.conclusion import in_words
from lessons.steps.lines import in_full
from lessons.steps.scene import Scene
from solver.game import Player
from solver.tables.mixed_pairs import MixedEquilibrium


@dataclass(frozen=True)
class MixedEquilibriumExplainer:
    scene: Scene
    found: MixedEquilibrium

    def step(self) -> Step:
        idea = say(
            "A player will mix only if both strategies pay the same on average. So each player’s mix must "
            "make **the other player’s** two expected pay-offs equal."
        )
        sides = (self.definition(player) + self.indifference(player) for player in Player)
        return step("Look for an equilibrium in which both mix", idea, *sides, self.conclusion())

    def definition(self, player: Player) -> Text:
        return self.scene.say(
            "Let {who} play {first} with probability {p} and {second} with probability $1 - {p}$.",
            player,
            first=self.scene.name(player, 0),
            second=self.scene.name(player, 1),
            p=Symbol(letter(player)),
        )

    def indifference(self, player: Player) -> Text:
        equating, p = self.found.equating(player), Symbol(letter(player))
        values: dict[str, Inline] = {"names": self.scene.names(player.opponent), "p": p}
        if equating.p is None:
            how = "never" if equating.constant else "always"
            return self.scene.say(
                "{other}’s expected pay-offs from {names} are " + how + " equal.", player, **values
            )
        ending = "." if self.found.mixes(player) else ", which is not strictly between $0$ and $1$."
        return self.scene.say(
            "{other} expects the same from {names} when ${left} = {right}$, so ${p} = {share}$" + ending,
            player,
            left=in_full(self.scene, equating.left, p),
            right=in_full(self.scene, equating.right, p),
            share=equating.p,
            **values,
        )

    def conclusion(self) -> Text:
        found, scene = self.found, self.scene
        if not found.exists:
            return say("There is **no isolated equilibrium in which both players mix**.")
        payoffs = listed(scene.say("{x} to {who}", player, x=found.payoff(player)) for player in Player)
        row, column = (in_words(scene, player, found.strategy(player)) for player in Player)
        opening = text("There is an equilibrium in which both mix.")
        return opening + row + column + say("Its expected pay-offs are {payoffs}.", payoffs=payoffs)
