"""Random edits, loads, steps, changes of page and reloads, starting from every view.

Nothing on show may be early, stale or for another game, and no choice may be refused that nobody made.
Set PLAYSAFE_VISITS to try more than one visit from each view.
"""

import os
import re
from dataclasses import asdict, replace
from zlib import crc32

import pytest
from hypothesis import HealthCheck, Phase, assume, given, seed, settings
from hypothesis import strategies as st

from lessons.curriculum import every_view
from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from tests.pages.test_pages import address, markup, press, run, script, visit

VIEWS = [(page.slug, link) for page, link in every_view()]
GAMES = [
    *(example.draft for example in GALLERY.values() if len(example.draft.rows) <= 3),
    Draft.of([["k", "1"], ["2", "-1"]]),
]
CHOICES = ("pivots", "delete", "shift", "belief", "mix", "p1", "cell")
KINDS = ("edit", "resize", "load", "clear", "choose", "player", "step", "page", "reload")
ACTIONS = st.lists(st.tuples(st.sampled_from(KINDS), st.integers(0, 999)), min_size=4, max_size=5)


def page_html(app):
    return "".join(markup(app))


def answers(app):
    """Every step and Result on show."""
    found = re.findall(r'<section class="ps-step.*?</section>|class="ps-result".*?</p>', page_html(app), re.S)
    return tuple(found)


def refusals(app):
    return set(re.findall(r'class="ps-(?:refusal|problem)"[^>]*>(.*?)</p>', page_html(app), re.S))


def has_result(app):
    return 'class="ps-result"' in page_html(app) and "ps-stepper" in page_html(app)


class Visitor:
    def __init__(self, slug, link):
        self.app = visit(slug, **link)

    @property
    def state(self):
        return self.app.session_state["visit"]

    def fresh(self, without=()):
        link = {key: value for key, value in address(self.app).items() if key not in without}
        return visit(self.state.page, **link)

    def type(self, draft):
        self.state.receive({"revision": self.state.revision + 1, "draft": asdict(draft)})
        run(self.app)

    def edit(self, number):
        cells = [list(row) for row in self.state.draft.cells]
        row = cells[number % len(cells)]
        typed = str(number % 19 - 9)
        if row[number % len(row)] != typed:
            row[number % len(row)] = typed
            self.change(replace(self.state.draft, cells=tuple(map(tuple, cells))))

    def resize(self, number):
        old = self.state.draft
        cells = old.cells[:-1] if len(old.cells) > 2 else (*old.cells, old.cells[0][::-1])
        self.change(Draft.of(cells, old.rows, old.columns, old.players))

    def change(self, draft):
        withheld = self.state.presenting and not has_result(self.app) and "ps-stepper" in page_html(self.app)
        self.type(draft)
        assert not (withheld and has_result(self.app))
        self.refuses_only_what_the_game_itself_does(CHOICES)

    def load(self, number):
        self.state.load(GAMES[number % len(GAMES)])
        run(self.app)
        self.starts_afresh()

    def clear(self, number):
        self.type(Draft.of([[""] * len(row) for row in self.state.draft.cells]))
        self.type(GAMES[number % len(GAMES)])
        self.starts_afresh()

    def choose(self, number):
        player = self.state.settings.get("player", "row")
        own, other = (self.state.draft.rows, self.state.draft.columns)[:: 1 if player == "row" else -1]
        mixes = {"mix": own[-1], "belief": ":".join("1" * len(other)) if len(other) > 1 else other[0]}
        made = {"pivots": "r1c2", "delete": "r2", "shift": str(number % 9), "p1": "1/3", "cell": "2,2"}
        self.state.press(mixes | made | {"dominance": "choose"})
        run(self.app)

    def player(self, number):
        self.state.press({"player": "row" if self.state.settings.get("player") == "column" else "column"})
        run(self.app)
        self.refuses_only_what_the_game_itself_does(set(CHOICES) - {"delete", "cell"})

    def step(self, number):
        button = ("next", "next", "all")[number % 3]
        if f'data-press="{button}" data-set' in page_html(self.app):
            press(self.app, button)

    def page(self, number):
        slug, link = VIEWS[number % len(VIEWS)]
        if slug != self.state.page:
            self.app.query_params = link | self.state.link()
            run(self.app.switch_page(script(slug)))
            self.starts_afresh()

    def reload(self, number):
        self.app = self.fresh()

    def starts_afresh(self):
        if self.state.presenting and "ps-stepper" in page_html(self.app):
            assert not answers(self.app)
        self.refuses_only_what_the_game_itself_does(CHOICES)

    def refuses_only_what_the_game_itself_does(self, choices):
        if found := refusals(self.app):
            assert found <= refusals(self.fresh(without=choices))


@pytest.mark.parametrize(
    ("slug", "link"), VIEWS, ids=lambda each: "-".join(each.values()) if isinstance(each, dict) else each
)
def test_a_random_visit(slug, link):
    @seed(crc32(repr((slug, link)).encode()))
    @settings(
        max_examples=int(os.environ.get("PLAYSAFE_VISITS", 1)),
        deadline=None,
        database=None,
        phases=[Phase.generate],  # Shrinking a visit takes minutes.
        suppress_health_check=list(HealthCheck),
    )
    @given(ACTIONS, st.booleans())
    def check(actions, presenting):
        assume(len({kind for kind, _ in actions}) > 2)
        visitor = Visitor(slug, link | ({"present": "1"} if presenting else {}))
        for kind, number in [("choose", 0), *actions]:
            if visitor.state.example is None and kind not in ("page", "reload"):
                kind = "page"  # There is no matrix here, so go to a page that has one.
            getattr(visitor, kind)(number)
            if kind in ("edit", "resize", "load", "clear"):
                assert answers(visitor.app) == answers(visitor.fresh())  # Nothing is left from earlier.

    check()
