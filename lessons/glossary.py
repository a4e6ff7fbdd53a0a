"""The terms in `glossary.toml`, and links to them from a lesson's own prose."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path


@dataclass(frozen=True)
class Term:
    key: str  # As in `/glossary?term=maximin`.
    name: str
    lesson: str
    opens: Mapping[str, str]  # The link settings for the place in that lesson.
    meaning: str
    also: Sequence[str] = ()  # Other spellings to link.


_SOURCE = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
TERMS = {key: Term(key, **entry) for key, entry in tomllib.loads(_SOURCE).items()}

_BY_SPELLING = {spelling.lower(): term for term in TERMS.values() for spelling in (term.name, *term.also)}
_SPELLINGS = "|".join(map(re.escape, sorted(_BY_SPELLING, key=len, reverse=True))).replace(r"\ ", r"\s")
# Names, headings, controls, tags and formulas are matched first, so that a term inside one is passed over.
_PROSE = re.compile(
    rf"<(a|bdi|button|h\d|label|th)\b.*?</\1>|<[^>]*>|\$[^$]*\$|(?<![\w-])({_SPELLINGS})(?![\w-])",
    re.IGNORECASE | re.DOTALL,
)


def link_markdown(prose: str, seen: set[str]) -> str:
    """Link the first use of each term. `seen` gathers their keys, so share one between a page's passages."""
    return _link(prose, seen, lambda words, term: f'[{words}](glossary?term={term.key} "{term.meaning}")')


def link_html(prose: str, seen: set[str]) -> str:
    """The same for HTML. The glossary opens in a new tab, so the reader keeps their place."""

    def anchor(words: str, term: Term) -> str:
        about = f'href="glossary?term={term.key}" title="{escape(term.meaning)}"'
        return f'<a class="ps-term" {about} target="_blank">{words}</a>'

    return _link(prose, seen, anchor)


def _link(prose: str, seen: set[str], link: Callable[[str, Term], str]) -> str:
    def replaced(found: re.Match[str]) -> str:
        term = _BY_SPELLING.get(" ".join((found[2] or "").lower().split()))
        if term is None or term.key in seen:
            return found[0]
        seen.add(term.key)
        return link(found[0], term)

    return _PROSE.sub(replaced, prose)
