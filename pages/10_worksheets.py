from lessons.curriculum import ACTIVITIES
from pages.ui.frame import open_page, sync
from pages.ui.heading import heading

visit = open_page("worksheets", "Worksheets · Playsafe")
sync(visit)
heading(ACTIVITIES["worksheets"], with_game=False)
