import streamlit as st

from lessons.curriculum import ACTIVITIES
from lessons.practice.placement import first_gap, placement_question
from pages.ui import components
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, open_page, sync
from pages.ui.practice.question_panel import QuestionPanel

visit = open_page("check", "Where should I start? · Playsafe")
components.style("home/check.css")
sync(visit)
heading(ACTIVITIES["check"], with_game=False)
st.html("<p>The parts follow the lessons in order. Keep going until you meet something new.</p>")
with st.container(key="desk"), st.container(key="check"):
    attempt = QuestionPanel(visit).single(placement_question(visit.board), "One game, six ideas")
if attempt:
    with st.container(key="advice", horizontal=True, vertical_alignment="center"):
        if gap := first_gap(attempt, visit.board):
            slipped = any(each.hints or each.shown for each in attempt.standings)
            opening = "" if slipped or attempt.earned < attempt.out_of else "Is this new to you? "
            st.html(f'<p role="status">{opening}Start with lesson {gap.number}.</p>', width="content")
            link_to(gap, f"**{gap.title}** →", settings={"learn": "1"})
        else:
            st.html('<p role="status">You know all six ideas.</p>', width="content")
            link_to(ACTIVITIES["practice"], "**Practise them** →")
