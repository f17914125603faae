"""Times and days in a room's time zone. A day is a number that counts from 1 January 1970."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from puntobanco.game.times import from_datetime, to_datetime

_FIRST_DAY = date(1970, 1, 1)


def date_of(day: int) -> date:
    return _FIRST_DAY + timedelta(days=day)


def day_of(given: date) -> int:
    return (given - _FIRST_DAY).days


class Zone(NamedTuple):
    name: str = "UTC"

    def local(self, at: int) -> datetime:
        return to_datetime(at).astimezone(ZoneInfo(self.name))

    def day(self, at: int) -> int:
        return day_of(self.local(at).date())

    def time_of(self, moment: datetime) -> int:
        """A moment that names no zone is read in this one."""
        return from_datetime(moment.replace(tzinfo=moment.tzinfo or ZoneInfo(self.name)))

    def start_of(self, day: int) -> int:
        return self.time_of(datetime.combine(date_of(day), time.min))
