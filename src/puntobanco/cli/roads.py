"""`puntobanco roads`"""

import json
from typing import Annotated

import typer

from puntobanco.cli.shared.options import AsJson
from puntobanco.cli.shared.output import counted
from puntobanco.cli.shared.road_text import print_key, print_roads
from puntobanco.rules.coup import Winner
from puntobanco.rules.roads import Roads, draw_roads

app = typer.Typer()


@app.command()
def roads(
    results: Annotated[list[str], typer.Argument(help="Winners in order of play, such as BPPT.")],
    as_json: AsJson = False,
) -> None:
    """Draw the bead plate, the big road, the three derived roads and the ask road."""
    drawn = draw_roads(" ".join(results))
    if as_json:
        print(json.dumps(_as_json(drawn)))
        return
    winners = [bead.winner for bead in drawn.bead]
    counts = ", ".join(f"{winner.title()} {winners.count(winner):,}" for winner in Winner)
    print(f"{counted(len(winners), 'round')}: {counts}\n")
    print_roads(drawn)
    print_key()


def _as_json(drawn: Roads) -> dict[str, object]:
    # Letters say nothing of pairs, so the beads go without their pair marks.
    beads = [{"column": b.column, "row": b.row, "winner": b.winner} for b in drawn.bead]
    others = {
        road: [cell._asdict() for cell in getattr(drawn, road)]
        for road in ("big", "big_eye", "small", "cockroach")
    }
    return {"bead": beads, **others, "next": drawn.next}
