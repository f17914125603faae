"""One table of names for guests, players and staff, and what the list of winners needs."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

from puntobanco.model.names import name_key

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "users", sa.Column("named", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column(
        "users", sa.Column("show_wins", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.add_column(
        "games", sa.Column("winners_version", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.execute("UPDATE users SET named = registered WHERE registered")
    op.create_index(op.f("ix_users_role"), "users", ["role"], unique=False)
    names = op.create_table(
        "names",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("copy", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"],
            ["users.id"],
            name=op.f("fk_names_user_id"),
            deferrable=True,
            initially="DEFERRED",
        ),
        sa.PrimaryKeyConstraint("key", "copy", name=op.f("pk_names")),
    )
    op.create_index(op.f("ix_names_user_id"), "names", ["user_id"], unique=False)

    # Everyone keeps their name, even where several have the same one.
    copies: Counter[str] = Counter()
    rows = []
    for id, name in op.get_bind().execute(sa.text("SELECT id, name FROM users ORDER BY id")).all():
        key = name_key(name)
        rows.append({"key": key, "copy": copies[key], "user_id": id})
        copies[key] += 1
    op.bulk_insert(names, rows)
