"""`puntobanco read`"""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from puntobanco import camera
from puntobanco.cli.shared.options import AsJson
from puntobanco.rules.errors import BadInput

if TYPE_CHECKING:
    from puntobanco.camera.grouping import Sighting

app = typer.Typer()


@app.command()
def read(
    pictures: Annotated[list[str], typer.Argument(help="Photographs of face-up cards.")],
    as_json: AsJson = False,
) -> None:
    """Name the cards in photographs, from left to right, and say which are not sure."""
    if not camera.is_installed():
        raise BadInput(f"read needs the extra camera: in the project's folder, {camera.INSTALL}")
    from puntobanco.camera.reader import Reader, load_photograph

    reader = Reader()
    found = [(file, reader.read(load_photograph(file))) for file in pictures]
    if as_json:
        listed = [
            {"file": file, "cards": [{"card": str(seen.card), "sure": seen.sure} for seen in cards]}
            for file, cards in found
        ]
        print(json.dumps({"pictures": listed}))
        return
    for file, cards in found:
        print(f"{file}:", ", ".join(map(_in_words, cards)) or "no cards")


def _in_words(seen: "Sighting") -> str:
    return str(seen.card) if seen.sure else f"perhaps {' or '.join(map(str, seen.guesses))}"
