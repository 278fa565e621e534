"""What drives the table: the feed that widgets subscribe to, and those who publish on it."""
