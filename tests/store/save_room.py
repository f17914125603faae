"""Saves a room for later releases to open: python -m tests.store.save_room

Run it once for each release. A new kind of stored thing needs a step in `fill`.
"""

import json
import random
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from sqlalchemy import URL, text

from puntobanco.service.sources import Sources
from puntobanco.store.schema import metadata
from tests.server.office.pages import Office
from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clients import ok
from tests.support.clocks import StillClock
from tests.support.pictures import noise, send_still
from tests.support.postgres import Postgres
from tests.support.rooms import PASSWORD, table
from tests.support.servers import ServedRoom

EXAMPLES = Path(__file__).parents[2] / "examples"
OWN_BETS = (EXAMPLES / "bets.toml").read_text("utf-8").partition("\n\n[[tables]]")[0]
SETTINGS = "\n".join(
    [
        (EXAMPLES / "room.toml").read_text("utf-8"),
        table("sevens", "solo", decks=6, side_bets=["lucky_7"]),
        table("cup", "dealer"),
        OWN_BETS[OWN_BETS.index("[bets.") :],
        "",
    ]
)


def fill(room, clock):
    """Gives the clients whose answers are saved, each with the paths to ask for."""
    office, ada, bob = Office(room), room.guest(), room.guest()
    admin = office.api
    ok(ada.post("me/registration", json={"name": "Άννα", "password": PASSWORD}))

    def deal(table, cards, who, **stakes):
        admin.open_round(table)
        who.bet(table, **stakes)
        clock.skip(25)
        return admin.deal_cards(table, cards)

    ada.play("practice", banker="10", tie="1")
    fed = ada.bet("progressive", player="5", jackpot="1")
    room.run_until(lambda: ada.round(fed["id"])["bets"]["jackpot"]["returned"])
    ok(ada.post("tables/main/chat", json={"text": "مبروك"}))

    # Bob loses most of a win that is then voided, and so owes 1,500.
    won = deal("salon", PLAYER_WINS, bob, player="2000")
    deal("salon", PLAYER_WINS, bob, banker="2000")
    deal("salon", BANKER_WINS, bob, player="1500")
    ok(admin.post(f"rounds/{won['id']}/void", json={"reason": "Misdeal"}))

    ada.play("sevens", lucky_7="5")
    wrong = deal("salon", PLAYER_WINS, ada, banker="50")
    ok(send_still(admin, wrong, noise(16, 16)))
    right = {"cards": BANKER_WINS.split(), "reason": "Wrong cards"}
    ok(admin.post(f"rounds/{wrong['id']}/correction", json=right))
    office.do("/door/list", names="ليلى")
    office.do("/room/invitations", label="Friends", places="5", days="7")
    site = room.partner()
    member = site.player("member 1", coins="300", name="Noor")
    member.play("practice", player="20")
    site.launch("member 1")
    plan = {"name": "Cup", "table": "cup", "stack": "1000", "rounds": 2, "buy_in": "25"}
    cup = f"tournaments/{ok(admin.post('tournaments', json=plan | {'prizes': ['40']}))['id']}"
    for entrant in ada, member:
        ok(entrant.post(f"{cup}/entry"))
    ok(admin.post(f"{cup}/start"))
    deal("cup", BANKER_WINS, ada, banker="100")

    # These stay open: half dealt, confirmed, and not yet confirmed.
    admin.open_round("salon")
    ada.bet("salon", banker="100")
    clock.skip(25)
    for card in BANKER_WINS.split()[:2]:
        ok(admin.act(admin.wait_for("salon", "dealing"), "cards", card=card))
    room.run_until(lambda: ada.table("main")["round"]["phase"] == "betting")
    ada.bet("main", player="20")
    ok(ada.slip(ada.table("practice")["round"], banker="7"))

    with room.database.writing() as connection:
        rows = {
            t.name: connection.scalar(t.select().exists().select()) for t in metadata.sorted_tables
        }
        assert all(rows.values()), f"nothing is stored in some tables: {rows}"
        # With this row, loading the dump would count as a restore, which voids the open rounds.
        connection.execute(text("DELETE FROM room_values WHERE key = 'origin'"))
    own = ["me", "rounds"]
    return {
        "ada": (ada, [*own, "jackpot", cup, f"shoes/{won['shoe']}"]),
        "bob": (bob, own),
        "admin": (admin, ["me"]),
        "site": (site, ["partner/results", "partner/players/member 1"]),
    }


def save(url, stem, dump):
    clock = StillClock()
    room = ServedRoom(url, SETTINGS, Sources(clock, random.Random(0).randbytes))
    with closing(room.start()):
        people = {
            name: {"token": who.token, "answers": {path: ok(who.get(path)) for path in paths}}
            for name, (who, paths) in fill(room, clock).items()
        }
    seen = json.dumps({"time": clock(), "people": people}, ensure_ascii=False)
    stem.with_suffix(".json").write_text(seen + "\n", "utf-8")
    stem.with_suffix(".sql").write_text("".join(f"{line}\n" for line in dump()), "utf-8")


def main():
    folder = Path(__file__).with_name("saved") / version("puntobanco")
    folder.mkdir()
    (folder / "settings.toml").write_text(SETTINGS, "utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        file = f"{scratch}/puntobanco.db"
        url = URL.create("sqlite", database=file)
        save(url, folder / "sqlite", lambda: sqlite3.connect(file).iterdump())
    with Postgres() as postgres, postgres.database() as url:
        save(url, folder / "postgres", lambda: postgres.dump(url))


if __name__ == "__main__":
    main()
