"""What copying from a PDF or a word processor does to a matrix."""

import re
import unicodedata

from lessons.formats.layout.cell_kinds import DIGIT, numeric
from lessons.formats.layout.grid import quoted
from lessons.formats.layout.roles import Layout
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
_ONE_COLUMN = "Each line has one pay-off, so this was read as one column. If not, put each row on a line."


def restored(text: str) -> str:
    """With plain characters, and without the brackets and the name that stood beside the matrix."""
    if _RAISED.search(text):
        raise InputError("This matrix has a transpose after its bracket. Give its entries as they are meant.")
    text = _MATHS_LETTERS.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
    if re.search("[\uf020-\uf03d]", text):
        text = text.translate(_SYMBOL_FONT)
    if "\v" in text and not ("\t" in text and "\n" in text.strip()):  # Word's line break, unless in a cell.
        text = text.replace("\v", "\n")
    if not re.search("[,;\t]", text):
        text = text.replace("\uff0c", ",")  # The comma of a Chinese or Japanese keyboard.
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


def check_shape(text: str, layout: Layout) -> None:
    """A notice, or a refusal, if the rows that were copied may not be those on the page."""
    cells, short = layout.body(), "" if layout.names()[0] else text[:_SHORT]
    if short and len(cells[0]) == 1 and len(cells) >= _COLUMN:  # Each cell may have been put on its own line.
        blocks = [block.split("\n") for block in re.split(r"\n\s*\n", short.strip())]
        columns = sum(sum(numeric(line.strip()) for line in block) > 1 for block in blocks)
        if columns > 1 or re.search(_TALL, text) or any(re.fullmatch("[A-Z]", cell) for (cell,) in cells):
            layout.refuse("With one cell a line, the shape of the table is lost. Put each row on a line.")
        layout.notices.append(_ONE_COLUMN)
    if len(cells) > 2 and re.search(_TWO_LINES, text):
        layout.refuse(
            f"The brackets hold two rows, but {len(cells)} were copied. A fraction may have been split "
            "over two lines: write it as 1/2."
        )
    lines = short.split("\n")
    left = min((found.start() for line in lines if (found := re.search(_TALL, line))), default=0)
    for line in lines:
        if (number := re.match(r" *+\d++(?=  )", line)) and number.end() < left:
            layout.refuse(f"{quoted(number[0])} stands outside the brackets, and may be a factor.")
