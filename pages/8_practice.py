from lessons.curriculum import ACTIVITIES
from pages.ui.frame import open_page, sync
from pages.ui.heading import heading

visit = open_page("practice", "Practice · Playsafe")
sync(visit)
heading(ACTIVITIES["practice"], with_game=False)
