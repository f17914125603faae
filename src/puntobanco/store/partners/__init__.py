"""Partners, their transfers, the feed of their results, and the sums of both."""
