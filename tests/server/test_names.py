"""Taking and changing a name through the API."""

import io
import re
import sys

import pytest

from puntobanco.cli import main
from tests.server.office.pages import Office
from tests.support.clients import ok, refusal
from tests.support.rooms import PASSWORD, table

LIVE = table("live", "auto", betting_seconds=600)


def rename(user, name, **more):
    return user.patch("me", json={"name": name, **more})


def register(guest, name):
    return guest.post("me/registration", json={"name": name, "password": PASSWORD})


def sign_in(room, name):
    session = room.client().post("sessions", json={"name": name, "password": PASSWORD})
    return ok(session)["account"]


def chat_name(socket, other_than=None):
    message = socket.next("chat", lambda m: m["chat"] and m["chat"][0]["name"] != other_than)
    return message["chat"][0]["name"]


def test_a_guest_takes_a_name_changes_it_and_registers(serve):
    room = serve(LIVE)
    first, second = room.guest("Μαρία"), room.guest()
    assert [first.me[key] for key in ("name", "named", "registered")] == ["Μαρία", True, False]
    automatic = second.me["name"]
    assert not ok(rename(second, automatic))["named"]
    assert refusal(register(second, automatic))["rule"] == "reserved"
    assert refusal(rename(second, "ΜΑΡΙΑ"))["code"] == "name_taken"
    assert refusal(register(second, "ΜΑΡΙΑ"))["code"] == "name_taken"

    for name in "Μαρία", "ΜΑΡΙΑ", "O’Brien":
        assert ok(rename(first, name))["name"] == name
    assert ok(rename(second, "Μαρία"))["named"]
    assert ok(register(first, "O’Brien"))["registered"]
    assert sign_in(room, "o'brien")["id"] == first.me["id"]
    assert ok(register(second, "李"))["name"] == "李"
    assert room.guest("Μαρία").me["name"] == "Μαρία"


def test_those_who_sign_in_by_name_may_only_recase_it(serve):
    room = serve(LIVE)
    player, dealer = room.guest(), room.staff("dealer", "Dealer 1")
    ok(register(player, "Μαρία"))
    for user, old, new in (player, "Μαρία", "ΜΑΡΙΑ"), (dealer, "Dealer 1", "DEALER 1"):
        assert refusal(rename(user, "Other"))["code"] == "already_registered"
        account = ok(rename(user, new))
        assert (account["name"], account["named"]) == (new, True)
        assert sign_in(room, old) == sign_in(room, new) == account


def test_a_bad_name_names_its_rule_and_changes_nothing(serve):
    room = serve(LIVE)
    room.add_staff("dealer", "Ann")
    guest = room.guest()
    before = guest.me
    rules = dict.fromkeys(["", "a\tb", "x" * 999, "\u3164\u3164"], "form")
    for name, rule in (rules | dict.fromkeys(["Dealer2", "Аnn", "Guest 1"], "reserved")).items():
        for response in (
            room.client().post("guests", json={"name": name}),
            rename(guest, name, auto_confirm=False, show_wins=False),
            register(guest, name),
        ):
            problem = refusal(response)
            assert [problem[key] for key in ("code", "field", "rule")] == [
                *("invalid_request", "name", rule)
            ]
    assert refusal(rename(guest, "ANN"))["code"] == "name_taken"
    assert guest.me == before


def test_renaming_is_limited(serve):
    guest = serve("[requests]\nper_second = 1000\n" + LIVE).guest()
    refused = next(r for _ in range(1000) if (r := rename(guest, "x")).status_code != 422)
    assert refusal(refused)["code"] == "rate_limited"


def test_a_new_name_reaches_the_chat(serve, tmp_path, monkeypatch, capsys):
    room = serve(LIVE)
    guest = room.guest("Ada")
    with guest.socket("live") as socket:
        ok(guest.post("tables/live/chat", json={"text": "Hello"}))
        assert chat_name(socket) == "Ada"
        ok(rename(guest, "Ann"))
        assert chat_name(socket, other_than="Ada") == "Ann"

        monkeypatch.setattr(sys, "stdin", io.StringIO(PASSWORD))
        options = ["--role", "dealer", "--password-stdin", "--data", str(tmp_path)]
        with pytest.raises(SystemExit):
            main(["staff", "add", "Ann", *options])
        automatic = chat_name(socket, other_than="Ann")
        assert re.fullmatch(r"Guest \d{4}", automatic)
        assert f"is now {automatic}." in capsys.readouterr().out

        ok(rename(guest, "Bo"))
        assert chat_name(socket, other_than=automatic) == "Bo"
        Office(room).do("/staff", name="Bo", role="dealer", password=PASSWORD)
        assert chat_name(socket, other_than="Bo") == guest.me["name"]


def test_the_office_finds_a_guest_by_name_and_shows_it_as_text(serve):
    room = serve(LIVE)
    office, guest = Office(room), room.guest("Ζωή d'Arc")
    assert "<bdi>Ζωή d&#39;Arc</bdi>" in office.markup("/players", name="ΖΩΗ D’")
    assert "Ζωή" not in office.markup("/players", name="Bo")
    ok(office.api.put(f"users/{guest.me['id']}/mute", json={"muted": True}))
    assert office.sheet("/log.csv")[0]["subject_name"] == "Ζωή d'Arc"
