"""The parts about a linear programme and its tableaux."""
