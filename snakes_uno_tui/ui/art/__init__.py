"""Pure drawing on a canvas of character cells. No Textual here."""
