"""Everything that the author of a node needs."""

from .core.context import Context, Scope
from .core.errors import DataError, FlowError, NotSetUpError
from .core.fields import Field, Level, Part, Prediction, Role, Storage
from .core.model import Model, ModelField, Outcomes, Predictor, Signature
from .core.node import (
    BuilderNode,
    Inputs,
    LearnerNode,
    Node,
    OutputNode,
    Palette,
    RowNode,
    SourceNode,
    TableNode,
)
from .core.report import Grid, Outline, Paragraph, Percent, Records, Report
from .core.schema import Schema
from .core.settings import Expert, FieldList, FieldName, FilePath, Settings, Suggested, When
from .core.table import Table
from .core.text import marked, tr

__all__ = [
    "BuilderNode",
    "Context",
    "DataError",
    "Expert",
    "Field",
    "FieldList",
    "FieldName",
    "FilePath",
    "FlowError",
    "Grid",
    "Inputs",
    "LearnerNode",
    "Level",
    "Model",
    "ModelField",
    "Node",
    "NotSetUpError",
    "Outcomes",
    "Outline",
    "OutputNode",
    "Palette",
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
    "Settings",
    "Signature",
    "SourceNode",
    "Storage",
    "Suggested",
    "Table",
    "TableNode",
    "When",
    "marked",
    "tr",
]
