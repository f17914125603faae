"""A small site with its own members and coins, which embeds a table. See docs/partners.md.

PUNTOBANCO_KEY=... python examples/partner_site.py --room http://127.0.0.1:8000
"""

import argparse
import logging
import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from decimal import Decimal
from typing import Annotated

import httpx
import uvicorn
from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from fastapi import Cookie, Depends, FastAPI, Form, HTTPException, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Template

WELCOME, TOP_UP = 1000_00, 100_00

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--room", default="http://127.0.0.1:8000", help="the room's address")
parser.add_argument("--table", default="solo-5", help='a table\'s id, or "" for the lobby')
parser.add_argument("--port", type=int, default=9000)
parser.add_argument("--database", default="partner_site.db")
options = parser.parse_args()
key = os.environ.get("PUNTOBANCO_KEY") or parser.error("put the partner's key in PUNTOBANCO_KEY")

room = httpx.Client(
    base_url=f"{options.room.rstrip('/')}/api/v1/partner",
    headers={"Authorization": f"Bearer {key}"},
)
app = FastAPI(openapi_url=None)

# The site's own records. Coins are in cents.

SCHEMA = """
CREATE TABLE IF NOT EXISTS members (
    id TEXT PRIMARY KEY, name TEXT UNIQUE, password_hash TEXT, session TEXT UNIQUE,
    coins INTEGER CHECK (coins >= 0), result INTEGER DEFAULT 0,
    place TEXT DEFAULT 'home' CHECK (place IN ('home', 'table', 'leaving'))
);
CREATE TABLE IF NOT EXISTS unanswered (
    id TEXT PRIMARY KEY, member TEXT, direction TEXT, amount TEXT
);
CREATE TABLE IF NOT EXISTS feed AS SELECT '' AS cursor;
"""
MOVE = "UPDATE members SET place = ? WHERE id = ? AND place = ?"


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(options.database)) as db, db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN IMMEDIATE")
        yield db


def cents(amount: str) -> int:
    return int(Decimal(amount) * 100)


def amount(cents: int) -> str:
    return f"{Decimal(cents) / 100:.2f}"


# Moving coins. A transfer is recorded with its id first, and then sent until the room answers.


def add_transfer(db: sqlite3.Connection, member: str, direction: str, asked: str) -> None:
    transfer = secrets.token_hex(), member, direction, asked
    db.execute("INSERT INTO unanswered VALUES (?, ?, ?, ?)", transfer)


def answer_about(member: str, response: httpx.Response) -> dict[str, str]:
    if response.status_code == 404:
        # A restored room may have lost this member. A launch adds them, in time for the next try.
        room.post("launches", json={"player": member})
    return response.raise_for_status().json()


def send_transfers() -> None:
    with transaction() as db:
        unanswered = db.execute("SELECT * FROM unanswered ORDER BY rowid").fetchall()
    for id, member, direction, asked in unanswered:
        body = {"id": id, "direction": direction, "amount": asked}
        # A transfer in, or out of "all", is never short of funds. So any failure is tried again.
        answer = answer_about(member, room.post(f"players/{member}/transfers", json=body))
        coins = cents(answer["amount"]) if direction == "out" else 0
        with transaction() as db:
            if db.execute("DELETE FROM unanswered WHERE id = ?", (id,)).rowcount:
                db.execute("UPDATE members SET coins = coins + ? WHERE id = ?", (coins, member))


def collect_from_leavers() -> None:
    """Chips that were on the felt come back later, so a member is leaving until none are left."""
    with transaction() as db:
        leaving = db.execute(
            "SELECT id FROM members WHERE place = 'leaving' EXCEPT SELECT member FROM unanswered"
        ).fetchall()
    for (member,) in leaving:
        held = answer_about(member, room.get(f"players/{member}"))
        with transaction() as db:
            if cents(held["balance"]):
                add_transfer(db, member, "out", "all")
            elif not cents(held["in_play"]):
                db.execute(MOVE, ("home", member, "leaving"))


