"""Typed text, files and links, to and from games."""
