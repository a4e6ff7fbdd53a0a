"""The `playsafe` command."""

import sys
from pathlib import Path

import click
from click.core import ParameterSource

HOME = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(HOME))  # As Streamlit does for app.py, so that both import `lessons` by that name.

from . import simplex, solve, worksheet  # noqa: E402

__all__ = ["main"]


@click.group(
    commands=[solve.command, simplex.command, worksheet.command],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--port", type=click.IntRange(1, 65535), help="Port to serve on.  [default: 8501, or the next free]"
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let other devices connect."
)
@click.option("--room", is_flag=True, help="Serve this network, and show the address that phones join by.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.version_option(package_name="playsafe")
@click.pass_context
def main(context: click.Context, port: int | None, host: str, room: bool, no_browser: bool) -> None:
    """Learn two-player zero-sum games. With no command, run the app."""
    if context.invoked_subcommand is None:
        from .serve import serve  # Streamlit is slow to import, and the subcommands do without it.

        if room and context.get_parameter_source("host") is not ParameterSource.DEFAULT:
            raise click.UsageError("--room chooses the address itself, so leave out --host.")
        serve(port, "0.0.0.0" if room else host, open_browser=not no_browser, room=room)
