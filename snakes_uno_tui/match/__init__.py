"""A game with named players: the turn loop, who is told what, and how it is worded."""
