"""The game itself: cards, hands, bets, limits, the shoe and the roads. No I/O, no clock."""
