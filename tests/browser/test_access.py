"""axe-core on every page in both themes, and no sideways scroll on a phone."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from lessons.curriculum import PAGES
from tests.browser.settling import expect_value

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
VISITS = {
    "": ("", ".ps-shootout"),
    "payoff_matrix": ("try=question", ".st-key-practice input"),
    "play_safe": ("example=smudged-entry", ".ps-drawing"),
    "saddle_points": ("example=polite-morra", ".ps-bounds"),
    "dominance": ("example=election-week&dominance=choose&delete=r1", ".ps-step"),
    "mixed_strategies": ("example=cup-final", ".js-line"),
    "linear_programming": ("example=three-bridges&view=simplex&pivots=r1c1", ".ps-choosing"),
    "solve": ("example=polite-morra", ".ps-bars"),
    "practice": ("seed=1&topics=graphical", ".st-key-practice input"),
    "examples": ("size=2x2", ".ps-card"),
    "glossary": ("term=maximin", ".ps-card"),
    "check": ("", ".st-key-practice input"),
    "play": ("", ".ps-editor"),
    "worksheets": ("seed=1&count=2", ".ps-numbers"),
}
# Streamlit's own chrome is beyond our reach: its sidebar has an attribute that its role does not allow.
FINDINGS = """async () => {
    await new Promise((resolve) => setTimeout(resolve, 400)); // Wide tables are measured after a pause.
    const { violations } = await axe.run({ include: ['.stMain', '[data-testid="stSidebarUserContent"]'] },
                                         { resultTypes: ['violations'] });
    return violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .flatMap(({ id, nodes }) => nodes.slice(0, 4).map((node) => ({ id, ...node })))
        .map(({ id, html, any }) => `${id}: ${html.slice(0, 150)} ${any[0]?.message}`);
}"""
SIDEWAYS = (
    "() => { const main = document.querySelector('.stMain'); return main.scrollWidth - main.clientWidth; }"
)
SCHEME = "scheme => getComputedStyle(document.querySelector('.stApp')).colorScheme === scheme"


def test_each_visit_is_to_a_page():
    assert VISITS.keys() - {""} <= PAGES.keys()


@pytest.mark.parametrize("slug", ["", *PAGES])
def test_no_serious_finding_and_no_sideways_scroll(tab, slug):
    page, (query, sign) = tab.page, VISITS.get(slug, ("", "h1"))
    page.goto(f"{tab.server.url}/{slug}?{query}")
    expect(page.locator(sign).first).to_be_attached()
    expect(page.locator('[data-test-script-state="notRunning"]')).to_be_attached()
    page.add_style_tag(content="* { transition: none !important; }")
    page.evaluate(AXE)
    expect_value(page, FINDINGS, [])
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 844})
    page.wait_for_function(SCHEME, arg="dark")
    expect_value(page, SIDEWAYS, 0)
    expect_value(page, FINDINGS, [])


def test_long_numbers_wrap_on_a_phone(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.open("saddle_points?m=31234567890123456789,-1/7777777,2.123456789;-2,4123456789/13,0;1,0,-3")
    expect(tab.page.locator(".ps-tick")).to_have_count(3)
    expect_value(tab.page, SIDEWAYS, 0)
    tab.page.get_by_test_id("stExpandSidebarButton").click()
    tab.go("Solve")
    expect(tab.result).to_contain_text("probability")
    expect_value(tab.page, SIDEWAYS, 0)
