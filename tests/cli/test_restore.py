"""A restored room deals no card that its backup held, and no other start changes a shoe."""

import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from sqlalchemy import func, select

from puntobanco import commitment
from puntobanco.cli.shared import room_file
from puntobanco.cli.shared.room import open_url
from puntobanco.game.round import Phase
from puntobanco.service.commands.betting import OfferSeed
from puntobanco.service.room import Room
from puntobanco.settings import parse_settings
from puntobanco.store import schema
from puntobanco.store.games import GAMES, SHOES
from puntobanco.store.maintenance import restores
from puntobanco.store.room_values import set_room_value
from puntobanco.store.sql import drivers, files
from puntobanco.store.sql.database import Database
from tests.support.rooms import Pit, accepted, table

TABLES = "".join(
    [table("solo", "solo"), table("live", "auto", variant="progressive"), table("real", "dealer")]
)


def address(url):
    return url.render_as_string(hide_password=False)


def seeds(pit):
    """Every server seed whose cards may still be dealt."""
    in_play = pit.read(SHOES.where, schema.shoes.c.ended_at.is_(None))
    to_come = [game.next_seed for game in pit.read(GAMES.where)]
    return {*(shoe.server_seed for shoe in in_play), *to_come} - {None}


@pytest.fixture
def restore(run, database_url, tmp_path, request, monkeypatch):
    """`restore()` gives a new database from one backup, which is taken at the first call."""
    backup, shared = tmp_path / "backup", database_url.get_backend_name() != "sqlite"
    if shared:
        postgres = request.getfixturevalue("postgres")
        monkeypatch.setenv("PATH", str(postgres._programs), prepend=os.pathsep)

    def restore():
        if not backup.exists():
            assert run("backup", backup, "--database", address(database_url))[0] == 0
        if not shared:
            return files.url_of(shutil.copy(backup, tmp_path / f"{os.urandom(4).hex()}.db"))
        url = stack.enter_context(postgres.database())
        postgres.restore(backup, url)
        return url

    with ExitStack() as stack:
        yield restore


@pytest.mark.databases
def test_each_restore_voids_open_rounds_and_draws_new_seeds_once(restore, open_pit, closing):
    pit = open_pit(table("gone", "dealer"))
    # A copy's clock starts anew, when the steps of these rounds are long overdue.
    pit.clock.skip(-3600)
    pit.restart(TABLES)
    player, idle, dealer = pit.guest(), pit.guest(), pit.staff()
    paid, _ = pit.play("solo", idle, banker=5)
    waiting = pit.snapshot("solo", idle).round
    pit.open_round("real", dealer)
    staked = [accepted(pit.bet(id, player, banker=10)).round for id in ("solo", "real")]
    staked.append(accepted(pit.bet("live", player, banker=10, jackpot=1)).round)
    promised = commitment(pit.snapshot("live").game.next_seed)
    accepted(pit.do("live", OfferSeed(user_id=player, commitment=promised, client_seed="mine")))
    # The last card is up, so the very next step would pay the round.
    while pit.snapshot("live").round.coup.next_side:
        pit.wait(0.5)
    seen = seeds(pit)

    for attempt in 1, 2:
        copy = closing(Pit(restore(), TABLES, seed=attempt))
        assert [copy.round(round.id).void_code for round in staked] == ["restored"] * 3
        assert (copy.balance(player), copy.round(paid.id)) == (5000_00, paid)
        assert copy.round(waiting.id).phase is Phase.BETTING
        assert copy.round(waiting.id).shoe_id != waiting.shoe_id
        assert not copy.snapshot("real").shoe.ended
        copy.visit("live")
        copy.wait_for("live", "betting")
        assert copy.snapshot("live").shoe.client_seed == ""
        fresh = seeds(copy)
        assert (len(fresh), fresh & seen) == (6, set())
        seen |= fresh

        bet = accepted(copy.bet("live", player, tie=5)).round
        copy.restart()
        assert (seeds(copy), copy.round(bet.id).phase) == (fresh, Phase.BETTING)
        assert copy.play("solo", idle, player=5).round.number == 1

    before = seeds(pit)
    pit.restart()
    assert (seeds(pit), pit.round(staked[0].id).phase) == (before, Phase.BETTING)


@pytest.mark.databases("postgres")
def test_a_start_that_is_cut_off_and_then_several_at_once(restore, open_pit, closing):
    pit = open_pit(TABLES)
    for _ in range(3):
        pit.play("solo", pit.guest(), banker=5)
    # As the first release left a room.
    pit.write(set_room_value, "origin", None)
    database, settings = closing(Database.open(restore())), parse_settings(TABLES)

    def shoes_a_player():
        game, shoe = schema.games.c, schema.shoes.c
        query = select(func.count()).where(game.id == shoe.game_id, game.mode == "solo")
        with database.reading() as connection:
            return list(connection.scalars(query.group_by(game.id)))

    with patch.object(restores, "mark_original", side_effect=SystemExit), pytest.raises(SystemExit):
        Room(database, settings)
    assert shoes_a_player() == [1, 1, 1]

    together = threading.Barrier(3)
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: (together.wait(), Room(database, settings)), range(3)))
    assert shoes_a_player() == [2, 2, 2]


@pytest.mark.databases
def test_upkeep_is_no_restore_until_the_operator_says_so(open_pit, run, database_url):
    pit = open_pit(TABLES)
    round = accepted(pit.bet("solo", pit.guest(), banker=10)).round
    with drivers.lone_connection(pit.database.url, writing=True) as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT")
        connection.connection.driver_connection.execute(
            "VACUUM (FULL, FREEZE)" if pit.database.is_shared else "VACUUM"
        )
    pit.restart()
    assert pit.round(round.id).phase is Phase.BETTING
    assert run("restored", "--database", address(database_url))[0] == 0
    pit.restart()
    assert pit.round(round.id).void_code == "restored"


def test_an_older_file_that_is_put_back_in_its_folder_is_noticed(database_url, tmp_path):
    file, older = files.path_of(database_url), tmp_path / "older"

    def serve(meanwhile=lambda connection: None):
        with open_url(database_url) as database:
            room_file.notice_older_copy(database)
            with database.reading() as connection:
                restored = restores.is_restored(connection)
            Room(database, parse_settings(TABLES))
            with room_file.in_service(database), database.reading() as connection:
                meanwhile(connection)
        return restored

    assert [serve(), serve(lambda connection: files.copy(connection, older))] == [False, False]
    for _ in range(2):
        shutil.copy(older, file)
        assert [serve(), serve()] == [True, False]
