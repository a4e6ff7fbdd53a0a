"""The layout of a lesson, and its controls."""
