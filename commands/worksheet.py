"""`playsafe worksheet`."""

import click

command = click.Command("worksheet", hidden=True)
