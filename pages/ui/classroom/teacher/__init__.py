"""The page Teach: the plan, the students, the mark book and the projector."""
