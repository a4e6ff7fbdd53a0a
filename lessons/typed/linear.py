"""The one reader of typed algebra, used for cells, constraints and answers. Nothing is passed to `eval`.

`respell` gives each sign one spelling, and `read_linear` multiplies the expression out:

>>> read_linear(respell("2×3p₁ − ½(p₁ − 4)"))
{'p1': Fraction(11, 2), '': Fraction(2, 1)}
"""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from solver import InputError
from solver.entries import DASHES, exact

CONSTANT = ""
Terms = dict[str, Fraction]  # The coefficient of each letter, and of CONSTANT.

_MAX_DEPTH = 20
_LARGEST = 10**200
_VULGAR = "[\u00bc-\u00be\u2150-\u215e]"
_DOTS = "·⋅∙•"
_SPELLINGS = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("\u2044\u2215÷", "/")
    | dict.fromkeys(f"×\u2217{_DOTS}", "*")
    | dict.fromkeys("≤⩽≦", "<=")
    | dict.fromkeys("≥⩾≧", ">=")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | {"≠": "!=", "∞": "inf"}
)
_TOKEN = re.compile(r"\d+ \d+/\d+|\d+\.?\d*|\.\d+|[A-Za-z](?:_?\d+|_\{\d+\})?|\S", re.ASCII)
# Recurring decimals. Each pattern gives the whole part, the digits that do not repeat, and those that do.
_RECURRING = (
    re.compile(r"(\d*)\.(\d*?)(\d[\u0305\u0307](?:\d*[\u0305\u0307])*)", re.ASCII),
    re.compile(r"(\d*)\.()\((\d+)\)", re.ASCII),  # But 0.1(6) is a product.
    re.compile(r"(\d*)\.()(\d)\3*(?: ?rec(?:urring)?\b|\3\3\.\.\.)", re.ASCII | re.IGNORECASE),
)


class NotAlgebraError(InputError):
    """The text is not an expression at all, as opposed to one with a fault such as dividing by zero."""


def respell(typed: str) -> str:
    """Give each sign one spelling. Refuses powers, and a dot that could mean a decimal point or times."""
    if any(sign == "^" or unicodedata.decomposition(sign).startswith("<super>") for sign in set(typed)):
        raise InputError("There should be no power in it.")
    if found := re.search(f"[0-9][{_DOTS}][0-9]", typed):
        raise InputError(f"“{found[0]}” is ambiguous. Use . for a decimal point, and * for times.")
    typed = re.sub(f"/ *({_VULGAR})", r"/(\1)", typed)  # 3/½ is 6.
    typed = re.sub(rf"({_VULGAR})(?=\.?[0-9])", r"\1 ", re.sub(_VULGAR, r" \g<0>", typed))  # 1½ is not 11/2.
    plain = " ".join(unicodedata.normalize("NFKC", typed).translate(_SPELLINGS).split())
    plain = re.sub(" ?/ ?", "/", plain).replace("=/=", "!=").replace("<>", "!=")
    for pattern in _RECURRING:
        plain = pattern.sub(_as_fraction, plain)
    return re.sub("> =|= ?>", ">=", re.sub("< =|= ?<", "<=", plain)).replace("==", "=")


def read_linear(words: str) -> Terms:
    """Read a respelt expression in any letters, whose numbers are to be pay-offs. Zero terms are kept."""
    tokens = _tokens(words)
    for token in filter(_is_number, tokens):
        exact(token.partition(" ")[0])  # Refuses a number with too many digits.
    found = Reader(words, {token: token for token in tokens if token.isascii() and token[0].isalpha()}).read()
    if any(max(abs(size.numerator), size.denominator) > _LARGEST for size in found.values()):
        raise InputError("It has too many digits.")
    return found


def _is_number(token: str) -> bool:
    return bool(re.match(r"\.?[0-9]", token))


def _as_fraction(recurring: re.Match[str]) -> str:
    whole, fixed, repeated = (re.sub("[^0-9]", "", digits) for digits in recurring.groups())
    top = int(f"{whole}{fixed}{repeated}") - int(f"0{whole}{fixed}")
    return f"({top}/{'9' * len(repeated)}{'0' * len(fixed)})"


def letters_in(words: str) -> set[str]:
    """The letters in `words`, each with its subscript: `p_1` gives `p1`."""
    return {token for token in _tokens(words) if token[0].isalpha()}


