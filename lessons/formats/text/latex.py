"""A matrix or table in LaTeX."""

import re
import unicodedata
from collections.abc import Iterator

from lessons.formats.layout.cell_kinds import numeric, unknown, wordy
from lessons.formats.layout.grid import MAX_LINES, Grid, filled, gather, ignored, quoted
from lessons.formats.layout.two_matrices import CHANGED, SEVERAL, combine
from solver import InputError

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,200}+\}){0,200}+\}){0,2000}+\}"
_OPTIONAL = r"(?:\[[^\[\]]{0,80}+\])"
_BEGIN = re.compile(
    r"""\\begin\s?\{(?P<name>
        (?P<matrix>(?:[pbBvV]?(?:small|Nice)?[mM]atrix)\*?) | (?P<game>game)
      | (?P<sized>tabular[*xy]) | (?:block)?array | tabular | longtable | tblr | Nice(?:Tabular|Array)
    )\} | \\(?P<plain>k?border|p)?matrix\s?\{""",
    re.VERBOSE,
)
_ROW_END = re.compile(r"\\\\\*?(?:\s?\[-?[\d.]+ ?[a-z]{2}\])?|\\(?:cr|tabularnewline)\b")
_UNSEEN = re.compile(
    rf"""\\(?:hline|hdashline|(?:top|mid|bottom)rule{_OPTIONAL}?|addlinespace{_OPTIONAL}?|end(?:first)?head|strut
          |centering|(?:display|text|script)style|bf(?:series)?|it|rm|em|small|large
          |left|right|[bB]igg?[lr]?)(?![a-zA-Z])
      | \\(?:c(?:mid)?(?:line|rule)|hhline|noalign|[hv]?phantom|[hv]space\*?|label|caption|rotatebox
          |(?:row|cell|text)?color(?:box)?){_OPTIONAL}?(?:\([lr]{{1,2}}\))?{_GROUP}
      | \\multirow{_OPTIONAL}?{_GROUP}(?:\*|{_GROUP}) | \\rule{_OPTIONAL}?{_GROUP}{_GROUP}
      | \\phantom\s?[-+0] | \\[lr]lap(?![a-zA-Z])
      | \\begin\{{block\}}{_GROUP} | \\end\{{block\}}
      | \\(?:text(?:bf|it|rm|sf|tt|sc|normal)?|math(?:bf|rm|it|sf)|emph|boxed|fbox|mbox|underline
          |bm|boldsymbol|makecell|thead|num|ensuremath|circled)(?![a-zA-Z])""",
    re.VERBOSE,
)
_SPAN = re.compile(rf"\\multicolumn\s?\{{(\d{{1,3}})\}}\s?{_GROUP}")
_DIAGONAL = re.compile(rf"\\(?:diagbox|backslashbox|slashbox){_OPTIONAL}?({_GROUP})({_GROUP})")
_FRACTION = re.compile(rf"\\(?:[dtcs]|nice)?frac\s*+({_GROUP}|\w)\s*+({_GROUP}|\w)")
_SYMBOLS = {"pounds": "£", "textsterling": "£", "euro": "€", "textdollar": "$", "times": "*", "cdot": "*"}
_SYMBOLS |= {"quad": " ", "qquad": " ", "textminus": "-", "backslash": "\\", "textbackslash": "\\"}
_SYMBOLS |= {"textendash": "-", "min": "min", "max": "max"}
_SYMBOLS |= dict.fromkeys(("dots", "ldots", "cdots", "vdots", "ddots"), "…") | {"infty": "∞"}
_ACCENTS = {"'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303"}
_PIECE = re.compile(r"\\([a-zA-Z]++)|\\(['`^\"~])\{?([a-zA-Z])|\\(.)|(?<=[a-zA-Z}])_|[${}~]", re.DOTALL)
_SPACE = r"[\s~]|\\[,;:! ]|\\q?quad\b"
_OPENERS = re.compile(rf"(?:{_SPACE}|\\(?:left|[bB]igg?l?)\s?(?:\\[a-zA-Z]++|\\?\S)|(?<!\\)[(\[{{])++\Z")
_SCALAR = re.compile(
    rf"""(?: [-−] | =\s*+[\w./]++\s*+\*
           | \\times | \\cdot | \\[dtc]?frac\s*+(?:{_GROUP}|\w)\s*+(?:{_GROUP}|\w) | \\sqrt\S++
           | (?:[=$]|\\[\[(]|\A)\s*+[-−]?[\d./]++(?:\^\S++)?
           | =\s*+[-−]?\d*+(?:[a-z]|\\(?:alpha|lambda)|\([^()]++\))
         )\Z""",
    re.VERBOSE,
)
_POWER = re.compile(
    rf"(?:{_SPACE}|\\(?:right|[bB]igg?r?)\s?(?:\\[a-zA-Z]++|\\?\S)|[)\]}}])*+"
    r"(?<!\}\n)(?:[\^'+*/-]|\\(?:times|cdot|div)\b)"
)
_LONG = 1000


