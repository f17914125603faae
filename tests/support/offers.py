"""A WebRTC offer such as OBS sends, and the settings of a room whose video stays on loopback."""

import shutil

from tests.support.clients import ok
from tests.support.clocks import until

LOOPBACK_VIDEO = '[video]\nport = 0\nhosts = ["127.0.0.1"]\n'

OFFER = f"""v=0
o=- 1 0 IN IP4 127.0.0.1
s=-
t=0 0
a=group:BUNDLE 0
a=fingerprint:sha-256 {":".join(["AB"] * 32)}
m=video 9 UDP/TLS/RTP/SAVPF 96
c=IN IP4 0.0.0.0
a=mid:0
a=sendonly
a=setup:actpass
a=ice-ufrag:felt
a=ice-pwd:0123456789abcdefghijklmn
a=rtcp-mux
a=rtpmap:96 H264/90000
a=fmtp:96 profile-level-id=42e01f;packetization-mode=1;level-asymmetry-allowed=1
a=candidate:1 1 UDP 2122317823 127.0.0.1 9 typ host
a=end-of-candidates
""".replace("\n", "\r\n")


def offer_with(video="H264", audio="opus"):
    sound = OFFER[OFFER.index("m=video") : OFFER.index("a=rtpmap")]
    sound = sound.replace("m=video", "m=audio").replace(" 96", " 111").replace("mid:0", "mid:1")
    picture = OFFER.replace("BUNDLE 0", "BUNDLE 0 1").replace("H264", video)
    return f"{picture}{sound}a=rtpmap:111 {audio}/48000/2\r\n"


def send_offer(client, path, offer=OFFER):
    """The raw response to an offer at `TABLE/whip` or `TABLE/whep`."""
    return client.post(f"tables/{path}", content=offer, headers={"Content-Type": "application/sdp"})


def mediamtx():
    program = shutil.which("mediamtx")
    assert program, "run scripts/install-mediamtx, and put .tools/bin on the PATH"
    return program


def wait_for_video(client):
    mediamtx()
    until(lambda: ok(client.get("video"))["status"] == "ready")
