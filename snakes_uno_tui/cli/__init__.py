"""The `snakes-uno` command."""
