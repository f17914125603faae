"""A partner in a `Pit`."""

from uuid import uuid4

from puntobanco import parse_amount
from puntobanco.service.partners import admin, launches, transfers
from puntobanco.store.partners import results
from tests.support.rooms import accepted


class Site:
    def __init__(self, pit, name="Club"):
        self.pit, key = pit, admin.new_key(pit.sources)
        self.id = pit.write(admin.add, pit.sources, None, name, ("https://club.example",), key).id
        self.cursor, self.heard = results.START, []

    def launch(self, player, name=None):
        return self.pit.write(launches.launch, self.pit.sources, self.id, player, name)

    def member(self, player, coins=None):
        """The id of their account."""
        user = accepted(self.launch(player)).user.id
        if coins:
            accepted(self.transfer(player, "in", coins))
        return user

    def transfer(self, player, direction, amount, id=None):
        asked = None if amount == "all" else parse_amount(amount)
        request = self.id, id or str(uuid4()), player, direction, asked
        return self.pit.write(transfers.transfer, self.pit.sources, *request)

    def poll(self):
        """The next page of the feed, as each entry's player, kind and net."""
        self.pit.write(results.publish, self.id)
        entries, self.cursor = self.pit.read(results.after, self.id, self.cursor)
        self.heard += entries
        return [(each.player, each.result.kind, each.result.net) for each in entries]
