"""A table: its lobby entry, its public state, and what one caller sees on sitting down."""

from puntobanco.game.game import Game
from puntobanco.game.modes import Mode
from puntobanco.game.round import Phase
from puntobanco.game.shoe import MAX_OFFERS
from puntobanco.model.snapshot import Status, TableSnapshot
from puntobanco.rules.bets import MAIN_BETS
from puntobanco.rules.shuffle import commitment
from puntobanco.wire.roads import RoadsView
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.shoes import ShoeInPlay, ShoeSummary
from puntobanco.wire.terms import RangeView, TermsView, TieRangeView, limits_view
from puntobanco.wire.values import Amount, Time, View

_MODE_NAMES = {"solo": "Baccarat", "auto": "Live Baccarat", "dealer": "Live Dealer Baccarat"}


class TableEntry(View):
    id: str
    name: str
    named: bool
    """False when `name` is the English default, which a client may word from mode and variant."""
    mode: Mode
    variant: str
    status: Status
    limits: dict[str, TieRangeView | RangeView]
    dealer: str | None
    meter: Amount | None
    tournament: str | None
    """The tournament that is running here."""

    @staticmethod
    def of(snapshot: TableSnapshot) -> "TableEntry":
        setup = snapshot.table.setup
        plain = setup.variant == "classic"
        usual = _MODE_NAMES[setup.mode] if plain else f"{setup.variant.title()} Baccarat"
        return TableEntry(
            id=setup.id,
            name=setup.name or usual,
            named=setup.name is not None,
            mode=setup.mode,
            variant=snapshot.terms.variant,
            status=snapshot.status,
            limits=limits_view(snapshot.terms),
            dealer=snapshot.game.dealer_name if snapshot.game else None,
            meter=snapshot.meter if snapshot.terms.meter_bet else None,
            tournament=snapshot.game.tournament_id if snapshot.game else None,
        )


class LobbyEntry(TableEntry):
    """A solo table has no players, phase or timer of its own."""

    players: int | None
    phase: Phase | None
    closes_at: Time | None

    @staticmethod
    def at(snapshot: TableSnapshot, now: int) -> "LobbyEntry":
        return LobbyEntry(
            **dict(TableEntry.of(snapshot)),
            players=snapshot.game.players(now) if snapshot.game else None,
            phase=snapshot.round.phase if snapshot.round else None,
            closes_at=snapshot.round.closes_at if snapshot.round else None,
        )


class TableList(View):
    tables: list[LobbyEntry]


class TableState(TableEntry):
    """What the socket's `table` message holds."""

    open_bets: list[str]
    terms: TermsView
    shoe: ShoeInPlay | None
    shuffling: bool
    burn: bool
    """Whether the next shoe starts with a burn."""
    decks: int
    """How many decks the next shoe has."""
    betting_seconds: float
    """How long the next round will take bets."""
    last_round: RoundView | None
    """The round before the present one. A solo round is seen here, as the next opens at once."""

    @staticmethod
    def of(snapshot: TableSnapshot) -> "TableState":
        shoe = None
        if snapshot.shoe and snapshot.game:
            upcoming = commitment(snapshot.game.next_seed) if snapshot.game.next_seed else None
            shoe = ShoeInPlay(**dict(ShoeSummary.of(snapshot.shoe)), next_commitment=upcoming)
        return TableState(
            **dict(TableEntry.of(snapshot)),
            open_bets=snapshot.terms.open_bets,
            terms=TermsView.of(snapshot.terms),
            shoe=shoe,
            shuffling=snapshot.shuffling,
            decks=snapshot.table.setup.decks,
            burn=snapshot.table.setup.burn,
            betting_seconds=snapshot.table.setup.betting_seconds,
            last_round=RoundView.of(snapshot.last_round) if snapshot.last_round else None,
        )


class SpotTotal(View):
    players: int
    amount: Amount


class TotalsView(View):
    players: int
    """How many people are at the table."""
    round: str | None
    bets: dict[str, SpotTotal]
    """In a tournament, these stay at zero until betting closes."""
    seeds_full: str | None
    """The next shoe's commitment, once that shoe has all the seeds that it takes."""

    @staticmethod
    def of(game: Game, now: int) -> "TotalsView":
        totals = {bet: game.totals.get(bet, (0, 0)) for bet in MAIN_BETS}
        bets = {bet: SpotTotal(players=n, amount=amount) for bet, (n, amount) in totals.items()}
        seed = game.next_seed if len(game.next_offers) >= MAX_OFFERS else None
        return TotalsView(
            players=game.players(now),
            round=game.round_id,
            bets=bets,
            seeds_full=commitment(seed) if seed else None,
        )


class TableView(TableState):
    """Here `round` and `last_round` hold the caller's own bets."""

    round: RoundView | None
    roads: RoadsView
    totals: TotalsView | None
    last_bet: dict[str, Amount]
    """The stakes of the last round that the caller bet on at this table."""
    offers: dict[str, str]
    """The caller's client seeds for this shoe and the next, by commitment."""


class BetOdds(View):
    win: float
    push: float
    rtp: float
    lines: dict[str, float]


class OddsView(View):
    """Exact odds for a round dealt from the cards not yet shown. A meter has a lone winner."""

    unseen: int
    bets: dict[str, BetOdds]


class JackpotWin(View):
    round: str
    table: str
    at: Time
    winners: int
    prize: Amount
    """What each winner got."""


class JackpotView(View):
    meter: Amount | None
    wins: list[JackpotWin]
    """The latest twenty, newest first."""
