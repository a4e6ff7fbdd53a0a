"""Every practice topic, gathered from the pages' records."""

from lessons.curriculum import PAGES

LEVELS = (1, 2, 3)
# A set that names no topics takes these. Seeds depend on them and on their order, so they never change.
STANDARD_TOPICS = (
    "payoff-matrix",
    "play-safe",
    "saddle-point",
    "dominance",
    "mixed-2x2",
    "graphical",
    "lp",
    "simplex",
    "unknown-entry",
    "best-reply",
)

_ALL = {topic for page in PAGES.values() for topic in page.topics}
_BY_KEY = {topic.key: topic for page in PAGES.values() for topic in page.topics}
if _clashing := _ALL - set(_BY_KEY.values()):
    raise ValueError(f"Two different topics have the key “{_clashing.pop().key}”.")
TOPICS = {key: _BY_KEY[key] for key in STANDARD_TOPICS} | _BY_KEY
