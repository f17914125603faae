"""A dealer, who holds one round open for as long as a measurement needs it."""

from benchmarks.load.clients import Http


class Dealer:
    def __init__(self, http, table):
        self._http, self._table = http, table

    @staticmethod
    async def at(stage, table):
        """Opens betting."""
        http = await Http.connect(stage.port, stage.room.staff("dealer").token)
        await http.ask("POST", f"tables/{table}/shoe", ends=None, burn_card="AD")
        await http.ask("POST", f"tables/{table}/open")
        return Dealer(http, table)

    async def stay(self):
        await self._http.ask("PUT", f"tables/{self._table}/dealer", present=True)
