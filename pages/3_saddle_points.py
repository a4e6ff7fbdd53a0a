from pages.ui.lesson.page import teach

teach("saddle_points")
