"""Rounds that someone wrote down or saved: reading them, checking them, and summing them up."""
