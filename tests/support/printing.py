"""Compiling LaTeX and reading PDFs, with whichever tools are installed."""

import re
import shutil
import subprocess

import pytest

_RIGHT_EDGE = 595 - 28  # Points: a printer cannot reach the last 10 mm.


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def compiled(source, folder):
    (folder / "paper.tex").write_bytes(source)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:]
    return (folder / "paper.pdf").read_bytes()


def _read(made, option):
    return subprocess.run(
        ["pdftotext", option, "-", "-"], input=made, capture_output=True, check=True
    ).stdout.decode()


def words_in(made):
    """With no spaces, since lines may break anywhere."""
    return re.sub(r"[\s\u200b]", "", _read(made, "-raw"))


def overflowing(made):
    words = re.findall(r'xMin="(.+?)".+?xMax="(.+?)".+?>(.*)</word>', _read(made, "-bbox"))
    return [word for left, right, word in words if float(left) < 28 or float(right) > _RIGHT_EDGE]
