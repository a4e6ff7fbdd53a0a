"""A matrix as programs write it: Python, NumPy, SymPy, MATLAB, Mathematica, R and Word's equations."""

import re

from lessons.formats.layout.cell_kinds import wordy
from lessons.formats.layout.decimal_commas import check_between_cells
from lessons.formats.layout.grid import MAX_LINES, Grid, gather, ignored, quoted, too_many
from solver import InputError

from . import r_matrix
from .spaced import ambiguous_spaces, tokens

_NAME = r"[^\W\d][\w.]{0,40}+"
_MAKER = (
    r"(?:\w{1,9}\.)?"
    r"(?i:(?:immutable|mutable)?(?:dense)?matrix|mat|(?:as)?array|tensor|dataframe|game|[rc]bind)"
)
_OPENING = re.compile(
    rf"[ \t]*+(?:>>>?|julia>|(?:In|Out) ?\[\d+\] ?:?=?:?)?[ \t]*+(?:{_NAME}[ \t]*+(?:=|:=|<-)\s*+)?"
    rf"(?:{_MAKER} ?(?=\()|MatrixForm(?=\[))?(?=[\[{{(])"
)
_CLOSING = re.compile(r"\s*+(?://\s*MatrixForm)?[\s;.]*+")
_OPTION = re.compile(r",\s*+(?:dtype\s*=\s*[\w.'\"]++|float|int)\s*+(?=\))")
_RATIO = re.compile(r"(?:\w{1,9}\.)?(?:Fraction|Rational|F)\( *(-?\d++) *, *(\d++) *\)")
_WRAPPED = re.compile(
    r"(?:\w{1,9}\.)?\b(?:float\d*|int\d*|Decimal|Fraction|Integer|S)\(['\"]?([-\d./e]++)['\"]?\)"
)
_COMMENT = re.compile(r"(?:(?<!\S)#|(?<![\d ]) *+%|(?<=\d) %(?= ?[^\W\d]))[^\n]*+")
_PARTNERS = {"[": "]", "{": "}", "(": ")"}
_WORD_MATRIX = re.compile(r"(?:\w ?= ?)?[(\[]?(?:■\d?|\\matrix)\(((?:[^()]|\([^()]*+\))*+)\)[)\]]?")
_MAX_TITLES = 9
_SAMPLE = 400


def read(text: str) -> Grid | None:
    """The grid, if the text is one bracketed matrix with nothing round it that would change its value."""
    if found := _WORD_MATRIX.fullmatch(text.strip()):
        return Grid(gather(row.split("&") for row in found[1].split("@")), bare=True)
    titles: list[str] = []
    text = text.strip()
    while not (opening := _OPENING.match(text)):
        title, _, text = text.partition("\n")
        if len(titles) == _MAX_TITLES or not re.fullmatch(
            r"\s*+(?:[#%].*|[^\W\d]\D*+(?:\d++\D*+)?)", title[:500]
        ):
            return None
        titles.append(title)
        text = text.lstrip()
    code = text[opening.end() :]
    if not opening[0].strip() and _is_cell(code):
        return None
    if re.match(r"""\{\s*+["'][^"']*+["']\s*+:""", code):
        raise InputError("This is a dictionary. Give only its list of rows, such as [[3, -2], [-1, 2]].")
    if sum(map(code.count, _PARTNERS)) > MAX_LINES**2:
        raise too_many("rows or columns")
    maker = opening[0].rstrip()
    rows = r_matrix.rows(code) if maker.endswith("matrix") else None
    rows = rows or _rows(_plain(code), called=maker[-1:].isalpha())
    if rows is None or not re.search(r"\d|\b[a-z]\b", code):
        return None
    if titles and re.search(r"=[^=]*[-*/×] *+$", titles[-1][-99:]) and titles[-1].lstrip()[0] not in "#%":
        raise InputError(f"{quoted(titles[-1])} does something to this matrix. Give its entries.")
    lines, notices = _cells(rows)
    if maker.endswith("cbind"):
        if len(set(map(len, lines))) > 1:
            raise InputError("The columns given to cbind differ in length.")
        lines = [list(row) for row in zip(*lines, strict=True)]
    named = any(cell[:1] in ("'", '"') and wordy(cell.strip("'\"")) for line in lines[:2] for cell in line)
    if "'" in code or '"' in code:
        lines = [[cell.strip("'\"") for cell in line] for line in lines]
    return Grid(lines, ignored("heading", titles) + notices, bare=not named)


