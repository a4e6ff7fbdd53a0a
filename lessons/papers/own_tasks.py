"""Wording the parts of a teacher's own question, which may be any task with any details."""

from collections.abc import Iterator
from dataclasses import replace

from lessons.document.blocks import Text, listed, text
from lessons.document.maths import Symbol
from lessons.exam.answer import all_tasks

from .plan import Asking, Plan
from .tasks import TASKS

# For the tasks that no exam-style question sets. Any other is asked by its title.
_PROMPTS = {
    "recover-scores": "Find each player’s score.",
    "change-entry": "Find the changes to just one entry after which the game is stable.",
    "param-play-safe": "Find the values of {letters} for which each strategy is play-safe.",
    "param-saddle": "Find the values of {letters} for which there is a saddle point, and say where it is.",
    "param-dominance": "Find the values of {letters} for which one strategy dominates another.",
    "param-from-solution": "Find {letters}.",
    "dominance-by-mix": "Reduce the game by dominance, using a mixture of strategies where you need one.",
    "expected-lines": "Write down the expected pay-off of a mix against each of the opponent’s strategies.",
    "graph": "Draw a graph of the expected pay-offs, and mark its best point.",
    "expected-given-mix": "Find {who}’s expected pay-off.",
    "lp-explain": "Explain why a linear programme is used, and what each part of it means.",
    "lp-correct": "Say what is wrong with the linear programme, and write its constraints correctly.",
    "matrix-from-lp": "Find the pay-off matrix for {who} from the linear programme.",
}
# Those that are asked differently when they have a detail. The first that fits is used.
_WITH_DETAIL = (
    (
        "change-entry",
        "entry",
        "The entry at {cell} changes to {entry}. Find the new play-safe strategies, and "
        "say whether the new game is stable.",
    ),
    ("change-entry", "cell", "Find every entry at {cell} with which the game is stable."),
    ("param-saddle", "cell", "Find the values of {letters} for which {cell} is a saddle point."),
    ("recover-scores", "cell", "Find each player’s score at {cell}."),
    (
        "expected-pairs",
        "condition",
        "Find each player’s expected pay-off against a mix of two strategies. Then "
        "find the probability for which the pay-offs satisfy {condition}.",
    ),
)
# How a detail is told to the student, if the task's own wording has no place for it.
_TOLD = {
    "player": "This part is about {typed}.",
    "total": "The two scores in each cell add up to {typed}.",
    "deleting": "Only {typed} may be deleted.",
    "rowmix": "{who} plays {typed}.",
    "colmix": "{other} plays {typed}.",
    "shift": "The number added to every entry is {typed}.",
    "lp": "The constraints are {typed}.",
    "known": "You are told that {typed}.",
    "mixing": "The strategies that are mixed are {typed}.",
}
_WORDED = {"player", "deleting", "rowmix", "colmix"}  # Those that most `TASKS` put in their prompts.


def own_task(slug: str, asking: Asking) -> Plan:
    """The task in its usual words, after any details that those leave out."""
    plan = TASKS[slug](asking) if slug in TASKS else asking.plan(slug, _prompt(slug, asking))
    worded = _WORDED if slug in TASKS and not slug.startswith(("tableau", "simplex")) else ()
    keys = (key for key in all_tasks()[slug].details if key in _TOLD and key not in worded)
    told = [asking.say(_TOLD[key], typed=_detail(asking, key)) for key in keys if asking.details[key]]
    first, *rest = plan.prompt
    assert isinstance(first, Text)
    return replace(plan, prompt=(sum((*told, first), Text()), *rest))


def _prompt(slug: str, asking: Asking) -> Text:
    details = asking.details
    fitting = (words for task, key, words in _WITH_DETAIL if task == slug and details[key])
    words = next(fitting, _PROMPTS.get(slug) or all_tasks()[slug].title + ".")
    if slug == "expected-given-mix" and not (details["rowmix"] or details["colmix"]):
        words = "Each player chooses at random, with equal probabilities. " + words
    letters = listed(map(Symbol, asking.table.letters)) if asking.table.letters else Text()
    cell = asking.scene.cell(details.cell() or (0, 0))
    return asking.say(
        words, letters=letters, cell=cell, entry=details["entry"], condition=details["condition"]
    )


def _detail(asking: Asking, key: str) -> Text:
    if key == "player" and (player := asking.details.player()):
        return text(asking.scene.who(player))
    return listed(_known(asking)) if key == "known" else text(asking.details[key])


def _known(asking: Asking) -> Iterator[Text]:
    for choice, number in asking.details.known().items():
        if choice is None:
            yield asking.say("the value of the game is {x}", x=number)
        else:
            words = "{who}’s optimal probability for {name} is {x}"
            yield asking.say(words, choice[0], name=asking.scene.name(*choice), x=number)
