from pages.ui.classroom.teacher.page import teach_page

teach_page()
