from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect


def test_a_teacher_makes_a_sheet_and_reopens_it(tab):
    page = tab.open("worksheets?count=2&seed=5").page
    papers, title = page.locator(".ps-paper"), page.locator(".ps-title")
    page.get_by_role("radio", name="Exam style").click()
    expect(title).to_contain_text("AQA style")
    page.locator(".st-key-swap_topic_0").get_by_role("button").click()
    page.get_by_role("menuitem", name="Linear programmes").click()
    expect(papers.first).to_contain_text("Formulate")
    expect(papers.nth(1)).not_to_contain_text("The table shows the pay-offs")  # As a drill does.
    first, second = papers.all_text_contents()
    tab.button("Swap question 2").click()
    expect(papers.nth(1)).not_to_have_text(second)
    expect(papers.first).to_have_text(first)
    page.locator(".ps-editor td input").first.fill("77")
    tab.button("Add to the sheet").click()
    expect(papers.nth(2)).to_contain_text("77")
    expect(title).to_contain_text("3 questions")
    sheet = papers.all_text_contents()

    page.reload()
    expect(papers).to_have_text(sheet)
    with page.expect_download() as download:
        tab.button("Questions (PDF)").click()
    link = page.get_by_role("link", name="Try these in Practice").get_attribute("href")
    assert link.encode() in download.value.path().read_bytes()
    assert dict(parse_qsl(urlsplit(link).query)).items() >= {("swaps", "2.1"), ("style", "exam")}
