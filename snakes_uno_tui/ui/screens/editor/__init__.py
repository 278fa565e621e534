"""The board editor. What its clicks and keys do is in `boards.editing`."""
