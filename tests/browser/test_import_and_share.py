from playwright.sync_api import expect

from tests.support.files import read_draft

_FITS_A_THUMB = """name => {
    const box = document.querySelector(`button[aria-label^="${name}"]`)?.getBoundingClientRect();
    return box && box.right <= 390 && Math.min(box.width, box.height) >= 40;
}"""


def test_import_shows_what_it_read_and_keeps_the_game_until_then(tab):
    page = tab.open("play_safe?m=1,2;3,4").page
    dialog = page.get_by_role("dialog")
    box = dialog.locator("textarea")
    tab.button("Import").click()
    box.fill(",L,R\nUp,3,1/0")
    tab.button("Read it").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Up against R: “1/0” divides by zero")
    expect(box).to_have_value(",L,R\nUp,3,1/0")
    assert tab.address()["m"] == "1,2;3,4"

    box.fill("<i>Title</i>\n,<b>x</b>,![a](http://example.invalid/a.png)\n$5 *off*,3,-2\n50% & up,-1,4")
    tab.button("Read it").click()
    expect(page.get_by_label("Cell in row 2, column 2")).to_have_value("<b>x</b>")
    expect(dialog.locator("b, i, img")).to_have_count(0)
    expect(dialog).to_contain_text("The heading “<i>Title</i>” was ignored.")
    tab.button("Use this matrix").click()
    expect(dialog).to_have_count(0)
    tab.expect_game("3,-2;-1,4")

    tab.button("Import").click()
    page.get_by_role("tab", name="Blank matrix").click()
    tab.button("Start a blank matrix").click()
    expect(page.locator(".ps-editor td input")).to_have_count(9)
    expect(dialog).to_have_count(0)

    tab.button("Import").click()
    page.get_by_role("tab", name="Upload a file").click()
    large = {"name": "large.csv", "mimeType": "text/csv", "buffer": b"7,8\n" * 13}
    dialog.locator("input[type=file]").set_input_files(large)
    tab.button("Solve this game").click()
    expect(page.locator("h1")).to_contain_text("Solve")
    expect(tab.result).to_contain_text("7")


def test_a_wrong_proposal_is_corrected_in_two_taps_on_a_phone(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    page = tab.open("play_safe?m=1,2;3,4").page
    dialog = page.get_by_role("dialog")
    tab.button("Import").click()
    dialog.get_by_role("textbox").fill(
        "Two firms set prices.\n,Left,Right,Safe\nUp,3,1,1\nDown,2,4,2\nBest,3,4,2"
    )
    tab.button("Read it").click()
    expect(dialog).to_contain_text("Read as a 2 × 2 game")
    for name in ("Row 5: ignored", "Column 4: ignored"):
        page.wait_for_function(_FITS_A_THUMB, arg=name)
        tab.button(name).click()
    expect(dialog).to_contain_text("Read as a 3 × 3 game")
    dialog.get_by_label("Keep as the question’s story").check()
    tab.button("Use this matrix").click()
    tab.expect_game("3,1,1;2,4,2;3,4,2")
    assert tab.address()["story"] == "Two firms set prices."


def test_a_faulty_file_is_mended_in_the_preview(tab):
    page = tab.open("play_safe?m=1,2;3,4").page
    dialog, cell = page.get_by_role("dialog"), page.get_by_label("Cell in row 3, column 2")
    tab.button("Import").click()
    page.get_by_role("tab", name="Upload a file").click()
    upload = dialog.locator("input[type=file]")
    expect(dialog.locator(".st-key-import_file_size .ps-fault")).to_be_attached()  # Its script is listening.
    upload.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": b"1," * 2_600_000})
    expect(dialog).to_contain_text("“big.csv” is larger than 5 MB")
    upload.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b",L,R\nU,3,1\nD,1O,4"})
    expect(cell).to_have_attribute("aria-invalid", "true")
    dialog.get_by_text("These are costs").click()
    dialog.get_by_text("Swap rows and columns").click()
    expect(cell).to_have_value("1")
    page.get_by_label("Cell in row 2, column 3").fill("10")
    tab.button("Use this matrix").click()  # The correction is still on its way.
    tab.expect_game("-3,-10;-1,-4")
    assert tab.address()["rows"] == "L,R"


def test_a_paste_that_needed_a_guess_offers_the_preview(tab):
    page = tab.open("play_safe?m=1,2;3,4").page
    tab.cell("R1", "C1").click()
    tab.paste("\tL\tR\tSafe\nU\t3\t1\t1\nD\t2\t4\t2")
    tab.expect_game("3,1;2,4")
    tab.button("Check how it was read").click()
    tab.button("Column 4: ignored").click()
    tab.button("Use this matrix").click()
    tab.expect_game("3,1,1;2,4,2")
    expect(page.get_by_text("Check how it was read")).to_have_count(0)


def test_share_hands_on_the_example_and_a_cut_link_says_so(tab):
    page = tab.open("dominance?step=2&board=ocr").page
    cells = tab.cells()
    tab.button("Share").click()
    expect(page.get_by_text("works only on this computer")).to_be_visible()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    tab.button("Copy link").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").removeprefix(f"{tab.server.url}/")
    with page.expect_download() as download:
        tab.button("Excel").click()
    assert ";".join(map(",".join, read_draft(download.value.path().read_bytes())[0].cells)) == cells
    with page.expect_download() as download:
        tab.button("Markdown").click()
    assert "Dominance" in download.value.path().read_text(encoding="utf-8")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    tab.open(link).expect_game(cells)
    page.wait_for_url(lambda url: "seal=" not in url)  # The link held the game before the server wrote it.
    assert (tab.address()["step"], tab.address()["board"]) == ("2", "ocr")
    tab.open(link[: link.rindex(";")])
    expect(page.get_by_text("cut short or changed")).to_be_visible()
