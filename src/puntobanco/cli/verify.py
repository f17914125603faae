"""`puntobanco verify`"""

import sys
from typing import Annotated

import typer

from puntobanco.analysis.records import shoe_check, shoe_file
from puntobanco.cli.shared.output import counted
from puntobanco.text import open_text

app = typer.Typer()

_MAX_SHOWN = 20


@app.command()
def verify(
    file: Annotated[str, typer.Argument(help="A finished shoe's JSON, or - for standard input.")],
) -> None:
    """Check that a finished shoe was dealt as its seeds say. Exits 1 if anything differs."""
    with open_text(file) as text:
        shoe = shoe_file.parse_shoe(text.read(shoe_file.MAX_CHARACTERS + 1))
    differences, ended_early = shoe_check.verify(shoe)
    if differences:
        print(*differences[:_MAX_SHOWN], sep="\n")
        if len(differences) > _MAX_SHOWN:
            print(f"and {len(differences) - _MAX_SHOWN:,} more")
        found = counted(len(differences), "difference")
        print(f"puntobanco: not verified, {found}; first, {differences[0]}", file=sys.stderr)
        raise typer.Exit(1)
    void = sum(round.phase == "void" for round in shoe.rounds)
    settled = sum(round.phase == "settled" for round in shoe.rounds)
    rounds = counted(settled, "round") + (f" and {counted(void, 'void one')}" if void else "")
    print(f"Verified: the server seed matches the commitment, and gives the cards of {rounds}.")
    print(f"Commitment: {shoe.commitment}")
    print("Compare it with the one that the table showed before you bet.")
    if not shoe.client_seed:
        print("No player offered a seed for this shoe.")
    if ended_early:
        print("The rounds stop before the cut card's last round, as when a shoe is ended early.")
