"""Alembic runs this. Migrations share the caller's transaction, so they apply whole or not."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
