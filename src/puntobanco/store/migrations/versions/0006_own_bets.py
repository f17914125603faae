"""A room's own bets, and tables with fewer than eight decks."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("takings", sa.Column("terms_id", sa.Text()))
