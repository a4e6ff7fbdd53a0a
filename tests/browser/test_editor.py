import pytest
from playwright.sync_api import expect

from tests.support.serving import Server

LINES = """() => document.querySelector('.js-plotly-plot')?.data
    ?.filter(trace => /^C/.test(trace.name)).map(trace => trace.y).join(';')"""


def expect_lines(tab, ends):
    tab.page.wait_for_function(f"ends => ({LINES})() === ends", arg=ends)


def test_nine_cells_at_full_speed_change_the_graph_and_survive_a_reload(tab):
    tab.open("mixed_strategies?m=4,-2,1;-1,4,0;-3,1,-2")
    expect(tab.result).to_contain_text("The value of the game is 4/7")
    expect_lines(tab, "-1,4;4,-2;0,1")
    tab.cell("R1", "C1").click()
    for entry in ["-3", "-4", "1", "1", "5", "-1", "-2", "-3", "4"]:
        tab.page.keyboard.type(entry)
        tab.page.keyboard.press("Tab")
    for _ in range(2):
        tab.expect_game("-3,-4,1;1,5,-1;-2,-3,4")
        expect(tab.result).to_contain_text("Rose plays R2 with probability 3/4")
        expect_lines(tab, "-2,1;-3,5;4,-1")
        tab.page.reload()


def test_typing_through_reruns_keeps_every_key_and_the_focus(tab):
    tab.open("solve?m=0,0,0;0,0,0;0,0,0").cell("R1", "C1").click()
    for entry in ["-31", "3/4", "0.25", "12", "-7/2", "5", "-20", "1.5"]:
        tab.page.keyboard.type(entry, delay=90)
        tab.page.keyboard.press("Tab")
    tab.page.keyboard.type("46", delay=400)
    tab.expect_game("-31,3/4,0.25;12,-7/2,5;-20,1.5,46")
    expect(tab.cell("R3", "C3")).to_be_focused()


def test_keys_move_as_in_a_spreadsheet(tab):
    tab.open("play_safe?m=1,2,3;4,5,6").cell("R1", "C1").click()
    for key, row, column in [
        ("Enter", 2, 1), ("Enter", 1, 2), ("Tab", 1, 3), ("Enter", 2, 2), ("ArrowUp", 1, 2),
        ("ArrowLeft", 1, 1), ("ArrowDown", 2, 1), ("Shift+Tab", 1, 3), ("ArrowRight", 1, 3),
    ]:  # fmt: skip
        tab.page.keyboard.press(key)
        expect(tab.cell(f"R{row}", f"C{column}")).to_be_focused()
    tab.page.keyboard.press("ArrowUp")
    expect(tab.page.get_by_label("Name of column 3")).to_be_focused()


def test_a_bad_cell_is_marked_in_place_and_the_working_goes_out_of_date(tab):
    tab.open("solve?m=3,-2;-1,2").cell("R2", "C1").fill("1/0")
    expect(tab.cell("R2", "C1")).to_have_attribute("aria-invalid", "true")
    expect(tab.page.get_by_text("R2 against C1: “1/0” divides by zero.")).to_be_visible()
    expect(tab.page.get_by_text("Out of date")).to_be_visible()
    expect(tab.result).to_contain_text("3/8")
    expect(tab.result).to_have_css("opacity", "0.45")
    tab.page.reload()
    expect(tab.cell("R2", "C1")).to_have_value("1/0")
    tab.cell("R2", "C1").fill("1")
    expect(tab.result).to_contain_text("4/3")
    expect(tab.cell("R2", "C1")).to_be_focused()


def test_a_paste_grows_the_grid_and_can_be_undone(tab):
    tab.open("solve?m=1,2;3,4").cell("R1", "C2").click()
    tab.paste("5\t6\n7\t8\n")
    tab.page.keyboard.press("ArrowLeft")
    tab.page.keyboard.type("9")
    tab.expect_game("9,5,6;3,7,8")
    for _ in range(2):
        tab.page.keyboard.press("ControlOrMeta+z")
    tab.expect_game("1,2;3,4")
    tab.paste("1 " * 13)
    expect(tab.page.get_by_text("Nothing was pasted")).to_be_visible()
    tab.expect_game("1,2;3,4")


@pytest.mark.parametrize("matrix", ["1,2;3,4", "1,2,0;3,4,0"], ids=["grows", "fits"])
def test_keys_after_a_paste_do_the_same_whenever_the_server_answers(tab, matrix):
    keys = ["ArrowLeft", "9", "1"]
    tab.open(f"solve?m={matrix}")
    for early in range(len(keys) + 1):
        tab.cell("R1", "C2").click()
        with tab.server_held_up():
            tab.paste("5\t6\n7\t8\n")
            for key in keys[:early]:
                tab.page.keyboard.press(key)
        expect(tab.cell("R2", "C3")).to_have_value("8")
        for key in keys[early:]:
            tab.page.keyboard.press(key)
        tab.expect_game("91,5,6;3,7,8")
        for _ in range(2):
            tab.button("Undo").click()
        tab.expect_game(matrix)


def test_a_paste_or_an_undo_waits_its_turn_behind_a_paste(tab):
    tab.open("solve?m=1,2;3,4").cell("R1", "C1").click()
    with tab.server_held_up():
        tab.paste("5 6")
        tab.page.keyboard.press("ArrowDown")
        tab.paste("7 8")
        tab.page.keyboard.press("9")
        tab.page.keyboard.press("ControlOrMeta+z")
    tab.expect_game("5,6;7,8")
    tab.button("Redo").click()
    tab.expect_game("5,6;9,8")


