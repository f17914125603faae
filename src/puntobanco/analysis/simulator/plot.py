"""A picture of how a betting system's sessions went."""

from pathlib import Path

import numpy as np
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from puntobanco.analysis.simulator.sessions import Plan, Results
from puntobanco.rules.errors import BadInput

_AHEAD, _BEHIND, _INK = "#1f6fb2", "#c8452f", "#333333"


def check_target(path: Path) -> None:
    """Refuse before a long run what would fail after it."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise BadInput(f"cannot draw {path}: end its name with .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise BadInput(f"cannot write {path}: its folder does not exist")


def save_plot(path: Path, title: str, plan: Plan, results: Results) -> None:
    figure = Figure(figsize=(11, 5.5), dpi=130, layout="constrained")
    figure.suptitle(title)
    paths, spread = figure.subplots(1, 2, sharey=True, width_ratios=(3, 1))
    for balances in results.paths:
        colour = _AHEAD if balances[-1] > plan.bankroll else _BEHIND
        paths.plot(balances / 100, color=colour, linewidth=0.8, alpha=0.55)
    paths.set(title=f"The first {len(results.paths)} sessions", xlabel="Round", ylabel="Balance")
    paths.set_xlim(0, plan.rounds)
    ends = results.balances
    counts, edges = np.histogram(ends / 100, bins=40)
    colours = [_AHEAD if edge >= plan.bankroll / 100 else _BEHIND for edge in edges[:-1]]
    spread.barh(edges[:-1], counts / len(ends), np.diff(edges), align="edge", color=colours)
    spread.set(title=f"At the end: {results.ruin:.1%} ruined", xlabel="Share of sessions")
    spread.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    for axes in (paths, spread):
        axes.axhline(plan.bankroll / 100, color=_INK, linewidth=1, linestyle="--")
        axes.spines[["top", "right"]].set_visible(False)
    try:
        figure.savefig(path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
