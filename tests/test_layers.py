"""Imports run one way: pages -> lessons -> solver."""

import ast

import pytest

from tests.support.games import ROOT


def imports(path):
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            yield from (".".join(filter(None, (*base, node.module, alias.name))) for alias in node.names)


@pytest.mark.parametrize(
    ("pattern", "forbidden"),
    [
        ("solver/**/*.py", ("lessons", "pages", "streamlit", "random", "os", "io", "pathlib")),
        ("lessons/**/*.py", ("pages", "streamlit")),
        ("lessons/course/**/*.py", ("lessons.render",)),
        ("lessons/steps/**/*.py", ("lessons.render",)),
        ("lessons/render/**/*.py", ("lessons.course", "lessons.steps")),
        ("cli/**/*.py", ("pages",)),
    ],
)
def test_imports_run_one_way(pattern, forbidden):
    found = {(path.name, name) for path in ROOT.glob(pattern) for name in imports(path)}
    assert found
    assert not [
        (file, name) for file, name in found if f"{name}.".startswith(tuple(f"{f}." for f in forbidden))
    ]


def test_only_the_commands_server_imports_streamlit():
    paths = ROOT.glob("cli/**/*.py")
    assert {path.name for path in paths if "streamlit" in {n.split(".")[0] for n in imports(path)}} <= {
        "__init__.py",
        "serve.py",
    }


def test_only_state_touches_the_session_and_the_address():
    sources = {
        path.name: path.read_text(encoding="utf-8") for path in [ROOT / "app.py", *ROOT.glob("pages/**/*.py")]
    }
    assert [
        name for name, code in sources.items() if "st.session_state" in code or "st.query_params" in code
    ] == ["state.py"]


def test_no_cached_property_takes_a_lock_that_visitors_share():
    sources = [path for folder in ("solver", "lessons", "pages") for path in ROOT.glob(f"{folder}/**/*.py")]
    assert [path.name for path in sources if "functools.cached_property" in imports(path)] == ["cached.py"]
