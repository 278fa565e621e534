"""Players that turn a seat's view into a move."""
