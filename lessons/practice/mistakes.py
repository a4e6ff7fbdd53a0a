"""The mistakes that marking can name."""

from dataclasses import dataclass
from enum import Enum

from lessons.document.blocks import Text


class Mistake(Enum):
    WRONG_CROSSING = "The wrong crossing"
    WRONG_ENVELOPE = "The wrong envelope"
    SWAPPED = "Probabilities swapped"
    LINES_ALONG_ROWS = "Expected pay-offs along a row"
    OTHER_PLAYERS_MIX = "The other player’s mix"
    BEST_CASES = "Best cases instead of worst"
    TIE_MISSED = "A tie missed"
    DOMINANCE_REVERSED = "Column dominance reversed"
    DOMINATED_KEPT = "A dominated strategy kept"
    NOT_NEGATED = "Signs not changed"
    WRONG_PLAYERS_VALUE = "What the other player gets"
    MIXED_AT_SADDLE = "Mixing in a stable game"
    UNUSED_EQUALISED = "Equalising over an unused strategy"
    ALONG_ROWS = "Constraints along the rows"
    INEQUALITY_REVERSED = "Inequality reversed"
    NO_SHIFT = "No shift"
    SHIFT_LEFT_ON = "The shift not taken off"
    ZERO_RATIO_SKIPPED = "A zero ratio skipped"
    NEGATIVE_PIVOT = "A negative pivot"
    PAIRS_NEGATED = "Treating pairs as zero-sum"


@dataclass(frozen=True)
class Slip:
    """A mistake found in an answer, with the explanation for the student."""

    mistake: Mistake
    words: Text
