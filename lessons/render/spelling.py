"""Turns text and maths into strings. Each output format supplies a `Spelling` of the pieces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from lessons.document.blocks import Entry, Name, Role, Text
from lessons.document.maths import OPERATORS, RELATIONS, Maths, Number, Quotient, Sign, Symbol
from solver.cached import cached_property
from solver.entries import spell

SIGNS = {sign: sign.value for sign in Sign} | {
    Sign.NEGATIVE: "-",
    Sign.TIMES: "×",
    Sign.UNEQUAL: "≠",
    Sign.AT_MOST: "≤",
    Sign.AT_LEAST: "≥",
}
_SHORT = 10**18


@dataclass(frozen=True)
class Spelling:
    words: Callable[[str], str]
    name: Callable[[Name], str]
    strong: Callable[[str], str]
    inline: Callable[[str, Maths], str]  # Wraps spelt maths for use in a sentence.
    fraction: Callable[[str, str, bool], str]  # Top, bottom, and whether it multiplies what follows.
    symbol: Callable[[Symbol], str]
    signs: Mapping[Sign, str]
    quotient: Callable[[str, str], str] | None = None  # Spelt top and bottom. Without it, a slash is used.

    def text(self, text: Text) -> str:
        spelt = ""
        for part in text.parts:
            if isinstance(part, str):
                spelt += self.words(part)
            elif isinstance(part, Name):
                spelt += self.name(part)
            elif isinstance(part, Maths):
                spelt += self.inline(self.maths(part), part)
            else:
                spelt += self.strong(self.text(part.text))
        return spelt

    def entry(self, entry: Entry, marks: Mapping[Role, str]) -> str:
        """A table entry for a format with no styles. `marks` gives a format string for each role."""
        spelt = self.text(entry.text)
        for role in entry.roles:
            spelt = marks.get(role, "{}").format(spelt)
        return f"{spelt} {entry.note}".rstrip()

    def maths(self, maths: Maths) -> str:
        spelt = []
        for token, following in zip(maths.tokens, (*maths.tokens[1:], None), strict=False):
            if type(token) is Sign:
                spelt.append(self._spaced[token])
            elif type(token) is Symbol:
                spelt.append(self.symbol(token))
            elif isinstance(token, Number):
                spelt.append(self.number(token, type(following) is Symbol or following is Sign.OPEN))
            elif isinstance(token, Quotient):
                spelt.append(self._quotient(token))
        return "".join(spelt).strip()

    @cached_property
    def _spaced(self) -> dict[Sign, str]:
        wide = (*OPERATORS, *RELATIONS)
        return {
            sign: f" {spelt} " if sign in wide else f"{spelt} " if sign is Sign.COMMA else spelt
            for sign, spelt in self.signs.items()
        }

    def number(self, number: Number, multiplies: bool = False) -> str:
        if type(number) is Fraction:
            over, under = number.as_integer_ratio()
            if -_SHORT < over < _SHORT and under < _SHORT:  # Nearly every number, so it is worth the speed.
                size = str(abs(over)) if under == 1 else self.fraction(str(abs(over)), str(under), multiplies)
                return self.signs[Sign.NEGATIVE] + size if over < 0 else size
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
