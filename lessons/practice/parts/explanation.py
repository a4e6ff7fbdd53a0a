"""A written explanation. No program can mark one fairly, so the student ticks the points that they made."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessons.document.blocks import Block, Text, counted, text
from lessons.practice.question import Box, Part, Room, Scheme


@dataclass(frozen=True)
class Prose:
    example: str = "Write a sentence or two."
    keys: tuple[str, ...] = ()

    def read(self, typed: str) -> Text:
        return text(typed.strip())

    def show(self, value: Text) -> Text:
        return value


def explanation_part(
    key: str, prompt: Text | tuple[Block, ...], points: Sequence[Text], hints: tuple[Text, ...] = ()
) -> Part:
    """A part with one mark for each of its marking `points`."""
    general = text(f"The examiner is looking for {counted(len(points), 'point')}. Use the game’s figures.")
    yourself = text("Compare your answer with the marking points, and mark it yourself.")
    return Part(
        key,
        prompt if isinstance(prompt, tuple) else (prompt,),
        len(points),
        (Box(text("Your explanation"), Prose()),),
        Scheme((sum(points, Text()),), faults=lambda given, _: (0,), objection=lambda given: yourself),
        hints or (general,),
        Room(len(points) + 2),
        text("You will mark this yourself, so it is counted apart."),
        written=tuple(points),
        points=tuple(points),
    )