def read(text: str) -> Grid | None:
    if "\\" not in text:
        return None
    percents = re.search(r"\d%[ $]*(?:&|\\\\)", text)  # Not LaTeX, but plainly meant.
    code = re.sub(r"(?<![\\\d])%[^\n]*+" if percents else r"(?<!\\)%[^\n]*+", "", text)
    begin = _BEGIN.search(code)
    if begin is None:
        rows = re.search(r"\\\\\s*+(?:\\hline\s*+)?[^\n&,]{0,99}+&", code[:50_000])
        return Grid(gather(_lines(code))) if rows and "," not in code.partition("&")[0] else None
    body, after = _body(code, begin)
    before = code[: begin.start()]
    between, *others = _BEGIN.split(after, maxsplit=2)[:: _BEGIN.groups + 1]
    if others[1:] or _BEGIN.search(body) or (others and not re.search(r"[=,\n]|[a-z]{3} ", between)):
        raise InputError(SEVERAL)
    second = read(after) if others else None
    maths = begin["name"] is None or begin["matrix"] or begin["name"] == "array"
    lead = _OPENERS.sub("", before[-200:])
    changed = maths and (_SCALAR.search(lead) or _POWER.match(after[:80]))
    doubt = CHANGED if changed or (second and second.doubt) else ""
    players = ("", "")
    if begin["game"]:
        options = re.match(rf"\{{\d+\}}\{{\d+\}}({_OPTIONAL}{{0,3}})", body)
        names = re.findall(r"\[(.*?)\]", options[1]) if options else []
        players = (cell(names[0]), cell(names[1])) if len(names) > 1 else players
        body = body[options.end() :] if options else body
    elif begin["name"]:
        starred = rf"{_OPTIONAL}?" if begin["name"].endswith(("*", "Matrix")) else ""
        specs = (
            starred if begin["matrix"] else rf"(?:\s*+{_OPTIONAL}?\s*+{_GROUP}){{{1 + bool(begin['sized'])}}}"
        )
        body = body[spec.end() :] if (spec := re.match(specs, body)) else body
    lines = gather(_lines(_with_row_ends(body)))
    if begin["game"]:  # Its cells are pairs, so “3,1” is no decimal.
        lines = [[re.sub(r"^(-?\d++),(\d++)$", r"(\1, \2)", text) for text in line] for line in lines]
    first = next(filter(None, lines), [""])
    unbordered = begin["matrix"] or (begin["name"] is None and begin["plain"] in (None, "p"))
    if begin["name"] == "array" and re.search(r"\\left\s?[(\[][\s{]*+$", before[-80:]):
        unbordered = "|" not in code[begin.end() :].partition("}")[0] and all(
            numeric(text) or unknown(text) for text in first
        )
    bare = bool(unbordered and first[0] and not ("\\text" in body and wordy(first[0])))
    if second and not (bare and second.bare):
        raise InputError(SEVERAL)
    lines, notice = combine(lines, second.lines) if second else (lines, "")
    prose = re.sub(
        rf"\\(?:begin|end|usepackage|documentclass){_OPTIONAL}?{_GROUP}{_OPTIONAL}?|\\[a-zA-Z]+",
        "",
        (before + between)[:_LONG],
    )
    story = cell(prose) if re.search(r"[^\W\d]{3}", prose) else ""
    notices, separator = filled([notice]) + ignored("text", filled([story])), ";" if "{,}" in body else "&"
    return Grid(lines, notices, players, bare, separator=separator, story=story, doubt=doubt)


