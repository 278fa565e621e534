"""Makes each screen and gives it its client. Only here does the app meet a host or a whole game."""
