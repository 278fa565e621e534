"""The rules of both games. Pure: no input, output, clock or global luck."""
