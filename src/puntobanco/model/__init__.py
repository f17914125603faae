"""What a room stores besides play: tables, users, and what staff did."""
