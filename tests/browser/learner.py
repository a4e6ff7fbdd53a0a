"""Does a guided screen's task with taps and keys, as a learner would."""

from playwright.sync_api import expect

from lessons.guided.dials import Dial
from lessons.guided.rounds import Played, Rounds
from lessons.guided.tasks import typed_for
from lessons.guided.view import view


class Learner:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".ps-guided")
        self.reply = self.root.get_by_role("status")

    def on(self, key):
        expect(self.root).to_have_attribute("data-screen", key)

    def sees(self, status):
        expect(self.root).to_have_attribute("data-status", status)

    def press(self, name):
        """Press a button that sends a message, and wait for the screen to be drawn again."""
        self._and_wait(self.root.locator(f'[data-name="{name}"]').click)

    def _and_wait(self, act):
        before = self.root.locator(".g-stage").element_handle()
        act()
        self.page.wait_for_function("element => !element.isConnected", arg=before)

    def answer(self, screen, typed, before=()):
        """`before` is the last answer given, which says how far a game has got."""
        task, given = screen.task, view(screen, typed).given
        if isinstance(task, Played):
            for move in given[0][len(task.accepted(view(screen, before).given)) :]:
                name = ("coin" if task.by_coin else f"move-{move}") if isinstance(task, Rounds) else None
                self.press(name or f"pick-{move}")
        elif isinstance(task, Dial):
            self._drag(task.positions[given].notches)
        elif self.root.locator("[data-box]").count():
            self._type(typed)
        elif self.root.locator("[data-pick]").count():
            self._toggle(typed[0].split(","))
        else:
            self.press(f"pick-{given[0][0]}")

    def finish(self, screen, before=()):
        """Give a right answer. In a game, carry on from the moves made so far."""
        typed = screen.model
        if isinstance(screen.task, Played):
            given = view(screen, before).given
            while len(screen.task.accepted(given)) < len(screen.task.answer[0]):
                given = (screen.task.one_more(given),)
            typed = typed_for(given)
        self.answer(screen, typed, before)

    def _drag(self, notches):
        def slide():
            for slider, notch in zip(self.root.get_by_role("slider").all(), notches, strict=True):
                slider.fill(str(notch))

        if self.root.locator('[data-name="check"]').count():
            slide()
            self.press("check")
        else:
            self._and_wait(slide)

    def _type(self, typed):
        for box, words in zip(self.root.locator("[data-box]").all(), typed, strict=True):
            box.fill(words)
        self.press("check")

    def _toggle(self, wanted):
        on = self.root.locator('[aria-pressed="true"]').evaluate_all("all => all.map(x => x.dataset.pick)")
        for pick in [pick for pick in on if pick not in wanted] + [pick for pick in wanted if pick not in on]:
            self.root.locator(f'[data-pick="{pick}"]').click()
        self.press("check")
