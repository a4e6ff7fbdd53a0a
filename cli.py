"""The `playsafe` command."""

import io
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click

HOME = Path(__file__).resolve().parent
sys.path.insert(0, str(HOME))  # As Streamlit does for app.py, so that both import `lessons` by that name.

from lessons.boards import BOARDS, DEFAULT_BOARD  # noqa: E402
from lessons.explain.route import explain_route  # noqa: E402
from lessons.formats.delimited import MAX_BYTES  # noqa: E402
from lessons.formats.table import read_game  # noqa: E402
from lessons.render import markdown, text  # noqa: E402
from lessons.summary import summary  # noqa: E402
from solver import Game, InputError  # noqa: E402

__all__ = ["main"]

_RENDERERS = {"text": text.render, "markdown": markdown.render}


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--port", type=click.IntRange(1, 65535), help="Port to serve on.  [default: 8501, or the next free]"
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let other devices connect."
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.version_option(package_name="playsafe")
@click.pass_context
def main(context: click.Context, port: int | None, host: str, no_browser: bool) -> None:
    """Learn two-player zero-sum games. With no command, run the app."""
    if context.invoked_subcommand is None:
        from streamlit.web.cli import main as streamlit

        streamlit(_streamlit_arguments(port, host, no_browser), prog_name="streamlit")


def _streamlit_arguments(port: int | None, host: str, no_browser: bool) -> list[str]:
    options: dict[str, object] = {"server.address": host, "server.fileWatcherType": "none"}
    if port:
        options["server.port"] = port
    if no_browser:
        options["server.headless"] = "true"
    if host in ("0.0.0.0", "::"):  # Without this, Streamlit asks an outside host for the machine's address.
        options["browser.serverAddress"] = "localhost"
    return ["run", str(HOME / "app.py"), *(f"--{key}={value}" for key, value in options.items())]


@main.command("solve")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--format",
    "style",
    type=click.Choice(list(_RENDERERS), case_sensitive=False),
    help="How to write the working.  [default: text, or markdown if OUT ends in .md]",
)
@click.option("-o", "--output", metavar="OUT", type=click.Path(dir_okay=False), help="Write to this file.")
@click.option(
    "--board",
    type=click.Choice(list(BOARDS), case_sensitive=False),
    default=DEFAULT_BOARD.key,
    show_default=True,
    help="Whose notation to use.",
)
def _solve(files: tuple[str, ...], as_json: bool, style: str | None, output: str | None, board: str) -> None:
    """Work through each FILE, a CSV of pay-offs to the row player. Use - for standard input."""
    if as_json and style:
        raise click.UsageError("Choose either --json or --format.")
    if output and any(_same_file(output, file) for file in files):
        raise click.UsageError(f"{output} is also being read. Choose another name for the output.")
    render = _RENDERERS[style or ("markdown" if (output or "").lower().endswith(".md") else "text")]
    failed = []

    def chunks() -> Iterator[str]:
        gap = ""
        for file in files:
            try:
                game, notices = _read(file)
            except InputError as error:
                failed.append(file)
                click.echo(text.printable(f"{file}: {error}"), err=True)
                if as_json:
                    yield json.dumps({"file": file, "error": str(error)}) + "\n"
                continue
            if as_json:
                yield json.dumps({"file": file, **summary(game, notices)}) + "\n"
            else:
                title = "Worked solution" + ("" if file == "-" else f": {Path(file).name}")
                yield gap + render(title, explain_route(game, BOARDS[board]), notices)
                gap = "\n"

    _write(chunks(), output)
    if failed:
        sys.exit(1)


def _same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other) != os.path.realpath("-")


def _read(file: str) -> tuple[Game, list[str]]:
    try:
        with click.open_file(file, "rb") as source:
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"The file cannot be opened: {(error.strerror or 'no reason given').lower()}."
        ) from None
    return read_game(data)


def _write(chunks: Iterator[str], output: str | None) -> None:
    """Always UTF-8. An output file is left alone unless there is something to put in it."""
    if output in (None, "-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        for chunk in chunks:
            click.echo(chunk, nl=False)
    elif content := "".join(chunks):
        try:
            Path(str(output)).write_text(content, encoding="utf-8", errors="replace")
        except OSError as error:
            raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None


if __name__ == "__main__":
    main()
