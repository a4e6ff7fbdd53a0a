"""Reading the algebra that a student types. Nothing is passed to `eval`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from solver import InputError
from solver.algebra import simplest_between
from solver.entries import DASHES
from solver.intervals import Interval

MAX_TYPED = 1500  # Characters. A game of 40-digit entries has very long answers.
TOO_LONG = "That is too long to be the answer."
_MAX_DEPTH = 20
CONSTANT = ""
Terms = dict[str, Fraction]  # The coefficient of each letter, and of CONSTANT.

_SPELLINGS = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("\u2044\u2215÷", "/")
    | dict.fromkeys("×·⋅∙•\u2217", "*")
    | dict.fromkeys("≤⩽≦", "<=")
    | dict.fromkeys("≥⩾≧", ">=")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff£$€", "")
    | {"≠": "!=", "∞": "inf", "≈": "=", "~": "="}
)
_TOKEN = re.compile(r"\d+ \d+/\d+|\d+\.?\d*|\.\d+|[a-z](?:_?\d+|_\{\d+\})?|\S", re.ASCII)
_PLAIN = re.compile(r"(-?[0-9]{1,40})(?:/([1-9][0-9]{0,39}))?")
RELATION = re.compile("(<=|>=|!=|<|>|=)")
_NAME = re.compile(r"(1 ?- ?)?[a-z][a-z_ ]*\d*[*'’]?([(\[][\w ,|]+[)\]])?|")
_AFTERWORD = re.compile(
    r"( | ?\()(to )?\d ?(d\.? ?p|s\.? ?f)\.?\)?$|(?<=\.\d\d) ?rec(urring)?$"
    r"| (points?|counters?|tokens?|votes?|minutes?|customers?|listeners?|of the time)$"
)
# Each gives the whole part, the digits that do not repeat, and those that do.
_RECURRING = (
    re.compile(r"(\d*)\.(\d*?)(\d[\u0305\u0307](?:\d*[\u0305\u0307])*)", re.ASCII),
    re.compile(r"(\d*)\.()\((\d+)\)", re.ASCII),  # But 0.1(6) is a product.
    re.compile(r"(\d*)\.()(\d)\3*(?: ?rec(?:urring)?\b|\3\3\.\.\.)", re.ASCII),
)


class Rounded(Fraction):
    """A number that was typed with decimals, and so may stand for a fraction near it."""

    unit: Fraction  # The worth of its last place.

    @classmethod
    def of(cls, number: Fraction, unit: Fraction) -> Rounded:
        made = cls(number)
        made.unit = unit
        return made


def near(given: Any, wanted: Any) -> bool:
    """Equal, but for decimals that were rounded, or cut short after two places or more."""
    if isinstance(given, tuple) and isinstance(wanted, tuple):
        return len(given) == len(wanted) and all(map(near, given, wanted))
    if isinstance(given, Interval) and isinstance(wanted, Interval):
        return near(*((each.low, each.high, each.has_low, each.has_high) for each in (given, wanted)))
    if isinstance(given, Rounded) and isinstance(wanted, Fraction) and wanted % given.unit:
        cut = given.unit <= Fraction(1, 100) and 0 < (wanted - given) * (1 if wanted > 0 else -1) < given.unit
        return cut or abs(given - wanted) <= given.unit / 2
    return bool(given == wanted)


def unrounded(given: Any) -> Any:
    """With each decimal of two places or more replaced by the simplest fraction that rounds to it."""
    if isinstance(given, tuple):
        return tuple(map(unrounded, given))
    if isinstance(given, Rounded) and Fraction(1, 10**12) <= given.unit <= Fraction(1, 100):
        return simplest_between(given - given.unit / 2, given + given.unit / 2, strictly=False)
    return given


def tidy(typed: str) -> str:
    """In lower case, with one spelling for each sign."""
    if len(typed) > MAX_TYPED:
        raise InputError(TOO_LONG)
    if re.search("[²³¹^]", typed):
        raise InputError("No answer here has a power in it.")
    typed = re.sub(r"^(\D*[0-9]+)·([0-9]+\W*)$", r"\1.\2", typed)  # A raised decimal point.
    if re.search("[0-9]·[0-9]", typed):
        raise InputError("Use . for a decimal point, and * for times.")
    spaced = re.sub("[\u00bc-\u00be\u2150-\u215e]", r" \g<0>", typed)
    plain = " ".join(unicodedata.normalize("NFKC", spaced).translate(_SPELLINGS).lower().split())
    plain = re.sub(" ?/ ?", "/", plain).replace("=/=", "!=").replace("<>", "!=")
    for pattern in _RECURRING:
        plain = pattern.sub(_as_fraction, plain)
    return re.sub("> =|= ?>", ">=", re.sub("< =|= ?<", "<=", plain)).replace("==", "=").rstrip(" .,;")


def _as_fraction(recurring: re.Match[str]) -> str:
    whole, fixed, repeated = (re.sub("[^0-9]", "", digits) for digits in recurring.groups())
    top = int(f"{whole}{fixed}{repeated}") - int(f"0{whole}{fixed}")
    return f"({top}/{'9' * len(repeated)}{'0' * len(fixed)})"


def letters_in(words: str) -> set[str]:
    """Those in tidy `words`, each with its suffix: `p1` for `p_1`."""
    return {token for token in _tokens(words) if token[0].isalpha()}


def _tokens(words: str) -> list[str]:
    found = _TOKEN.findall(words.replace("[", "(").replace("]", ")"))
    return [re.sub("[_{}]", "", token) if token[0].isalpha() else token for token in found]


def terms(words: str, letters: Mapping[str, str]) -> Terms:
    """A tidy linear expression, multiplied out. `letters` gives the meaning of each spelling allowed."""
    reader = _Reader(words, letters)
    found = reader.sum(0)
    if reader.waiting:
        raise reader.stuck()
    unit = reader.unit
    return {letter: Rounded.of(size, unit) if unit else size for letter, size in found.items() if size}


def stated(typed: str, letters: Mapping[str, str]) -> Terms:
    """An expression, which may have a name before it and simpler forms after it: `E = 6/16 = 3/8`."""
    if plain := _PLAIN.fullmatch(typed):  # Most answers are, and a tableau has fifty of them.
        return {CONSTANT: Fraction(int(plain[1]), int(plain[2] or 1))}
    spelt = re.sub(
        r"(?<=[0-9]) ?[rR] *$", " rec", typed
    )  # Only here, since a constraint may have 0.3r in it.
    forms = [terms(side, letters) for side in _sides(tidy(spelt))]
    first, *others = sorted(forms, key=lambda form: any(isinstance(x, Rounded) for x in form.values()))
    for other in others:
        if not all(near(other.get(key, 0), first.get(key, 0)) for key in {*first, *other}):
            raise InputError("The two sides of your = sign are not equal. Give just the one that you mean.")
    return first


def _sides(words: str) -> list[str]:
    """The forms of one quantity, without its name or a note such as “(2 d.p.)”."""
    words = re.sub(r"^([-+]?\d+),(\d{1,2}|\d{4,})$|^([-+]?0),(\d+)$", r"\1\3.\2\4", _AFTERWORD.sub("", words))
    if found := re.fullmatch(r"(.*= ?)?(-?\d+/\d+) ?\(=? ?(-?\d*\.\d+)\)", words):  # 1/3 (0.33)
        fraction, decimal = (terms(each, {}).get(CONSTANT, 0) for each in (found[2], found[3]))
        words = words[: found.end(2)] if near(decimal, fraction) else words
    sides = [side.strip() for side in re.sub(r"^([a-z][\w ]*)(:| is )", r"\1=", words).split("=")]
    if len(sides) > 1 and _NAME.fullmatch(sides[0]):
        return sides[1:]
    return sides[:-1] if len(sides) > 1 and sides[-1] == "v" else sides


def added(first: Terms, second: Terms, times: Fraction | int = 1) -> Terms:
    return {key: first.get(key, Fraction(0)) + times * second.get(key, 0) for key in first | second}


class _Reader:
    def __init__(self, words: str, letters: Mapping[str, str]) -> None:
        self.letters = letters
        self.unit = Fraction(0)  # The last place of the roughest decimal so far.
        self.waiting: list[str] = []
        for token in _tokens(words):
            times = token[0] == "x" and not {"x", token} & letters.keys()
            self.waiting += filter(None, ("*", token[1:])) if times else [token]
        self.tokens = tuple(self.waiting)

    @property
    def ahead(self) -> str:
        return self.waiting[0] if self.waiting else " "

    @property
    def after_bracket(self) -> bool:
        """The 2 of (1 - p)2 is next."""
        return self.ahead.isdigit() and self.tokens[-len(self.waiting) - 1] == ")"

    def take(self, *wanted: str) -> str:
        return self.waiting.pop(0) if self.ahead in wanted else ""

    def stuck(self) -> InputError:
        if not self.waiting:
            return InputError("It stops too soon: a number or a bracket is missing.")
        if self.ahead[0].isalpha() and not self.letters:
            return InputError("It should be a number, with no letters.")
        if self.ahead[0].isalpha():
            return InputError(f"“{self.ahead[:12]}” is not one of this question’s letters.")
        return InputError(f"“{self.ahead[:12]}” is not expected there.")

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
            if sign != "/" and _number(right) is None:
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
        if not re.match(r"\.?[0-9]", self.ahead):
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
