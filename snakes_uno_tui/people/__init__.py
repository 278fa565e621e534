"""People who last from game to game: their names, their tour, their level and their league."""
