"""Widgets. Those of the table subscribe to its feed, and hold no rule."""
