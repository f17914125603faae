"""What a room stores besides play: tables, users and staff actions, and a snapshot of a table."""
