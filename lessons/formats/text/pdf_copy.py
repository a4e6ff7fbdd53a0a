"""What copying from a PDF or a word processor does to a matrix."""

import re
import unicodedata

from lessons.formats.layout.cell_kinds import DIGIT, numeric
from lessons.formats.layout.grid import quoted
from lessons.formats.layout.roles import FoundTable
from solver import InputError

# In pieces, as PDFs and SymPy have them, or as the codes of TeX's font and the Symbol font.
_TALL = "[\u239b-\u23ad\uf8eb-\uf8fe\uf0e6-\uf0ee\uf0f6-\uf0fe\x10-\x15]"
_TWO_LINES = "[\x10-\x15]"  # TeX's brackets in one piece are no taller.
_RAISED = re.compile(rf"{_TALL}[T\u22a4\u2032'][^\S\n]*+$", re.MULTILINE)
_MATHS_LETTERS = re.compile("[\U0001d400-\U0001d7ff\u210e]")  # The italics of Word's equations.
_SYMBOL_FONT = str.maketrans({chr(0xF000 + ord(plain)): plain for plain in " %()+,-./0123456789="})
_RAISED_SIGN = re.compile(rf"(?<![^\s,;|(\[])[\u207b\u02d7](?={DIGIT})")
_NAME = re.compile(r"^ *+[A-Z]\d? ?=(?= |$)", re.MULTILINE)
_SHORT = 20_000  # Nothing longer is copied from a page.
_COLUMN = 4  # The fewest cells that could be a 2 × 2 game.


def restored(text: str) -> str:
    """With plain characters, and without the brackets and the name that stood beside the matrix."""
    if _RAISED.search(text):
        raise InputError("This matrix has a transpose after its bracket. Give its entries as they are meant.")
    text = _MATHS_LETTERS.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
    if re.search("[\uf020-\uf03d]", text):
        text = text.translate(_SYMBOL_FONT)
    if "\v" in text and not ("\t" in text and "\n" in text.strip()):  # Word's line break, unless in a cell.
        text = text.replace("\v", "\n")
    text = re.sub(_TALL, " ", _RAISED_SIGN.sub("-", text))
    return _without_name(text) if "=" in text and len(text) < _SHORT else text


def _without_name(text: str) -> str:
    """“A =” lands half way down, on a row or between two."""
    found = _NAME.search(text)
    if found is None:
        return text
    before, after = text[: found.start()], text[found.end() :]
    above, below = ([line.split() for line in part.split("\n") if line.strip()] for part in (before, after))
    beside = bool(after.partition("\n")[0].strip())
    middle = len(below) - len(above) in ((1, 2) if beside else (0,)) and len(below) > beside
    if middle and all(len(row) > 1 and all(map(numeric, row)) for row in above + below):
        return before + (" " * len(found[0]) + after if beside else after.lstrip(" ").removeprefix("\n"))
    return text


def check_shape(text: str, table: FoundTable) -> list[str]:
    """Notices, or a refusal, if the rows that were copied may not be those on the page."""
    notices = _about_one_column(text, table)
    if len(table.cells) > 2 and re.search(_TWO_LINES, text):
        raise InputError(
            f"The brackets hold two rows, but {len(table.cells)} were copied. A fraction may have been split "
            "over two lines: write it as 1/2."
        )
    lines = [] if table.rows else text[:_SHORT].split("\n")
    left = min((found.start() for line in lines if (found := re.search(_TALL, line))), default=0)
    for line in lines:
        if (number := re.match(r" *+\d++(?=  )", line)) and number.end() < left:
            raise InputError(f"{quoted(number[0])} stands outside the brackets, and may be a factor.")
    return notices


def _about_one_column(text: str, table: FoundTable) -> list[str]:
    """A table may be copied with each cell on a line of its own, and then its shape is lost."""
    if len(table.cells[0]) > 1 or table.rows or len(table.cells) < _COLUMN:
        return []
    names = [cell for (cell,) in table.cells if re.fullmatch("[A-Z]", cell)]
    blocks = [block.split("\n") for block in re.split(r"\n\s*\n", text[:_SHORT].strip())]
    columns = sum(sum(numeric(line.strip()) for line in block) > 1 for block in blocks)
    if names or columns > 1 or re.search(_TALL, text):
        raise InputError("With one cell a line, the shape of the table is lost. Put each row on a line.")
    return [
        "Each line has one pay-off, so this was read as one column. If it is not, put each row on a line."
    ]
