from lessons.curriculum import ACTIVITIES
from pages.ui.frame import open_page, sync
from pages.ui.heading import heading

visit = open_page("play", "Play · Playsafe")
sync(visit)
heading(ACTIVITIES["play"], with_game=False)
