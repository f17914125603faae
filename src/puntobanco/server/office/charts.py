"""Where a chart's marks go. Places are percentages, so text keeps its size at any width."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from puntobanco.model.zone import date_of
from puntobanco.server.office import wording
from puntobanco.server.office.returns import Return

_MAX_DATES = 4


class Mark(NamedTuple):
    kind: str
    x: float
    y: float
    width: float
    height: float
    title: str


class Chart(NamedTuple):
    title: str
    marks: list[Mark]
    levels: list[tuple[float, str]]
    dates: list[tuple[float, str]]


class Scale:
    """From figures to heights, with round figures at both ends."""

    def __init__(self, figures: Iterable[float], finest: float) -> None:
        ordered = sorted(figures)
        rough = max((ordered[-1] - ordered[0]) / 5, finest)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
        low = math.floor(ordered[0] / step)
        high = max(math.ceil(ordered[-1] / step), low + 1)
        self.steps = [n * step for n in range(low, high + 1)]

    def y(self, figure: float) -> float:
        return round(100 * (self.steps[-1] - figure) / (self.steps[-1] - self.steps[0]), 2)


class Calendar:
    """Charts with a column for each day of a period."""

    def __init__(self, days: range, returns: Mapping[int, Return], symbol: str) -> None:
        self._days, self._returns, self._symbol = days, returns, symbol
        self._column = 100 / len(days)
        self._width = round(min(0.72 * self._column, 14), 3)

    def bars(self, title: str, figure: Callable[[Return], int], kind: str | None = None) -> Chart:
        figures = {day: figure(each) for day, each in self._returns.items()}
        scale, marks = Scale([0, *figures.values()], finest=100), []
        for day, cents in figures.items():
            own = kind or ("loss" if cents < 0 else "gain")
            amount = wording.money(self._symbol, cents)
            marks.append(self._mark(own, day, scale, 0, cents, amount))
        return self._chart(title, marks, scale, self._short)

    def bands(self, title: str) -> Chart:
        figures = [f for each in self._returns.values() for f in (*each.band, each.actual)]
        scale, marks = Scale(figures, finest=0.001), []
        for day, each in self._returns.items():
            low, high, due, actual = map(
                wording.percent, (*each.band, each.theoretical, each.actual)
            )
            tip = f"{actual} against {due}, in a band of {low} to {high}"
            dot = "dot outside" if each.verdict in ("above", "below") else "dot"
            marks += [
                self._mark("band", day, scale, *each.band, tip),
                self._mark("due", day, scale, each.theoretical, each.theoretical, tip),
                self._mark(dot, day, scale, each.actual, each.actual, tip),
            ]
        return self._chart(title, marks, scale, lambda share: f"{round(100 * share, 1):,g}%")

    def _middle(self, day: int) -> float:
        return round((day - self._days.start + 0.5) * self._column, 3)

    def _mark(self, kind: str, day: int, scale: Scale, one: float, other: float, tip: str) -> Mark:
        top, foot = sorted((scale.y(one), scale.y(other)))
        left, title = round(self._middle(day) - self._width / 2, 3), f"{wording.date(day)}: {tip}"
        return Mark(kind, left, top, self._width, round(foot - top, 2), title)

    def _chart(
        self, title: str, marks: list[Mark], scale: Scale, label: Callable[[float], str]
    ) -> Chart:
        every = math.ceil(len(self._days) / _MAX_DATES)
        dates = [
            (self._middle(day), date_of(day).strftime("%d %b").lstrip("0"))
            for day in self._days[(every - 1) // 2 :: every]
        ]
        return Chart(title, marks, [(scale.y(step), label(step)) for step in scale.steps], dates)

    def _short(self, cents: float) -> str:
        credits, sign = abs(cents) / 100, wording.MINUS if cents < 0 else ""
        units = (1e9, "bn"), (1e6, "m"), (1e3, "k")
        size, unit = next((each for each in units if credits >= each[0]), (1, ""))
        return f"{sign}{self._symbol}{credits / size:g}{unit}"
