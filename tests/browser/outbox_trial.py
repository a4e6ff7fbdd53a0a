"""An app for test_outbox.py: a fragment that counts taps in the browser's storage."""

import time
from unittest.mock import patch

import streamlit as st

from pages.ui import state
from pages.ui.frame.page import open_page
from pages.ui.outbox.storage import Slot
from pages.ui.play.move_buttons import Key, Pad

SLOTS = [Slot("count", 1, scope) for scope in ("tab", "browser")]
LONGER_THAN_A_RETRY = 2.6  # Seconds.

with patch("streamlit.page_link"):  # This app has none of the menu's pages.
    visit = open_page("home", "Trial")


@st.fragment
def count_taps():
    storage, work = state.refresh().storage, visit.memory("work", lambda: {"due": False, "runs": 0})

    def act(tap):
        work["due"] = tap == "slow"
        for slot in SLOTS:
            storage.set(slot, (storage.get(slot) or 0) + 1)

    pad = Pad("trial")
    pad.hear(act)
    if work["due"]:
        work["runs"] += 1
        time.sleep(LONGER_THAN_A_RETRY)
        work["due"] = False
    counts = ", ".join(f"{slot.scope} {storage.get(slot) or 0}" for slot in SLOTS)
    # Not before the slots have come, or the run that brings them could restart a slow one.
    keys = [Key("add", "Add"), Key("slow", "Slow")] if storage.ready else []
    pad.show(keys, above=f"{counts}, slow runs {work['runs']}")


count_taps()
