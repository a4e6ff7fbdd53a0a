from pages.ui.lesson.page import teach

teach("play_safe")
