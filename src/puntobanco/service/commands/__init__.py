"""What can be asked of a game. Each command is applied inside a batch."""
