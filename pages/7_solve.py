from pages.ui.lesson.page import teach

teach("solve")
