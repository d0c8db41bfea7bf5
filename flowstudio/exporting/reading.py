"""A model's inputs as terms: the counterpart of `models.encoding`."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..algorithms.rules.ruleset import Condition
from ..core.columns import number_of_label
from ..core.errors import FlowError
from ..core.fields import Field, Storage
from ..core.model import ModelField
from ..core.text import tr
from .dates import seconds_of
from .terms import All, Bin, Column, Compare, Constant, Lookup, Named, OneOf, Test, Unless, Variable

_LARGEST_EXACT = 2**53
#: What engines make of a boolean that is read as text.
_TRUTHS = {"true": ("true", "1", "1.0"), "false": ("false", "0", "0.0")}


class Traced(NamedTuple):
    """A field somewhere in a stream. Values that `field` declares missing are still in `value`."""

    value: Variable
    field: Field

    def known(self, only: Sequence[str] | None = None) -> Variable:
        """With gaps for those values. Of texts, `only` these need to be gaps."""
        value, field, codes = self.value, self.field, list[Constant]()
        for label in field.missing:
            if only is None or label in only or not value.is_text:
                with suppress(FlowError):  # A text that no number equals.
                    codes.append(label if value.is_text else number_of_label(label, field))
        tests: list[Test] = [OneOf(value, codes)] if codes else []
        for low, high in field.missing_ranges:
            tests.append(All([Compare(value, ">=", low), Compare(value, "<=", high)]))
        return Named(Unless(value, tests), field.name, value.is_text) if tests else value


def column_value(name: str, storage: Storage) -> Variable:
    """Text, a number, or for a date its seconds from 1970."""
    column = Column(name, not storage.is_number)
    value = Named(column, name, column.is_text)
    return seconds_of(value) if storage.is_time else value


def constant_of(label: str, field: Field) -> Constant:
    if field.storage.is_text:
        return label
    if field.storage is Storage.INTEGER and abs(int(label)) >= _LARGEST_EXACT:
        raise FlowError(
            tr(
                "'{name}' has the category {value}, which has too many digits to be exported.",
                name=field.name,
                value=label,
            ),
            tr("Have the source keep it as text, and train the model again."),
        )
    return number_of_label(label, field)


@dataclass(frozen=True)
class Input:
    value: Variable
    keys: Sequence[Constant] = ()
    """The value that stands for each of the model's codes. Any other counts as missing."""
    is_truth: bool = False
    """Its keys are the words true and false, which a table may well hold as booleans."""

    @classmethod
    def of(cls, known: ModelField, traced: Traced) -> "Input":
        words = sorted(label.lower() for label in known.categories)
        is_truth = traced.value.is_text and words == sorted(_TRUTHS)
        value = traced.known(None if is_truth else known.categories)
        keys = [constant_of(label, traced.field) for label in known.categories]
        if known.cuts is not None:
            value, keys = Named(Bin(value, known.cuts), known.name), [*range(len(known.cuts) + 1)]
        if not known.missing_category:
            return cls(value, keys, is_truth)
        codes = cls(value, keys, is_truth).lookup(range(len(keys)), len(keys))
        return cls(Named(codes, known.name), range(known.codes))

    def spellings(self, key: Constant) -> list[Constant]:
        others = _TRUTHS[str(key).lower()] if self.is_truth else ()
        return list(dict.fromkeys([key, *others]))

    def lookup(self, by_code: Sequence[float | None], otherwise: float | None = None) -> Lookup:
        pairs = zip(self.keys, by_code, strict=True)
        found = {each: own for key, own in pairs if own is not None for each in self.spellings(key)}
        return Lookup(self.value, found, otherwise)

    def test(self, condition: Condition) -> Test:
        low, high = condition.low, condition.high
        if self.keys:
            codes = condition.codes_among(len(self.keys))
            return OneOf(self.value, [own for n in codes for own in self.spellings(self.keys[n])])
        sides: list[Test] = [Compare(self.value, ">", low)] if low > -math.inf else []
        if high < math.inf or not sides:
            sides.append(Compare(self.value, "<=", high))
        return sides[0] if len(sides) == 1 else All(sides)
