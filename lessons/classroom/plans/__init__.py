"""Lesson plans. They need no class and no database."""
