"""The rules of what a class does: questions, votes and matches."""
