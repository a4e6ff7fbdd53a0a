"""The exam answer’s part of a lesson page."""
