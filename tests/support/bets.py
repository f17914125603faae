"""Own bets for a settings file, and rounds on which they come in."""

from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "bets.toml"
KNOWN_BETS = EXAMPLE.read_text("utf-8").partition("[[tables]]")[0]

SEVEN_OVER_SIX = "3C 2D 4H 4S"
THREE_CARD_SEVEN = "TC 2S 5D 4H 2C"  # Player's 7 beats Banker's 6 again, on five cards.

PAIRS = """
[bets.pairs]
name = { en = "Royal Pair", el = "Βασιλικό Ζευγάρι" }
lines = [
  { name = "suited", label = "Twins", pays = 25, when = { player_pair = "suited" } },
  { name = "coloured", pays = 12, when = { player_pair = "coloured" } },
  { name = "mixed", pays = 6, when = { player_pair = "mixed" } },
]
"""


def one_line(id, when, pays=5, name=None):
    """`when` is TOML, without its braces."""
    named = f"name = {name!r}\n" if name else ""
    return f"[bets.{id}]\n{named}lines = [{{ pays = {pays}, when = {{ {when} }} }}]\n"
