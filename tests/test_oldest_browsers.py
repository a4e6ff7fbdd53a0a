"""Nothing that we send needs a newer browser than docs/browser.md states, whichever file writes it."""

import re

import pytest

from tests.support.games import ROOT

TOO_NEW = {
    "a colour function": r"light-dark\(|contrast-color\(|\b(?:rgb|hsl|hwb|o?k?lab|o?k?lch)a?\(from ",
    "a new at-rule": r"@(?:scope|starting-style|view-transition|position-try)\b|@container[^{]*style\(",
    "a new property": r"\b(?:text-wrap(?:-\w+)?|field-sizing|scrollbar-(?:width|color|gutter)|anchor-name|"
    r"position-area|content-visibility|interpolate-size|transition-behavior|view-transition-name|"
    r"animation-timeline|white-space-collapse|text-box(?:-\w+)?): ",
    "a new selector": r":(?:popover-open|user-(?:in)?valid|open)\b(?=[\s,:)][^\n]*\{)|::details-content",
    "a popover": r"\bpopover(?:target)?=[\"']|<\w+ [^<>]*\bpopover\b|\.(?:show|hide|toggle)Popover\(",
    "a new method": r"\b(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|URL\.(?:canParse|parse)\(|"
    r"Array\.fromAsync|AbortSignal\.any|requestIdleCallback|"
    r"\.(?:checkVisibility|startViewTransition|setHTMLUnsafe|isWellFormed|isSubsetOf|symmetricDifference)\(",
    "a method that plain HTTP lacks": r"crypto\.(?:randomUUID|subtle)",
    "a property without its prefix": r"(?<![-\w])(user-select|backdrop-filter|hyphens): ",
    "a value without a fallback": r'(?<![-\w])(content): [^;\n]+ / "|([\w-]+): safe ',
}


def too_new(text, suffix=".css"):
    """A prefix or a fallback goes just before, on the same line. A line with `@supports` is exempt."""
    for line in text.splitlines():
        for kind, pattern in TOO_NEW.items() if "@supports" not in line else ():
            for found in re.finditer(pattern, line):
                name = found[found.lastindex] if found.lastindex else None
                if not (name and re.search(rf"{name}: [^;]+; $", line[: found.start()])):
                    yield kind, found[0]
    if suffix == ".css":
        rules = re.sub(r"/\*.*?\*/|@[^{;]*\{", "", text, flags=re.DOTALL)
        yield from (("nested rules", found) for found in re.findall(r"\{[^{}]*\{", rules))


def test_no_source_needs_a_newer_browser():
    files = [
        ROOT / "app.py",
        *(path for part in ("pages", "lessons", "cli") for path in (ROOT / part).rglob("*")),
    ]
    faults = {
        str(path.relative_to(ROOT)): found
        for path in files
        if path.suffix in (".py", ".js", ".css", ".svg", ".html", ".md", ".toml")
        and (found := list(too_new(path.read_text(encoding="utf-8"), path.suffix)))
    }
    assert not faults


@pytest.mark.parametrize(
    "text",
    [
        'f"<path fill=light-dark({a}, {b})>"',
        "a { & b { top: 0; } }",
        "a { user-select: none; }",
        'a::after { content: "★" / ""; }',
        "a { text-wrap: balance; }",
        "Object.groupBy(rows, kind)",
    ],
)
def test_the_check_finds_each_kind(text):
    assert list(too_new(text))


def test_no_style_sheet_looks_like_markup():
    """Streamlit silently drops a whole style sheet that does, even in a comment."""
    assert not [path for path in ROOT.glob("pages/**/*.css") if re.search(r"<[/\w]", path.read_text("utf-8"))]
