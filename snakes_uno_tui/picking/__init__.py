"""Building a play one choice at a time, for every front end."""
