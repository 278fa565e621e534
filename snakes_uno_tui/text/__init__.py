"""Events, errors and squares in words, for every front end."""
