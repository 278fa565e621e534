"""What a player is offered and told, worked out once for the terminal and the phone."""
