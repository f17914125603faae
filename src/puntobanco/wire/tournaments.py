"""A tournament as everyone sees it, and a player's own entry."""

from collections.abc import Sequence

from puntobanco.game.tournament import Entrant, OutReason, Status, Tournament, smallest_kept
from puntobanco.store.tournaments import Entry, Standing
from puntobanco.wire.values import Amount, Time, View

SHOWN = 100
"""How many standings a list of tournaments and a socket's message hold."""


class CutView(View):
    after: int
    keep: int


class NextCutView(CutView):
    """Where the cut's line would lie if it came now."""

    kept: int
    """All who tie for the last place are kept, so this may be more than `keep`."""
    last_in: Amount
    """The smallest stack above the line."""
    first_out: Amount | None
    """The largest stack below it."""

    @staticmethod
    def of(tournament: Tournament, stacks: Sequence[int]) -> "NextCutView | None":
        if (cut := tournament.next_cut) is None:
            return None
        last_in = smallest_kept(stacks, cut.keep)
        below = [stack for stack in stacks if stack < last_in]
        kept, first_out = len(stacks) - len(below), max(below, default=None)
        return NextCutView(**cut._asdict(), kept=kept, last_in=last_in, first_out=first_out)


class EntrantFields(View):
    stack: Amount
    """As the last round left it. A bet does not lower it."""
    place: int
    out: bool
    out_after: int | None
    """How many rounds had been played when the entrant went out."""
    out_reason: OutReason | None
    prize: Amount
    """Zero until the prizes are paid."""


def _entrant_fields(entrant: Entrant) -> dict[str, object]:
    names = EntrantFields.model_fields.keys() - {"out"}
    return {name: getattr(entrant, name) for name in names} | {"out": not entrant.is_in}


class EntrantView(EntrantFields):
    user: str
    name: str

    @staticmethod
    def of(standing: Standing) -> "EntrantView":
        who = {"user": standing.entrant.user_id, "name": standing.name}
        return EntrantView.model_validate(who | _entrant_fields(standing.entrant))


class EntryView(EntrantFields):
    tournament: str
    table: str
    status: Status
    played: int
    free: Amount
    """The stack, less the entrant's stakes on the round in play."""

    @staticmethod
    def of(entry: Entry) -> "EntryView":
        tournament, entrant, free = entry
        own = {"tournament": tournament.id, "table": tournament.table_id, "free": free}
        own |= {"status": tournament.status, "played": tournament.played}
        return EntryView.model_validate(own | _entrant_fields(entrant))


class TournamentState(View):
    id: str
    name: str
    table: str
    status: Status
    stack: Amount
    rounds: int
    cuts: list[CutView]
    buy_in: Amount
    prizes: list[Amount]
    played: int
    entrants: int
    left: int
    """How many entrants are still in."""
    next_cut: NextCutView | None
    cut_made: bool
    """Whether a cut followed the round that was played last."""
    awaits_confirmation: bool
    """No round is left, and the prizes wait for a supervisor."""
    ended_at: Time | None
    version: int
    """Grows with every change but a new name. Keep the later copy unless its version is lower."""
    standings: list[EntrantView]
    """Best first. A list of tournaments, and the socket, hold only the best hundred."""

    @staticmethod
    def of(
        tournament: Tournament, standings: Sequence[Standing], most: int | None = SHOWN
    ) -> "TournamentState":
        stacks = [entrant.stack for entrant, _ in standings if entrant.is_in]
        return TournamentState(
            id=tournament.id,
            name=tournament.name,
            table=tournament.table_id,
            status=tournament.status,
            stack=tournament.stack,
            rounds=tournament.rounds,
            cuts=[CutView(**cut._asdict()) for cut in tournament.cuts],
            buy_in=tournament.buy_in,
            prizes=list(tournament.prizes),
            played=tournament.played,
            entrants=len(standings),
            left=len(stacks),
            next_cut=NextCutView.of(tournament, stacks),
            cut_made=tournament.latest_cut is not None,
            awaits_confirmation=tournament.decided and not tournament.ended,
            ended_at=tournament.ended_at,
            version=tournament.version,
            standings=[EntrantView.of(each) for each in standings[:most]],
        )


class TournamentView(TournamentState):
    entry: EntryView | None
    """The caller's own."""


class TournamentList(View):
    tournaments: list[TournamentView]
    """Oldest first: those that are open or running, and the latest to have ended at each table."""
