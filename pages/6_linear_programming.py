from pages.ui.lesson.page import teach

teach("linear_programming")
