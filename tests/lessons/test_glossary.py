from lessons.curriculum import LESSONS
from lessons.examples import GALLERY
from lessons.glossary import TERMS, link_html, link_markdown
from lessons.guided.course import find_screen


def test_each_term_leads_to_a_lesson_and_can_be_a_links_title():
    assert all(term.lesson in LESSONS and '"' not in term.meaning for term in TERMS.values())


def test_each_term_opens_a_place_that_exists():
    for term in TERMS.values():
        ((setting, place),) = term.opens.items()
        views = [view.key for view in LESSONS[term.lesson].views]
        exists = {
            "screen": find_screen(term.lesson, place),
            "example": place in GALLERY,
            "view": place in views,
        }
        assert exists[setting], term.key


def test_only_the_first_use_on_a_page_is_linked():
    seen = set()
    first = link_markdown("A **saddle\npoint** is stable. So are Saddle points.", seen)
    assert first.count("](glossary?term=") == 2
    assert first.startswith("A **[saddle\npoint](glossary?term=saddle-point ")
    assert link_markdown("It is stable.", seen) == "It is stable."


def test_the_longest_term_wins_and_part_of_a_word_is_no_term():
    seen = set()
    link_markdown("The minimax theorem, the pay-off matrix, an unstable game and $maximin$.", seen)
    assert seen == {"minimax-theorem", "pay-off-matrix"}


def test_names_headings_and_markup_are_left_alone():
    html = '<h2>Maximin</h2><bdi class="x">Pivot</bdi><p title="shift"><button>Stable</button></p>'
    assert link_html(html, set()) == html
    assert 'href="glossary?term=maximin"' in link_html("<p>The maximin.</p>", set())
