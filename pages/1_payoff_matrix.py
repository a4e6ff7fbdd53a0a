from pages.ui.lesson.page import teach

teach("payoff_matrix")
