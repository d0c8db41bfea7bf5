"""Arrays as parts of a model: lists in its JSON, and numpy's own in memory."""

from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic_core import core_schema

from ..algorithms.dataset import Floats, Integers, Mask


@dataclass(frozen=True)
class _Array:
    dtype: type[np.generic]
    least: float
    most: float
    dimensions: int = 1

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        as_lists = core_schema.plain_serializer_function_ser_schema(np.ndarray.tolist)
        return core_schema.no_info_plain_validator_function(self._checked, serialization=as_lists)

    def _checked(self, given: object) -> np.ndarray:
        array = np.asarray(given)
        if array.shape == (0,):
            return np.empty((0,) * self.dimensions, self.dtype)
        if array.ndim != self.dimensions or not np.can_cast(array.dtype, self.dtype, "same_kind"):
            raise ValueError("it is not such an array")
        if array.size and not self.least <= array.min() <= array.max() <= self.most:
            raise ValueError("a value is out of range")
        return array.astype(self.dtype, copy=False)


_LARGEST = float(np.finfo(np.float64).max)

Flags = Annotated[Mask, _Array(np.bool_, 0, 1)]
Bits = Annotated[Integers, _Array(np.int64, 0, 1)]
Counts = Annotated[Integers, _Array(np.int64, 0, 2**31)]
Indices = Annotated[Integers, _Array(np.int64, -1, 2**31)]
Numbers = Annotated[Floats, _Array(np.float64, -_LARGEST, _LARGEST)]
NumberRows = Annotated[Floats, _Array(np.float64, -_LARGEST, _LARGEST, 2)]
WeightRows = Annotated[Floats, _Array(np.float64, 0, 1e300, 2)]
