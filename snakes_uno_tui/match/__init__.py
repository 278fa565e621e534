"""Games among named players: the host that runs them, and its clients."""
