"""R's `matrix(c(...), nrow = 2)`, which fills the columns first unless it is told otherwise."""

import re

from lessons.formats.layout.grid import MAX_LINES, too_many
from solver import InputError

_CALL = re.compile(r"\(\s*+(?:data\s*+=\s*+)?c\(([^()]*+)\)((?:\s*+,\s*+\w++(?:\s*+=\s*+\w++)?)*+)\s*+\)")
_NAMES = re.compile(r",\s*+dimnames\s*+=\s*+list\((?:[^()]|\([^()]*+\))*+\)")
_ARGUMENTS = ("nrow", "ncol", "byrow")


def rows(code: str) -> list[str] | None:
    """`code` is what follows the word `matrix`."""
    found = _CALL.fullmatch(_NAMES.sub("", code).rstrip("; \n"))
    if not found:
        return None
    cells, options = found[1].split(","), _options(found[2])
    by_row = options.pop("byrow", "F")
    sizes = {key: int(size) for key, size in options.items() if re.fullmatch(r"[1-9]\d{0,5}", size, re.ASCII)}
    height = sizes.get("nrow") or len(cells) // sizes.get("ncol", 1)
    width = sizes.get("ncol") or len(cells) // max(height, 1)
    if set(options) - ({"nrow", "ncol"} & set(sizes)) or height * width != len(cells):
        raise InputError(f"The {len(cells)} numbers do not fill the rows and columns given.")
    if by_row not in ("T", "TRUE", "F", "FALSE"):
        raise InputError("Give byrow as TRUE or FALSE, so that the order of the numbers is known.")
    if height > MAX_LINES:
        raise too_many("rows")
    return [
        ",".join(cells[i * width : (i + 1) * width] if by_row[0] == "T" else cells[i::height])
        for i in range(height)
    ]


def _options(code: str) -> dict[str, str]:
    """As in R, arguments without names take the places that are left."""
    given = re.findall(r",\s*+(?:(\w++)\s*+=\s*+)?(\w++)", code)
    options = {name: value for name, value in given if name}
    free = [name for name in _ARGUMENTS if name not in options] + ["more"]
    return options | dict(zip(free, (value for name, value in given if not name), strict=False))
