"""Fixtures that start rooms. Each room is audited when its test ends."""

from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import URL

from puntobanco.service.sources import Sources, wall_clock
from tests.support.cards import stacked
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


@pytest.fixture
def database_url(tmp_path):
    return URL.create("sqlite", database=str(tmp_path / "puntobanco.db"))


@pytest.fixture
def closing():
    """Closes a thing when the test ends."""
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
