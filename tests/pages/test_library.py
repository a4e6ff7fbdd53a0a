"""The library of examples, and the glossary."""

from lessons.examples import GALLERY
from lessons.glossary import TERMS
from tests.pages.test_pages import shown, visit


def listed(**filters):
    words = shown(visit("examples", **filters))
    return {key for key, example in GALLERY.items() if example.question in words}


def test_every_example_is_there_without_its_conclusion():
    words = shown(visit("examples"))
    assert all(example.story in words and example.point not in words for example in GALLERY.values())


def test_filters_narrow_the_library():
    assert listed(lesson="dominance") == {"election-week", "spare-key", "hide-and-seek"}
    assert listed(lesson="dominance", size="2x2", kind="awkward-cases") == {"spare-key"}
    assert listed(size="nonsense") == GALLERY.keys()
    assert "No example fits" in shown(visit("examples", lesson="play_safe", size="2x2"))


def test_a_linked_term_comes_first():
    words = shown(visit("glossary", term="zero-sum"))
    places = {key: words.index(term.meaning) for key, term in TERMS.items()}
    assert min(places, key=places.get) == "zero-sum"
