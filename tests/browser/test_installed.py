"""The wheel, installed away from the checkout and run from an empty folder."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.serving import ROOT, Server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    unwanted = shutil.ignore_patterns(
        ".git", ".venv", "venv", ".*cache", "__pycache__", "build", "*.egg-info"
    )
    shutil.copytree(ROOT, folder / "source", ignore=unwanted)
    for command in (
        ["build", "--no-isolation", "--outdir", "dist", "source"],
        ["pip", "install", "--no-index", "--no-deps", "--find-links", "dist", "--target", "site", "playsafe"],
    ):
        subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True, capture_output=True)
    return folder / "site"


@pytest.fixture
def elsewhere(site, tmp_path):
    return {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}


def test_the_wheel_has_one_name_and_every_file_the_app_needs(site):
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"bin", "playsafe"}

    def files(root):
        found = (
            path for part in ("pages", "solver", "lessons", ".streamlit") for path in (root / part).rglob("*")
        )
        return {path.relative_to(root) for path in found if path.suffix not in ("", ".pyc")}

    assert files(site / "playsafe") == files(ROOT)


def test_the_command_and_the_python_interface(site, elsewhere):
    printed = subprocess.check_output(
        [site / "bin/playsafe", "solve", "--json", "-"], input=b"3,-2\n-1,2", **elsewhere
    )
    assert json.loads(printed)["row_strategy"] == ["3/8", "5/8"]
    script = "from playsafe.solver import Game, solve; print(solve(Game([[3, -2], [-1, 2]])).value)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True, **elsewhere) == "1/2\n"
    script = "import playsafe.cli; print(playsafe.cli.HOME)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True, **elsewhere).startswith(
        str(site)
    )


def test_the_command_serves_the_app_with_its_own_settings(site, elsewhere, tab):
    with Server(lambda port: [site / "bin/playsafe", f"--port={port}", "--no-browser"], **elsewhere) as own:
        tab.open("mixed_strategies?m=3,-2;-1,2", own)
        expect(tab.page.locator(".js-plotly-plot .annotation").last).to_have_text("(3/8, 1/2)")
        fetched = tab.page.evaluate("performance.getEntriesByType('resource').map(each => each.toJSON())")
        assert [each["initiatorType"] for each in fetched if "plotly.min" in each["name"]] == ["link"]
        expect(tab.page.get_by_test_id("stSidebarNav")).to_have_count(0)
