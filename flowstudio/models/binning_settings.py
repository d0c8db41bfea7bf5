"""The settings of Binning."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, NaiveDatetime, model_validator

from ..core.fields import Field as DataField
from ..core.fields import Level
from ..core.hints import Expert, FieldList, When
from ..core.text import tr
from .settings import WorkingSettings


def _method_is(*methods: str) -> When:
    return When(lambda values: values["method"] in methods)


_CHIMERGE = _method_is("chimerge")


class BinningSettings(WorkingSettings):
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields to bin. By default, every continuous input. ChiMerge also takes categories."""
    method: Literal["mdlp", "chimerge", "fixed_width", "equal_count", "mean_sd", "typed"] = "mdlp"
    """MDLP and ChiMerge look for cuts that tell the target's classes apart."""
    bins: Annotated[int, Field(ge=2, le=10_000), _method_is("fixed_width", "equal_count")] = 10
    """How many bins to make. Equal values stay together, so there may be fewer."""
    deviations: Annotated[int, Field(ge=1, le=3), _method_is("mean_sd")] = 1
    """Cut at up to so many standard deviations on each side of the mean."""
    cuts: Annotated[tuple[float | NaiveDatetime, ...], _method_is("typed")] = ()
    """Numbers, or dates such as 2025-06-01. A value at a cut falls in the bin below it."""
    alpha: Annotated[float, Field(gt=0, lt=1, title="Significance level"), _CHIMERGE] = 0.05
    """Neighbours merge unless their classes differ at this level. Lower gives fewer bins."""
    missing_bin: Annotated[bool, Field(title="Bin for missing values")] = False
    """Put missing values in bin 0, instead of leaving them missing."""
    keep_both: bool = False
    """Keep the source field as a model input, beside its binned one."""
    min_share: Annotated[
        float, Field(ge=0, le=0.5, title="Least share of a bin"), _CHIMERGE, Expert()
    ] = 0.05
    """A bin with a smaller share of the records is merged."""
    min_bins: Annotated[int, Field(ge=1, title="Fewest bins"), _CHIMERGE, Expert()] = 1
    """Merging stops at this many bins."""
    max_bins: Annotated[int | None, Field(ge=1, title="Most bins"), _CHIMERGE, Expert()] = 20
    """Merging goes on until there are no more than this. Null for no limit."""
    start_bins: Annotated[
        int | None, Field(ge=2, title="Bins to start from"), _CHIMERGE, Expert()
    ] = 1000
    """With more distinct values, start from so many bins of equal count. Null for no limit."""

    @property
    def is_supervised(self) -> bool:
        return self.method in ("mdlp", "chimerge")

    @property
    def suffix(self) -> str:
        """As in Modeler."""
        named = {
            "mdlp": "OPTIMAL",
            "chimerge": "CHI",
            "equal_count": f"TILE{self.bins}",
            "mean_sd": "SDBIN",
        }
        return "_" + named.get(self.method, "BIN")

    @property
    def typed_points(self) -> list[float]:
        """As `Table.numbers` has them."""
        epoch = datetime(1970, 1, 1)
        return [
            (cut - epoch).total_seconds() if isinstance(cut, datetime) else cut for cut in self.cuts
        ]

    def merges(self, field: DataField) -> bool:
        """Whether the field's categories are merged, rather than its numbers cut."""
        is_categorical = field.storage.is_text or field.level in (Level.NOMINAL, Level.ORDINAL)
        return is_categorical and self.method == "chimerge"

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.method == "typed" and not self.cuts:
            raise ValueError(tr("No cut is typed. Give at least one in the setting 'cuts'."))
        if self.max_bins is not None and self.min_bins > self.max_bins:
            raise ValueError(
                tr("'min_bins' is more than 'max_bins'. Lower the one, or raise the other.")
            )
        return self
