"""From text to a board's name, size and links, in whichever way the text was written."""
