"""Spelling maths and text. Each output supplies its own table of how the pieces look."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from solver.entries import spell

from ..document import Entry, Name, Role, Strong, Text
from ..maths import OPERATORS, RELATIONS, Maths, Number, Quotient, Sign, Symbol

SIGNS = {sign: sign.value for sign in Sign} | {
    Sign.NEGATIVE: "-",
    Sign.TIMES: "×",
    Sign.UNEQUAL: "≠",
    Sign.AT_MOST: "≤",
    Sign.AT_LEAST: "≥",
}


@dataclass(frozen=True)
class Spelling:
    words: Callable[[str], str]
    name: Callable[[Name], str]
    strong: Callable[[str], str]
    inline: Callable[[str, Maths], str]  # Spelt maths, as it stands in a sentence.
    fraction: Callable[[str, str, bool], str]  # Top, bottom, and whether it multiplies what follows.
    symbol: Callable[[Symbol], str]
    signs: Mapping[Sign, str]
    quotient: Callable[[str, str], str] | None = None  # Spelt top and bottom. Without it, a slash is used.

    def text(self, text: Text) -> str:
        return "".join(map(self._part, text.parts))

    def entry(self, entry: Entry, marks: Mapping[Role, str]) -> str:
        """A table's entry for an output with no styles: each mark is a format to wrap it in."""
        spelt = self.text(entry.text)
        for role in entry.roles:
            spelt = marks.get(role, "{}").format(spelt)
        return f"{spelt} {entry.note}".rstrip()

    def maths(self, maths: Maths) -> str:
        spelt = []
        for token, following in zip(maths.tokens, (*maths.tokens[1:], None), strict=False):
            if isinstance(token, Symbol):
                spelt.append(self.symbol(token))
            elif isinstance(token, Quotient):
                spelt.append(self._quotient(token))
            elif isinstance(token, Sign):
                spaced = token in OPERATORS or token in RELATIONS
                spelt.append(" " * spaced + self.signs[token] + " " * (spaced or token is Sign.COMMA))
            else:
                spelt.append(self.number(token, isinstance(following, Symbol) or following is Sign.OPEN))
        return "".join(spelt).strip()

    def number(self, number: Number, multiplies: bool = False) -> str:
        written = f"{number:f}" if isinstance(number, Decimal) else spell(number)
        top, _, bottom = written.removeprefix("-").partition("/")
        size = self.fraction(top, bottom, multiplies) if bottom else top
        return self.signs[Sign.NEGATIVE] + size if written[0] == "-" and number else size

    def _quotient(self, quotient: Quotient) -> str:
        if self.quotient:
            return self.quotient(self.maths(quotient.top), self.maths(quotient.bottom))
        top, bottom = (
            f"({spelt})" if len(part.tokens) > 1 or "/" in spelt or spelt.startswith("-") else spelt
            for part in (quotient.top, quotient.bottom)
            for spelt in [self.maths(part)]
        )
        return f"{top}/{bottom}"

    def _part(self, part: str | Name | Maths | Strong) -> str:
        if isinstance(part, str):
            return self.words(part)
        if isinstance(part, Name):
            return self.name(part)
        if isinstance(part, Strong):
            return self.strong(self.text(part.text))
        return self.inline(self.maths(part), part)
