"""Everything that a teacher or a student can do to a class. Each action first checks who is asking."""
