"""The migrations build the schema, and the database itself guards the money."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import CheckConstraint, inspect, text
from sqlalchemy.exc import IntegrityError

from puntobanco.game.transfers import CAGE, Kind, Transfer, wallet
from puntobanco.model.staff_action import StaffAction
from puntobanco.store import ledger, staff_log
from puntobanco.store.schema import metadata


def test_the_migrations_give_the_schema(open_pit):
    with open_pit().database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        # Alembic compares neither of these.
        found = inspect(connection)
        for name, table in metadata.tables.items():
            checks = {c.name for c in table.constraints if isinstance(c, CheckConstraint)}
            assert {c["name"] for c in found.get_check_constraints(name)} == checks
            keys = found.get_pk_constraint(name)["constrained_columns"]
            assert keys == table.primary_key.columns.keys()


def post(connection, *transfers):
    books = ledger.Books(connection, {a for t in transfers for a in (t.source, t.target)})
    books.post(transfers, 0)
    books.save()


def test_an_overdraft_is_refused(open_pit):
    pit = open_pit()
    user = pit.guest("1")
    with pytest.raises(IntegrityError, match="not_overdrawn"):
        pit.write(post, Transfer("too much", Kind.ADJUSTMENT, wallet(user), CAGE, 1_01))
    pit.write(post, Transfer("all", Kind.ADJUSTMENT, wallet(user), CAGE, 1_00))
    assert pit.balance(user) == 0


def test_a_transfer_cannot_be_booked_twice(open_pit):
    pit = open_pit()
    user = pit.guest("1")
    gift = Transfer("gift", Kind.ADJUSTMENT, CAGE, wallet(user), 2**62)
    pit.write(post, gift)
    with pytest.raises(IntegrityError, match="key"):
        pit.write(post, gift._replace(amount=1))
    assert pit.balance(user) == 2**62 + 1_00


@pytest.mark.parametrize("table", ["transfers", "staff_log"])
def test_the_ledger_and_the_log_can_only_be_added_to(open_pit, table):
    pit = open_pit()
    pit.write(staff_log.write, 0, None, StaffAction("mute", pit.guest()))
    edits = [f"UPDATE {table} SET at = 1", f"DELETE FROM {table}"]
    for edit in edits + [f"TRUNCATE {table}"] * pit.database.is_shared:
        with pytest.raises(IntegrityError, match="cannot be changed"):
            pit.write(lambda connection, edit=edit: connection.execute(text(edit)))


def test_a_slip_needs_its_round(open_pit):
    pit = open_pit()
    pit.play("solo-5", pit.guest(), player=5)
    with pytest.raises(IntegrityError, match=r"(?i)foreign key"):
        pit.write(lambda connection: connection.execute(text("DELETE FROM rounds")))
