"""Auditing the cards: each shoe against its seeds, and each round against its shoe."""

from collections.abc import Iterator

from sqlalchemy import Connection

from puntobanco.game.round import Phase, Round
from puntobanco.game.shoe import Shoe, Shuffle
from puntobanco.store import schema
from puntobanco.store.audit.books import Progress
from puntobanco.store.games import SHOES

_PAGE = 300


def check_shuffles(connection: Connection, progress: Progress, shuffle: Shuffle) -> Iterator[str]:
    id, last = schema.shoes.c.id, ""
    while page := SHOES.fetch(connection, SHOES.query.where(id > last).order_by(id).limit(_PAGE)):
        for shoe in page:
            seed, client_seed = shoe.server_seed or b"", shoe.client_seed or ""
            if shoe.cards and shoe.cards != tuple(shuffle(seed, client_seed, shoe.rules.decks)):
                yield f"shoe {shoe.id}: its order does not follow from its seeds"
        progress(len(page))
        last = page[-1].id


class Dealing:
    """Follows rounds through their shoes. They must come shoe by shoe, in order of play."""

    def __init__(self) -> None:
        self._shoe_id = ""
        self._dealt = 0

    def check(self, connection: Connection, page: list[Round]) -> dict[str, str]:
        """What is wrong with the cards, by round."""
        found = SHOES.where(connection, schema.shoes.c.id.in_({round.shoe_id for round in page}))
        shoes, problems = {shoe.id: shoe for shoe in found}, {}
        for round in page:
            if round.shoe_id != self._shoe_id:
                self._shoe_id, self._dealt = round.shoe_id, 0
            if problem := self._problem(round, shoes.get(round.shoe_id)):
                problems[round.id] = problem
            self._dealt += len(round.entries)
        return problems

    def _problem(self, round: Round, shoe: Shoe | None) -> str | None:
        if shoe is None:
            return "its shoe does not exist"
        if round.phase is Phase.SETTLED and round.coup.next_side:
            return "it is settled, but its hands are not finished"
        if not round.entries:
            return None
        burn, count = shoe.burn_card, len(round.entries)
        if round.offset != self._dealt + (shoe.rules.burned(burn) if burn else 0):
            return "it does not start where the round before it stopped"
        in_shoe = shoe.cards[round.offset : round.offset + count]
        if shoe.server_seed and not round.shown == round.coup.cards == in_shoe:
            return "its cards are not those of its shoe"
        # For real cards, the shoe's own list is the only second record.
        start = self._dealt + (burn is not None)
        if round.finished and round.shown != shoe.seen[start : start + count]:
            return "its cards are not those that its shoe has shown"
        return None
