from pages.ui.play import PlayPage
from pages.ui.play_computer import play_computer
from pages.ui.play_counters import play_counters
from pages.ui.play_reply import play_reply

page = PlayPage()
with page.showing():
    {"computer": play_computer, "reply": play_reply, "counters": play_counters}[page.view](page)
