"""A slip in a lesson's template works, or fails with a message that names it."""

import re

import pytest

from lessons.document.blocks import say
from lessons.document.maths import TemplateError, maths
from lessons.render.markdown import MARKDOWN
from lessons.render.text import PLAIN


@pytest.mark.parametrize(
    ("template", "written"),
    [
        ("$v = 0.5$", "$v = 0.5$"),
        ("$p_1 + p2 = 1$", "$p_{1} + p_{2} = 1$"),
        ("$-2 = 1 - 3$ and $v = -2$", "$-2 = 1 - 3$ and $v = -2$"),
    ],
)
def test_everyday_maths_works(template, written):
    assert MARKDOWN.text(say(template)) == written


@pytest.mark.parametrize(
    ("template", "named"),
    [
        ("It costs $5.", "“$” has no partner"),
        ("**Bold", "“*” has no partner"),
        ("A {who", "“{” has no partner"),
        ("{whom} wins", "no value was given for {whom}"),
        ("$v = {x}$", "no value was given for {x}"),
        ("$p^2$", "“^” is not one of the signs"),
        ("$p_i$", "“_” is not one of the signs"),
    ],
)
def test_a_slip_is_named(template, named):
    with pytest.raises(TemplateError, match=re.escape(named)):
        say(template, who="Rose")


def test_a_missing_piece_of_a_formula_is_named():
    with pytest.raises(TemplateError, match=re.escape("“{} + {}”, no value")):
        maths("{} + {}", 1)


def test_a_value_is_never_read_as_a_template():
    assert PLAIN.text(say("It costs {price}.", price="$5 *{")) == "It costs $5 *{."
