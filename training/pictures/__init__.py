"""Draws labelled pictures of cards on tables."""
