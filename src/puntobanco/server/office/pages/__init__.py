"""The office's routes, with one module for each item of its menu."""
