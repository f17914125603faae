"""The roads in a terminal. Letters and shapes say all that the colours do."""

import sys
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from puntobanco.cli.shared.output import console
from puntobanco.rules.coup import Winner
from puntobanco.rules.roads import ROWS, Bead, Cell, Colour, Mark, Roads

_STYLES = {Winner.PLAYER: "bold blue", Winner.BANKER: "bold red", Winner.TIE: "bold green"}
_PAIRS = {(False, False): "", (True, False): "'", (False, True): ".", (True, True): ":"}
_TITLES = {"big_eye": "Big eye", "small": "Small road", "cockroach": "Cockroach"}
_FEWEST_COLUMNS = 8


def print_roads(roads: Roads) -> None:
    out = console()
    main = [*_grids("Bead plate", roads.bead), *_grids("Big road", roads.big)]
    derived = [
        grid for road, name in _TITLES.items() for grid in _grids(name, getattr(roads, road))
    ]
    for grids in (main, derived):
        out.print(Columns(grids, padding=(1, 4)), "", sep="\n")
    for side, marks in roads.next.items():
        asked = (Text.assemble(f"{_TITLES[road].lower()} ", _mark(c)) for road, c in marks.items())
        out.print(Text.assemble(f"If {side.title()} wins next: ", Text(", ").join(asked)))


def print_key(*, pairs: bool = False) -> None:
    out = console()
    out.print(
        Text.assemble(
            "B Banker, P Player, T tie; a number counts ties; ",
            *(_mark("red"), " red, ", _mark("blue"), " blue."),
        )
    )
    if pairs:
        out.print("On the bead plate, ' is a Player pair, . a Banker pair and : both.")
    out.print("Roads show the past. They predict nothing.")


def _grids(title: str, cells: Sequence[Bead | Cell | Mark]) -> list[Group]:
    """A road, cut into parts that fit the terminal."""
    out = console()
    signs = {(cell.column, cell.row): _sign(cell) for cell in cells}
    width = max(map(len, signs.values()), default=1) + 1
    columns = max([_FEWEST_COLUMNS, *(cell.column + 1 for cell in cells)])
    fitting = max(out.width // width, 1)
    empty = ("-" if out.options.ascii_only else "·", "dim")
    parts = []
    for first in range(0, columns, fitting):
        lines = [Text(f"{title}, continued" if first else title, "bold")]
        for row in range(ROWS):
            line = Text()
            for place, column in enumerate(range(first, min(first + fitting, columns))):
                line.pad_right(place * width - len(line))
                line.append(signs.get((column, row)) or Text(*empty))
            lines.append(line)
        parts.append(Group(*lines))
    return parts


def _sign(cell: Bead | Cell | Mark) -> Text:
    if isinstance(cell, Mark):
        return _mark(cell.colour)
    letter = (cell.winner[0].upper(), _STYLES[cell.winner])
    if isinstance(cell, Bead):
        return Text.assemble(letter, _PAIRS[cell.player_pair, cell.banker_pair])
    return Text.assemble(letter, (str(cell.ties or ""), _STYLES[Winner.TIE]))


def _mark(colour: Colour | None) -> Text:
    if colour is None:
        return Text("none", "dim")
    red, blue = _shapes()
    return Text.assemble((red if colour == "red" else blue, colour))


def _shapes() -> tuple[str, str]:
    return ("●", "○") if (sys.stdout.encoding or "").lower().startswith("utf") else ("x", "o")
