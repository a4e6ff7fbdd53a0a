"""One module a subcommand of `playsafe`, each with a `command`."""
