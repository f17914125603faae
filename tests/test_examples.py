"""The example bot plays against a real server."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.rooms import table

BOT = Path(__file__).parents[1] / "examples" / "bot.py"


@pytest.mark.parametrize("mode", ["solo", "auto"])
def test_the_bot_plays_two_rounds(serve, mode):
    banker_wins = [f"2{suit} 9{suit} 3{suit} K{suit}" for suit in "CHS" * 8]
    settings = table("t", mode, betting_seconds=1, card_seconds=0, result_seconds=0)
    room = serve(settings, stack=banker_wins)
    command = [sys.executable, BOT, room.url, "t", "2"]
    printed = subprocess.run(command, capture_output=True, text=True, timeout=90, check=True).stdout
    results = [line.partition(": ")[2] for line in printed.splitlines() if line.startswith("Round")]
    assert results == ["banker; 9.75 back; balance 5004.75", "banker; 9.75 back; balance 5009.50"]
