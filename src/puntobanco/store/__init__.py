"""The database: schema, migrations, the ledger and queries. It holds no game rule."""
