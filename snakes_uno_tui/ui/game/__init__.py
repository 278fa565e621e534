"""What drives a game's screen: the feed that widgets subscribe to, and those who publish on it."""
