"""How to carry out a mix with ordinary dice."""

from lessons.document.blocks import Block, Inline, Text, say, table, text
from lessons.steps.conclusion import bracketed
from lessons.steps.scene import Scene
from solver.game import Game, Player
from solver.play.best_reply import guarantee
from solver.play.sampling import MAX_DICE, Recipe, Roll, Stretch

from .charts import roughly

_DICE = {1: "one die", 2: "two dice", 3: "three dice", 4: "four dice"}


def written(roll: Roll) -> str:
    return "".join(map(str, roll))


def explain_dice(game: Game, player: Player, recipe: Recipe) -> tuple[Block, ...]:
    scene = Scene.of(game)
    if not recipe.dice:
        only = meaning(scene, player, recipe.stretches[0].strategy)
        return (
            *_rounding(game, player, recipe),
            say("No dice are needed: always play **{only}**.", only=only),
        )

    def line(stretch: Stretch) -> list[Inline]:
        rolls = written(stretch.first) + f" to {written(stretch.last)}" * (stretch.size > 1)
        chance: Inline = "–" if stretch.strategy is None else recipe.mix[stretch.strategy]
        return [rolls, meaning(scene, player, stretch.strategy), stretch.size, chance]

    example = written((2, 5, 1, 4)[: recipe.dice])
    how = say(
        "To play {mix}, roll **{dice}** out of sight.", mix=bracketed(recipe.mix), dice=_DICE[recipe.dice]
    )
    order = text(f"Roll them in turn and read them as one number, such as {example}.")
    again = recipe.kept < recipe.rolls
    return (
        *_rounding(game, player, recipe),
        how + (order if recipe.dice > 1 else Text()),
        table(["Roll", "Play", "Ways", "Prob."], map(line, recipe.stretches)),
        say(
            "The {kept} rolls{which} are equally likely, so each probability is its number of ways out of "
            "{kept}. Roll afresh every round: taking turns through the moves is a pattern, not a mix.",
            kept=recipe.kept,
            which=" that count" * again,
        ),
    )


def meaning(scene: Scene, player: Player, strategy: int | None) -> Text:
    return text("roll again" if strategy is None else scene.name(player, strategy))


def _rounding(game: Game, player: Player, recipe: Recipe) -> tuple[Text, ...]:
    if recipe.exact:
        return ()
    return (
        say(
            "The exact mix would need more than {dice}, so it is **rounded**. The rounded mix guarantees you "
            "an average of {least}.",
            dice=_DICE[MAX_DICE],
            least=roughly(guarantee(game, player, recipe.mix)),
        ),
    )
