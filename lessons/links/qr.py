"""A link as a QR code."""

from itertools import groupby

MAX_LENGTH = 1200  # Characters. A longer link makes squares too small for a phone across a room.
_QUIET = 4  # The white border that a scanner needs, in squares.


def fits(link: str) -> bool:
    return len(link.encode()) <= MAX_LENGTH


def squares(link: str) -> tuple[tuple[bool, ...], ...]:
    """The code row by row, border included. True is dark."""
    import segno

    code = segno.make_qr(link, error="L")
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=_QUIET))


def runs(link: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The code's width in squares, and each dark stretch as (x, y, length), counted from the top left."""
    rows, found = squares(link), []
    for y, row in enumerate(rows):
        x = 0
        for dark, stretch in groupby(row):
            length = len(list(stretch))
            if dark:
                found.append((x, y, length))
            x += length
    return len(rows), found


def svg(link: str) -> str:
    """The code as SVG. It is black on white in any theme, and fills its container."""
    size, dark = runs(link)
    path = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in dark)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" shape-rendering="crispEdges">'
        f'<path fill="#fff" d="M0 0h{size}v{size}H0z"/><path d="{path}"/></svg>'
    )
