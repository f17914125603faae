"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.money import parse_amount
from puntobanco.rules.variants import VARIANTS, PayTable, check_stake, offered, pay_table


def option(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Variant = Annotated[str, option("NAME", f"One of {', '.join(VARIANTS)}.")]
Pays = Annotated[
    list[str] | None,
    option("BET=PAY", "Another pay, such as tie=9 or lucky_6.two_cards=13. May be repeated."),
]
Config = Annotated[Path | None, option("FILE", "A settings file, whose own bets are added.")]
Stakes = Annotated[
    list[str] | None,
    typer.Option("--bet", metavar="BET=STAKE", help="A stake, such as banker=10. May be repeated."),
]


def read_pays(variant: str, changes: Iterable[str] | None, config: Path | None) -> PayTable:
    pays = pay_table(variant.lower())
    if config:
        # Pydantic is slow to import, and most runs have no settings file.
        from puntobanco.settings import load_settings

        pays = PayTable({**pays, **load_settings(config).bets})
    pairs = (_pair(change, "--pays", "tie=9") for change in changes or ())
    return pays.with_pays(dict(pairs))


def read_bets(pays: PayTable, bets: Iterable[str] | None) -> list[str]:
    """The bets asked for, each once."""
    return list(dict.fromkeys(offered(pays, bet.strip().lower()).id for bet in bets or ()))


def read_stakes(pays: PayTable, stakes: Iterable[str] | None) -> dict[str, int]:
    """Cents by bet. Stakes on one spot add up, as chips do."""
    slip: dict[str, int] = {}
    for stake in stakes or ():
        bet, amount = _pair(stake, "--bet", "banker=10")
        slip[bet] = slip.get(bet, 0) + parse_amount(amount)
    for bet, cents in slip.items():
        check_stake(pays, bet, cents)
        if not cents:
            raise BadInput(f"the stake on {bet} must be above zero")
    return slip


def _pair(text: str, option: str, example: str) -> tuple[str, str]:
    bet, equals, figure = text.partition("=")
    if not equals:
        raise BadInput(f"{option} takes a bet and a figure, such as {example}, not {quote(text)}")
    return bet.strip().lower(), figure.strip()
