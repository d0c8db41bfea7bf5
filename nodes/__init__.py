"""The built-in nodes. `NODES` is the `flowstudio.nodes` entry point, in the palette's order."""

from .exports.text import TextExport
from .fields.partition import PartitionNode
from .fields.type import Type
from .models.c50 import C50
from .models.nugget import Nugget
from .outputs.analysis import Analysis
from .outputs.table import TableOutput
from .sources.text import TextSource

NODES = (TextSource, Type, PartitionNode, C50, Nugget, TableOutput, Analysis, TextExport)
