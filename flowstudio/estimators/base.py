"""An estimator whose parameters are a node's settings, and whose data becomes a table."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils import check_array, check_consistent_length, check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from ..core.columns import Categories, column_of, label_of
from ..core.errors import FlowError
from ..core.fields import Field, Level, Role, Storage
from ..core.measurement import measured
from ..core.node import AnyNode
from ..core.settings import Settings
from ..core.table import Table
from ..core.text import tr
from ..engine.registry import installed

Column = tuple[Field, pd.Series]

_SEED = "random_state"
_NOT_PARAMETERS = ("target", "inputs", "fields", "cross_validate", "folds", "fold_seed")


class InvalidInputError(FlowError, ValueError):
    """scikit-learn's tools expect a `ValueError` of bad data or parameters."""


@contextmanager
def as_value_errors() -> Iterator[None]:
    try:
        yield
    except FlowError as error:
        raise InvalidInputError(error.cause, error.remedy) from error


class NodeEstimator(BaseEstimator):  # type: ignore[misc]
    _node_id: ClassVar[str]
    _fixed: ClassVar[Mapping[str, Any]] = {}
    """Settings that are no parameters of this estimator."""
    _hidden: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        """Write `__init__`, from whose signature scikit-learn takes the parameters."""
        super().__init_subclass__(**options)
        if "_node_id" not in vars(cls):
            return
        defaults = installed().nodes[cls._node_id].settings_type().model_dump()
        left_out = {*_NOT_PARAMETERS, *cls._fixed, *cls._hidden}
        named = inspect.Parameter.KEYWORD_ONLY
        parameters = [
            inspect.Parameter(_SEED if name == "seed" else name, named, default=default)
            for name, default in defaults.items()
            if name not in left_out
        ]

        def initialise(self: NodeEstimator, **given: Any) -> None:
            bound = inspect.Signature(parameters).bind(**given)
            bound.apply_defaults()
            self.__dict__.update(bound.arguments)

        own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        initialise.__signature__ = inspect.Signature([own, *parameters])  # type: ignore[attr-defined]
        cls.__init__ = initialise  # type: ignore[method-assign, assignment]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        tags.target_tags.required = True
        return tags

    @property
    def _node(self) -> AnyNode:
        return installed().nodes[self._node_id]

    def _settings(self) -> Settings:
        values = {
            name: value.item() if isinstance(value, np.generic) else value
            for name, value in self.get_params(deep=False).items()
        }
        if _SEED in values:
            seed = values.pop(_SEED)
            values["seed"] = (
                seed if isinstance(seed, int) else check_random_state(seed).randint(2**31 - 1)
            )
        return self._node.settings_type.parse(values | dict(self._fixed))

    def _frame(self, data: Any, *, is_fitting: bool) -> pd.DataFrame:
        """Columns are matched by name where they have names."""
        if is_fitting:
            self._columns_seen = list(data.columns) if isinstance(data, pd.DataFrame) else []
        else:
            check_is_fitted(self)
        if isinstance(data, pd.DataFrame) and data.size:
            seen = self._columns_seen
            is_shuffled = list(data.columns) != seen and set(data.columns) == set(seen)
            frame = data[seen] if is_shuffled else data
            validate_data(self, frame, skip_check_array=True, reset=is_fitting)
        else:
            array = validate_data(self, data, dtype=None, ensure_all_finite=False, reset=is_fitting)
            frame = pd.DataFrame(array, copy=False)
            if array.dtype.kind in "OUS":
                frame = frame.apply(_as_numbers_if_all_are)
        return frame.reset_index(drop=True)

    def _input_names(self) -> list[str]:
        return list(
            getattr(self, "feature_names_in_", (f"x{n}" for n in range(self.n_features_in_)))
        )

    def _columns(self, frame: pd.DataFrame) -> list[Column]:
        return [
            _typed(name, column)
            for name, (_, column) in zip(self._input_names(), frame.items(), strict=True)
        ]

    def _training_table(
        self, data: Any, y: Any, sample_weight: Any, *, as_number: bool = False
    ) -> Table:
        if y is None:
            raise InvalidInputError(
                f"{type(self).__name__} requires y to be passed, but the target y is None"
            )
        frame = self._frame(data, is_fitting=True)
        check_consistent_length(frame, y)
        columns, names = self._columns(frame), self._input_names()
        self.notes_: list[str] = []
        for place, ((field, values), kind) in enumerate(zip(columns, frame.dtypes, strict=True)):
            # Plain text is judged as a source's is, so ids are left out. A category is meant.
            if field.storage.is_text and not isinstance(kind, pd.CategoricalDtype):
                columns[place] = measured(field, values, self.notes_.append), values
        target = _unused(getattr(y, "name", None) or "y", names)
        if as_number:
            numbers = column_or_1d(
                check_array(y, ensure_2d=False, dtype=np.float64, input_name="y"), warn=True
            )
            columns.append(
                (Field(target, Storage.REAL, Level.CONTINUOUS, Role.TARGET), pd.Series(numbers))
            )
        else:
            columns.append(self._classes(target, y))
        if sample_weight is not None:
            weights = check_array(
                sample_weight, ensure_2d=False, dtype=np.float64, input_name="sample_weight"
            )
            if weights.shape != (len(frame),) or not weights.any():
                raise InvalidInputError(tr("Give one weight for each row, and not all zero."))
            field = Field(
                _unused("weight", [*names, target]), Storage.REAL, Level.CONTINUOUS, Role.WEIGHT
            )
            columns.append((field, pd.Series(weights)))
        return Table.of(columns)

    def _classes(self, name: str, y: Any) -> Column:
        if not isinstance(y, pd.Series):
            y = column_or_1d(check_array(y, ensure_2d=False, dtype=None, input_name="y"), warn=True)
        codes, found = pd.factorize(y)
        if (codes < 0).any():
            raise InvalidInputError(tr("y has missing values."), tr("Leave those rows out."))
        check_classification_targets(np.tile(np.asarray(found), 3))
        self.classes_, order = np.unique(np.asarray(found), return_inverse=True)
        labels = tuple(map(label_of, self.classes_.tolist()))
        level = Level.FLAG if len(labels) == 2 else Level.NOMINAL
        field = Field(name, Storage.STRING, level, Role.TARGET, labels)
        return field, column_of(Categories(order[codes], labels), Storage.STRING)


