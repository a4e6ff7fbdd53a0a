"""Each part of the Play page, played in Chromium."""

import re

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 664}  # What a phone's browser leaves of a 390 × 844 screen.


def figure(tab, name):
    return tab.page.locator(".ps-score div", has_text=name).locator("dd")


def choose(tab, name):
    tab.page.get_by_role("radio", name=name, exact=True).click()


def test_a_match_on_a_phone(tab):
    tab.page.set_viewport_size(PHONE)
    tab.open("play?opponent=child")
    tab.button("Paper").click()
    expect(tab.page.locator(".ps-round")).to_contain_text("You win 1")
    for part in (tab.button("Paper"), figure(tab, "Score")):
        expect(part).to_be_in_viewport(ratio=1)
    assert tab.page.get_by_test_id("stMain").evaluate("main => main.scrollTop") == 0
    # Far quicker than the server can answer.
    tab.button("Rock").evaluate(
        "async b => { for (let k = 40; k--; ) { b.click(); await new Promise(r => setTimeout(r, 15)); } }"
    )
    tab.button("Scissors").press("Enter")
    expect(tab.page.locator(".ps-round")).to_contain_text("You lose 1")
    expect(figure(tab, "Round")).to_have_text("42")
    expect(figure(tab, "Score")).to_have_text("0")
    expect(tab.button("Scissors")).to_be_focused()

    tab.cell("Rock", "Paper").fill("-4")
    expect(tab.page.locator(".ps-round")).to_contain_text("The matrix changed, so this is a new match.")
    expect(figure(tab, "Round")).to_have_text("0")
    expect(tab.cell("Rock", "Paper")).to_be_focused()

    choose(tab, "Mystery")
    expect(tab.page.locator(".ps-pad")).to_contain_text("Who are you playing?")
    tab.button("Rock").click()
    tab.button("Child?").click()
    expect(tab.page.locator(".ps-pad")).to_contain_text(
        re.compile("Right: it is the child|No, not the child")
    )


def test_a_phone_shows_the_pay_offs_with_the_moves(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.open("play?m=-4,7,1;6,-3,2")
    tab.button("R1").click()
    expect(figure(tab, "Round")).to_have_text("1")
    for part in (figure(tab, "Score"), tab.button("R1"), tab.cell("R2", "C3")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_simulation_the_learners_and_the_dice(tab):
    tab.open("play?mode=simulate&rounds=100000&mix=Rock&belief=equal")
    expect(tab.result).to_contain_text("In 100,000 rounds")
    expect(tab.result).to_contain_text("by less than 0.0052")
    tab.button("More").click()
    choose(tab, "Learners")
    tab.button("Watch").click()
    expect(tab.page.locator(".ps-turn")).to_contain_text(re.compile(r"Round ([4-9]|\d\d+):"))
    tab.button("Skip to 10,000 rounds").click()
    expect(tab.page.locator(".ps-turn")).to_contain_text("Round 10,000")
    choose(tab, "Dice")
    expect(tab.page.get_by_text("No dice are needed")).to_be_visible()
    tab.button("Choose").click()
    tab.page.get_by_role("menuitem", name="The optimal mix").click()
    tab.button("Roll").click()
    expect(tab.page.locator(".ps-throw")).to_contain_text(
        re.compile("[12]: play Rock|[34]: play P|[56]: play S")
    )


def test_a_best_reply_and_its_blend(tab):
    tab.open("play?view=reply")
    expect(tab.result).to_contain_text("best reply is Paper")
    belief = tab.page.get_by_label("Colin plays")
    belief.fill("1/4, 1/2, 1/4")
    belief.press("Enter")
    expect(tab.result).to_contain_text("best reply is Scissors")
    tab.page.get_by_role("slider").press("ArrowRight")
    expect(tab.page.locator(".ps-readout")).to_contain_text("gain of 51/400")
    assert tab.address() == {"view": "reply", "belief": "1/4, 1/2, 1/4", "blend": "51"}
    choose(tab, "Polite Morra")
    expect(tab.result).to_contain_text("worth 4/99")
    tab.button("Try other beliefs in this game").click()
    expect(tab.result).to_contain_text("best reply is hide 2, counter")


def test_a_phone_shows_the_whole_rule_of_counters(tab):
    tab.page.set_viewport_size({"width": 360, "height": 664})
    tab.page.goto(f"{tab.server.url}/play?view=counters")
    rule = tab.page.locator(".ps-pad").get_by_text("the last counter loses")
    assert rule.evaluate("rule => rule.scrollWidth <= rule.clientWidth")
    words, pile = rule.bounding_box(), tab.page.locator(".ps-pile").bounding_box()
    assert words["y"] + words["height"] <= pile["y"]


def test_counters_are_won_by_leaving_4n_plus_1(tab):
    tab.page.goto(f"{tab.server.url}/play?view=counters&pile=11&m=7,8")
    banner, counters = tab.page.locator(".ps-banner"), tab.page.locator(".ps-pile i:not(.ps-gone)")
    expect(counters).to_have_count(11)
    while (left := counters.count()) > 0:
        tab.button(f"Take {(left - 1) % 4}").click() if left < 11 else counters.nth(9).click()
        expect(counters).not_to_have_count(left)
    expect(banner).to_contain_text("You win!")
    tab.button("Reveal the secret").click()
    expect(tab.result).to_contain_text("4n + 1")
    tab.button("Open it and find the saddle point").click()
    expect(tab.page.locator("h1")).to_contain_text("Saddle points")
    expect(tab.cell("take 3 from 5", "take 3 from 4, 2 from 3")).to_have_value("-1")
    expect(tab.result).to_contain_text("saddle point")
    tab.page.go_back()
    expect(banner).to_contain_text("You win!")
    expect(tab.result).to_contain_text("4n + 1")
    assert tab.address() == {"m": "7,8", "view": "counters", "pile": "11", "reveal": "yes"}


def test_a_phone_scrolls_to_the_debrief_which_leads_to_the_lesson(tab):
    tab.page.set_viewport_size(PHONE)
    tab.open("play")
    for move in ["Rock", "Paper", "Scissors"] * 4:
        tab.button(move).click()
    expect(figure(tab, "Round")).to_have_text("12")
    tab.button("How did I do?").click()
    expect(tab.result).to_contain_text("the same cycle: Rock, Paper then Scissors")
    expect(tab.result).to_be_in_viewport(ratio=0.9)
    tab.page.get_by_role("link", name="Learn why").click()
    expect(tab.page).to_have_url(re.compile("mixed_strategies.*learn=1"))
