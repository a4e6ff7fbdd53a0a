"""The whole working for any table."""

from fractions import Fraction

from solver.form import Form, zero_sum

from ..boards import Board
from ..document import Working
from .route import explain_route


def explain_form(form: Form, board: Board, total: Fraction | None = None) -> Working:
    return explain_route(zero_sum(form, total), board)