def read_results() -> None:
    with transaction() as db:
        (cursor,) = db.execute("SELECT cursor FROM feed").fetchone()
    answer = room.get("results", params={"after": cursor})
    if answer.status_code == 422:
        # The room was restored from a backup, so the results are counted again from the start.
        with transaction() as db:
            db.execute("UPDATE feed SET cursor = ''")
            db.execute("UPDATE members SET result = 0")
        return
    page = answer.raise_for_status().json()
    # The cursor is saved with what its results changed, so a crash repeats none of them.
    with transaction() as db:
        db.execute("UPDATE feed SET cursor = ?", (page["next"],))
        for result in page["results"]:
            member, net = result["player"], cents(result["net"])
            db.execute("UPDATE members SET result = result + ? WHERE id = ?", (net, member))
            # A prize or a correction can pay a member who has left.
            db.execute(MOVE, ("leaving", member, "home"))


def keep_in_step() -> None:
    while True:
        try:
            send_transfers()
            read_results()
            collect_from_leavers()
        except Exception as error:
            logging.warning("The room will be asked again: %r", error)
        time.sleep(0.5)


# The site's routes.


def signed_in(session: Annotated[str, Cookie()] = "") -> sqlite3.Row:
    with transaction() as db:
        member = db.execute("SELECT * FROM members WHERE session = ?", (session,)).fetchone()
    if member is None:
        raise HTTPException(303, headers={"Location": "/sign-in"})
    return member


Member = Annotated[sqlite3.Row, Depends(signed_in)]
Typed = Annotated[str, Form(min_length=1, max_length=100)]


@app.get("/sign-in")
def show_sign_in() -> Response:
    return HTMLResponse(PAGE.render())


@app.post("/sign-in")
def sign_in(name: Typed, password: Typed) -> Response:
    """A new name becomes a new member."""
    hasher, session = PasswordHasher(), secrets.token_hex()
    joining = secrets.token_hex(8), name.strip(), hasher.hash(password), WELCOME
    with transaction() as db:
        columns = "id, name, password_hash, coins"
        db.execute(f"INSERT OR IGNORE INTO members ({columns}) VALUES (?, ?, ?, ?)", joining)
        member = db.execute("SELECT * FROM members WHERE name = ?", (name.strip(),)).fetchone()
    try:
        hasher.verify(member["password_hash"], password)
    except VerifyMismatchError:
        return HTMLResponse(PAGE.render(error="That name has another password."), 401)
    with transaction() as db:
        db.execute("UPDATE members SET session = ? WHERE id = ?", (session, member["id"]))
    response = RedirectResponse("/", 303)
    response.set_cookie("session", session, httponly=True, samesite="strict")
    return response


@app.post("/sign-out")
def sign_out(member: Member) -> Response:
    with transaction() as db:
        db.execute("UPDATE members SET session = NULL WHERE id = ?", (member["id"],))
    return cash_out(member)


@app.get("/")
def home(member: Member) -> Response:
    return HTMLResponse(PAGE.render(member=member))


@app.get("/play")
def play(member: Member) -> Response:
    """A link works once, so each visit to this page asks for a new one."""
    body = {"player": member["id"], "name": member["name"], "table": options.table or None}
    try:
        url = room.post("launches", json=body).raise_for_status().json()["url"]
    except httpx.HTTPError as error:
        logging.warning("The launch failed: %r", error)
        return HTMLResponse(PAGE.render(member=member, error="The tables cannot be opened."), 502)
    with transaction() as db:
        db.execute("UPDATE members SET place = 'table' WHERE id = ?", (member["id"],))
    return HTMLResponse(PAGE.render(member=member, url=url, top_up=amount(TOP_UP)))


@app.post("/top-up")
def top_up(member: Member) -> None:
    """The coins leave the member at once. A second tap meanwhile does nothing."""
    with transaction() as db:
        taken = db.execute(
            "UPDATE members SET coins = coins - :top_up WHERE id = :id AND coins >= :top_up "
            "AND place = 'table' AND id NOT IN (SELECT member FROM unanswered)",
            {"id": member["id"], "top_up": TOP_UP},
        )
        if taken.rowcount:
            add_transfer(db, member["id"], "in", amount(TOP_UP))


@app.post("/cash-out")
def cash_out(member: Member) -> Response:
    with transaction() as db:
        db.execute(MOVE, ("leaving", member["id"], "table"))
    return RedirectResponse("/", 303)


