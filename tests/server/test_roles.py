"""Every route, with every role. A new route fails here until it is given its place in `ROUTES`."""

import re

from fastapi.routing import iter_route_contexts
from websockets.exceptions import InvalidStatus

from puntobanco.server.office.rendering import form_token
from puntobanco.server.pages import WEB
from puntobanco.store.accounts.users import Session, hash_token
from tests.support.clients import ok
from tests.support.rooms import table

ADMIN = frozenset(["admin"])
SUPERVISOR = ADMIN | {"supervisor"}
DEALER = SUPERVISOR | {"dealer"}
PLAYER = frozenset(["player"])
SIGNED_IN = DEALER | PLAYER
WATCHERS = SIGNED_IN | {"screen"}
EVERYONE = WATCHERS | {"stranger", "suspended", "partner"}
PARTNER = frozenset(["partner"])

# A path that does not start with a slash is under /api/v1.
ROUTES = {
    EVERYONE: """
        GET room, GET tables, GET openapi.json, POST guests, POST sessions, GET /healthz,
        GET /office/sign-in, POST /office/sign-in, GET /favicon.ico,
        HEAD /favicon.ico, GET /openapi.json, HEAD /openapi.json, HEAD /healthz, POST screens,
        POST sessions/pass, GET /office/first-admin, POST /office/first-admin, GET room/logo,
        GET partners/{id}""",
    PARTNER: """
        POST partner/launches, GET partner/players/{player:path}, GET partner/results,
        POST partner/players/{player:path}/transfers, GET partner/transfers/{id:path}""",
    WATCHERS: """
        GET me, PUT me/password, GET me/results, GET me/care, GET jackpot, GET standings,
        GET tables/{table}, GET tables/{table}/odds, GET tables/{table}/shoes,
        GET stills, GET rounds/{id}/still,
        GET rounds, GET rounds.csv, GET tournaments, GET tournaments/{id},
        GET rounds/{id}, GET shoes/{id}, WS ws, GET video, GET join, POST tables/{table}/whep,
        DELETE tables/{table}/whep/{id}, DELETE sessions/current,
        GET tables/{table}/whep, OPTIONS tables/{table}/whep, GET tables/{table}/whep/{id},
        OPTIONS tables/{table}/whep/{id}""",
    SIGNED_IN: "PATCH me, POST tables/{table}/shoe, POST tables/{table}/chat",
    PLAYER: """
        PUT tables/{table}/slip, POST tables/{table}/deal, PUT tables/{table}/seed,
        POST me/registration, POST me/refill, PATCH me/care, POST me/absence,
        POST tournaments/{id}/entry, DELETE tournaments/{id}/entry""",
    DEALER: """
        PUT tables/{table}/dealer, POST tables/{table}/open, POST tables/{table}/cards,
        POST tables/{table}/take-back, POST tables/{table}/cut, POST tables/{table}/result,
        PUT tables/{table}/pause, PUT users/{id}/mute, GET scanner, POST tables/{table}/stream-key,
        POST tables/{table}/whip, DELETE tables/{table}/whip/{id}, POST /office/sign-out,
        GET tables/{table}/whip, OPTIONS tables/{table}/whip, GET tables/{table}/whip/{id},
        OPTIONS tables/{table}/whip/{id}, PUT tables/{table}/shoe/exposed, GET muted,
        POST tables/{table}/more-time, POST tables/{table}/last-call, PUT tables/{table}/pace,
        POST rounds/{id}/correction/preview, PUT rounds/{id}/still,
        GET reader, POST tables/{table}/frames""",
    SUPERVISOR: """
        POST rounds/{id}/correction, POST /office/rounds/{id}/correction,
        POST rounds/{id}/void, GET /office, GET /office/live, GET /office/tables/{table},
        POST /office/tables/{table}/pause, POST /office/tables/{table}/side-bets,
        GET /office/rounds, GET /office/rounds/{id}, POST /office/rounds/{id}/void,
        GET /office/players, GET /office/players/{id}, GET /office/players/{id}/statement.csv,
        POST /office/players/{id}/suspension, POST /office/players/{id}/mute, GET /office/reports,
        GET /office/reports.csv, GET /office/log, GET /office/log.csv,
        POST tournaments/{id}/start, POST tournaments/{id}/confirm, POST tournaments/{id}/cancel,
        GET /office/tournaments, GET /office/tournaments/{id}, GET /office/tournaments/{id}/live,
        GET /office/tournaments/{id}/results.csv, POST /office/tournaments/{id}/{step},
        GET /office/evening, GET /office/evening.csv, GET /office/tables/{table}/rules,
        POST /office/players/{id}/name, POST /office/players/{id}/recovery,
        GET /office/partners, GET /office/partners.csv""",
    ADMIN: """
        POST /office/tables/{table}/settings, POST /office/players/{id}/credits,
        POST /office/users/{id}/password, GET /office/staff, POST /office/staff,
        POST /office/staff/{id}, GET /office/room, POST /office/room/code,
        POST /office/room/invitations, POST /office/room/invitations/{id}/revoke,
        POST /office/room/standings, POST /office/room/metrics, GET /metrics, POST tournaments,
        POST /office/tournaments, GET /office/setup, POST /office/setup/tables,
        POST /office/setup/prizes, POST /office/setup/done, POST /office/room/profile,
        POST /office/room/logo, GET /office/door, POST /office/door, GET /office/door/poster,
        GET /office/door/passes, POST /office/door/list, POST /office/door/list/clear,
        GET /office/lobby, POST /office/lobby, POST /office/lobby/{table}/place,
        POST /office/lobby/{table}/retirement, POST /office/tables/{table}/game,
        POST /office/tables/{table}/pays, POST /office/tables/{table}/edges,
        POST /office/evening/end, POST /office/evening/afresh, POST /office/partners,
        POST /office/partners/{id}/origins, POST /office/partners/{id}/key,
        POST /office/partners/{id}/revocation""",
}
SIGNS_OUT = {("DELETE", "/api/v1/sessions/current"), ("POST", "/office/sign-out")}


