"""A line cut at its spaces, keeping together what belongs together: “− 2”, “(3, -1)”, “2x + 3”."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lessons.formats.layout.cell_kinds import DIGIT, SIGN, algebraic, numeric, rises, wordy
from lessons.formats.layout.grid import MAX_LINES, quoted, too_many
from solver import InputError

_PLAIN = re.compile(r"(?:[ \t]*+-?\d[\d./]*+(?![^ \t]))*+\s*+", re.ASCII)
_GLUED = r"""(?: \((?:[^()]|\([^()]{1,90}\)){1,90}+\)      # brackets
                | (?<=\d)[\u202f\u2009](?=\d{3}(?!\d))         # a thin space between thousands
                | (?<=\d)[ ]/[ ](?=\d) | (?<=\d)\s(?=[%€](?!\S)) | (?<=[£$])(?<!\d.)[ ](?=\d)
                | \S )++"""
_WORD = re.compile(rf"""(\s*+)(?:"(?!\s*+")([^"]{{1,200}})"(?!\S)
                        | ({SIGN})\s(?={DIGIT}|[^\W\d]\b|[.£$€(])({_GLUED})
                        | ({_GLUED}))""", re.VERBOSE)  # fmt: skip
_WHICH = re.compile(r"[12A-Z]|II")  # After a word such as “Player”.
_MAX_WORDS = 8 * MAX_LINES


@dataclass(frozen=True)
class _Cut:
    words: list[str]
    joints: Sequence[int] = ()  # Words whose minus sign stood alone, so may subtract from the word before.
    wide: bool = False  # Some gaps are wider than one space.

    def joined(self) -> list[str]:
        words = list(self.words)
        for at in reversed(self.joints):
            words[at - 1 : at + 1] = [f"{words[at - 1]} - {words[at][1:]}"]
        return words


def split(lines: Sequence[str], named: bool = True) -> tuple[list[list[str]], list[str]]:
    """The words of each line, and notices. The other rows settle whether “k − 2” is one pay-off or two."""
    sizes = [len(line.split(None, _MAX_WORDS)) for line in lines]
    if max(sizes, default=0) > _MAX_WORDS or sum(sizes) > 2 * MAX_LINES**2:
        raise too_many("rows or columns")
    starts = [line.split(None, 1)[0] for line in lines if re.search(DIGIT, line)]
    named = named and len(lines) > 1 and all(start[0].isalpha() for start in starts[len(starts) > 2 :])
    cuts = [_Cut(line.split()) if _PLAIN.fullmatch(line) else _cut(line, named) for line in lines]
    if not any(cut.joints for cut in cuts):
        return [cut.words for cut in cuts], []
    widths = Counter(_width(cut.words) for cut in cuts if not cut.joints and any(map(numeric, cut.words)))
    found, forced = [], []
    for cut in cuts:
        words = cut.joined()
        if cut.joints and not cut.wide and _width(words) not in widths:
            at = cut.joints[0]
            doubt = quoted(f"{cut.words[at - 1]} - {cut.words[at][1:]}")
            if _width(cut.words) not in widths:
                raise InputError(f"{doubt} could be one pay-off or two. Put commas between the cells.")
            words = cut.words
            forced = [f"{doubt} was read as two pay-offs, to make its row as long as the others."]
        found.append(words)
    return found, forced


def with_whole_names(lines: list[list[str]]) -> list[list[str]]:
    """Join the numbers that are plainly parts of names: “Player 1” in any language, or “2 fingers”."""
    stems = [x[0] for x in lines[:3] if len(x) == 2 and _WHICH.fullmatch(x[1]) and wordy(x[0])]
    stem = next((one for one in stems if sum(one in x for x in lines) == 2 < len(lines)), "Player")
    players = [line for line in lines if line[:1] == [stem] and line.count(stem) == 1]
    for line in players:
        alone = stem == "Player" and not any(map(numeric, line[2:3]))
        if _WHICH.fullmatch("".join(line[1:2])) and (alone or len(players) == 2):
            line[:2] = [" ".join(line[:2])]
    own = [line[1:] if line and " " in line[0] else line for line in lines]  # Without a player's name.
    counted = [x for x in own if x[2:] and x[0].isdecimal() and x[1].isalpha() and wordy(x[1])]
    rows = [line for line in counted if numeric(line[-1])]
    if len(rows) < 2 or len({line[1][:3] for line in counted}) > 1 or not rises([row[0] for row in rows]):
        return lines

    def joined(line: list[str]) -> list[str]:
        found: list[str] = []
        for word in line:
            if found and found[-1].isdecimal() and word[:3] == rows[0][1][:3] and line[0] != word:
                word = f"{found.pop()} {word}"
            found.append(word)
        return found

    units = any(word[:3] == row[1][:3] for row in rows for word in row[2:])  # “1 pts 2 pts 3”
    return lines if units else list(map(joined, lines))


def _width(words: list[str]) -> int:
    return len(words) - next((at for at, word in enumerate(words) if not wordy(word)), len(words))


def _cut(line: str, named: bool) -> _Cut:
    words: list[str] = []
    joints, wide = [], False
    for gap, name, sign, signed, word in _WORD.findall(line.strip()):
        wide = wide or len(gap) > 1 or gap == "\t"
        follows = sign and len(gap) == 1 and gap != "\t" and len(words) > named
        if follows and _is_sum(words[-1], signed) and not _is_label(words):
            if sign == "+":
                words[-1] += f" + {signed}"
                continue
            joints.append(len(words))
        words.append(name or word or sign + signed)
    return _Cut(words, joints, wide)


def _is_label(words: list[str]) -> bool:
    """Such as “Plan B”, or “Player 1 Plan B”."""
    if len(words) >= 9 or not words[-1].isupper():
        return False
    return not any(map(numeric, words)) or any(map(wordy, words[-2:-1]))


def _is_sum(left: str, right: str) -> bool:
    if numeric(right) and re.search(rf"[a-z] ?{SIGN} ?\d++$", left[-99:]):  # “k+6” has its constant already.
        return False
    return (algebraic(left) or algebraic(right)) and not wordy(left) and not wordy(right)
