"""Which guided screen teaches each practice topic, and which one clears up each mistake.

A place is a lesson's slug and a screen's key. What the guided lessons do not cover has no entry.
"""

from lessons.practice.mistakes import Mistake

Place = tuple[str, str]

FOR_TOPIC: dict[str, Place] = {
    "payoff-matrix": ("payoff_matrix", "fill"),
    "play-safe": ("play_safe", "row-minima"),
    "saddle-point": ("saddle_points", "test"),
    "dominance": ("dominance", "compare"),
    "mixed-2x2": ("mixed_strategies", "spinner"),
    "graphical": ("mixed_strategies", "peak"),
    "lp": ("linear_programming", "column"),
    "simplex": ("linear_programming", "objective"),
    "unknown-entry": ("saddle_points", "why"),
    "best-reply": ("mixed_strategies", "lines"),
}

FOR_MISTAKE: dict[Mistake, Place] = {
    Mistake.WRONG_CROSSING: ("mixed_strategies", "third-line"),
    Mistake.WRONG_ENVELOPE: ("mixed_strategies", "peak"),
    Mistake.SWAPPED: ("mixed_strategies", "lines"),
    Mistake.LINES_ALONG_ROWS: ("mixed_strategies", "lines"),
    Mistake.OTHER_PLAYERS_MIX: ("mixed_strategies", "lines"),
    Mistake.BEST_CASES: ("play_safe", "row-minima"),
    Mistake.TIE_MISSED: ("play_safe", "maximin"),
    Mistake.DOMINANCE_REVERSED: ("dominance", "columns"),
    Mistake.DOMINATED_KEPT: ("dominance", "chain"),
    Mistake.NOT_NEGATED: ("payoff_matrix", "swap"),
    Mistake.WRONG_PLAYERS_VALUE: ("payoff_matrix", "read"),
    Mistake.MIXED_AT_SADDLE: ("saddle_points", "test"),
    Mistake.UNUSED_EQUALISED: ("mixed_strategies", "third-line"),
    Mistake.ALONG_ROWS: ("linear_programming", "column"),
    Mistake.INEQUALITY_REVERSED: ("linear_programming", "inequality"),
    Mistake.NO_SHIFT: ("linear_programming", "negative"),
    Mistake.SHIFT_LEFT_ON: ("linear_programming", "take-off"),
}


def link_settings(place: Place) -> dict[str, str]:
    """What a link to the lesson's page needs, to open that screen unanswered."""
    return {"learn": "1", "screen": place[1], "afresh": "1"}
