import streamlit as st

from lessons.curriculum import ACTIVITIES, LESSONS
from lessons.examples import EXAMPLES
from pages.ui import parts, sheet_choices, sheet_preview
from pages.ui.frame import open_page
from pages.ui.heading import heading

visit = open_page("worksheets", "Worksheets · Playsafe", EXAMPLES[LESSONS["solve"].example].draft)
parts.style("worksheets.css")
heading(ACTIVITIES["worksheets"], with_game=False)
with st.container(key="worksheet"):
    with st.container(key="setting"):
        sheet = sheet_choices.choose(visit)
        sheet_choices.downloads(visit, sheet)
    with st.container(key="preview"):
        questions, own = st.container(key="sheet"), st.container(key="own")
with own:
    sheet_preview.own_game(visit, sheet)
with questions:
    sheet_preview.preview(visit, sheet)