def cell(code: str) -> str:
    """What a little LaTeX says, as plain text. A command that is not known stays, and so is refused."""
    if len(code) > _LONG:
        code = " ".join(code.split())[:_LONG]
    if "\\" in code:
        code = _DIAGONAL.sub(r"\1 \\backslash{} \2", _UNSEEN.sub("", code))
        code = _FRACTION.sub(_fraction, re.sub(r"(?<=\d)\\,(?=\d{3})", "", code))
    text = " ".join(_PIECE.sub(_piece, code).split())
    text = re.sub(r"(?<=\() | (?=[,)])|(?<=^-) ", "", text)
    return "-" + text[2:] if re.match(r"--\d", text) and "frac" not in code and "/" not in text else text


def _body(code: str, begin: re.Match[str]) -> tuple[str, str]:
    rest = code[begin.end() :]
    if begin["name"]:
        body, end, after = rest.partition(f"\\end{{{begin['name']}}}")
        if end:
            return body, after
    else:
        depth = 1
        for brace in re.finditer(r"(?<!\\)[{}]", rest):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                return rest[: brace.start()], rest[brace.end() :]
    raise InputError(f"{quoted(begin[0])} is never closed, so some of the matrix may be missing.")


def _with_row_ends(body: str) -> str:
    """Markdown and chat programs halve each \\\\, which leaves a space in its place."""
    if _ROW_END.search(body):
        return body
    if re.search(r"[\w}] *+\\\n", body):
        return body.replace("\\\n", "\\\\")
    if lost := re.search(r"[\w}] *+\\ ++[-\w\\]", body):
        raise InputError(f"{quoted(lost[0])} may be the end of a row. End each row with two backslashes.")
    return body


def _lines(body: str) -> Iterator[list[str]]:
    budget = 2 * MAX_LINES**2
    for row in _ROW_END.split(body):
        cells = []
        for code in re.split(r"(?<!\\)&|\\>", row, maxsplit=MAX_LINES):
            if span := "\\multicolumn" in code and _SPAN.search(code[:_LONG]):
                cells += [cell(code[: span.start()] + code[span.end() :]), *[""] * (int(span[1]) - 1)]
            else:
                cells.append(cell(code) if _PIECE.search(code) or "--" in code else code)
        if (budget := budget - len(cells)) < 0:
            raise InputError("This table has far more cells than any game needs.")
        yield cells


def _fraction(found: re.Match[str]) -> str:
    top, bottom = (part.strip("{} ") for part in found.groups())
    top = top if re.fullmatch(r"-?[\w.]+", top) else f"({top})"
    bottom = bottom if re.fullmatch(r"-?[\d.]+", bottom) else f"({bottom})"
    before, after = found.string[: found.start()].strip("${ "), found.string[found.end() :].lstrip()
    if after[:1].isalpha() and not before[-1:].isdigit():
        return f"-({top[1:]}/{bottom})" if top[0] == "-" and not before else f"({top}/{bottom})"
    if top[0] == "-" and before[-1:] not in ("", "(", ","):
        return found[0]  # As in 1\frac{-1}{2}, which is best refused.
    return f" {top}/{bottom} "  # The spaces keep 1\frac12 from becoming 11/2.


def _piece(found: re.Match[str]) -> str:
    command, accent, letter, mark = found.groups()
    if accent:
        return unicodedata.normalize("NFC", letter + _ACCENTS[accent])
    if mark:
        return "" if mark in "()![]" else " " if mark in ",;: \n" else mark
    if command is None:
        return " " if found[0] == "~" else ""
    try:
        size = "CAPITAL" if command[0].isupper() else "SMALL"
        return _SYMBOLS.get(command) or unicodedata.lookup(
            f"GREEK {size} LETTER {command.replace('mbda', 'mda')}"
        )
    except KeyError:
        return found[0] + " "
