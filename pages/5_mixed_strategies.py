from pages.ui.lesson.page import teach

teach("mixed_strategies")
