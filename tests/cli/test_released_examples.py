"""The example bot, strategy and settings file of version 1.0 run unchanged."""

import json
import subprocess
import sys
from pathlib import Path

from tests.support.cards import BANKER_WINS

RELEASED = Path(__file__).parents[1] / "store" / "saved" / "1.0.0"


def test_the_bot_plays_under_the_settings(serve):
    room = serve((RELEASED / "settings.toml").read_text("utf-8"), stack=[BANKER_WINS])
    bot = [sys.executable, RELEASED / "bot.py", room.url, "practice", "1"]
    printed = subprocess.check_output(bot, text=True, timeout=120)
    assert printed == "Round 1: banker; 1.95 back; balance 2000.95\n"


def test_the_strategy_gives_the_figures_that_it_gave(analyse):
    line = "simulate --rounds 2000 --seed 1 --bankroll 500 --json --strategy"
    played = json.loads(analyse(line, str(RELEASED / "strategy.py")).out)["strategy"]
    assert [played[key] for key in ("sessions", "staked", "net")] == [10, "19201.56", "-1353.74"]
