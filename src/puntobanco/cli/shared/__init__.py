"""What several commands use: options, output, and opening a room."""
