"""Solves any game exactly, and proves the answer with a certificate."""
