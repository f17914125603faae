"""The options of `simulate`, and the table that they describe."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from puntobanco.analysis.simulator.strategies import PROGRESSIONS
from puntobanco.analysis.simulator.table import Protections, Table
from puntobanco.cli.shared.options import option, read_pays
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.limits import TIERS, tier
from puntobanco.rules.shoe import BEHIND_CUT, DECKS, ShoeRules
from puntobanco.rules.variants import VARIANTS, PayTable

_MAX_ROUNDS = 10**13
_MAX_WORKERS = 256
_MAX_SESSION = 10_000
_MAX_ROUND_OF_SHOE = 1_000_000


def _number(low: int, high: int | None, help: str) -> object:
    return typer.Option(min=low, max=high, metavar="N", help=help)


Rounds = Annotated[int, _number(1, _MAX_ROUNDS, "Rounds to deal in all, such as 1_000_000.")]
Seed = Annotated[int | None, _number(0, None, "Random unless given.")]
Workers = Annotated[int | None, _number(1, _MAX_WORKERS, "One for each core unless given.")]
Bets = Annotated[list[str] | None, option("BET", "A bet to show, or to play. May be repeated.")]

TableId = Annotated[
    str | None, option("ID", "Play at this table of --config, or of the default room.")
]
Variant = Annotated[str | None, option("NAME", f"{', '.join(VARIANTS)}; classic unless given.")]
Decks = Annotated[int | None, option("N", f"Decks in the shoe; {DECKS} unless given.")]
BehindCut = Annotated[
    int | None, option("N", f"Cards behind the cut card; {BEHIND_CUT} unless given.")
]
Tier = Annotated[str | None, option("TIER", f"{', '.join(TIERS)}; 5-500 unless given.")]

Strategy = Annotated[str | None, option("NAME", f"{', '.join(PROGRESSIONS)} or FILE.py:NAME.")]
Bankroll = Annotated[str | None, option("AMOUNT", "A session's funds; 100 units unless given.")]
Unit = Annotated[str | None, option("AMOUNT", "The first stake; the minimum unless given.")]
Session = Annotated[int | None, _number(1, _MAX_SESSION, "A session's rounds; 200 unless given.")]
Plot = Annotated[Path | None, option("FILE", "Draw the sessions, as PNG, SVG or PDF.")]

Counter = Annotated[bool, typer.Option("--counter", help="Play a counter of the side bets.")]
Tags = Annotated[
    list[str] | None, option("TEXT", 'Count by tags, such as "4-7=-1 8,9=2", not by exact odds.')
]
Trigger = Annotated[str | None, option("COUNT", "Bet from this true count up.")]
CloseAfter = Annotated[
    int | None,
    _number(0, _MAX_ROUND_OF_SHOE, "Try the counter with side bets closed after round N."),
]


def first_given(**options: object) -> str | None:
    """The flag of the first of these options that the user gave."""
    given = (name for name, value in options.items() if value is not None and value is not False)
    return next((f"--{name.replace('_', '-')}" for name in given), None)


def read_table(
    table_id: str | None,
    config: Path | None,
    bets: Iterable[str],
    *,
    variant: str | None,
    pays: list[str] | None,
    decks: int | None,
    behind_cut: int | None,
    limits: str | None,
) -> Table:
    """One of a room's tables, or else a table without protections that the flags describe."""
    if table_id is not None:
        if flag := first_given(
            variant=variant, pays=pays, decks=decks, behind_cut=behind_cut, limits=limits
        ):
            raise BadInput(f"--table brings its own rules, so it cannot be given with {flag}")
        return _room_table(table_id, config, bets)
    rules = ShoeRules(
        DECKS if decks is None else decks,
        behind_cut=BEHIND_CUT if behind_cut is None else behind_cut,
    )
    offered = read_pays("classic" if variant is None else variant, pays, config)
    return Table(offered, rules, tier(limits or "5-500"))


def _room_table(table_id: str, config: Path | None, bets: Iterable[str]) -> Table:
    # Pydantic is slow to import, and most runs need no room.
    from puntobanco.settings import Settings, load_settings

    settings = load_settings(config) if config else Settings()
    if table_id not in settings.setups:
        room, choices = config or "the default room", ", ".join(settings.setups)
        raise BadInput(f"{room} has no table {quote(table_id)}; choose from {choices}")
    setup = settings.setups[table_id]
    terms, asked = setup.terms, {bet.strip().lower() for bet in bets}
    # A bet of the room's own can be tried at a table that does not offer it yet.
    new = {id: own for id, own in settings.bets.items() if id in asked and id not in terms.pays}
    protections = Protections(
        terms.edge_guard, terms.close_side_bets_after, frozenset(terms.closed)
    )
    pays = PayTable({**terms.pays, **new})
    return Table(pays, setup.shoe_rules, terms.limits, protections, table_id)
