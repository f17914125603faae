"""The stored format: which one a database has, and bringing it up to date."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from puntobanco.rules.errors import BadInput, quote
from puntobanco.store import dialects

_MIGRATIONS = Path(__file__).parent / "migrations"


def is_outdated(connection: Connection, name: str) -> bool:
    """An empty database is outdated too. One that we cannot use raises `BadInput`."""
    known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/0*.py"))
    dialects.check_encoding(connection)
    names = inspect(connection).get_table_names()
    stored = None
    if "alembic_version" in names:
        stored = connection.scalar(text("SELECT version_num FROM alembic_version"))
    elif names:
        raise BadInput(f"the database {name} holds another program's tables")
    if stored is not None and stored not in known:
        raise BadInput(
            f"the database has format {quote(stored)}, which is newer than this program "
            f"knows ({known[-1]}); upgrade puntobanco"
        )
    return stored != known[-1]


def upgrade(connection: Connection) -> None:
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command
    from alembic.config import Config

    dialects.lock_schema(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
