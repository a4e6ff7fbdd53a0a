"""The page Join: a student's phone, in a class or working through a plan alone."""
