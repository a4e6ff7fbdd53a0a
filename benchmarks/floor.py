"""The least that Streamlit can do with an edit: one text box and one formula."""

import streamlit as st

st.latex(f"v = {st.text_input('Entry', '0')}")
