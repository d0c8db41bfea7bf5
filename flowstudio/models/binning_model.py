"""The bins of some fields as a model."""

import hashlib
import itertools
from collections.abc import Callable
from typing import Any, Self

import numpy as np
import pydantic

from ..algorithms.dataset import Floats
from ..core.browsing import Generator
from ..core.columns import MISSING, Categories
from ..core.model import Model, ModelField
from ..core.report import Cell, Grid, Paragraph, Report, Section
from ..core.table import Table
from ..core.text import tr
from ..core.value import Text, Value
from .encoding import columns_for
from .formulas import bins_formula
from .soundness import check_fields
from .steps import Steps
from .stored import Code, Weight
from .wording import NULL, code_labels, listed

_MOST_OFFERED = 30
_TINY = 1e-150


class Bins(Value):
    """Of one field. Its `ModelField` has the cuts, or else the categories that `groups` merges."""

    name: Text
    """Of the new field."""
    groups: tuple[Code, ...] = ()
    """The bin of each category, from 0."""
    counts: tuple[tuple[Weight, ...], ...]
    """For each bin and last for missing values, the training weight in each class."""

    @property
    def count(self) -> int:
        return len(self.counts) - 1


class BinningModel(Model):
    kind = "binning"

    bins: tuple[Bins, ...]
    """One for each input."""
    target: ModelField | None = None
    missing_bin: bool = False
    steps: tuple[Steps, ...] = ()

    @pydantic.model_validator(mode="after")
    def _is_sound(self) -> Self:
        check_fields([*self.inputs, self.target] if self.target else self.inputs)
        classes = len(self.target.categories) if self.target else 1
        for known, bins in zip(self.inputs, self.bins, strict=True):
            count = max(bins.groups, default=-1) + 1 if known.cuts is None else known.codes
            is_ascending = all(a < b for a, b in itertools.pairwise(known.cuts or ()))
            fits = len(bins.groups) == len(known.categories) and not known.missing_category
            if not (
                count and is_ascending and fits and np.shape(bins.counts) == (count + 1, classes)
            ):
                raise ValueError("the bins are not of their field")
        return self

    def labels(self, place: int) -> dict[str, str]:
        """What each bin's number stands for. Missing values, if they have a bin, are in bin 0."""
        known, bins = self.inputs[place], self.bins[place]
        texts = code_labels(known)
        if known.cuts is None:
            members = list(zip(texts, bins.groups, strict=True))
            texts = [
                listed([text for text, own in members if own == bin]) for bin in range(bins.count)
            ]
        labels = {str(number): text for number, text in enumerate(texts, 1)}
        return {"0": NULL, **labels} if self.missing_bin else labels

    def digest(self, place: int) -> str:
        """The same for the same bins, whenever they were learned."""
        return hashlib.sha256(repr(self.labels(place)).encode()).hexdigest()[:12]

    def assign(self, place: int, table: Table, note: Callable[[str], None]) -> Categories:
        known, values = self.inputs[place], np.full(len(table), np.nan)
        if known.categories or not known.storage.is_text:  # Else it had no value in training.
            (values,) = columns_for([known], table, note)
        codes = np.nan_to_num(values, nan=MISSING).astype(np.int32)
        if groups := self.bins[place].groups:
            codes = np.array([*groups, MISSING], np.int32).take(codes)
        return Categories(codes + self.missing_bin, tuple(self.labels(place)))

    def report(self) -> Report:
        sections: list[Section] = []
        fields = {}
        for place, known in enumerate(self.inputs):
            fields[known.name] = data = self._data(place)
            sections.append(self._grid(self.bins[place], data["bins"]))
            if "information_value" in data:
                sections.append(
                    Paragraph(tr("Information value: {value:.4f}", value=data["information_value"]))
                )
        sections += [steps.grid() for steps in self.steps]
        working = [steps.data() for steps in self.steps]
        return Report(
            tuple(sections),
            {"kind": self.kind, "records": self.records, "fields": fields, "working": working},
            tuple(map(self._deriving, range(len(self.inputs))[:_MOST_OFFERED])),
        )

    def _deriving(self, place: int) -> Generator:
        known, bins = self.inputs[place], self.bins[place]
        return Generator(
            tr("Derive node, for the bins of {name}", name=known.name),
            "fields.derive",
            lambda rows, schema: {
                "name": bins.name,
                "formula": bins_formula(known, bins.groups, self.missing_bin),
            },
        )

    def _data(self, place: int) -> dict[str, Any]:
        known, bins, target = self.inputs[place], self.bins[place], self.target
        labels, counts = self.labels(place) | {"0": NULL}, np.array(bins.counts)
        numbers = [*range(1, bins.count + 1), *([0] if counts[-1].any() else [])]
        counts = counts[: len(numbers)]
        rows: list[dict[str, Any]] = [
            {"bin": number, "values": labels[str(number)], "records": float(row.sum())}
            | (
                {"classes": dict(zip(target.categories, row.tolist(), strict=True))}
                if target
                else {}
            )
            for number, row in zip(numbers, counts, strict=True)
        ]
        data = {
            "field": bins.name,
            "cuts": None if known.cuts is None else list(known.cuts),
            "bins": rows,
        }
        if target and len(target.categories) == 2 and target.true_value in target.categories:
            true = target.categories.index(target.true_value)
            evidence, information = _evidence(counts[:, true], counts[:, 1 - true])
            for row, weight in zip(rows, evidence.tolist(), strict=True):
                row["weight_of_evidence"] = weight
            return data | {"information_value": information}
        return data

    def _grid(self, bins: Bins, rows: list[dict[str, Any]]) -> Grid:
        classes = self.target.categories if self.target else ()
        headers = [tr("Bin"), tr("Values"), tr("Records"), *classes]
        if self.target and "weight_of_evidence" in rows[0]:
            headers.append(tr("Evidence for {value}", value=self.target.true_value))

        def cells(row: dict[str, Any]) -> tuple[Cell, ...]:
            number = row["bin"] if row["bin"] or self.missing_bin else None
            evidence = [row["weight_of_evidence"]] if "weight_of_evidence" in row else []
            return (
                number,
                row["values"],
                row["records"],
                *row.get("classes", {}).values(),
                *evidence,
            )

        return Grid(bins.name, tuple(headers), tuple(map(cells, rows)))


def _evidence(true: Floats, false: Floats) -> tuple[Floats, float]:
    """Each bin's weight of evidence for the true value, and the information value.

    A bin that lacks one of the classes gets half a row of each, to keep it finite.
    """
    has_rows = true + false > 0
    half = 0.5 * ((true == 0) | (false == 0))
    shares = [np.maximum((own + half) / max(own.sum(), _TINY), _TINY) for own in (true, false)]
    evidence = np.log(shares[0] / shares[1]) * has_rows
    return evidence, float((shares[0] - shares[1]) @ evidence)
