"""“Why?” for a line that has no step in the full working: the glossary's terms behind its task."""

from lessons.document.blocks import Step, step, text
from lessons.glossary import TERMS

# Keys of the glossary, and the tasks that rest on them.
_BEHIND = {
    "pay-off-matrix pay-off": "read-payoff build-matrix column-matrix recover-scores",
    "zero-sum": "convert-zero-sum",
    "play-safe": "play-safe param-play-safe",
    "play-safe nash-equilibrium": "stability param-stability",
    "saddle-point": "saddle-points param-saddle",
    "stable saddle-point": "change-entry",
    "nash-equilibrium best-reply": "nash",
    "best-reply expected-pay-off": "best-reply",
    "dominance": "dominance no-dominance dominance-by-mix param-dominance",
    "mixed-strategy expected-pay-off": "mixed-row mixed-column expected-lines graph never-play-from-graph "
    "expected-pairs expected-given-mix",
    "mixed-strategy optimal-strategy value": "model-critique",
    "linear-programme constraint shift": "lp-formulate lp-formulate-column lp-explain",
    "slack-variable tableau": "tableau-initial tableau-read",
}
_KEYS = {task: keys.split() for keys, tasks in _BEHIND.items() for task in tasks.split()}


def definitions(task: str) -> list[Step]:
    return [step(TERMS[key].name, text(TERMS[key].meaning)) for key in _KEYS.get(task, ())]
