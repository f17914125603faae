"""The back office as a browser without scripts would use it."""

import csv
import html
import io
import re

from tests.support.clients import ok


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def alert(response):
    """The cause that a refused request shows."""
    assert 400 <= response.status_code < 500, response.text
    assert response.headers["content-type"].startswith("text/html")
    return text_of(re.search(r'role="alert">(.*?)</p>', response.text, re.S)[1])


def value_of(markup, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', markup)[1])


class Office:
    """One member of staff. Paths are relative to /office."""

    def __init__(self, room, role="admin", name=None):
        self.api, self.url = room.staff(role, name), f"{room.url}/office"
        self.id = self.api.me["id"]
        self.csrf = value_of(self.get("/players").text, "csrf")

    def get(self, path="", **query):
        return self.api.get(self.url + path, params=query or None)

    def markup(self, path="", **query):
        response = self.get(path, **query)
        assert response.status_code == 200, text_of(response.text)
        return response.text

    def read(self, path="", **query):
        return text_of(self.markup(path, **query))

    def rows(self, name, path, /, **query):
        """The rows of a page's table, as lists of text."""
        found = re.search(
            rf'aria-label="{name}".*?<tbody>(.*?)</tbody>', self.markup(path, **query), re.S
        )
        rows = re.findall(r"<tr>(.*?)</tr>", found[1] if found else "", re.S)
        return [[text_of(cell) for cell in re.findall(r"<td.*?</td>", row, re.S)] for row in rows]

    def sheet(self, path, **query):
        return list(csv.DictReader(io.StringIO(self.markup(path, **query).removeprefix("\ufeff"))))

    def shown(self, page, action):
        """What a form holds when its page is opened now, to be sent with it later."""
        return value_of(self.markup(page).partition(f'action="/office{action}"')[2], "shown")

    def post(self, path, **fields):
        return self.api.post(self.url + path, data={"csrf": self.csrf} | fields)

    def do(self, path, **fields):
        response = self.post(path, **fields)
        assert response.status_code == 303, text_of(response.text)

    def last_logged(self):
        entry = self.sheet("/log.csv", action="all")[0]
        return [entry[key] for key in ("action", "before", "after", "reason")]


def registered(room, name, password="a fine password"):
    player = room.guest()
    ok(player.post("me/registration", json={"name": name, "password": password}))
    return player


def passes(office):
    """The personal codes that are ready to print, by name."""
    cards = re.findall(
        r"<h2.*?>(.*?)</h2>.*?reference\">(.*?)<", office.markup("/door/passes"), re.S
    )
    return {text_of(name): code for name, code in cards}
