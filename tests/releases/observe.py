"""What a program or a user can see of this checkout, in the form that a release's records keep."""

import json
import re
from html import unescape

from click.testing import CliRunner

import cli
from lessons.formats.cells import write_cells
from tests.pages.test_pages import markup, visit


def printed(arguments, stdin):
    result = CliRunner().invoke(cli.main, arguments, stdin, catch_exceptions=False)
    return {"status": result.exit_code, "lines": list(map(json.loads, result.stdout.splitlines()))}


def table_of(form):
    sides = {"rows": list(form.rows), "columns": list(form.columns), "players": list(form.players)}
    return {"cells": [list(row) for row in write_cells(form)], **sides}


def asked(question):
    return {
        "topic": question.topic,
        "level": question.level,
        "table": table_of(question.form),
        "parts": [[part.key, part.marks, len(part.boxes)] for part in question.parts],
    }


def opened(page, query):
    """The table and the settings that a link opens with, and the figures in its Result."""
    app = visit(page, **query)
    state = app.session_state["visit"]
    result = re.search('<div class="ps-result">(.*?)(?:<div class="ps-stepper|$)', "".join(markup(app)), re.S)
    words = unescape(re.sub("<[^>]*>", "", re.sub("</(p|t.|div)>", " ", result[1]))) if result else ""
    return {
        "table": table_of(state.form) if state.form else None,
        "settings": dict(state.settings),
        "figures": sorted(set(re.findall(r"−?\d+(?:[./]\d+)?", words))),
    }
