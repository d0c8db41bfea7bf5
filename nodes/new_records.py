"""The partition of records that a stored model did not learn from."""

import numpy as np
import pandas as pd

from flowstudio.authoring import Context, Storage, Table, tr
from flowstudio.core.columns import Categories, column_of
from flowstudio.core.partitions import PARTITION_LABELS, Partition

ONLY_NEW = (PARTITION_LABELS[Partition.NEW],)


def marked_new(table: Table, context: Context) -> pd.Series:
    """A partition's column in which every record is New. A note says so."""
    context.note(tr("The model did not learn from this very table, so every record is marked New."))
    return column_of(Categories(np.zeros(len(table), np.int8), ONLY_NEW), Storage.STRING)