def _unused(name: object, taken: list[str]) -> str:
    return _unused(f"{name}_", taken) if str(name) in taken else str(name)


def _as_numbers_if_all_are(column: pd.Series) -> pd.Series:
    with suppress(ValueError, TypeError):
        return column.astype(np.float64)
    return column


def _typed(name: str, column: pd.Series) -> Column:
    """Amounts and times are continuous. All else is nominal, or ordinal if pandas has it so."""
    dtype = column.dtype
    if dtype == np.float64:
        return Field(name, Storage.REAL, Level.CONTINUOUS), column
    if isinstance(dtype, pd.CategoricalDtype) and dtype.categories.dtype == "str":
        if dtype.ordered:
            return Field(
                name, Storage.STRING, Level.ORDINAL, values=tuple(dtype.categories)
            ), column
        return Field(name, Storage.STRING, Level.NOMINAL), column
    kind = pd.api.types.infer_dtype(column)
    if kind in ("floating", "integer", "mixed-integer-float", "decimal"):
        numbers = column.to_numpy(np.float64, na_value=np.nan)
        return Field(name, Storage.REAL, Level.CONTINUOUS), pd.Series(numbers, copy=False)
    if kind.startswith("timedelta"):
        return _typed(name, pd.to_timedelta(column).dt.total_seconds())
    if kind in ("datetime64", "datetime", "date", "period"):
        column = pd.Series(pd.PeriodIndex(column).start_time) if kind == "period" else column
        moments = pd.to_datetime(column, utc=True).dt.tz_convert(None).astype("datetime64[us]")
        return Field(name, Storage.TIMESTAMP, Level.CONTINUOUS), moments
    if kind == "boolean":
        column = column.astype("boolean").astype("Int64")  # So that 0 and 1 match it.
    if column.dtype == object:
        column = column.map(label_of, na_action="ignore")
    found = column.astype("category").cat
    labels = pd.Index([label_of(value) for value in found.categories.tolist()], dtype="str")
    dtype = pd.CategoricalDtype(labels, found.ordered)
    return _typed(name, pd.Series(pd.Categorical.from_codes(found.codes, dtype=dtype)))
