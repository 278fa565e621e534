"""Makes the networks in snakes_uno_tui/bots/weights. Run it with `make train`."""
