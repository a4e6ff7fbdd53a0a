from pages.ui.play.best_reply import play_reply
from pages.ui.play.computer import play_computer
from pages.ui.play.counters import play_counters
from pages.ui.play.page import PlayPage

page = PlayPage()
with page.showing():
    {"computer": play_computer, "reply": play_reply, "counters": play_counters}[page.view](page)
