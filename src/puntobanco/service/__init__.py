"""Every write: batches of commands, the clock, and accounts."""
