"""A model as PMML, SQL or plain rules, and the stream that scores with it alone."""

from .export import FORMATS, export_model
from .scoring_stream import scoring_stream
from .sql import DEFAULT_TABLE

__all__ = ["DEFAULT_TABLE", "FORMATS", "export_model", "scoring_stream"]
