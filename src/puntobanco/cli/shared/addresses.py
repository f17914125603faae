"""Reading the address of a database, in the forms of SQLAlchemy and of PostgreSQL itself."""

import re
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from puntobanco.rules.errors import BadInput, quote
from puntobanco.store.sql import drivers

_HOSTS = re.compile(r"postgres[\w+]*://(?:[^:/]*(?::[^@]*)?@)?(?P<hosts>[^/?]*)")
_HOST = re.compile(r"\[?(?P<name>.*?)\]?(?::(?P<port>\d*))?")


def parse_address(address: str) -> URL:
    try:
        url = _with_hosts_in_query(address)
        # The rest of such a password would be read as the host, and shown in a message.
        if url.password and address.count("@") > 1:
            raise BadInput("in the address of a database, write an @ in a name or password as %40")
        if drivers.is_shared(url):
            drivers.libpq_parameters(url)
            return url
    except BadInput:
        raise
    except (ArgumentError, ValueError):
        raise BadInput("--database needs an address such as postgresql://user@host/name") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise BadInput(
            f"the database {quote(url.drivername)} is not supported; "
            "use postgresql:// or sqlite:///"
        )
    if url.database in (None, "", ":memory:"):
        raise BadInput("--database needs a file: a room in memory would lose its ledger")
    if url.host or url.username or url.port:
        raise BadInput("a SQLite file's address has three slashes, as in sqlite:///folder/room.db")
    return url


def _with_hosts_in_query(address: str) -> URL:
    """SQLAlchemy reads `one:5432,two:5433` and a socket's `%2Ffolder` only from the query."""
    found = _HOSTS.match(address)
    if found is None or not set(found["hosts"]) & set(",%"):
        return make_url(address)
    url = make_url(address[: found.start("hosts")] + address[found.end("hosts") :])
    hosts = [host for each in found["hosts"].split(",") if (host := _HOST.fullmatch(each))]
    query = {"host": ",".join(unquote(host["name"]) for host in hosts)}
    if any(host["port"] for host in hosts):
        query["port"] = ",".join(host["port"] or "" for host in hosts)
    return url.update_query_dict(query)
