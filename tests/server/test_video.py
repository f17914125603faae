"""WHIP and WHEP through the room: who may, what is passed on, and an external media server."""

import base64
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import segno

from puntobanco.rules.errors import BadInput
from puntobanco.server.video.relay import MAX_STREAMS
from puntobanco.service.accounts import invitations
from puntobanco.settings import parse_settings
from puntobanco.store.accounts.users import USERS
from tests.support.clients import ok, refusal
from tests.support.clocks import RunningClock
from tests.support.offers import OFFER, send_offer
from tests.support.rooms import PASSWORD

TABLES = "".join(
    f'[[tables]]\nid = "{id}"\nmode = "{mode}"\nlimits = "5-500"\n'
    for id, mode in {"felt": "dealer", "other": "dealer", "auto": "auto"}.items()
)
ANSWER = (
    "v=0\r\nm=audio 9 RTP 111\r\nc=IN\r\na=mid:0\r\nm=video 9 RTP 96\r\nb=AS:9000\r\na=mid:1\r\n"
)


class StandIn(ThreadingHTTPServer):
    """A media server that notes what it is sent. The real one is in test_video_process.py."""

    status = 201

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.heard = []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        self.server.heard.append((f"{self.command} {self.path}", self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", f"{self.path}/s{len(self.server.heard)}")
        self.end_headers()
        self.wfile.write(ANSWER.encode())

    do_DELETE = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def media(closing):
    return closing(StandIn())


@pytest.fixture
def room(media, serve):
    url = f"http://club:secret@127.0.0.1:{media.server_port}/east/"
    return serve(f'[video]\nurl = "{url}"\nkbps = 500\n{TABLES}', clock=RunningClock())


def stream_key(room, dealer):
    return room.client(ok(dealer.post("tables/felt/stream-key"))["key"])


def test_an_offer_is_passed_on_without_its_candidates_and_the_answer_is_capped(room, media):
    dealer = room.staff("dealer")
    response = send_offer(dealer, "felt/whip")

    ((request, headers, offer),) = media.heard
    assert request == "POST /east/felt/whip"
    assert headers["Authorization"] == f"Basic {base64.b64encode(b'club:secret').decode()}"
    assert offer.splitlines() == [line for line in OFFER.splitlines() if "candidate" not in line]
    assert (response.status_code, response.headers["content-type"]) == (201, "application/sdp")
    assert response.text.splitlines()[1:] == [
        *("m=audio 9 RTP 111", "c=IN", "b=AS:32", "b=TIAS:32000", "a=mid:0"),
        *("m=video 9 RTP 96", "b=AS:468", "b=TIAS:468000", "a=mid:1"),
    ]
    assert response.headers["location"] == "/api/v1/tables/felt/whip/s1"
    assert dealer.delete("tables/felt/whip/s1").status_code == 200
    assert media.heard[-1][0] == "DELETE /east/felt/whip/s1"


@pytest.mark.parametrize("method", ["GET", "OPTIONS"])
def test_a_client_may_look_before_it_offers(room, method):
    key, guest = stream_key(room, room.staff("dealer")), room.guest()
    for client, path in (key, "whip"), (key, "whip/s1"), (guest, "whep"), (guest, "whep/s1"):
        response = client.request(method, f"tables/felt/{path}")
        assert (response.status_code, response.headers["accept-post"]) == (204, "application/sdp")
        assert "access-control-allow-origin" not in response.headers


def test_only_staff_publish_and_only_those_signed_in_watch(room, media):
    guest, stranger = room.guest(), room.client()
    refused = [
        (send_offer(guest, "felt/whip"), "forbidden"),
        (guest.delete("tables/felt/whip/s1"), "forbidden"),
        (guest.post("tables/felt/stream-key"), "forbidden"),
        (guest.get("scanner"), "forbidden"),
        (send_offer(stranger, "felt/whip"), "unauthenticated"),
        (send_offer(stranger, "felt/whep"), "unauthenticated"),
        (stranger.get("join"), "unauthenticated"),
        (send_offer(guest, "auto/whep"), "wrong_mode"),
        (send_offer(guest, "nowhere/whep"), "not_found"),
        (send_offer(guest, "felt/whep", "hello"), "invalid_request"),
        (guest.post("tables/felt/whep", json={"sdp": OFFER}), "invalid_request"),
        (guest.delete("tables/felt/whep/%2e%2e"), "invalid_request"),
        (send_offer(guest, "felt/whep", OFFER + "a=x\r\n" * 20_000), "too_large"),
    ]
    assert [refusal(response)["code"] for response, _ in refused] == [code for _, code in refused]
    assert media.heard == []
    assert send_offer(guest, "felt/whep").text == ANSWER


def test_a_stream_key_outlasts_its_makers_session_and_does_nothing_else(room):
    dealer = room.staff("dealer")
    obs = stream_key(room, dealer)
    room.sources.now.skip(12 * 3600)

    assert refusal(dealer.get("me"))["code"] == "unauthenticated"
    assert send_offer(obs, "felt/whip").status_code == 201
    assert obs.delete("tables/felt/whip/s1").status_code == 200
    others = (
        send_offer(obs, "other/whip"),
        send_offer(obs, "felt/whep"),
        obs.post("tables/felt/open"),
    )
    assert [refusal(response)["code"] for response in others] == ["unauthenticated"] * 3


@pytest.mark.parametrize("event", ["new key", "new password", "suspension"])
def test_a_stream_key_ends(room, event):
    dealer = room.staff("dealer")
    obs = stream_key(room, dealer)
    assert send_offer(obs, "felt/whip").status_code == 201
    if event == "new key":
        stream_key(room, dealer)
    elif event == "new password":
        ok(dealer.put("me/password", json={"password": PASSWORD, "new_password": "another one"}))
    else:
        id = dealer.me["id"]
        with room.database.writing() as connection:
            USERS.save(connection, [replace(USERS.get(connection, id), suspended=True)])
    assert refusal(send_offer(obs, "felt/whip"))["code"] == "unauthenticated"


def test_watching_keeps_no_staff_session_awake(room):
    dealer = room.staff("dealer")
    room.sources.now.skip(20 * 60)
    assert send_offer(dealer, "felt/whep").status_code == 201
    room.sources.now.skip(20 * 60)
    assert refusal(send_offer(dealer, "felt/whep"))["code"] == "unauthenticated"


def test_a_source_that_was_replaced_cannot_resume(room):
    dealer = room.staff("dealer")
    assert send_offer(dealer, "felt/whip?source=a&resume=true").status_code == 201
    assert send_offer(dealer, "felt/whip?source=a&resume=true").status_code == 201
    assert send_offer(stream_key(room, dealer), "felt/whip").status_code == 201
    assert refusal(send_offer(dealer, "felt/whip?source=a&resume=true"))["code"] == "stale"
    assert send_offer(dealer, "felt/whip?source=a").status_code == 201


def test_one_stream_too_many_ends_that_accounts_oldest(room, media):
    guest = room.guest()
    for client in [room.guest(), *[guest] * (MAX_STREAMS + 1)]:
        assert send_offer(client, "felt/whep").status_code == 201
    ended = [request for request, *_ in media.heard if request.startswith("DELETE")]
    assert ended == ["DELETE /east/felt/whep/s2"]


@pytest.mark.parametrize(
    ("status", "code"),
    [(404, "no_video"), (401, "no_video"), (400, "invalid_request"), (None, "no_video")],
)
def test_a_media_server_that_refuses_or_is_gone_gives_a_refusal(room, media, status, code):
    media.status = status
    if status is None:
        media.close()
    assert refusal(send_offer(room.guest(), "felt/whep"))["code"] == code


@pytest.mark.parametrize(("video", "status"), [("", "missing"), ("enabled = false", "off")])
def test_without_a_media_server_the_room_says_so(serve, monkeypatch, tmp_path, video, status):
    monkeypatch.setenv("PATH", str(tmp_path))
    dealer = serve(f"[video]\n{video}\n{TABLES}").staff("dealer")
    assert ok(dealer.get("video")) == {"status": status, "kbps": 800}
    assert refusal(send_offer(dealer, "felt/whip"))["code"] == "no_video"
    assert dealer.open_round("felt")["phase"] == "betting"


@pytest.mark.parametrize("host", ["10.0.0.5:8189", "https://club.test", "[::1]"])
def test_a_host_with_a_port_or_a_scheme_stops_the_start(host):
    with pytest.raises(BadInput, match=r"^video\.hosts: .* alone"):
        parse_settings(f'[video]\nhosts = ["club.test", "::1", "{host}"]')
    assert parse_settings('[video]\nhosts = ["club.test", "::1"]').video.hosts[1] == "::1"


def test_staff_get_the_scanners_codes(serve):
    room = serve(f'[scanner]\n"0412" = "10d"\n{TABLES}')
    assert ok(room.staff("dealer").get("scanner")) == {"codes": {"0412": "TD"}}


def test_the_code_to_join_leads_to_a_table_and_holds_only_a_code_that_admits(serve):
    room = serve(f'[guests]\nroom_code = "harbour"\n{TABLES}')
    dealer = room.staff("dealer")
    with room.database.writing() as connection:
        host = USERS.get(connection, dealer.me["id"])
        invitation = invitations.invite(connection, room.sources, host, "TV", places=1, days=1).code

    def join(**query):
        answer = ok(dealer.get("join", params={"table": "felt", **query}))
        return answer["url"].removeprefix(room.url), answer["needs_code"]

    assert join() == join(code="harbor") == ("/table/felt", True)
    assert join(code="Harbour") == ("/?code=Harbour&next=/table/felt", False)
    assert join(code=invitation) == (f"/?code={invitation}&next=/table/felt", False)
    ok(room.client().post("guests", json={"code": invitation}))
    assert join(code=invitation) == ("/table/felt", True)
    assert refusal(dealer.get("join", params={"table": "nowhere"}))["code"] == "not_found"


def test_the_code_to_join_holds_the_public_address_or_else_the_requests_own(serve):
    room = serve(TABLES)
    assert ok(room.guest().get("join"))["url"] == room.url
    room.stop()
    room.settings += '[room]\npublic_url = "https://club.test/"\n'
    join = ok(room.start().guest().get("join", params={"code": "a b&c"}))
    assert join["url"] == "https://club.test/?code=a+b%26c"
    assert join["qr"] == segno.make_qr(join["url"]).svg_data_uri(light="#fff", omitsize=True)
