"""One set of names for everyone, which the database keeps unique."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

from puntobanco.game.refusals import Refusal
from puntobanco.game.times import DAY
from puntobanco.model.user import Role
from puntobanco.service import pruning
from puntobanco.service.accounts import invitations, logins, players
from puntobanco.service.sources import Sources
from puntobanco.store.accounts.invitations import INVITATIONS
from puntobanco.store.accounts.users import USERS
from puntobanco.store.room_values import ROOM_CODE, set_room_value
from tests.support.rooms import accepted, code, password_hash


def join(pit, name=None, code=None, sources=None):
    guest = pit.write(players.add_guest, sources or pit.sources, 100, code, name)
    return guest if isinstance(guest, Refusal) else guest.account.user


def rename(pit, user_id, name):
    return pit.write(players.change_own, user_id, name, {})


def add_staff(pit, name):
    return pit.write(logins.add_staff, pit.sources, name, Role.DEALER, password_hash(), None)


def test_of_those_who_ask_for_a_name_at_once_only_one_gets_it(open_pit):
    pit = open_pit()
    first, second, third = (pit.guest() for _ in range(3))
    tries = [
        lambda: rename(pit, first, "Μαρία"),
        lambda: rename(pit, second, "ΜΑΡΙΑ"),
        lambda: pit.write(logins.register, third, "μαρία", password_hash()),
        lambda: join(pit, "Μαρια"),
        lambda: join(pit, "ΜΑΡΊΑ"),
    ]
    together = Barrier(len(tries))
    with ThreadPoolExecutor(len(tries)) as pool:
        answers = list(pool.map(lambda attempt: (together.wait(), attempt())[1], tries))
    assert [each.code for each in answers if isinstance(each, Refusal)] == ["name_taken"] * 4
    assert sum(user.named for user in pit.read(USERS.where)) == 1


def test_a_refused_name_makes_no_guest_and_uses_no_invitation(open_pit):
    pit = open_pit()
    join(pit, "Ada")
    admin = pit.read(USERS.get, pit.staff("admin"))
    pit.write(set_room_value, ROOM_CODE, "secret")
    invitation = pit.write(invitations.invite, pit.sources, admin, "Party", 1, 1)
    assert code(join(pit, "Ada")) == "room_code_needed"
    assert code(join(pit, "ADA", invitation.code)) == "name_taken"
    assert code(join(pit, "x", invitation.code)) == "invalid_request"
    assert (len(pit.read(USERS.where)), pit.read(INVITATIONS.get, invitation.id).used) == (2, 0)
    assert join(pit, "Bo", invitation.code).name == "Bo"


def test_an_automatic_name_gets_longer_when_its_number_is_taken(open_pit):
    pit = open_pit()
    unlucky = Sources(pit.clock, lambda n: bytes(n) if n == 3 else pit.sources.random_bytes(n))
    given = [join(pit, sources=unlucky).name for _ in range(3)]
    assert given == ["Guest 1000", "Guest 10000", "Guest 100000"]


def test_pruning_a_guest_frees_the_name(open_pit):
    pit = open_pit()
    guest = join(pit, "Ada")
    assert pit.write(pruning.remove_guests, pit.clock() + 31 * DAY, [guest.id]) == 1
    assert join(pit, "Ada").name == "Ada"


def test_staff_get_a_guests_name_but_not_a_registered_players(open_pit):
    pit = open_pit()
    guest = join(pit, "ann")
    accepted(pit.write(logins.register, pit.guest(), "Bo", password_hash()))
    member, renamed = add_staff(pit, "Ann")
    assert (member.name, member.named) == ("Ann", True)
    assert pit.read(USERS.get, guest.id) == replace(guest, name=renamed.name, named=False)
    assert re.fullmatch(r"Guest \d{4}", renamed.name)
    assert [code(add_staff(pit, name)) for name in ("BO", "ANN")] == ["name_taken"] * 2


def test_a_recased_name_may_not_become_a_look_alike_of_staff(open_pit):
    pit = open_pit()
    add_staff(pit, "Anna")
    guest = join(pit, "Άννα")
    assert rename(pit, guest.id, "ΑΝΝΑ").figures["rule"] == "reserved"
    assert rename(pit, guest.id, "άννα").user.name == "άννα"
