"""`puntobanco replay`"""

import json
import shutil
import sys
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated

import typer

from puntobanco.analysis.records.formats.json_lists import TOP
from puntobanco.analysis.records.reader import open_rounds
from puntobanco.analysis.records.reading import Options, Problem, Reading, ShoesAre, listed
from puntobanco.analysis.records.summary import ROAD_ROUNDS, BetResult, Summary
from puntobanco.cli.shared.options import (
    AsJson,
    Config,
    Pays,
    Stakes,
    Variant,
    option,
    read_pays,
    read_stakes,
)
from puntobanco.cli.shared.output import counted, print_table, signed
from puntobanco.cli.shared.road_text import print_key, print_roads
from puntobanco.rules.coup import Winner
from puntobanco.rules.errors import quote
from puntobanco.rules.money import format_amount

app = typer.Typer()

_PROBLEMS_IN_MEMORY = 1 << 20


@app.command()
def replay(
    file: Annotated[
        str,
        typer.Argument(help="CSV, text of B, P and T, JSON or a workbook; - for standard input."),
    ],
    stakes: Stakes = None,
    variant: Variant = "classic",
    pays: Pays = None,
    config: Config = None,
    roads: Annotated[
        int, typer.Option(min=0, max=1000, metavar="N", help="Shoes to draw roads for.")
    ] = 10,
    winner_column: Annotated[
        str | None, option("NAME", "The column that holds the winner.")
    ] = None,
    shoe_column: Annotated[str | None, option("NAME", "The column that tells shoes apart.")] = None,
    ignore_column: Annotated[
        list[str] | None, option("NAME", "A column to leave out. May be repeated.")
    ] = None,
    shoes: Annotated[
        ShoesAre | None,
        typer.Option(help="A shoe to each line, column or block of lines, or one in all."),
    ] = None,
    sheet: Annotated[str | None, option("NAME", "The sheet to read, in a workbook.")] = None,
    json_list: Annotated[
        str | None, typer.Option("--list", metavar="PATH", help="The list to read, in JSON.")
    ] = None,
    encoding: Annotated[
        str | None, option("NAME", "An older encoding, such as gb18030 or big5.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check recorded rounds against the rules, and sum them up. Exits 1 if any line is bad."""
    table = read_pays(variant, pays, config)
    slip = read_stakes(table, stakes)
    reading = Reading(
        Options(winner_column, shoe_column, ignore_column or (), shoes, sheet, json_list, encoding)
    )
    summary, bad, first = Summary(table, slip, 0 if as_json else roads), 0, None
    # Every bad line is named, and there may be a million, so they wait on disk.
    with SpooledTemporaryFile(_PROBLEMS_IN_MEMORY, "w+", encoding="utf-8") as problems:
        with open_rounds(file, reading) as items:
            for item in items:
                if not isinstance(item, Problem):
                    summary.add(item)
                    continue
                as_text = f"line {item.line}: {item.message}"
                comma = ", " if bad else ""
                problems.write(comma + json.dumps(item._asdict()) if as_json else as_text + "\n")
                bad, first = bad + 1, first or as_text
        if summary.longest_shoe > ROAD_ROUNDS and not shoes:
            reading.note(
                f"One road has {summary.longest_shoe:,} rounds, more than any shoe holds; "
                "--shoe-column NAME or --shoes may divide it."
            )
        problems.seek(0)
        results = {bet: summary.result(bet) for bet in slip}
        (_print_json if as_json else _print_text)(reading, summary, results, problems)
    if bad:
        print(f"puntobanco: left out {counted(bad, 'bad line')}; first, {first}", file=sys.stderr)
        raise typer.Exit(1)


def _print_json(
    reading: Reading, summary: Summary, results: dict[str, BetResult], problems: IO[str]
) -> None:
    bets = {
        bet: {
            "staked": format_amount(staked),
            "net": None if open_rounds else format_amount(least),
            "least": format_amount(least),
            "most": format_amount(most),
            "open_rounds": open_rounds,
        }
        for bet, (staked, least, most, open_rounds) in results.items()
    }
    winners = {winner: summary.winners[winner] for winner in Winner}
    read = {
        "format": reading.format,
        "sheet": reading.sheet,
        "list": reading.json_list,
        "columns": reading.columns,
        "notes": reading.notes,
    }
    figures = {
        "read": read,
        "shoes": summary.shoes,
        "rounds": summary.rounds,
        "winners": winners,
        "void": summary.void,
        "bets": bets,
    }
    sys.stdout.write(json.dumps(figures).removesuffix("}") + ', "problems": [')
    shutil.copyfileobj(problems, sys.stdout)
    print("]}")


def _print_text(
    reading: Reading, summary: Summary, results: dict[str, BetResult], problems: IO[str]
) -> None:
    _print_reading(reading, summary.shoes)
    _print_roads(summary)
    void = f", and {summary.void:,} void" if summary.void else ""
    print(f"{counted(summary.rounds, 'round')}{void}\n")
    if summary.rounds:
        rows = (
            (
                winner.title(),
                f"{seen:,}",
                f"{seen / summary.rounds:.1%}",
                f"{due:,.1f}",
                f"{z:+.1f}",
            )
            for winner, seen, due, z in summary.against_expectation()
        )
        print_table(("Winner", "Rounds", "Share", "Expected", "Deviations off"), rows)
    if results:
        print()
        nets = ((bet, format_amount(each.staked), _net(each)) for bet, each in results.items())
        print_table(("Bet", "Staked", "Net"), nets)
    for bet, each in results.items():
        if each.open_rounds:
            print(
                f"The file says too little to settle {bet} in {counted(each.open_rounds, 'round')}."
            )
    if first := problems.readline():
        print(f"\nBad lines, left out of all figures:\n{first}", end="")
        shutil.copyfileobj(problems, sys.stdout)


def _print_reading(reading: Reading, shoes: int) -> None:
    source = "" if reading.sheet is None else f" from the sheet {quote(reading.sheet)}"
    if reading.json_list not in (None, TOP):
        source += f" from {quote(reading.json_list)}"
    article = "a " if reading.format in ("table", "saved shoe") else ""
    print(f"Read as {article}{reading.format}{source}: {counted(shoes, 'shoe')}.")
    if reading.columns:
        used = (
            f"{holds.replace('_', ' ')} in {listed(at)}" for holds, at in reading.columns.items()
        )
        print(f"Columns: {'; '.join(used)}.")
    print(*reading.notes, "", sep="\n")


def _net(result: BetResult) -> str:
    return signed(result.least) + (f" to {signed(result.most)}" if result.open_rounds else "")


def _print_roads(summary: Summary) -> None:
    shoes = list(summary.roads())
    for shoe, rounds, roads in shoes:
        shoe = shoe or ("1" if summary.shoes > 1 else "")
        part = f", of which {len(roads.bead)} are drawn" if rounds > len(roads.bead) else ""
        name = f"Shoe {quote(shoe)[1:-1]}" if shoe else "Roads"
        print(f"{name}: {counted(rounds, 'round')}{part}\n")
        print_roads(roads)
        print()
    if shoes:
        beads = (bead for *_, roads in shoes for bead in roads.bead)
        print_key(pairs=any(bead.player_pair or bead.banker_pair for bead in beads))
        more = summary.shoes > len(shoes)
        print("There are more shoes, which --roads can draw.\n" if more else "")
