"""An exam-style question from a seed."""

from lessons.boards import Board
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom
from lessons.practice.topics import TOPICS
from lessons.steps.table_scene import TableScene

from .question import Chain, assemble
from .recipes import recipes_for
from .stories import Story
from .tasks import TASKS


def exam_question(
    topic: str, level: int, board: Board, story: Story, tasks: SeededRandom, numbers: SeededRandom
) -> Question:
    """`tasks` chooses what is asked, and `numbers` the table. The marks depend only on what is asked."""
    if not (recipes := recipes_for(topic, level, board)):
        return TOPICS[topic].question(numbers, level, board)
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
    return assemble(topic, level, story.stem(table), board, *chains)
