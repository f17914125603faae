"""`puntobanco odds`"""

import json
import sys
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

import typer

from puntobanco.analysis import Odds, exact_odds
from puntobanco.analysis.removal import Effects, removal_effects
from puntobanco.cli.shared.options import (
    AsJson,
    Config,
    Pays,
    Variant,
    option,
    read_bets,
    read_pays,
)
from puntobanco.cli.shared.output import counted, percent, print_table
from puntobanco.rules.cards import DECK, RANKS, split_cards
from puntobanco.rules.errors import BadInput
from puntobanco.rules.money import parse_amount
from puntobanco.rules.pays import PUSH, Meter, Pay
from puntobanco.rules.shoe import DECKS, MAX_DECKS
from puntobanco.rules.variants import PayTable

app = typer.Typer()

_BETS_ACROSS = 5


@app.command()
def odds(
    decks: Annotated[int, option("N", f"Decks in the shoe, 1 to {MAX_DECKS}.")] = DECKS,
    without: Annotated[
        list[str] | None, option("CARDS", 'Cards that are out, such as "AS KD" or "A K 10".')
    ] = None,
    variant: Variant = "classic",
    pays: Pays = None,
    bet: Annotated[list[str] | None, option("BET", "Show only this bet. May be repeated.")] = None,
    meter: Annotated[str | None, option("AMOUNT", "The progressive variant's jackpot.")] = None,
    config: Config = None,
    removal: Annotated[
        bool, typer.Option("--removal", help="Add what one card of each rank does to each return.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of every bet, for a full shoe or what is left of one."""
    table = read_pays(variant, pays, config)
    asked = read_bets(table, bet)
    out = " ".join(without or ())
    cents = None if meter is None else parse_amount(meter)
    known = exact_odds(table, decks=decks, without=out, meter=cents)
    if left_out := ", ".join(name for name in asked or table if name not in known):
        if asked:
            raise BadInput(f"{left_out} cannot be worked out unless every card has its suit")
        print(f"Left out, since some cards have no suit: {left_out}.", file=sys.stderr)
    shown = {name: known[name] for name in asked or known}
    found = removal_effects(table, decks, out, cents) if removal else {}
    effects = {name: found[name] for name in shown if name in found}
    if as_json:
        bets = {name: each._asdict() for name, each in shown.items()}
        for name, by_rank in effects.items():
            bets[name]["removal"] = by_rank
        print(json.dumps({"bets": bets}, default=float))
        return
    print(f"{counted(decks, 'deck')}, {decks * len(DECK) - len(split_cards(out))} cards left\n")
    heads = ("Bet", "Pays", "Win %", "Push %", "Return %", "Edge %", "One in")
    print_table(heads, (row for name in shown for row in _rows(name, table, shown[name], cents)))
    if any(isinstance(pay, Meter) for name in shown for pay in table[name].values()):
        print("\nThe meter's odds are for a lone winner.")
    if effects:
        _print_removal(effects)
    if removal and (suited := ", ".join(name for name in shown if name not in effects)):
        print(f"\nBets that read suits have no effects of removal by rank: {suited}.")


def _print_removal(effects: dict[str, Effects]) -> None:
    print("\nEffects of removal: the change in Return % with one card of a rank out")
    names = list(effects)
    for first in range(0, len(names), _BETS_ACROSS):
        across = names[first : first + _BETS_ACROSS]
        rows = ([rank, *(_effect(effects[name][rank]) for name in across)] for rank in RANKS)
        print()
        print_table(("Rank", *across), rows)
    if None in effects[names[0]].values():
        print("\nA dash: no such card is left, or the rest would be too few for a round.")


def _effect(change: Fraction | None) -> str:
    return "-" if change is None else f"{float(100 * change):+.5f}"


def _rows(
    bet: str, table: PayTable, odds: Odds[Fraction], meter: int | None
) -> Iterator[list[str]]:
    """A bet, and under it each winning line if it has several."""
    wins = {line: _pay(pay, meter) for line, pay in table[bet].items() if pay != PUSH}
    alone = len(wins) == 1
    figures = map(percent, (odds.win, odds.push, odds.rtp, 1 - odds.rtp))
    yield [bet, "".join(wins.values()) if alone else "", *figures, _one_in(odds.win)]
    for line, pay in () if alone else wins.items():
        chance = odds.lines[line]
        yield [f" {line}", pay, percent(chance), "", "", "", _one_in(chance)]


def _pay(pay: Pay, meter: int | None) -> str:
    if isinstance(pay, Meter) and meter is not None:
        pay = Meter(meter)
    return str(pay).removesuffix(".00")


def _one_in(chance: Fraction) -> str:
    if not chance:
        return "never"
    return f"{float(1 / chance):,.{0 if chance < 0.001 else 1}f}"