@app.get("/status")
def status(member: Member) -> dict[str, str | bool]:
    with transaction() as db:
        moving = db.execute("SELECT 1 FROM unanswered WHERE member = ?", (member["id"],)).fetchone()
    figures = {name: amount(member[name]) for name in ("coins", "result")}
    waiting = "Waiting for the table…" if member["place"] == "leaving" else ""
    note = "Moving coins…" if moving else waiting
    return figures | {"note": note, "may_top_up": not moving and member["coins"] >= TOP_UP}


PAGE = Template(
    """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The Lighthouse Club</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; height: 100dvh; display: flex; flex-direction: column;
         font: 16px/1.4 system-ui; background: #f5f2ea; color: #1d2a3a; }
  header, #offer { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: center;
                   justify-content: space-between; padding: .5rem 1rem; }
  header { background: #1d2a3a; color: #fff; }
  header a { color: inherit; font-weight: 700; text-decoration: none; margin-inline-end: auto; }
  main { margin: 3rem auto; width: min(20rem, 90vw); }
  main, main form, label { display: grid; gap: .5rem; }
  input, button { font: inherit; padding: .5rem 1rem; border: 1px solid; border-radius: .4rem; }
  button { background: #1d2a3a; color: #fff; cursor: pointer; }
  button:disabled { opacity: .5; }
  iframe { flex: 1; min-height: 0; border: 0; background: #060d0c; user-select: none; }
  h1, p { margin: 0 0 .5rem; }
  [hidden] { display: none !important; }
</style>
<header>
  <a href="/">The Lighthouse Club</a>
  {% if member %}
  <span id="note" role="status"></span>
  <span>Coins <b id="coins"></b></span>
  {% endif %}
</header>
{% if url %}
<div id="offer" hidden>
  <span>At the table: <b id="balance"></b></span>
  <button id="top-up">Bring {{ top_up }}</button>
</div>
<iframe src="{{ url }}" title="Baccarat" allow="autoplay; fullscreen; screen-wake-lock"></iframe>
<form id="cash-out" method="post" action="/cash-out"></form>
{% else %}
<main>
  {% if error %}<p role="alert">{{ error }}</p>{% endif %}
  {% if member %}
  <h1>Hello, <bdi>{{ member.name }}</bdi></h1>
  <p>Your result at the tables so far is <b id="result"></b>.</p>
  <form action="/play"><button>Play baccarat</button></form>
  {% if member.place == "table" %}
  <form method="post" action="/cash-out"><button>Collect my coins from the table</button></form>
  {% endif %}
  <form method="post" action="/sign-out"><button>Sign out</button></form>
  {% else %}
  <h1>Sign in or join</h1>
  <form method="post" action="/sign-in">
    <label>Name <input name="name" maxlength="100" required></label>
    <label>Password <input name="password" type="password" maxlength="100" required></label>
    <button>Sign in</button>
  </form>
  {% endif %}
</main>
{% endif %}
{% if member %}
<script type="module">
  const byId = (id) => document.getElementById(id);
  const frame = document.querySelector("iframe");

  async function showStatus() {
    const status = await fetch("/status").then((answer) => answer.json()).catch(() => null);
    if (!status) return;
    byId("coins").textContent = status.coins;
    byId("note").textContent = status.note;
    if (frame) byId("top-up").disabled = !status.may_top_up;
    else byId("result").textContent = status.result;
  }
  showStatus();
  setInterval(showStatus, 1000);

  addEventListener("message", ({ source, origin, data }) => {
    // Any window can post here. A message is only a hint, and never says how many coins to move.
    if (source !== frame?.contentWindow || origin !== new URL(frame.src).origin) return;
    if (data.balance) byId("balance").textContent = data.balance;
    if (data.type === "needs_funds") byId("offer").hidden = false;
    if (data.type === "exit") byId("cash-out").submit();
  });
  byId("top-up")?.addEventListener("click", () => {
    byId("offer").hidden = true;
    fetch("/top-up", { method: "POST" }).then(showStatus, () => (byId("offer").hidden = false));
  });
</script>
{% endif %}
""",
    autoescape=True,
)

with closing(sqlite3.connect(options.database)) as db:
    db.executescript(SCHEMA)
threading.Thread(target=keep_in_step, daemon=True).start()
print(f"The site is at http://localhost:{options.port}", flush=True)
uvicorn.run(app, port=options.port, log_level="warning")
