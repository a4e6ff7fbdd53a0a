"""What programs print round a matrix: prompts, sizes, types and the indices of rows and columns."""

import re

from lessons.formats.layout.grid import MAX_LINES, ignored, quoted, too_many
from solver import InputError

_DRESSING = re.compile(r"^```\w*+ *+$|\x1b\[[\d;]*+m", re.MULTILINE)  # From a chat, or a terminal's colours.
_MARGIN = re.compile(r"(?:##|#>|[->–])(?= )")  # As R Markdown, e-mail and lists put before every line.
_COMMAND = re.compile(
    r"^(?:>{1,3}|julia>|octave:\d++>)(?: ++[A-Za-z_][\w.]*+(?:(?: *+(?:=|<-)|[('])[^\n]*+)?)? *+$",
    re.MULTILINE,
)
_SIZE = re.compile(
    r"^ *+(?:\w++ = )?(?:\d++(?:x| ?× ?)\d++|\d++ x \d++(?= [A-Za-z]{2}))"
    r"(?:(?: [A-Za-z][\w-]*+){0,3} (?i:game|matrix|array)[\w{}]*+:?)? *+\n",
    re.MULTILINE,
)
_TYPES = re.compile(r"^(?: *+<(?:dbl|int|num|chr|char|fct)>)++ *+\n", re.MULTILINE)
_SHAPE = re.compile(r"\n\[\d+ rows x \d+ columns\]\s*+$")
_R_INDEX = re.compile(r"\[(?<!\S.)(?:,\d+|\d+,)\](?!\S)")
_JULIA_BAR = re.compile(r"/(?<=\d/)(?=/\d)")  # The extra one in 1//2.
_NOT_WHOLE = {
    r"1\.0e[-+]\d++ \*|Common scale factor is \S++": "Every entry is to be multiplied by the factor in",
    r"Columns \d++ (?:through|and) \d++:?": "This was printed in several blocks, from",
}
_TOP = 2000  # Characters in which a heading must begin.


def matrix_only(text: str) -> tuple[str, list[str]]:
    """The text without them, and notices."""
    text, notices = _without_margin(_DRESSING.sub("", text))
    text, commands = _without_commands(text)
    for pattern, cause in _NOT_WHOLE.items():
        if found := re.search(rf"(?m)^ *+(?:{pattern}) *+$", text[:_TOP]):
            raise InputError(f"{cause} {quoted(found[0])}. Print the matrix with mat2str instead.")
    size = _SIZE.search(text[:_TOP])
    if size and not re.search(r"\d\s++\W?\d|[,;\t|&]", text[: size.start()]) and "\t" not in text:
        commands.append(size[0])
        text = text[: size.start()] + text[size.end() :]
    if re.search(r"\n *+\[,\d+\]", text.partition("[,1]")[2]) or text.count("[1,]") > 1:
        raise InputError("R printed this matrix in several blocks. Save it with write.csv instead.")
    for added in _TYPES, _SHAPE, _R_INDEX, _JULIA_BAR:
        text = added.sub("", text)
    return text, notices + ignored("line", commands)


def _without_margin(text: str) -> tuple[str, list[str]]:
    lines = text.strip("\n")
    margin = _MARGIN.match(lines)
    if not margin or "\n" not in lines or re.search(rf"\n(?!{margin[0]}(?:\s|$)|\n)", lines):
        return text, []
    if margin[0] in "-–":  # Signs, or the bullets of a list.
        listed = not re.search(rf"[^\n]{margin[0]} ", lines)
        return text, [f"The {quoted(margin[0])} that starts every line was read as a minus sign."] * listed
    notice = f"The {quoted(margin[0])} that starts every line was ignored."
    return re.sub(rf"(?m)^{margin[0]}", "", lines), [notice]


def _without_commands(text: str) -> tuple[str, list[str]]:
    """A console's commands, if what they printed is there too."""
    commands = _COMMAND.findall(text)
    if len(commands) > MAX_LINES:
        raise too_many("rows")
    whole = all(sum(map(line.count, "([{")) == sum(map(line.count, ")]}")) for line in commands)
    rest = _COMMAND.sub("", text)
    if not whole or not re.search(r"\d", rest):
        return re.sub(r"\n>{1,3}\s*+\Z", "", text), []
    return rest, [line for line in commands if line.partition(">")[2].strip("> ")]
