"""Functions of dates and timestamps."""

from functools import partial

import numpy as np
import pandas as pd

from .functions import function
from .values import MICROSECONDS_A_DAY, Kind, Values

DATE, TIMESTAMP, INTEGER = Kind.DATE, Kind.TIMESTAMP, Kind.INTEGER


def _days(date: Values) -> np.ndarray:
    return np.where(date.mask, 0, date.data // MICROSECONDS_A_DAY)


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


def _part(name: str, moment: Values) -> Values:
    """Sunday is the first day of the week."""
    data = np.where(moment.mask, 0, moment.data) if moment.mask.any() else moment.data
    moments = pd.DatetimeIndex(data.view("datetime64[us]"), copy=False)
    part = getattr(moments, name.replace("weekday", "day_of_week")).to_numpy(np.int64)
    return Values(INTEGER, (part + 1) % 7 + 1 if name == "weekday" else part, moment.mask)


for _name in ("year", "month", "day", "weekday", "hour", "minute", "second"):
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
