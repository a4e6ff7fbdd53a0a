"""The error raised for bad input."""


class InputError(ValueError):
    """Input that is not a game. The message is written for the person who typed it.

    `cell` is the (row, column) at fault, counted from 0, when a single cell is.
    """

    def __init__(self, message: str, cell: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.cell = cell
