"""A network that a test can break."""

from tests.support.clocks import until


class Network:
    """Stands between a page and its room, and can lose what either of them sends."""

    def __init__(self):
        self.loses_requests = self.loses_messages = False
        self.lost, self._sockets = [], []

    def attach(self, page):
        self._page = page
        page.route_web_socket("**/ws", self._relay)
        for pattern in ("**/slip", "**/deal"):
            page.route(pattern, self._forward)

    def go_silent(self):
        self.loses_requests = self.loses_messages = True

    def lost_request(self):
        # Playwright runs handlers only while it is being called.
        return until(lambda: self._page.evaluate("true") and self.lost)[0]

    def recover(self):
        self.loses_requests = self.loses_messages = False
        self._sockets.pop().close()
        while self.lost:
            self.lost.pop().abort()

    def _forward(self, route):
        if self.loses_requests:
            self.lost.append(route)
        else:
            route.continue_()

    def _relay(self, socket):
        self._sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda message: self.loses_messages or socket.send(message))
