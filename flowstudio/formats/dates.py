"""Dates and times as people and spreadsheets spell them."""

import re

import pandas as pd

from .arrow import matching

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day_first", "month_first", "year_first"

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NAME = (
    r"(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_TIME = (
    r"(?:[T ]\s*(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r"\s*(?P<half>[AaPp][Mm])?\s*(?:Z|(?P<zone_hours>[-+]\d\d):?(?P<zone_minutes>\d\d))?)?"
)
ISO = r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?)?"
_DAY, _MONTH, _YEAR = r"(?P<day>\d{1,2})", r"(?P<month>\d{1,2})", r"(?P<year>\d{4}|\d\d)"

#: Spellings that can be read in one way only.
_CERTAIN = (
    rf"(?P<year>\d{{4}})[-/.年]{_MONTH}[-/.月]{_DAY}日?",
    rf"{_DAY}\.{_MONTH}\.(?P<year>\d{{4}})",
    rf"{_DAY}[- ](?P<month>{_NAME})\.?[-, ] ?{_YEAR}",
    rf"(?P<month>{_NAME})\.? {_DAY},? (?P<year>\d{{4}})",
)
_BY_ORDER = {
    DAY_FIRST: rf"{_DAY}[-/]{_MONTH}[-/]{_YEAR}",
    MONTH_FIRST: rf"{_MONTH}[-/]{_DAY}[-/]{_YEAR}",
    YEAR_FIRST: rf"(?P<year>\d\d)[-/]{_MONTH}[-/]{_DAY}",
}
#: As in POSIX, a year of two digits from this one on is of the twentieth century.
_PIVOT = 69


def readings_as_dates(texts: pd.Series) -> dict[str, pd.Series]:
    """The values under each order of day, month and year that makes sense of every text."""
    first, forms = texts.iloc[0], [*_CERTAIN, *_BY_ORDER.values()]
    if not (re.search(r"\d\d", first) and any(re.fullmatch(form + _TIME, first) for form in forms)):
        return {}
    certain = certain_dates(texts)
    rest = texts[certain.isna()]
    if rest.empty:
        return dict.fromkeys(_BY_ORDER, certain)
    readings = {order: certain.fillna(_read(rest, form)) for order, form in _BY_ORDER.items()}
    return {order: values for order, values in readings.items() if values.notna().all()}


def certain_dates(texts: pd.Series) -> pd.Series:
    """With a gap for each text that is no date, or could be several."""
    is_iso = matching(texts, ISO)
    iso = pd.to_datetime(texts.where(is_iso), format="ISO8601", errors="coerce")
    certain = iso.astype("datetime64[us]")
    for form in () if is_iso.all() else _CERTAIN:
        certain = certain.fillna(_read(texts[certain.isna()], form))
    return certain


def _read(texts: pd.Series, form: str) -> pd.Series:
    """Those of `texts` that have this form. A time with a zone is taken to UTC."""
    pattern = form + _TIME
    parts = texts[matching(texts, pattern)].str.extract(f"^{pattern}$")
    if parts.empty:
        return pd.Series([], dtype="datetime64[us]")
    months = {name: str(number) for number, name in enumerate(_MONTHS, 1)}
    parts["month"] = parts["month"].str[:3].str.lower().replace(months)
    half = parts.pop("half").str.lower()
    west = parts["zone_hours"].str.startswith("-")
    numbers = parts.astype(float).fillna(0)
    year, hour = numbers["year"], numbers["hour"]
    numbers["year"] = year.mask(year < _PIVOT, year + 2000).mask(
        year.between(_PIVOT, 99), year + 1900
    )
    hour = hour.mask(half.notna(), hour % 12 + 12 * (half == "pm"))
    zone = 60 * numbers["zone_hours"] + numbers["zone_minutes"].mask(west, -numbers["zone_minutes"])
    seconds = 3600 * hour + 60 * (numbers["minute"] - zone) + numbers["second"]
    is_time = (hour < 24) & (numbers["minute"] < 60) & (numbers["second"] < 61)
    days = pd.to_datetime(numbers[["year", "month", "day"]], errors="coerce").astype(
        "datetime64[us]"
    )
    return (days + (seconds * 1e6).round().astype("int64").astype("timedelta64[us]")).where(is_time)
