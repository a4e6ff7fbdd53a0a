"""Exam-style questions, and the mark scheme for any question.

A recipe (`recipes.toml`) names a way to draw a table (`tables.py`) and a chain of tasks. Each task
(`tasks.py`) words one lettered part and says how it is answered on screen. The marks always come from
`lessons.exam.answer`, so a paper and its scheme cannot disagree.

Printed links depend on the stories, the recipes and the tables. Changing what a seed gives needs a new
`sets.VERSION`.
"""
