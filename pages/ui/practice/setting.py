"""Waiting for a set's questions, which another process may be drawing."""

import streamlit as st

from lessons.boards import Board
from lessons.practice.sets import QuestionSet
from pages.ui.controls.settings import problem
from pages.ui.controls.waiting import progress
from solver import InputError


def is_set(chosen: QuestionSet, board: Board) -> bool:
    """Whether the questions are ready. If they were refused, the page says why and offers another try."""
    try:
        with progress("Setting the questions"):
            chosen.questions(board)
    except InputError as error:
        problem(str(error))
        st.button("Try again")
        return False
    return True
