"""Operators and functions of numbers. What has no finite result, such as 1 / 0, is null."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ..core.errors import DataError
from ..core.text import tr
from .functions import Takes, function
from .values import Kind, Values

NUMBER, REAL, INTEGER = Takes.NUMBER, Kind.REAL, Kind.INTEGER
Operation = Callable[..., np.ndarray]


def _applied(operation: Operation, numbers: Sequence[Values]) -> np.ndarray:
    arrays = [own.data for own in numbers]
    spare = (
        own.data
        for own in numbers
        if own.is_scratch and len(own.data) > 1 and own.data.flags.writeable
    )
    return (
        operation(*arrays, out=next(spare, None))
        if isinstance(operation, np.ufunc)
        else operation(*arrays)
    )


def exact(operation: Operation, *numbers: Values) -> Values:
    """Whole numbers stay whole, and never wrap around."""
    if numbers[0].kind is REAL:
        return Values(REAL, _applied(operation, numbers), is_scratch=True)
    first, last = numbers[0], numbers[-1]
    bound = (
        first.largest * last.largest if operation is np.multiply else first.largest + last.largest
    )
    gaps = first.mask | last.mask
    if bound < 2**63:
        return Values(INTEGER, _applied(operation, numbers), gaps, bound=bound, is_scratch=True)
    result, rough = (
        operation(*(own.data.astype(kind) for own in numbers)) for kind in (np.int64, np.float64)
    )
    if ((np.abs(rough - result) > 2.0**62) & ~gaps).any():
        raise DataError(
            tr("A whole number grows past 19 digits."),
            tr("Work with reals instead, as in to_real(x)."),
        )
    return Values(INTEGER, result, gaps)


def _finite(operation: Operation, *numbers: Values) -> Values:
    result = _applied(operation, numbers)
    if (is_infinite := np.isinf(result)).any():
        result[is_infinite] = np.nan
    return Values(REAL, result, is_scratch=True)


def _dividing(operation: Operation, dividend: Values, divisor: Values) -> Values:
    if dividend.kind is REAL:
        return _finite(operation, dividend, divisor)
    gaps = dividend.mask | divisor.mask | (divisor.data == 0)
    return Values(INTEGER, operation(dividend.data, divisor.data), gaps)


@function("div", NUMBER, NUMBER, gives=INTEGER)
def _quotient(dividend: Values, divisor: Values) -> Values:
    """Towards zero."""
    return _dividing(lambda a, b: (a - np.fmod(a, b)) // b, dividend, divisor).as_kind(INTEGER)


@function("**", REAL, REAL, gives=REAL)
def _power(base: Values, exponent: Values) -> Values:
    gaps = base.gaps | exponent.gaps
    result = _finite(np.power, base, exponent)
    result.data[gaps] = np.nan  # Else 1 ** undef would be 1.
    return result


@function("round(x)", NUMBER, gives=INTEGER)
def _round(number: Values) -> Values:
    """A half goes away from zero."""
    if number.kind is INTEGER:
        return number
    whole = np.trunc(number.data)
    return Values(REAL, whole + np.trunc(2 * (number.data - whole))).as_kind(INTEGER)


@function("intof(x)", NUMBER, gives=INTEGER)
def _whole_part(number: Values) -> Values:
    return number.as_kind(INTEGER)


@function("sign(x)", REAL, gives=INTEGER)
def _sign(number: Values) -> Values:
    return Values(REAL, np.sign(number.data)).as_kind(INTEGER)


function("+", NUMBER, NUMBER)(partial(exact, np.add))
function("-", NUMBER, NUMBER)(partial(exact, np.subtract))
function("*", NUMBER, NUMBER)(partial(exact, np.multiply))
function("negate(x)", NUMBER)(partial(exact, np.negative))
function("abs(x)", NUMBER)(partial(exact, np.abs))
function("rem", NUMBER, NUMBER)(partial(_dividing, np.fmod))
function("mod", NUMBER, NUMBER)(partial(_dividing, np.mod))
function("/", REAL, REAL, gives=REAL)(partial(_finite, np.divide))
function("sqrt(x)", REAL, gives=REAL)(partial(_finite, np.sqrt))
function("exp(x)", REAL, gives=REAL)(partial(_finite, np.exp))
function("log(x)", REAL, gives=REAL)(partial(_finite, np.log))
function("log10(x)", REAL, gives=REAL)(partial(_finite, np.log10))
function("fracof(x)", REAL, gives=REAL)(partial(_finite, lambda x: x - np.trunc(x)))
