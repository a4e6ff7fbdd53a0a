"""A link as a QR code."""

MAX_LENGTH = 1200  # Characters. A longer link makes squares too small for a phone across a room.
_QUIET = 4  # The white border that a scanner needs, in squares.


def fits(link: str) -> bool:
    return len(link.encode()) <= MAX_LENGTH


def runs(link: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The code's width in squares, and each dark stretch as (x, y, length), counted from the top left."""
    import segno
    from segno.utils import matrix_to_lines  # type: ignore[attr-defined]

    matrix = segno.make_qr(link, error="L").matrix
    lines = matrix_to_lines(matrix, _QUIET, _QUIET)
    return len(matrix) + 2 * _QUIET, [(x, y, end - x) for (x, y), (end, _) in lines]


def svg(link: str) -> str:
    """The code as SVG. It is black on white in any theme, and fills its container."""
    size, dark = runs(link)
    path = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in dark)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" shape-rendering="crispEdges">'
        f'<path fill="#fff" d="M0 0h{size}v{size}H0z"/><path d="{path}"/></svg>'
    )
