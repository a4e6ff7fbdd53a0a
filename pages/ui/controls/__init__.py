"""Buttons, choices and dialogs."""
