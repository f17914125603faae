"""What every table is declared with."""

from typing import Any

from sqlalchemy import BigInteger, Column, Integer, MetaData, Text

# SQLite's batch migrations drop constraints that have no name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def key(name: str = "id", *more: Any) -> Column[Any]:
    return Column(name, Text, *more, primary_key=True)


def serial() -> Column[Any]:
    # SQLite auto-increments only a column of the exact type INTEGER, which has 64 bits there.
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def needed(name: str, kind: Any, *more: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *more, nullable=False, **options)
