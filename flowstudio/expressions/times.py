"""Functions of dates and timestamps."""

from functools import partial

import numpy as np

from .functions import function
from .values import MICROSECONDS_A_DAY, Kind, Values

DATE, TIMESTAMP, INTEGER = Kind.DATE, Kind.TIMESTAMP, Kind.INTEGER

_THURSDAY = 4


def _days(date: Values) -> np.ndarray:
    return np.where(date.mask, 0, date.data // MICROSECONDS_A_DAY)


def _months(date: Values) -> np.ndarray:
    return _days(date).view("datetime64[D]").astype("datetime64[M]").view(np.int64)


def _first_day(months: np.ndarray) -> np.ndarray:
    return months.view("datetime64[M]").astype("datetime64[D]").view(np.int64)


@function("datetime_date(year, month, day)", INTEGER, INTEGER, INTEGER, gives=DATE)
def date_of(year: Values, month: Values, day: Values) -> Values:
    """Null for a day that the calendar lacks."""
    is_real = (year.data >= 1) & (year.data <= 9999) & (month.data >= 1) & (month.data <= 12)
    months = np.where(is_real, (year.data - 1970) * 12 + month.data - 1, 0)
    first = _first_day(months)
    is_real = is_real & (day.data >= 1) & (day.data <= _first_day(months + 1) - first)
    gaps = year.mask | month.mask | day.mask | ~is_real
    return Values(DATE, (first + day.data - 1) * MICROSECONDS_A_DAY, gaps)


_PARTS = {
    "year": lambda moment: _months(moment) // 12 + 1970,
    "month": lambda moment: _months(moment) % 12 + 1,
    "day": lambda moment: _days(moment) - _first_day(_months(moment)) + 1,
    "weekday": lambda moment: (_days(moment) + _THURSDAY) % 7 + 1,
    "hour": lambda moment: moment.data // 3_600_000_000 % 24,
    "minute": lambda moment: moment.data // 60_000_000 % 60,
    "second": lambda moment: moment.data // 1_000_000 % 60,
}


def _part(name: str, moment: Values) -> Values:
    return Values(INTEGER, _PARTS[name](moment), moment.mask)


for _name in _PARTS:
    function(f"datetime_{_name}(date)", TIMESTAMP, gives=INTEGER)(partial(_part, _name))


@function("date_days_difference(from, to)", TIMESTAMP, TIMESTAMP, gives=INTEGER)
def _days_between(first: Values, second: Values) -> Values:
    return Values(INTEGER, _days(second) - _days(first), first.mask | second.mask)


def _periods_between(days: float, first: Values, second: Values) -> Values:
    return Values(Kind.REAL, _days_between(first, second).as_kind(Kind.REAL).data / days)


for _name, _length in (("weeks", 7), ("months", 30.4375), ("years", 365.25)):
    function(f"date_{_name}_difference(from, to)", TIMESTAMP, TIMESTAMP, gives=Kind.REAL)(
        partial(_periods_between, _length)
    )
