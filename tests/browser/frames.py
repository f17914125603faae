"""A partner's page that frames the room, and records what the frame posts to it."""

from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.clocks import until

# The sandbox is the strictest that docs/partners.md allows.
PAGE = """<!doctype html><html lang="en"><title>Partner</title>
<meta name="viewport" content="width=device-width">
<script>heard = []; addEventListener("message", ({data}) => heard.push(data))</script>
<iframe title="Tables" src="LINK" style="position: fixed; inset: 0; width: 100%; height: 100%;
border: 0" sandbox="allow-scripts allow-same-origin allow-forms allow-downloads"></iframe>"""

# Chromium takes a Secure cookie from 127.0.0.1, so only the blocking can refuse this one.
KEEPS_COOKIE = """() => {
  document.cookie = "probe=1; SameSite=None; Secure";
  const kept = document.cookie.includes("probe=1");
  document.cookie = "probe=; SameSite=None; Secure; Max-Age=0";
  return kept;
}"""


def assert_cookies_blocked(frame, room):
    """The room's address can keep a cookie in a tab of its own, and cannot in this frame."""
    tab = frame.page.context.new_page()
    tab.goto(f"{room.url}/api/v1/room")
    kept = tab.evaluate(KEEPS_COOKIE), frame.evaluate(KEEPS_COOKIE)
    tab.close()
    assert kept == (True, False)


class FramingSite(ThreadingHTTPServer):
    """Its one page frames `link`, from another site's address over plain HTTP."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.link = f"http://club.test:{self.server_port}", "about:blank"
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def open(self, page, link):
        self.link = link
        page.goto(self.origin)
        return page.frames[1]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(PAGE.replace("LINK", escape(self.server.link)).encode())

    def log_message(self, *_):
        pass


def heard(page, type, count=1):
    """Waits until the frame has posted this many messages of a type, and gives all of them."""

    def posted():
        messages = [each for each in page.evaluate("heard") if each["type"] == type]
        return len(messages) >= count and messages

    return until(posted)
