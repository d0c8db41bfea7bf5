"""How large an input may be. Each limit lies well above real use, and `docs/limits.md` states it.

A limit may rise in a later release but never fall, since saved streams must go on opening.
"""

from ..algorithms.dataset import MOST_CLASSES as MOST_CLASSES  # The trees' layout sets it.
from .errors import DataError
from .text import tr

MOST_STREAM_BYTES = 2_000_000_000
MOST_NODES = 50_000
MOST_LINKS = 200_000
#: Lists and objects within one another. A stored tree is flat, however deep it is.
DEEPEST_JSON = 100
#: Of a node or a comment from the canvas's origin, either way.
FARTHEST_POSITION = 1_000_000_000

LONGEST_EXPRESSION = 100_000
DEEPEST_EXPRESSION = 200

MOST_FIELDS = 100_000
MOST_WORKBOOK_BYTES = 4_000_000_000
#: From A1 to the last filled row and column. calamine has the same limit.
MOST_SHEET_CELLS = 100_000_000
#: Records times fields of a sparse ARFF file, which is read into a full table.
MOST_SPARSE_CELLS = 500_000_000


def check_field_count(count: int) -> None:
    if count > MOST_FIELDS:
        raise DataError(
            tr("There are more than {most:,} fields.", most=MOST_FIELDS),
            tr("Use fewer, or check that each record is on a line of its own."),
        )
