"""What runs the games: a queue for each, batches of commands, and the clock."""
