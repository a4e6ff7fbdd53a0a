"""One folder a lesson: its record, its prose and its working."""
