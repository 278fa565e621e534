"""Puzzles: win in one turn, stop a rival who is about to, or win in two whatever the rival does."""
