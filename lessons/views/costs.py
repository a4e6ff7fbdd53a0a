"""Reading a lesson's table as costs. The link keeps the choice as `costs=1`."""

from collections.abc import Callable
from dataclasses import replace

from lessons.course.payoff_matrix.costs import with_costs
from lessons.course.record import Lesson
from lessons.document.blocks import Working
from solver.table import negated

from .controls import Conversion
from .setup import Setup


def offer_costs(lesson: Lesson, setup: Setup) -> bool:
    """Solve offers the choice. Another lesson shows it only once it has been made."""
    if lesson.slug != "solve" and "costs" not in setup.settings:
        return False
    return setup.choose("The entries are", "costs", {"0": "Pay-offs", "1": "Costs"}, extra=True) == "1"


def as_costs(work: Callable[[Setup], Working], setup: Setup, *, solved: bool) -> Working:
    """The working that `work` gives for the pay-offs, with the steps from the costs and back to them."""
    gains = replace(setup, form=negated(setup.form), controls=[])
    working = work(gains)
    # Putting the converted pay-offs in the editor would have them read as costs.
    setup.controls += [control for control in gains.controls if not isinstance(control, Conversion)]
    return with_costs(working, setup.form, solved=solved) if working.table == gains.form else working
