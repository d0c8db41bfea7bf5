"""Bringing saved JSON up to date. The file, each node type and each model kind have a version."""

import copy
from collections.abc import Mapping
from typing import Any

from ..core.model import Migration

FORMAT = 1

#: Of the whole file, by the format that each starts from.
FILE_MIGRATIONS: Mapping[int, Migration] = {}


def migrated(
    content: Mapping[str, Any], version: int, current: int, steps: Mapping[int, Migration]
) -> dict[str, Any]:
    result = dict(content)
    for step in range(version, current):
        result = steps[step](copy.deepcopy(result))
    return result