def expected():
    allowed = {}
    for roles, routes in ROUTES.items():
        for method, path in map(str.split, routes.split(",")):
            allowed[method, path if path.startswith("/") else f"/api/v1/{path}"] = roles
    # These are files, which hold nobody's data.
    for name in (page.stem for page in WEB.glob("pages/*.html")):
        for path in ["/"] if name == "lobby" else [f"/{name}", f"/{name}/{{id}}"]:
            allowed |= {("GET", path): EVERYONE, ("HEAD", path): EVERYONE}
    return allowed


def routes_of(app):
    for route in iter_route_contexts(app.routes):
        path = route.path or route.starlette_route.path
        yield from ((method, path) for method in route.methods or ["WS"])


def status_for(client, method, path, csrf=None):
    """With no body worth the name: a guard must answer before the body is looked at."""
    if method == "WS":
        try:
            with client.socket():
                return 101
        except InvalidStatus as refused:
            return refused.response.status_code
    options = {}
    if method == "POST" and path.startswith("/office"):
        csrf = csrf or form_token(Session(hash_token(client.token or ""), 0, None))
        options = {"data": {"csrf": csrf}}
        if path == "/office/sign-in":
            options["headers"] = {"Cookie": f"puntobanco_form={options['data']['csrf']}"}
    address = client.url + re.sub(r"\{[\w:]+\}", "nothing", path.replace("{table}", "real"))
    return client.request(method, address, **options).status_code


def test_every_route_lets_in_just_the_roles_that_it_should(serve):
    room, allowed = serve(table("real", "dealer")), expected()
    assert set(routes_of(room.app)) == set(allowed)

    def someone(role):
        if role == "stranger":
            return room.client()
        if role == "partner":
            return room.partner()
        if role == "screen":
            return room.client(ok(room.client().post("screens"))["token"])
        if role not in ("player", "suspended"):
            return room.staff(role)
        guest = room.guest()
        if role == "suspended":
            admin, path = room.staff("admin"), f"/office/players/{guest.me['id']}/suspension"
            csrf = form_token(Session(hash_token(admin.token), 0, None))
            admin.post(room.url + path, data={"csrf": csrf, "suspended": "yes", "reason": "Abuse"})
        return guest

    wrong = []
    for role in sorted(EVERYONE):
        client = someone(role)
        for route, roles in allowed.items():
            status = status_for(someone(role) if route in SIGNS_OUT else client, *route)
            refusal = 401 if role in ("stranger", "partner") or roles == PARTNER else 403
            if not (status not in (401, 403, 405, 500) if role in roles else status == refusal):
                wrong.append((role, *route, status))
    assert wrong == []


def test_every_form_of_the_office_needs_its_token(serve):
    room = serve(table("real", "dealer"))
    admin = room.staff("admin")
    forms = [r for r in routes_of(room.app) if r[0] != "GET" and r[1].startswith("/office")]
    # These two come before any session, and have tests of their own.
    forms.remove(("POST", "/office/sign-in"))
    forms.remove(("POST", "/office/first-admin"))
    assert {status_for(admin, *form, csrf="guessed") for form in forms} == {403}
    assert ok(admin.get("me"))["role"] == "admin"
