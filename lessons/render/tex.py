"""Words and maths in LaTeX's spelling. The macros are those of `preamble.tex`."""

import unicodedata
from dataclasses import replace

from lessons.document.blocks import Strong, Text
from lessons.document.maths import Maths, Sign, Symbol

from .fitting import BREAK, breakable, loosened
from .spelling import SIGNS, Spelling

_GREEK = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau "
    "upsilon varphi chi psi omega"
)
_CAPITALS = "A B Gamma Delta E Z H Theta I K Lambda M N Xi O Pi P - Sigma T Upsilon Phi X Psi Omega"
_AS_MATHS = (
    {chr(ord("α") + k): "\\" * (len(name) > 1) + name for k, name in enumerate(_GREEK.split())}  # noqa: RUF001
    | {
        chr(0x391 + k): f"\\{name}" if len(name) > 1 else rf"\mathrm{{{name}}}"
        for k, name in enumerate(_CAPITALS.split())
    }
    | {"−": "-", "×": r"\times", "≤": r"\le", "≥": r"\ge", "≠": r"\ne", "≈": r"\approx", "∞": r"\infty"}
    | {"←": r"\leftarrow", "→": r"\rightarrow", "↑": r"\uparrow", "↓": r"\downarrow", "★": r"\bigstar"}
    | {"✓": r"\checkmark", "∈": r"\in", "⇒": r"\Rightarrow", "⇔": r"\Leftrightarrow", "↔": r"\leftrightarrow"}
    | {chr(0x2080 + digit): f"_{digit}" for digit in range(10)}
)
_ESCAPES = (
    {character: f"\\{character}" for character in "#%&_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}  # These could be taken for a macro's option.
    | {"\\": r"\textbackslash{}", "$": r"\textdollar{}", "^": r"\textasciicircum{}"}
    | {"~": r"\textasciitilde{}", "<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {'"': r"\textquotedbl{}", "'": r"\textquotesingle{}", "`": r"\textasciigrave{}"}
    | {BREAK: r"\allowbreak{}", "\N{NO-BREAK SPACE}": "~"}
    | {character: rf"\ensuremath{{{{{maths}}}}}" for character, maths in _AS_MATHS.items()}
)
_ACCENTS = {
    "\u0300": "`",
    "\u0301": "'",
    "\u0302": "^",
    "\u0303": "~",
    "\u0304": "=",
    "\u0306": "u",
    "\u0307": ".",
    "\u0308": '"',
    "\u030a": "r",
    "\u030c": "v",
    "\u0323": "d",
}
_JOINING = set("-,<>‘’–!?")  # TeX would make one character of some pairs of these.


def escape(words: str) -> str:
    """Escape a user's text so that none of it is read as LaTeX."""
    return _escaped(breakable(words))


def _escaped(words: str) -> str:
    return "".join(
        _character(character) + r"\kern0pt{}" * (character in _JOINING and following in _JOINING)
        for character, following in zip(words, f"{words[1:]} ", strict=False)
    )


def _character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isascii() or character in "£‘’“”–—…·" or ("À" <= character <= "ÿ" and character.isalpha()):
        return character
    if unicodedata.category(character) == "Zs":
        return " "
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    code = f"{ord(character):04X}"
    readable = character if character.isprintable() and character != "\ufffd" else None
    substitute = _accented(character) or rf"\codepoint{{{code}}}"
    return rf"\glyph{{{code}}}{{{readable}}}{{{substitute}}}" if readable else substitute


def _accented(character: str) -> str:
    """A Latin or Greek letter built from its accents, if TeX has them all."""
    spelt, *accents = list(unicodedata.normalize("NFD", character))
    if not (accents and spelt.isalpha() and all(accent in _ACCENTS for accent in accents)):
        return ""
    if not (spelt.isascii() or spelt in _ESCAPES):
        return ""
    if spelt in _AS_MATHS:
        over = {"\u0301": r"\acute", "\u0300": r"\grave", "\u0308": r"\ddot"}
        known = all(accent in over for accent in accents)
        nested = "".join(f"{over.get(accent)}{{" for accent in reversed(accents))
        return rf"\ensuremath{{{nested}{_AS_MATHS[spelt]}{'}' * len(accents)}}}" if known else ""
    for accent in sorted(accents, key=unicodedata.combining, reverse=True):
        spelt = rf"\{_ACCENTS[accent]}{{{spelt}}}"
    return spelt


def _symbol(symbol: Symbol) -> str:
    plain = symbol.letter.isascii() and symbol.letter.isalpha()
    letter = symbol.letter if plain else rf"\text{{{escape(symbol.letter)}}}"
    return f"{letter}_{{{symbol.index}}}" if symbol.index else letter


MATHS_SIGNS = SIGNS | {
    Sign.TIMES: r"\times",
    Sign.UNEQUAL: r"\ne",
    Sign.AT_MOST: r"\le",
    Sign.AT_LEAST: r"\ge",
}
INLINE = Spelling(
    words=escape,
    name=lambda name: escape(name.text),
    strong=lambda spelt: rf"\stress{{{spelt}}}",
    inline=lambda spelt, _: f"${spelt}$",
    fraction=lambda top, bottom, _: rf"\frac{{{top}}}{{{bottom}}}",
    symbol=_symbol,
    signs=MATHS_SIGNS,
    quotient=lambda top, bottom: rf"\frac{{{top}}}{{{bottom}}}",
)
LARGE = replace(
    INLINE,
    fraction=lambda top, bottom, _: rf"\tallfrac{{{top}}}{{{bottom}}}",
    quotient=lambda top, bottom: rf"\tallfrac{{{top}}}{{{bottom}}}",
)


def spelt(words: Text, spelling: Spelling = INLINE) -> str:
    def part(piece: str | Maths | Strong) -> str:
        if isinstance(piece, Strong):
            return spelling.strong(spelt(piece.text, spelling))
        if isinstance(piece, Maths):
            return f"${spelling.maths(piece)}$" if piece.tokens else ""
        return _escaped(piece)

    return "".join(map(part, loosened(words)))
