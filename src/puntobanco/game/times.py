"""Times and spans are integer microseconds; a time counts from the Unix epoch, in UTC."""

from datetime import UTC, datetime, timedelta

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_datetime(time: int) -> datetime:
    return _EPOCH + timedelta(microseconds=time)


def from_datetime(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def format_time(time: int) -> str:
    """RFC 3339, in UTC."""
    return to_datetime(time).isoformat(timespec="microseconds").replace("+00:00", "Z")
