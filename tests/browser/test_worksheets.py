from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect


def test_a_teacher_makes_a_sheet_and_reopens_it(tab):
    page = tab.open("worksheets?count=2&seed=5").page
    papers, title = page.locator(".ps-paper"), page.locator(".ps-title")
    tab.button("Dominance").click()
    expect(page.locator(".ps-asked").filter(has_text="Dominance")).to_have_count(2)
    first, second = papers.all_text_contents()
    tab.button("Swap question 2").click()
    expect(papers.nth(1)).not_to_have_text(second)
    assert papers.first.text_content() == first
    page.locator(".ps-editor td input").first.fill("77")
    tab.button("Add this game").click()
    expect(papers.nth(2)).to_contain_text("77")
    expect(title).to_contain_text("3 questions")
    sheet = papers.all_text_contents()

    page.reload()
    expect(papers).to_have_text(sheet)
    with page.expect_download() as download:
        tab.button("Questions (PDF)").click()
    link = page.get_by_role("link", name="Open this set in Practice").get_attribute("href")
    assert link.encode() in download.value.path().read_bytes()
    assert dict(parse_qsl(urlsplit(link).query)).items() >= {("swaps", "2.1"), ("topics", "dominance")}
