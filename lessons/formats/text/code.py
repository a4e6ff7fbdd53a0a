"""A matrix as programs write it: Python, NumPy, SymPy, MATLAB, Mathematica, R and Word's equations."""

import re
from dataclasses import replace
from itertools import islice

from lessons.formats.layout.cell_kinds import numeric, wordy
from lessons.formats.layout.decimal_commas import check_between_cells
from lessons.formats.layout.grid import MAX_LINES, Grid, filled, gather, ignored, too_many
from lessons.formats.layout.two_matrices import CHANGED, SEVERAL, combine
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
_TITLE = re.compile(r"\s*+(?:[#%].*|(?!.*=[^=]*[-*/×] *$)[^\W\d]\D*+(?:\d++\D*+)?)")  # Not “A = 2 *”.
_R_CALL = r"\b(?:matrix|[rc]bind) ?(?=\(\s*+(?:data\s*+=\s*+)?c\()"
_START = re.compile(rf"{_R_CALL}|(?<![\w\]])(?=[\[{{(]\s*+[\[{{(]\s*+[-+\w.(]|\[[^\[\]]{{3,2000}}?[;\n])")
_BEFORE = re.compile(r"(?i)(?:[-+*/@×]|\b(?:t|transpose|inv|negative)\s*+[(\[])\s*+(?:[\w.]*+\(\s*+)*+…$")
_AFTER = re.compile(r"(?:,[^()\n]*+)?[ )]*+(?:\.?['*^+-]|/(?!/)|\.T\b|\.transpose|\.reshape|@|\[\s*+[\d:])")
_DICTIONARY = re.compile(r"""\{\s*+["'][^"']*+["']\s*+:""")
_MAX_TITLES = 9
_SAMPLE = 400


def read(text: str) -> Grid | None:
    """The grid, if the text is a bracketed matrix, or a script with one or two in it."""
    if found := _WORD_MATRIX.fullmatch(text.strip()):
        return Grid(gather(row.split("&") for row in found[1].split("@")), bare=True)
    if sum(map(text.count, _PARTNERS)) > MAX_LINES**2:
        raise too_many("rows or columns")
    if not (grid := _alone(text.strip()) or _in_script(text)) and _DICTIONARY.search(text[:_SAMPLE]):
        raise InputError("This is a dictionary. Give only its list of rows, such as [[3, -2], [-1, 2]].")
    return grid


def _alone(text: str) -> Grid | None:
    """One matrix, with nothing after it and at most a few titles before it."""
    titles: list[str] = []
    while not (opening := _OPENING.match(text)):
        title, _, text = text.partition("\n")
        if len(titles) == _MAX_TITLES or not _TITLE.fullmatch(title[:500]):
            return None
        titles.append(title)
        text = text.lstrip()
    code = text[opening.end() :]
    grid = _matrix(opening[0].rstrip(), code) if opening[0].strip() or not _is_cell(code) else None
    return grid and replace(grid, notices=ignored("heading", titles) + grid.notices, story="\n".join(titles))


def _in_script(text: str) -> Grid | None:
    """Matrices anywhere in the text. Nothing is run, so arithmetic on one is a doubt."""
    code = _COMMENT.sub("", text) if _START.search(text) else ""
    grids, rest, end, doubt = [], "", 0, ""
    for start in islice(_START.finditer(code), _MAX_TITLES):
        inside = "".join(_groups(code[start.end() :], most=1)[0]) if start.start() >= end else ""
        stop = start.end() + len(inside) + 2
        grid = _matrix(start[0].strip(), code[start.end() : stop]) if inside else None
        if grid and any(map(numeric, grid.lines[-1])) and (len(grid.lines[0]) > 1 or inside[0] in "[{"):
            rest, end = f"{rest}{code[end : start.start()]}…", stop
            doubt = doubt or CHANGED * bool(_BEFORE.search(rest[-200:]) or _AFTER.match(code[end:][:200]))
            grids.append(grid)
    rest += code[end:]
    if not grids or len(re.findall(r"(?m)^[^=(\n]{0,200}\d[ ,;\t]++-?\d[^=(\n]*+$|…[ ,;\t]*+…", rest)) > 1:
        return None  # A table that has brackets in its cells.
    if len(grids) > 2:
        raise InputError(SEVERAL)
    lines, notice = combine(grids[0].lines, grids[1].lines) if grids[1:] else (grids[0].lines, "")
    around = ignored("text", [rest] if re.search(r"\w", rest) else [])
    return replace(grids[0], lines=lines, notices=around + grids[0].notices + filled([notice]), doubt=doubt)


def _matrix(maker: str, code: str) -> Grid | None:
    """`maker` is what stands before the first bracket, such as `np.array`."""
    rows = r_matrix.rows(code) if maker.endswith("matrix") else None
    rows = rows or _rows(_plain(code), called=maker[-1:].isalpha())
    if rows is None or not re.search(r"\d|\b[a-z]\b", code) or _DICTIONARY.match(code):
        return None
    lines, notices = _cells(rows)
    if maker.endswith("cbind"):
        if len(set(map(len, lines))) > 1:
            raise InputError("The columns given to cbind differ in length.")
        lines = [list(row) for row in zip(*lines, strict=True)]
    named = any(cell[:1] in ("'", '"') and wordy(cell.strip("'\"")) for line in lines[:2] for cell in line)
    if "'" in code or '"' in code:
        lines = [[cell.strip("'\"") for cell in line] for line in lines]
    return Grid(lines, notices, bare=not named) if lines else None


def _is_cell(code: str) -> bool:
    """Whether the first bracket is a pair's or an accountant's, and not that of a row such as “(3 -2)”."""
    rows = re.fullmatch(r"(?:\([^(),\n]*+\)[\s,;]*+)++", code) and re.match(r"\( *+[^ );]++ ++[^ );]", code)
    if re.match(r"\((?:[^(),\n]*+, ){2}[^()\n]*+\)(?:,? *+\n|, *+\(|$)", code):  # Too long for a pair.
        return False
    return bool(re.match(r"\([^()\n]*+\)|\([a-z]{3}", code)) and not rows


def _plain(code: str) -> str:
    if "#" in code or "%" in code:
        code = _COMMENT.sub("", code)
    if "(" in code:
        code = re.sub(r"\bc\(", "(", _WRAPPED.sub(r"\1", _RATIO.sub(r"\1/\2", _OPTION.sub("", code))))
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
        return None  # Two matrices.
    if len(groups) > 1:
        return groups
    spaced = inner[1:] and all(" " in row.strip() and not re.search("[,;]|[-+] ", row) for row in inner)
    pairs = inside[:1] == "(" and not spaced and re.search(r";|\) +\(|\A[^,]*\Z", inside)
    return re.split(r"[;\n]", inside) if pairs or not inner or rest.strip(", \n") else inner


def _groups(code: str, most: int = 0) -> tuple[list[str], str]:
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
            if len(groups) == most:
                break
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
        return gather(lines), notices + ambiguous_spaces.check(rows, code=True)
    check_between_cells([row[:_SAMPLE] for row in hidden[:9]], in_code=True)
    cut = (row.removesuffix(",").split(",", MAX_LINES) for row in hidden)
    return gather([cell.replace("\0", ",") for cell in row] for row in cut), []
