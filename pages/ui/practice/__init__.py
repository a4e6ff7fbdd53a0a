"""Asking and marking a question on screen."""
