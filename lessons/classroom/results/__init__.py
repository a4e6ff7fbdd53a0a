"""What comes back to the teacher: a summary for the projector, and the mark book."""
