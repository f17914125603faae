"""Work on a whole database: noticing a restore, moving to PostgreSQL, and pruning."""
