"""Every view of every page opens, on every kind of table."""

import pytest

from lessons.curriculum import every_view
from tests.pages.test_pages import shown, visit

TABLES = {
    "its own example": {},
    "a letter": {"m": "3,k,0;-1,2,1"},
    "pairs": {"m": "(3,3),(0,5);(5,0),(1,1)"},
    "a gap": {"m": "1,;2,3"},
}
DRAWN_BY_SCRIPT = ("teach", "join")  # Even their headings.
every = pytest.mark.parametrize(
    ("page", "settings"),
    [pytest.param(*each, id="-".join([each[0].slug, *each[1].values()])) for each in every_view()],
)


@every
def test_a_view_opens(page, settings):
    for table in TABLES.values():
        app = visit(page.slug, **settings, **table)
        if page.slug in DRAWN_BY_SCRIPT:
            assert any("classroom_view" in part.proto.component_name for part in app.get("bidi_component"))
        else:
            assert page.title in shown(app)
