"""Tournaments, personal passes, names that staff gave, and the day under which a round is filed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_RESULTS = ["user_id", "finished_at", "round_id", "staked", "returned"]


def upgrade() -> None:
    for table, column in (
        ("users", sa.Column("name_fixed", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("games", sa.Column("tournament_id", sa.Text())),
        (
            "games",
            sa.Column("tournaments_version", sa.BigInteger(), nullable=False, server_default="0"),
        ),
        ("rounds", sa.Column("tournament_id", sa.Text())),
        ("rounds", sa.Column("tournament_round", sa.Integer())),
        ("rounds", sa.Column("report_day", sa.Integer())),
        ("slips", sa.Column("tournament_id", sa.Text())),
        ("slips", sa.Column("forced", sa.Boolean(), nullable=False, server_default=sa.false())),
    ):
        op.add_column(table, column)
    op.create_index(op.f("ix_rounds_tournament_id"), "rounds", ["tournament_id"])
    op.drop_index(op.f("ix_slips_user_id_finished_at_round_id_staked_returned"), "slips")
    op.create_index("ix_slips_results", "slips", [*_RESULTS, "tournament_id"])

    op.create_table(
        "passes",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("used_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_passes_user_id")),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_passes")),
    )
    op.create_index(op.f("ix_passes_user_id"), "passes", ["user_id"])

    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("stack", sa.BigInteger(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("cuts", sa.Text(), nullable=False),
        sa.Column("buy_in", sa.BigInteger(), nullable=False),
        sa.Column("prizes", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("minimum", sa.BigInteger(), nullable=False),
        sa.Column("decided", sa.Boolean(), nullable=False),
        sa.Column("changed_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger()),
        sa.Column("shown", sa.Boolean(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_tournaments_game_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournaments")),
    )
    op.create_index(op.f("ix_tournaments_game_id_ended_at"), "tournaments", ["game_id", "ended_at"])
    op.create_index(op.f("ix_tournaments_shown"), "tournaments", ["shown"])

    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("entered_at", sa.BigInteger(), nullable=False),
        sa.Column("stack", sa.BigInteger(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("out_after", sa.Integer()),
        sa.Column("out_reason", sa.Text()),
        sa.Column("prize", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_entrants_tournament_id")
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_entrants_user_id")),
        sa.PrimaryKeyConstraint("tournament_id", "user_id", name=op.f("pk_entrants")),
    )
    op.create_index(op.f("ix_entrants_user_id"), "entrants", ["user_id"])
