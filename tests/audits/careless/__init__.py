"""What `careless_player` checks with."""
