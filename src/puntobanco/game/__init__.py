"""The pure steps of play. Time, seeds, balances and the meter come in as arguments."""
