"""What is pruned, and what never is."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from puntobanco import Card
from puntobanco.game.times import DAY
from puntobanco.model.care import Care
from puntobanco.service import pruning
from puntobanco.service.accounts import admin, logins
from puntobanco.service.commands.chat import SendChat
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.store import chat, games, rounds, schema, slips
from puntobanco.store.accounts import users
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import accepted, password_hash, table

TABLES = table("solo", "solo") + table("real", "dealer")
MONTH = 30 * 24 * 3600


def prune(pit):
    return asyncio.run(pruning.prune(pit.room))


def count(pit, table):
    return pit.read(lambda connection: connection.scalar(select(func.count()).select_from(table)))


def test_only_guests_who_never_did_anything_are_removed(open_pit):
    pit = open_pit(TABLES)
    looked, left = pit.guest(), pit.guest()
    pit.visit("solo", looked)
    kept = played, tried, named, excluded, limited, suspended, granted = [
        pit.guest() for _ in range(7)
    ]
    pit.play("solo", played, banker=5)
    accepted(pit.bet("solo", tried, banker=5))
    accepted(pit.bet("solo", tried))
    pit.write(logins.register, named, "Ada", password_hash())
    pit.change_user(excluded, care=Care().away("self_exclusion", pit.clock() + 365 * DAY))
    pit.change_user(limited, care=replace(Care(), reminder_minutes=30))
    pit.change_user(suspended, suspended=True)
    giver = pit.read(users.USERS.get, pit.staff("admin"))
    pit.write(admin.adjust, pit.clock(), giver, granted, 100, "A gift", "once")

    pit.clock.skip(MONTH)
    assert prune(pit) == (0, 0, 0, 0)
    new = pit.guest()
    pit.clock.skip(1)
    transfers, slips = count(pit, schema.transfers), count(pit, schema.slips)
    assert prune(pit) == (0, 2, 0, 0)

    everyone = [*kept, new, giver.id]
    assert set(pit.read(users.by_id, [*everyone, looked, left])) == set(everyone)
    assert (count(pit, schema.transfers), count(pit, schema.slips)) == (transfers + 2, slips)
    assert (pit.balance(looked), count(pit, schema.games), pit.audit()) == (0, 3, [])
    assert prune(pit) == (0, 0, 0, 0)


def test_a_guest_who_bets_while_being_pruned_is_kept(open_pit):
    pit = open_pit(TABLES)
    guest = pit.guest()
    pit.clock.skip(2 * MONTH)
    accepted(pit.bet("solo", guest, banker=5))
    assert pit.write(pruning.remove_guests, pit.clock(), [guest]) == 0
    assert pit.balance(guest) == 4995_00


def test_a_shoe_goes_whole_and_only_if_nobody_bet_on_it(open_pit):
    pit = open_pit(table("live", "auto", behind_cut=416 - 30) + table("real", "dealer"))
    guest, dealer, game = pit.guest(), pit.staff(), pit.room.game_key("live").game_id

    def finish_shoe():
        id = pit.visit("live").shoe.id
        while pit.visit("live").shoe.id == id:
            pit.wait(60)
        return id

    def rounds_by_shoe():
        shoes = pit.read(games.shoes_of, game, 100, None)
        return {shoe.id: pit.read(rounds.finished_in, shoe.id) for shoe in shoes}

    watched = finish_shoe()
    accepted(pit.bet("live", guest, round=pit.wait_for("live", "betting"), banker=5))
    finish_shoe()
    for _ in range(2):
        dealt = pit.snapshot("real").shoe
        ends, burn_card = dealt and dealt.id, Card.parse("AD")
        accepted(pit.do("real", NewShoe(user_id=dealer, ends=ends, burn_card=burn_card)))
    pit.wait(MONTH - 3600)
    assert prune(pit).shoes == 0

    pit.wait(3 * 3600)
    before, snapshot = rounds_by_shoe(), pit.snapshot("live")
    history = pit.read(slips.history, guest, 50)
    kept = {
        history[0].round.shoe_id,
        snapshot.shoe.id,
        snapshot.round.shoe_id,
        snapshot.last_round.shoe_id,
    }
    assert watched in before.keys() - kept
    assert prune(pit).shoes == len(before) - len(kept)
    assert rounds_by_shoe() == {id: before[id] for id in kept}
    assert (pit.read(slips.history, guest, 50), pit.snapshot("live")) == (history, snapshot)
    assert pit.read(games.SHOES.get, dealt.id).ended
    assert pit.visit("live").round.phase == "betting"


def test_spare_sessions_go_and_an_accounts_latest_stays(open_pit, monkeypatch):
    monkeypatch.setattr(pruning, "MAX_SESSIONS_EACH", 2)
    pit = open_pit(TABLES)
    guest, member = pit.guest(), pit.guest()
    pit.play("solo", guest, banker=5)
    pit.write(logins.register, member, "Ada", password_hash())
    devices = {users.hash_token(name): name for name in ("old", "phone", "laptop")}
    for name in devices.values():
        pit.clock.skip(1)
        pit.write(users.add_session, name, member, pit.clock())

    def left():
        return {devices[hash] for hash in pit.read(users.sessions_by_hash, devices)}

    assert (prune(pit).sessions, left()) == (2, {"phone", "laptop"})
    pit.clock.skip(12 * MONTH)
    pit.write(users.renew_sessions, [users.hash_token("phone")], pit.clock())
    assert (prune(pit).sessions, left()) == (1, {"phone"})
    pit.clock.skip(120 * MONTH)
    assert (prune(pit).sessions, count(pit, schema.sessions)) == (0, 2)


def test_old_chat_goes(open_pit, monkeypatch):
    monkeypatch.setattr(pruning, "_LINES_AT_ONCE", 2)
    pit = open_pit(TABLES)
    guest = pit.guest()
    for text in ("one", "two", "three"):
        pit.do("real", SendChat(user_id=guest, text=text))
    pit.clock.skip(MONTH + 1)
    pit.do("real", SendChat(user_id=guest, text="four"))
    game = pit.snapshot("real").game
    assert prune(pit) == (3, 0, 0, 0)
    assert [line.text for line in pit.read(chat.latest, game.id)] == ["four"]
    assert pit.snapshot("real").game.chat_version > game.chat_version


@pytest.mark.databases("sqlite")
def test_a_server_prunes_by_itself_and_keeps_a_guest_who_still_watches(serve, monkeypatch):
    monkeypatch.setattr(pruning, "FIRST_AFTER_SECONDS", 0)
    monkeypatch.setattr(pruning, "EVERY_SECONDS", 0.05)
    clock = StillClock()
    room = serve(TABLES, clock=clock)
    gone, visitor, screen = room.guest(), room.guest(), room.guest()
    clock.skip(MONTH - 1)
    ok(visitor.get("me"))
    ok(screen.get("standings"))
    hashes = [users.hash_token(each.token) for each in (gone, visitor, screen)]

    def seen():
        with room.database.reading() as connection:
            found = users.sessions_by_hash(connection, hashes).values()
        return [session.seen_at for session in found]

    until(lambda: seen().count(clock()) == 2)
    clock.skip(2)
    until(lambda: len(seen()) == 2)
    assert refusal(gone.get("me"))["code"] == "unauthenticated"
    assert visitor.balance == screen.balance == "5000.00"
