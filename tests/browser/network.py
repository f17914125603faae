"""A network that a test can break."""

import json
from functools import partial

from tests.support.clocks import until


class Network:
    """Stands between a page and its room, and can lose what either of them sends."""

    def __init__(self):
        self.loses_requests = self.loses_messages = False
        self.slips, self.messages = [], []
        """All that the page and the room have sent on the socket, whether or not it was lost."""
        self._lost, self._held_deals, self._sockets = [], [], []

    def attach(self, page):
        self._page = page
        page.route_web_socket("**/ws", self._relay)
        page.route("**/deal", self._forward_deal)

    def go_silent(self):
        self.loses_requests = self.loses_messages = True

    def wait_for(self, condition):
        # Playwright runs handlers only while it is being called.
        return until(lambda: self._page.evaluate("true") and condition())

    def lost_request(self):
        """Waits until a slip or a deal is lost. The function returned takes it to the room."""
        return self.wait_for(lambda: self._lost).pop(0)

    def recover(self):
        self.loses_requests = self.loses_messages = False
        self._lost.clear()
        self._sockets.pop().close()
        while self._held_deals:
            self._held_deals.pop().abort()

    def _forward_deal(self, route):
        if self.loses_requests:
            self._held_deals.append(route)
            self._lost.append(route.fetch)
        else:
            route.continue_()

    def _relay(self, socket):
        self._sockets.append(socket)
        server = socket.connect_to_server()
        socket.on_message(partial(self._to_room, server))
        server.on_message(partial(self._to_page, socket))

    def _to_room(self, server, text):
        if (message := json.loads(text))["type"] == "slip":
            self.slips.append(message)
            if self.loses_requests:
                self._lost.append(partial(server.send, text))
                return
        server.send(text)

    def _to_page(self, socket, text):
        self.messages.append(json.loads(text))
        if not self.loses_messages:
            socket.send(text)
