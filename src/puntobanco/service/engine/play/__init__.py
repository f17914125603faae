"""What commands do to a batch: stake, pay, judge a tournament, and move a round on."""
