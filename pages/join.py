from pages.ui.classroom.student.page import join_page

join_page()
