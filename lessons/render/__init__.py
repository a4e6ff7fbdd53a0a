"""Turns the working into HTML, text, Markdown, LaTeX or PDF. Every string is escaped here."""
