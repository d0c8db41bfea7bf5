"""ISO 8601 text as terms that give its seconds from 1970."""

from .terms import (
    Apply,
    Case,
    Compare,
    Filled,
    Lookup,
    Named,
    OneOf,
    Term,
    Test,
    minus,
    product,
    ratio,
    total,
    where,
)

#: From 1 March of the year 0 to the day before 1 January 1970, both included.
_DAYS_TO_1970 = 719_469
#: Where a zone starts at the earliest, and the lengths of `+08`, `+0800` and `+08:00`.
_AFTER_MINUTES, _ZONE_SIZES = 17, (3, 5, 6)


def seconds_of(text: Named) -> Named:
    """Read from ISO text by arithmetic, because no two engines agree on functions for dates."""
    size = Named(Apply("length", [Filled(text, "")]), "size")
    # PMML4S works out both branches of an if, and fails on a part that lies beyond the end.
    padded = Named(Apply("concat", [Filled(text, ""), "0" * 19]), "padded", is_text=True)
    zone_size, ahead = _zone(padded, size)
    length = Named(minus(size, zone_size), "length")

    def part(hint: str, start: int, count: Term, least: int) -> Named:
        digits = Apply("substring", [padded, start, count])
        return Named(Case([(Compare(length, ">=", least), digits)]), hint)

    def whole(above: Term, below: int) -> Term:
        return Apply("floor", [ratio(above, below)])

    year, month, day = part("year", 1, 4, 10), part("month", 6, 2, 10), part("day", 9, 2, 10)
    # Years are counted from March, so that a leap day is the last of its year.
    is_early = Named(where(Compare(month, "<=", 2), 1), "early")
    years = Named(minus(year, is_early), "years")
    months = total([month, product(is_early, 12), -3])
    leaps = total([minus(whole(years, 4), whole(years, 100)), whole(years, 400)])
    days = total(
        [
            product(years, 365),
            leaps,
            whole(total([product(months, 153), 2]), 5),
            day,
            -_DAYS_TO_1970,
        ]
    )
    clock = {
        3600: part("hour", 12, 2, 13),
        60: part("minute", 15, 2, 16),
        1: part("second", 18, Apply("max", [minus(length, 17), 2]), 19),
    }
    times = (product(Named(Filled(own, 0), own.hint), unit) for unit, own in clock.items())
    seconds = minus(total([product(days, 86_400), *times]), ahead)
    return Named(Case([(Compare(length, ">=", 10), seconds)]), text.hint)


def _zone(padded: Named, size: Named) -> tuple[Named, Term]:
    """How many letters at the end of a time are its zone, and its seconds ahead of UTC."""

    def last(count: Term, taken: int) -> Term:
        start = Apply("max", [minus(total([size, 1]), count), _AFTER_MINUTES])
        return Apply("substring", [padded, start, taken])

    marks = {count: Named(last(count, 1), "mark", is_text=True) for count in (1, *_ZONE_SIZES)}
    signs = {own: Named(Lookup(marks[own], {"+": 1, "-": -1}, 0), "sign") for own in _ZONE_SIZES}
    sizes: list[tuple[Test, Term]] = [(OneOf(marks[1], ["Z"]), 1)]
    sizes += [(OneOf(marks[own], ["+", "-"]), own) for own in _ZONE_SIZES]
    zone = Named(Case(sizes, 0), "zone")
    sign = total(where(Compare(zone, "=", own), signs[own]) for own in _ZONE_SIZES)
    hours = Named(Case([(Compare(zone, ">=", 3), last(minus(zone, 1), 2))]), "zone_hour")
    minutes = Named(Case([(Compare(zone, ">=", 5), last(2, 2))]), "zone_minute")
    parts = [Named(Filled(own, 0), own.hint) for own in (hours, minutes)]
    return zone, product(sign, total(map(product, parts, (3600, 60))))
