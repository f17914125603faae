"""Fixtures that start rooms. Each room is audited when its test ends."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import URL

from puntobanco.service.sources import Sources, wall_clock
from tests.support.cards import stacked
from tests.support.postgres import Postgres
from tests.support.rooms import Pit
from tests.support.servers import RoomProcess, ServedRoom

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

_TESTS = Path(__file__).parent
_ON_BOTH = _TESTS / "service", _TESTS / "store", _TESTS / "faults" / "test_simulation.py"


def pytest_configure(config):
    config.addinivalue_line("markers", "databases(*names): run on these, or on both if none")


def pytest_generate_tests(metafunc):
    if "database_url" not in metafunc.fixturenames:
        return
    marker = metafunc.definition.get_closest_marker("databases")
    if marker or any(map(metafunc.definition.path.is_relative_to, _ON_BOTH)):
        names = (marker and marker.args) or ("sqlite", "postgres")
        metafunc.parametrize("database_url", names, indirect=True)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def database_url(request, tmp_path):
    """A room with nothing in it yet. It is in SQLite, but for `_ON_BOTH` and `mark.databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield URL.create("sqlite", database=str(tmp_path / "puntobanco.db"))
    else:
        with request.getfixturevalue("postgres").room() as url:
            yield url


@pytest.fixture
def closing(request):
    """Closes a thing when the test ends, before its database goes."""
    if "database_url" in request.fixturenames:
        request.getfixturevalue("database_url")
    with ExitStack() as stack:
        yield lambda thing: (stack.callback(thing.close), thing)[1]


@pytest.fixture
def open_pit(database_url, closing):
    """`open_pit(settings, stack=[rounds])`: the service alone, on a clock that stands still."""
    return lambda settings="", **options: closing(Pit(database_url, settings, **options))


@pytest.fixture
def serve(database_url, closing):
    """`serve(settings, stack=[rounds], clock=RunningClock())`: a real server, in a thread."""

    def start(settings="", stack=(), clock=wall_clock):
        sources = Sources(clock, shuffle=stacked(*stack))
        return closing(ServedRoom(database_url, settings, sources)).start()

    return start


@pytest.fixture
def serve_process(database_url, closing, tmp_path):
    """`serve_process(settings, *options)`: `puntobanco serve`, as a process of its own."""
    return lambda settings="", *options: closing(
        RoomProcess(database_url, settings, tmp_path)
    ).start(*options)
