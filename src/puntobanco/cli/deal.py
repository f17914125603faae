"""`puntobanco deal`"""

from typing import Annotated

import typer

from puntobanco.cli.shared.options import (
    AsJson,
    Config,
    Pays,
    Stakes,
    Variant,
    read_pays,
    read_stakes,
)
from puntobanco.cli.shared.output import print_table, signed
from puntobanco.rules.cards import format_cards, parse_cards
from puntobanco.rules.coup import Coup, Winner, play
from puntobanco.rules.money import format_amount
from puntobanco.wire.rounds import BetView, HandView
from puntobanco.wire.values import View

app = typer.Typer()


class _Dealt(View):
    player: HandView
    banker: HandView
    winner: Winner
    bets: dict[str, BetView]


@app.command()
def deal(
    cards: Annotated[list[str], typer.Argument(help="Cards in shoe order, such as 2C 10d K♠.")],
    stakes: Stakes = None,
    variant: Variant = "classic",
    pays: Pays = None,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Play one round from cards in shoe order, and explain each draw. No limits apply."""
    table = read_pays(variant, pays, config)
    slip = read_stakes(table, stakes)
    coup = play(parse_cards(" ".join(cards)))
    returned = {bet: table.returned(bet, stake, coup) for bet, stake in slip.items()}
    if as_json:
        _print_json(coup, slip, returned)
        return
    _explain(coup)
    if slip:
        rows = [(bet, stake, returned[bet]) for bet, stake in slip.items()]
        if len(rows) > 1:
            rows.append(("all", sum(slip.values()), sum(returned.values())))
        print()
        print_table(
            ("Bet", "Stake", "Returned", "Net"),
            ((bet, format_amount(s), format_amount(r), signed(r - s)) for bet, s, r in rows),
        )


def _print_json(coup: Coup, slip: dict[str, int], returned: dict[str, int]) -> None:
    bets = {
        bet: BetView(stake=stake, confirmed=stake, returned=returned[bet])
        for bet, stake in slip.items()
    }
    dealt = _Dealt(
        player=HandView.of(coup.player),
        banker=HandView.of(coup.banker),
        winner=coup.winner,
        bets=bets,
    )
    # No limits apply, so no stake lacks anything.
    print(dealt.model_dump_json(exclude={"bets": {"__all__": {"lacks"}}}))


def _explain(coup: Coup) -> None:
    hands = list(zip(coup.draws, (coup.player, coup.banker), strict=True))
    for draw, hand in hands:
        print(f"{draw.side.title()} is dealt {format_cards(hand.cards[:2])}: {draw.total}.")
    for draw, hand in hands:
        drawn = f" The card is {hand.cards[2]}, which makes {hand.total}." if draw.draws else ""
        print(f"{draw.explain()}.{drawn}")
    low, high = sorted((coup.player.total, coup.banker.total))
    tie = coup.winner is Winner.TIE
    print(f"A tie on {high}." if tie else f"{coup.winner.title()} wins, {high} to {low}.")
