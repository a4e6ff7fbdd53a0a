"""What a tap reveals comes into view, and homework can be checked without seeing its answer."""

import pytest
from playwright.sync_api import expect

CLEAR_OF_STEPPER = """part => document.querySelector(part).getBoundingClientRect().bottom
    <= document.querySelector('.ps-floating').getBoundingClientRect().top"""


@pytest.fixture
def phone(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    return tab


def test_a_step_a_refusal_and_the_result_come_into_view_clear_of_the_stepper(phone):
    page = phone.open("dominance?example=election-week&dominance=choose&delete=r3&step=1").page
    phone.button("Doors").click()
    expect(page.locator(".ps-refusal")).to_be_in_viewport(ratio=0.99)
    page.wait_for_function(CLEAR_OF_STEPPER, arg=".ps-refusal")
    phone.button("Next step").click()
    expect(page.locator(".ps-current")).to_contain_text("What is left")
    page.wait_for_function(CLEAR_OF_STEPPER, arg=".ps-current")
    page.locator(".stMain").evaluate("page => page.scrollTo(0, page.scrollHeight)")
    page.wait_for_function(CLEAR_OF_STEPPER, arg=".st-key-onward")
    phone.button("Result").click()
    expect(phone.result).to_be_in_viewport(ratio=0.99)


def test_a_wide_table_shows_that_it_scrolls(phone):
    page = phone.open("linear_programming?example=polite-morra&view=simplex&step=7").page
    wide = page.locator(".ps-current .ps-scroll")
    expect(wide).to_have_attribute("data-more", "")
    wide.evaluate("box => box.scrollTo(50, 0)")
    expect(wide).not_to_have_attribute("data-more", "")


def test_homework_is_typed_in_and_checked_with_no_answer_on_show(phone):
    page = phone.open("mixed_strategies?m=1,2;3,0").page
    page.get_by_role("radio", name="Try it").click()
    expect(phone.result).to_have_count(0)
    expect(phone.cell("R1", "C1")).to_be_in_viewport()
    phone.cell("R1", "C1").fill("-7")
    page.get_by_role("radio", name="Colin").click()
    expect(page.locator(".ps-part").first).to_contain_text("Colin plays C1 with probability q")
    expect(page.locator(".ps-step, .ps-chart, .ps-editor .ps-margin:not(:empty)")).to_have_count(0)
    page.get_by_role("radio", name="Work it").click()
    expect(phone.result).to_contain_text("Rose plays R1 with probability 1/4")


def test_every_button_of_the_presenters_stepper_fits(phone):
    page = phone.open("dominance?present=1").page
    expect(phone.button("Show all")).to_be_visible()
    page.wait_for_function(
        "(bar => bar.scrollWidth <= bar.clientWidth)(document.querySelector('.ps-floating'))"
    )
