"""`playsafe simplex`."""

import click

command = click.Command("simplex", hidden=True)
