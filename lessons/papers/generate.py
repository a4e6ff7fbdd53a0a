"""An exam-style question from a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import digits

from lessons.boards import Board
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom
from lessons.practice.topics import TOPICS
from lessons.steps.table_scene import TableScene
from solver.cached import cached_property
from solver.table import Amounts, centred

from .question import Chain, assemble
from .recipes import recipes_for
from .stories import Story
from .tasks import TASKS


@dataclass(frozen=True)
class Outline:
    """A question whose table has been drawn. Wording and answering it take longer, so they wait."""

    payoffs: Amounts  # Those of the question's `form`.
    match: object  # Versions of one question are equal in this.
    finish: Callable[[], Question]

    @classmethod
    def of(cls, question: Question) -> "Outline":
        parts = [(part.key.rstrip(digits), part.marks) for part in question.parts]
        return cls(question.form.payoffs, (question.form.shape, parts), lambda: question)

    @cached_property
    def question(self) -> Question:
        return self.finish()


def exam_outline(
    topic: str, level: int, board: Board, story: Story, tasks: SeededRandom, numbers: SeededRandom
) -> Outline:
    """`tasks` chooses what is asked, and `numbers` the table. The marks depend only on what is asked."""
    if not (recipes := recipes_for(topic, level, board)):
        return Outline.of(TOPICS[topic].question(numbers, level, board))
    recipe = tasks.pick(recipes)
    drawn = recipe.maker(numbers)
    table = story.named(drawn.table)
    before, *after = (
        tuple((TASKS[key], who) for key, _, who in (word.partition(":") for word in half.split()))
        for half in recipe.chain.split("|")
    )
    chains = [Chain(table, before, drawn.given)]
    if drawn.change:
        changed, words = drawn.change(table, story.later)
        chains.append(Chain(changed, after[0], announcement=(words, TableScene(changed).table())))
    finish = partial(assemble, topic, level, story.stem(table), board, *chains)
    return Outline(centred(table).payoffs, recipe, finish)
