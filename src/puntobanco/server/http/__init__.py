"""What every route relies on: guards, limits, sessions and errors."""
