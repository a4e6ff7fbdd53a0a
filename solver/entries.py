"""Converting typed or stored entries to exact fractions, and fractions back to text."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational, Real

from .errors import InputError
from .speed import long_digits, plain_number

MAX_DIGITS = 40
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"  # Each may stand for a minus sign.
_SHORT = 10**600  # Python can always print an integer below this.
_HINT = "Type a number such as -3, 3/4 or 0.25."

_SPELLINGS = str.maketrans(
    {chr(0xFEE0 + ord(plain)): plain for plain in "0123456789+./"}  # Full-width forms.
    | dict.fromkeys(DASHES, "-")
    | dict.fromkeys("\u2044\u2215", "/")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
)
_VULGAR = re.compile("[\u00bc-\u00be\u2150-\u215e]")
_NUMBER = re.compile(
    r"""(?:(?P<sign>[-+])\ ?[£$€]?|[£$€]\ ?(?P<late_sign>[-+])?)?\ ?
        (?: (?:(?P<whole>\d+)\ )?(?P<top>\d+)\ ?/\ ?(?P<bottom>\d+)
          | (?P<mantissa>\d+\.?\d*|\.\d+)(?:[eE](?P<exponent>[-+]?\d+))?
        )\ ?(?P<unit>[%£$€])?""",
    re.VERBOSE | re.ASCII,
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_SHORT_MONTH = (  # As spreadsheets write them across Europe.
    "(?:janv?|f[eé][bv]r?|m[aä]rs?|mrz|mrt|a[bpv]r|ma[iyjg]|mei|ju[nl]|juin|juil|a[ou][gû]t?|ago|sept?|set"
    r"|o[ckut]t|nov|d[eéi][cz]|ene|gen|giu|lug)\.?"
)
_SAVED_DATE = re.compile(
    rf"""\d\d?(?:[-/]|\.\ ?){_SHORT_MONTH}(?:[-/\ ]\d+)? | {_SHORT_MONTH}[-/]\d+ | \d+月\d+日
       | \d+([-/.])\d+\1\d+(?:[T\ ][\d:]+(?:\ ?[ap]m)?)? | \d\d?:\d\d:\d\d""",
    re.IGNORECASE | re.VERBOSE,
)
_DATE = re.compile(rf"\d+[- ]{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+", re.IGNORECASE)


def exact(entry: object) -> Fraction:
    """`entry` as a fraction. A float means the decimal it prints as, so 0.1 is 1/10.

    >>> print(exact("1 1/2"), exact(0.1), exact("25%"))
    3/2 1/10 1/4
    """
    if type(entry) is Fraction:
        return entry
    if type(entry) is int:
        return Fraction(entry)
    if type(entry) is str and len(entry) <= MAX_DIGITS and (number := plain_number(entry)) is not None:
        return number
    if entry is None or isinstance(entry, str | Decimal):
        return _from_text("" if entry is None else str(entry))
    if isinstance(entry, Integral) and not isinstance(entry, bool):
        return Fraction(int(entry))
    if isinstance(entry, Rational) and not isinstance(entry, bool):
        return Fraction(int(entry.numerator), int(entry.denominator))
    if isinstance(entry, Real) and not isinstance(entry, bool):
        decimal = Decimal(str(entry))
        if decimal.is_finite():
            return Fraction(decimal)
    raise InputError(f"{_quoted(str(entry))} is not a number. {_HINT}")


def spell(number: Fraction | int) -> str:
    """`-7/2` or `3`. Unlike `str`, this does not refuse integers of thousands of digits."""
    if max(abs(number.numerator), number.denominator) < _SHORT:
        return str(number)
    top = long_digits(number.numerator)
    return top if number.denominator == 1 else f"{top}/{long_digits(number.denominator)}"


def as_decimal(number: Fraction) -> Decimal | None:
    """The same number as a decimal, if it has one of at most MAX_DIGITS places."""
    if 10**MAX_DIGITS % number.denominator:
        return None
    places = next(n for n in range(MAX_DIGITS + 1) if 10**n % number.denominator == 0)
    return Decimal(f"{spell(number * 10**places)}e-{places}")


def looks_like_date(text: str) -> bool:
    """Whether this is how a spreadsheet saves a date, such as the one it makes of 1/2."""
    return len(text) <= 30 and bool(_SAVED_DATE.fullmatch(text))


def _from_text(typed: str) -> Fraction:
    text = typed
    if not text.isascii():
        text = _VULGAR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
        text = text.translate(_SPELLINGS)
    text = " ".join(text.split())
    if not text:
        raise InputError(f"the cell is empty. {_HINT}")
    if len(text) > MAX_DIGITS and sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise InputError(f"{_quoted(typed)} has more than {MAX_DIGITS} digits.")
    if text[0] == "(" and text[-1] == ")" and "-" not in text and "+" not in text:  # An accountant's loss.
        text = "-" + text[1:-1].strip()
    found = _NUMBER.fullmatch(text) if len(text) <= 2 * MAX_DIGITS else None
    if found is None:
        raise InputError(f"{_quoted(typed)} {_why_not(text)}")
    top, bottom = _size(found, typed)
    negative = "-" in (found["sign"], found["late_sign"])
    return Fraction(-top if negative else top, 100 * bottom if found["unit"] == "%" else bottom)


def _size(found: re.Match[str], typed: str) -> tuple[int, int]:
    if mantissa := found["mantissa"]:
        whole, _, places = mantissa.partition(".")
        exponent = int(found["exponent"] or 0)
        if len(whole + places) + abs(exponent) > MAX_DIGITS:
            raise InputError(f"{_quoted(typed)} has more than {MAX_DIGITS} digits when written out.")
        return int(whole + places) * 10 ** max(exponent, 0), 10 ** (len(places) - min(exponent, 0))
    top, bottom = int(found["top"]), int(found["bottom"])
    if bottom == 0:
        raise InputError(f"{_quoted(typed)} divides by zero.")
    if found["whole"] and top >= bottom:
        raise InputError(f"{_quoted(typed)} looks like two numbers. Give each its own cell.")
    return int(found["whole"] or 0) * bottom + top, bottom


def _why_not(text: str) -> str:
    if text[0] == "(" or ", " in text:  # Most likely a pair, and a large table has a great many of them.
        return f"is not a number. {_HINT}"
    if re.fullmatch(r"#{3,}", text[:80]):
        return "is what a spreadsheet shows when a column is too narrow. Widen it, and copy it again."
    if re.fullmatch(r"#[^\W\d][\w/ ]*[!?]?|#[¡¿].*|Err:\d+", text[:80]):
        return "is a spreadsheet's error. Mend the formula in that cell."
    if text[0] == "=":
        return "is a formula with no result. Open it in a spreadsheet and save it again, or give the number."
    if text in ("...", "…", "⋮", "⋯", "⋱"):
        return "stands for entries that were left out. Give the whole matrix, or save it as a file."
    if _DATE.fullmatch(text[:40]) or (looks_like_date(text) and not re.fullmatch(r"\d+(\.\d{3})+", text)):
        return (
            "looks like a date. Spreadsheets turn fractions such as 1/2 into dates: "
            "format the cells as text first, or type 0.5."
        )
    if re.fullmatch(r"[-+]? ?[\d.]+,[\d.,]+", text[:80]):
        return "has a comma. Use a point for decimals (0.5) and nothing between thousands (1000)."
    if re.fullmatch(r"[-+]?[\d.]+ ?/ ?[-+]?[\d.]+", text[:80]):
        return "is not a plain fraction. Use whole numbers, with any sign in front: -3/4."
    return f"is not a number. {_HINT}"


def _quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text if len(text) <= 24 else text[:23] + '…'}”"
