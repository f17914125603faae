"""`puntobanco move`."""

import pytest
from sqlalchemy import text

from puntobanco.cli import main
from puntobanco.service.sources import Sources
from puntobanco.store import stills
from puntobanco.store.schema import metadata
from puntobanco.store.sql.database import Database
from puntobanco.store.stills import Still
from tests.support.clients import ok
from tests.support.pictures import noise
from tests.support.rooms import table
from tests.support.servers import ServedRoom

SETTINGS = table("solo", "solo", variant="progressive") + table("live", "auto", betting_seconds=600)


@pytest.fixture
def target(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def move(tmp_path, target, capsys):
    def move(to=None):
        address = to or target.render_as_string(hide_password=False)
        with pytest.raises(SystemExit) as exit:
            main(["move", "--data", str(tmp_path), "--database", address])
        printed = "".join(capsys.readouterr())
        assert target.password not in printed
        return exit.value.code, printed

    return move


def contents(url):
    database = Database.open(url)
    try:
        with database.reading() as connection:
            return {
                name: sorted(map(repr, connection.execute(table.select())))
                for name, table in metadata.tables.items()
            }
    finally:
        database.close()


def run_briefly(database_url, play):
    room = ServedRoom(database_url, SETTINGS, Sources()).start()
    try:
        return play(room)
    finally:
        room.close()


def test_the_whole_room_moves_and_plays_on(database_url, target, move):
    def before(room):
        player, supervisor = room.guest(), room.staff("supervisor")
        rounds = [player.play("solo", banker="10", jackpot="1") for _ in range(3)]
        ok(supervisor.post(f"rounds/{rounds[0]['id']}/void", json={"reason": "Λάθος 'κάρτα'"}))
        ok(player.post("tables/live/chat", json={"text": "مرحبا \\ 🂡"}))
        player.bet("live", tie="5")
        with room.database.writing() as connection:
            stills.add(
                connection, Still(rounds[1]["id"], room.sources.now(), "Dee", 64, 48), noise()
            )
        return player.token, player.me, ok(player.get("rounds"))

    token, me, history = run_briefly(database_url, before)
    kept = contents(database_url)
    status, printed = move()
    assert (status, "the books balance" in printed) == (0, True), printed
    assert contents(target) == contents(database_url) == kept

    def after(room):
        player = room.client(token)
        assert (player.me, ok(player.get("rounds"))) == (me, history)
        assert player.table("live")["round"]["bets"]["tie"]["confirmed"] == "5.00"
        assert player.play("solo", player="5")["number"] == 4
        ok(player.post("tables/live/chat", json={"text": "again"}))
        room.staff("dealer")

    run_briefly(target, after)
    moved = contents(target)
    assert move() == (
        2,
        "puntobanco: that database already holds a room; move needs an empty one\n",
    )
    assert contents(target) == moved


def test_a_room_that_is_running_stays(database_url, move):
    status, printed = run_briefly(database_url, lambda _: move())
    assert (status, "stop its server first" in printed) == (2, True)


def test_books_that_are_off_are_not_moved(database_url, target, move):
    run_briefly(database_url, lambda room: room.guest())
    database = Database.open(database_url)
    with database.writing() as connection:
        connection.execute(text("UPDATE accounts SET balance = 1 WHERE id = 'cage'"))
    database.close()
    status, printed = move()
    assert (status, "the books are off: cage holds 0.01" in printed) == (2, True)
    assert not any(contents(target).values())


def test_it_needs_a_room_and_a_postgresql(database_url, move):
    assert "there is no room" in move()[1]
    Database.open(database_url).close()
    assert "needs a postgresql://" in move(str(database_url))[1]
