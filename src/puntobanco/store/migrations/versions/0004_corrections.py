"""Corrections of paid rounds, and stills of the felt."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table, column in (
        ("games", sa.Column("corrected_round_id", sa.Text())),
        ("rounds", sa.Column("corrections", sa.Text(), nullable=False, server_default="[]")),
        ("slips", sa.Column("changes", sa.Text(), nullable=False, server_default="[]")),
    ):
        op.add_column(table, column)

    op.create_table(
        "stills",
        sa.Column("round_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("staff_name", sa.Text(), nullable=False),
        sa.Column("width", sa.Integer(), nullable=False),
        sa.Column("height", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("picture", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("round_id", name=op.f("pk_stills")),
    )
    op.create_index(op.f("ix_stills_at_round_id_size"), "stills", ["at", "round_id", "size"])
