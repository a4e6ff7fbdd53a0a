"""The matrix editor, and importing into it."""
