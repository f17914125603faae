"""Every write to the database, and the announcement that follows its commit."""
