import streamlit as st

from lessons.curriculum import ACTIVITIES, LESSONS
from lessons.examples import EXAMPLES
from pages.ui import components
from pages.ui.frame.heading import heading
from pages.ui.frame.page import open_page
from pages.ui.practice.setting import is_set
from pages.ui.worksheets import sheet_choices, sheet_preview

visit = open_page("worksheets", "Worksheets · Playsafe", EXAMPLES[LESSONS["solve"].example].draft)
components.style("worksheets/worksheets.css")
heading(ACTIVITIES["worksheets"], with_game=False)
with st.container(key="worksheet"):
    with st.container(key="setting"):
        sheet = sheet_choices.choose(visit)
    with st.container(key="preview"):
        questions, own = st.container(key="sheet"), st.container(key="own")
with own:
    sheet_preview.own_game(visit, sheet)
with questions:
    if is_set(sheet.chosen, sheet.board):
        sheet_preview.preview(visit, sheet)
