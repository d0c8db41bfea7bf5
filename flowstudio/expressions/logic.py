"""Comparisons, three-valued logic, and tests for missing values."""

from functools import partial

import numpy as np
import pyarrow.compute as pc

from .functions import Takes, function
from .texts import paired
from .values import Kind, Values, where

ALIKE, TRUTH = Takes.ALIKE, Kind.TRUTH
#: numpy and Arrow have the same names for them.
_COMPARISONS = {
    "=": "equal",
    "/=": "not_equal",
    "<": "less",
    "<=": "less_equal",
    ">": "greater",
    ">=": "greater_equal",
}


def compared(sign: str, left: Values, right: Values) -> Values:
    name = _COMPARISONS[sign]
    if left.kind is Kind.TEXT:
        return paired(getattr(pc, name), left, right)
    return Values(TRUTH, getattr(np, name)(left.data, right.data), left.gaps | right.gaps)


for _sign in _COMPARISONS:
    function(_sign, ALIKE, ALIKE, gives=TRUTH, sees_codes=_sign in ("=", "/="))(
        partial(compared, _sign)
    )


@function("or", TRUTH, TRUTH, gives=TRUTH)
def either(left: Values, right: Values) -> Values:
    holds = left.holds() | right.holds()
    return Values(TRUTH, holds, (left.mask | right.mask) & ~holds)


@function("not(condition)", TRUTH, gives=TRUTH)
def _negated(condition: Values) -> Values:
    return Values(TRUTH, ~condition.data, condition.mask)


@function("and", TRUTH, TRUTH, gives=TRUTH)
def _both(left: Values, right: Values) -> Values:
    return _negated(either(_negated(left), _negated(right)))


@function("@NULL(field)", Takes.ANY, gives=TRUTH, sees_codes=True)
@function("@BLANK(field)", Takes.ANY, gives=TRUTH)
def _is_missing(value: Values) -> Values:
    return Values(TRUTH, value.gaps)


def _extreme(sign: str, first: Values, second: Values) -> Values:
    return where(compared(sign, first, second).holds() | first.gaps, first, second)


function("min(a, b)", ALIKE, ALIKE)(partial(_extreme, "<"))
function("max(a, b)", ALIKE, ALIKE)(partial(_extreme, ">"))
