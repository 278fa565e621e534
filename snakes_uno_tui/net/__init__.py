"""Hosted tables: the protocol, the server, the remote client and the page for phones."""
