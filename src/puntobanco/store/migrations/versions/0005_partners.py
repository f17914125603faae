"""Partners, their members, launch codes, transfers and results."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("users", sa.Column("partner_id", sa.Text()))

    op.create_table(
        "partners",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("origins", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("key_hash", sa.Text()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_partners")),
        sa.UniqueConstraint("name_key", name=op.f("uq_partners_name_key")),
    )
    op.create_index(op.f("ix_partners_key_hash"), "partners", ["key_hash"])

    op.create_table(
        "members",
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("partner_id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("asked_name", sa.Text()),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_members_user_id")),
        sa.ForeignKeyConstraint(
            ["partner_id"], ["partners.id"], name=op.f("fk_members_partner_id")
        ),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_members")),
    )
    op.create_index(
        op.f("ix_members_partner_id_player"), "members", ["partner_id", "player"], unique=True
    )

    op.create_table(
        "launches",
        sa.Column("code_hash", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_launches_user_id")),
        sa.PrimaryKeyConstraint("code_hash", name=op.f("pk_launches")),
    )

    op.create_table(
        "partner_transfers",
        sa.Column("partner_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("direction", sa.Text(), nullable=False),
        sa.Column("asked", sa.BigInteger()),
        sa.Column("moved", sa.BigInteger()),
        sa.Column("balance", sa.BigInteger(), nullable=False),
        sa.Column("owed", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["partner_id"], ["partners.id"], name=op.f("fk_partner_transfers_partner_id")
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["members.user_id"], name=op.f("fk_partner_transfers_user_id")
        ),
        sa.PrimaryKeyConstraint("partner_id", "id", name=op.f("pk_partner_transfers")),
    )

    op.create_table(
        "partner_results",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("partner_id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("net", sa.BigInteger(), nullable=False),
        sa.Column("round_id", sa.Text()),
        sa.Column("tournament_id", sa.Text()),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("publication", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["user_id"], ["members.user_id"], name=op.f("fk_partner_results_user_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_partner_results")),
    )
    op.create_index(
        op.f("ix_partner_results_partner_id_publication_id"),
        "partner_results",
        ["partner_id", "publication", "id"],
    )