def test_rows_and_columns_come_and_go(tab):
    tab.open("solve?m=1,2;3,4&rows=Up,R2")
    tab.button("Add row").click()
    tab.page.keyboard.type("5")
    tab.button("Insert before column 2").click()
    tab.expect_game("1,,2;3,,4;5,,")
    tab.button("Remove row 2").click()
    tab.button("Remove column 2").click()
    tab.expect_game("1,2;5,")
    expect(tab.cell("R2", "C1")).to_have_value("5")
    tab.button("Undo").click()
    tab.expect_game("1,,2;5,,")
    tab.button("Redo").click()
    tab.expect_game("1,2;5,")
    for _ in range(10):
        tab.button("Add column").click()
    expect(tab.button("Add column")).to_be_disabled()
    tab.expect_game(f"1,2{',' * 10};5{',' * 11}")
    expect(tab.cell("Up", "C12")).to_be_focused()


def test_undo_brings_back_a_game_that_an_example_replaced(tab):
    tab.open("solve?m=1,2;3,4")
    for _ in range(3):
        tab.page.get_by_role("button", name="Examples").click()
        tab.page.get_by_role("menuitem", name="Prime time").click()
        tab.expect_game("4,-3,2;3,1,5;-2,0,6")
        tab.button("Undo").click()
        tab.expect_game("1,2;3,4")


def test_typing_over_an_example_is_never_overwritten_by_it(tab):
    tab.open("mixed_strategies").cell("Wide", "Tramline").click()
    for entry in "123456":
        tab.page.keyboard.type(entry)
        tab.page.keyboard.press("Enter")
    tab.expect_game("1,3,5;2,4,6")


def test_tab_fills_a_new_column_without_touching_the_old_cells(tab):
    tab.open("solve?m=1,2;3,4").button("Add column").click()
    for key in ("8", "Tab", "9"):
        tab.page.keyboard.press(key)
    tab.expect_game("1,2,8;3,4,9")
    tab.cell("R1", "C1").click()
    tab.paste("5 6\n7 0")
    tab.button("Keep only the pasted block").click()
    tab.expect_game("5,6;7,0")


def test_new_names_reach_the_working_and_the_link(tab):
    tab.open("solve?m=3,-2;-1,2").page.get_by_label("Name of the row player").fill("Zoë")
    tab.page.get_by_label("Name of row 1").fill("run, fast; or not")
    for _ in range(2):
        expect(tab.result).to_contain_text("Zoë plays run, fast; or not with probability 3/8")
        expect(tab.cell("run, fast; or not", "C1")).to_have_value("3")
        tab.page.reload()


def test_an_edit_made_just_before_leaving_the_page_is_kept(tab):
    tab.open("play_safe")
    leave = """([text, title]) => {
        const cell = document.querySelector('.ps-cell input');
        cell.value = text;
        cell.dispatchEvent(new Event('input', {bubbles: true}));
        [...document.querySelectorAll('a')].find(a => a.textContent.includes(title)).click();
    }"""
    tab.page.evaluate(leave, ["7", "Solve"])
    expect(tab.page.locator("h1")).to_contain_text("Solve")
    tab.expect_game("7,-1,3;-4,5,0;1,4,-1")
    tab.page.evaluate(leave, ["8", "Home"])
    tab.page.wait_for_url(lambda url: "/?m=8,-1,3" in url)
    tab.go("Dominance")
    tab.expect_game("8,-1,3;-4,5,0;1,4,-1")


def test_an_edit_made_just_before_a_reload_is_kept(tab):
    tab.open("solve?m=1,2;3,4").page.evaluate(
        """() => {
            const cell = document.querySelector('.ps-cell input');
            cell.value = '9';
            cell.dispatchEvent(new Event('input', {bubbles: true}));
            location.reload();
        }"""
    )
    tab.expect_game("9,2;3,4")


def test_edits_add_no_steps_to_the_back_button(tab):
    tab.open("play_safe?m=1,2;3,4").go("Solve")
    for entry in "56":
        tab.cell("R1", "C1").fill(entry)
        tab.expect_game(f"{entry},2;3,4")
    tab.page.go_back()
    expect(tab.page.locator("h1")).to_contain_text("Play-safe")
    tab.expect_game("1,2;3,4")
    tab.page.go_forward()
    tab.expect_game("6,2;3,4")


def test_a_server_restart_loses_nothing(tab):
    with Server() as own:
        tab.open("mixed_strategies?m=3,-2;-1,2", own).cell("R1", "C1").fill("5")
        tab.expect_game("5,-2;-1,2")
        own.stop()
        tab.cell("R2", "C2").fill("7")
        own.start()
        tab.expect_game("5,-2;-1,7")
        tab.cell("R1", "C2").fill("0")
        tab.expect_game("5,0;-1,7")
        expect(tab.result).to_contain_text("35/13")
        expect_lines(tab, "-1,5;7,0")
        tab.page.reload()  # The last run is then of the whole page, and Streamlit reconnects without another.
        expect(tab.result).to_contain_text("35/13")
        own.stop()
        own.start()
        expect(tab.page.locator('[data-test-connection-state="CONNECTED"]')).to_be_attached()
        tab.cell("R1", "C1").fill("6")
        tab.expect_game("6,0;-1,7")