def _is_cell(code: str) -> bool:
    """Whether the first bracket is a pair's or an accountant's, and not that of a row such as “(3 -2)”."""
    rows = re.fullmatch(r"(?:\([^(),;\n]*+\) *+(?:\n\s*+|$))++", code)
    if re.match(r"\((?:[^(),\n]*+, ){2}[^()\n]*+\),? *+\n", code):  # Too long for a pair.
        return False
    return bool(re.match(r"\([^()\n]*+\)", code)) and not (rows and re.match(r"\( *+[^ )]++ ++[^ )]", code))


def _plain(code: str) -> str:
    if "#" in code or "%" in code:
        code = _COMMENT.sub("", code)
    if "(" in code:
        code = _WRAPPED.sub(r"\1", _RATIO.sub(r"\1/\2", _OPTION.sub("", code)))
        code = re.sub(r"\bc\(", "(", code)
    code = code.replace("*^", "e")
    return re.sub(r"(?<=[\d,] )\.\.\. *\n(?! *\[)", " ", code)  # MATLAB's mark for a row that goes on.


def _rows(code: str, called: bool) -> list[str] | None:
    groups, rest = _groups(code)
    if not groups or not _CLOSING.fullmatch(rest):
        return None
    inside = groups[0].strip()
    inner, rest = _groups(inside)
    if called and len(groups) == len(inner) == 1 and not rest.strip():  # The brackets of array(...).
        return _rows(inside, called=False)
    tables = groups if len(groups) > 1 else inner if called else []
    if len(tables) == 2 and all(re.match(r"\s*+[\[{]", table) for table in tables):
        raise InputError(
            "There are two matrices here. Keep only the row player’s, or write each cell as a pair: (3, -1)."
        )
    if len(groups) > 1:
        return groups
    pairs = inside[:1] == "(" and (";" in inside or re.search(r"\) +\(", inside) or "," not in inside)
    return re.split(r"[;\n]", inside) if pairs or not inner or rest.strip(", \n") else inner


def _groups(code: str) -> tuple[list[str], str]:
    """What is inside each of the brackets that open the text one after another, and the text after them."""
    groups: list[str] = []
    closers: list[str] = []
    start = end = 0
    for bracket in re.finditer(r"[\[\]{}()]", code):
        if bracket[0] in _PARTNERS:
            if not closers:
                if code[end : bracket.start()].strip(",; \n\t"):
                    break
                start = bracket.end()
            closers.append(_PARTNERS[bracket[0]])
            if len(closers) > 9:
                return [], code
        elif not closers or closers.pop() != bracket[0]:
            return [], code
        elif not closers:
            groups.append(code[start : bracket.start()])
            end = bracket.end()
            if len(groups) > 2 * MAX_LINES:
                raise too_many("rows")
    return groups, code[end:]


def _cells(rows: list[str]) -> tuple[list[list[str]], list[str]]:
    if len(rows := [row for row in rows if row.strip()]) > MAX_LINES:
        raise too_many("rows")
    rows = [row.replace("\n", " ").translate(str.maketrans("[]{}", "()()")).strip() for row in rows]
    hidden = [re.sub(r"\([^()]*+\)", lambda pair: pair[0].replace(",", "\0"), row) for row in rows]
    if not any("," in row for row in hidden):
        lines, notices = tokens.split(rows, named=False)
        return gather(lines), notices + ambiguous_spaces.check_code(rows)
    check_between_cells([row[:_SAMPLE] for row in hidden[:9]], in_code=True)
    cut = (row.removesuffix(",").split(",", MAX_LINES) for row in hidden)
    return gather([cell.replace("\0", ",") for cell in row] for row in cut), []
