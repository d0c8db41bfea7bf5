"""Everything that the author of a node needs."""

from .core.charts import Axis, Chart, Panel, Series
from .core.context import Context, Scope
from .core.counting import counted
from .core.errors import DataError, FlowError, NotSetUpError
from .core.fields import Field, Level, Part, Prediction, Role, Storage
from .core.folds import ValidationSettings
from .core.hints import Expert, FieldList, FieldName, FilePath, Lines, Pairs, Suggested, When
from .core.lineage import made_of
from .core.model import Model, ModelField, Outcomes, Predictor, Signature
from .core.node import (
    BuilderNode,
    ExportNode,
    Inputs,
    LearnerNode,
    Node,
    OutputNode,
    Palette,
    RowNode,
    SourceNode,
    TableNode,
    Writer,
)
from .core.report import Grid, Heading, Outline, Paragraph, Percent, Records, Report
from .core.schema import Schema
from .core.settings import Settings
from .core.table import Table
from .core.text import marked, tr

__all__ = [
    "Axis",
    "BuilderNode",
    "Chart",
    "Context",
    "DataError",
    "Expert",
    "ExportNode",
    "Field",
    "FieldList",
    "FieldName",
    "FilePath",
    "FlowError",
    "Grid",
    "Heading",
    "Inputs",
    "LearnerNode",
    "Level",
    "Lines",
    "Model",
    "ModelField",
    "Node",
    "NotSetUpError",
    "Outcomes",
    "Outline",
    "OutputNode",
    "Pairs",
    "Palette",
    "Panel",
    "Paragraph",
    "Part",
    "Percent",
    "Prediction",
    "Predictor",
    "Records",
    "Report",
    "Role",
    "RowNode",
    "Schema",
    "Scope",
    "Series",
    "Settings",
    "Signature",
    "SourceNode",
    "Storage",
    "Suggested",
    "Table",
    "TableNode",
    "ValidationSettings",
    "When",
    "Writer",
    "counted",
    "made_of",
    "marked",
    "tr",
]
