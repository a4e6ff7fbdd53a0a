"""The simplex method: its tableaux, pivots, questions and exam answers."""
