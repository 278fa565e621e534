"""Figures about games: tournaments, win chances, reviews and boards."""
