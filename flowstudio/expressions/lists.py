"""Functions of a list. Those that summarise one skip its nulls."""

from functools import partial, reduce

import numpy as np

from .arithmetic import exact
from .functions import Takes, function
from .logic import compared
from .values import Kind, Values, where

ALIKE, INTEGER, REAL = Takes.ALIKE, Kind.INTEGER, Kind.REAL


def _count(masks: list[np.ndarray]) -> np.ndarray:
    return reduce(np.add, masks, np.zeros(1, np.int64))


@function("count_nulls(list)", Takes.ANY, gives=INTEGER, sees_codes=True)
def _count_nulls(*items: Values) -> Values:
    return Values(INTEGER, _count([item.gaps for item in items]))


@function("first_non_null(list)", ALIKE)
def _first_known(*items: Values) -> Values:
    return reduce(lambda first, second: where(first.gaps, second, first), items)


@function("count_equal(x, list)", ALIKE, ALIKE, gives=INTEGER, sees_codes=True)
def _count_equal(value: Values, *items: Values) -> Values:
    return Values(
        INTEGER, _count([compared("=", value, item).holds() for item in items]), value.gaps
    )


@function("member(x, list)", ALIKE, ALIKE, gives=Kind.TRUTH, sees_codes=True)
def _member(value: Values, *items: Values) -> Values:
    found = reduce(np.logical_or, (compared("=", value, item).holds() for item in items))
    return Values(Kind.TRUTH, found, value.gaps)


@function("sum_n(list)", Takes.NUMBER)
def _sum(*items: Values) -> Values:
    kind = items[0].kind
    zero = Values(kind, np.zeros(1, items[0].data.dtype))
    total = reduce(partial(exact, np.add), (where(item.gaps, zero, item) for item in items))
    return where(reduce(np.logical_and, (item.gaps for item in items)), Values.null(kind), total)


def _known(items: tuple[Values, ...]) -> np.ndarray:
    known: np.ndarray = len(items) - _count_nulls(*items).data
    return known


@function("mean_n(list)", REAL, gives=REAL)
def _mean(*items: Values) -> Values:
    return Values(REAL, _sum(*items).data / _known(items))


@function("sdev_n(list)", REAL, gives=REAL)
def _deviation(*items: Values) -> Values:
    mean = _mean(*items).data
    squares = _sum(*(Values(REAL, (item.data - mean) ** 2) for item in items))
    return Values(REAL, np.sqrt(squares.data / (_known(items) - 1)))


def _extreme(sign: str, *items: Values) -> Values:
    def better(first: Values, second: Values) -> Values:
        return where(compared(sign, first, second).holds() | second.gaps, first, second)

    return reduce(better, items)


function("min_n(list)", ALIKE)(partial(_extreme, "<"))
function("max_n(list)", ALIKE)(partial(_extreme, ">"))