def _tokens(words: str) -> list[str]:
    found = _TOKEN.findall(words.replace("[", "(").replace("]", ")"))
    return [re.sub("[_{}]", "", token) if token[0].isalpha() else token for token in found]


def added(first: Terms, second: Terms, times: Fraction | int = 1) -> Terms:
    """`first` plus `times` lots of `second`."""
    return {key: first.get(key, Fraction(0)) + times * second.get(key, 0) for key in first | second}


class Reader:
    """A recursive-descent parser: a sum of products of factors.

    `letters` maps each letter that may be typed to its key in the result. An x that is not among them
    means times.
    """

    def __init__(self, words: str, letters: Mapping[str, str]) -> None:
        self.letters = letters
        self.unit = Fraction(0)  # The last place of the roughest decimal so far.
        self.waiting: list[str] = []
        for token in _tokens(words):
            times = token[0] == "x" and not {"x", token} & letters.keys()
            self.waiting += filter(None, ("*", token[1:])) if times else [token]
        self.tokens = tuple(self.waiting)

    def read(self) -> Terms:
        found = self.sum(0)
        if self.waiting:
            raise self.stuck()
        return found

    @property
    def ahead(self) -> str:
        return self.waiting[0] if self.waiting else " "

    @property
    def after_bracket(self) -> bool:
        """Whether the next token is a number straight after a bracket, as in (1 - p)2."""
        return self.ahead.isdigit() and self.tokens[-len(self.waiting) - 1] == ")"

    def take(self, *wanted: str) -> str:
        return self.waiting.pop(0) if self.ahead in wanted else ""

    def stuck(self) -> InputError:
        if not self.waiting:
            return NotAlgebraError("It stops too soon: a number or a bracket is missing.")
        if self.ahead[0].isalpha() and not self.letters:
            return NotAlgebraError("It should be a number, with no letters.")
        if self.ahead[0].isalpha():
            return NotAlgebraError(f"“{self.ahead[:12]}” is not one of this question’s letters.")
        return NotAlgebraError(f"“{self.ahead[:12]}” is not expected there.")

    def sum(self, depth: int) -> Terms:
        if depth > _MAX_DEPTH:
            raise InputError("It has too many brackets.")
        total = self.product(depth)
        while self.ahead in ("+", "-"):
            total = added(total, self.product(depth))
        return total

    def product(self, depth: int) -> Terms:
        left = self.factor(depth)
        while True:
            sign = self.take("*", "/")
            beside = self.ahead == "(" or self.ahead in self.letters or self.after_bracket
            if not sign and not beside:
                return left
            if sign == "/" and " " in self.ahead.strip():
                raise InputError("It looks like two numbers.")
            right = self.factor(depth)
            if sign != "/" and (_number(right) is None or left.keys() == {CONSTANT}):
                left, right = right, left
            by = _number(right)
            if by is None:
                raise InputError("Letters are never multiplied together or divided by here.")
            if sign == "/" and not by:
                raise InputError("It divides by zero.")
            left = added({}, left, 1 / by if sign == "/" else by)

    def factor(self, depth: int) -> Terms:
        sign = 1
        while found := self.take("+", "-"):
            sign *= -1 if found == "-" else 1
        if self.take("("):
            inner = self.sum(depth + 1)
            if not self.take(")"):
                raise self.stuck()
            return added({}, inner, sign)
        if self.ahead in self.letters:
            return {self.letters[self.waiting.pop(0)]: Fraction(sign)}
        if not _is_number(self.ahead):
            raise self.stuck()
        return {CONSTANT: sign * self.number(self.waiting.pop(0))}

    def number(self, token: str) -> Fraction:
        scale = Fraction(1, 100) if self.take("%") else Fraction(1)
        if " " in token:
            whole, top, bottom = map(int, re.split("[ /]", token))
            if top >= bottom:
                raise InputError("It looks like two numbers.")
            return (whole + Fraction(top, bottom)) * scale
        unit = scale / 10 ** len(token.partition(".")[2])
        if unit < 1:
            self.unit = max(self.unit, unit)
        return Fraction(Decimal(token)) * scale


def _number(found: Terms) -> Fraction | None:
    lettered = any(size for letter, size in found.items() if letter != CONSTANT)
    return None if lettered else found.get(CONSTANT, Fraction(0))
