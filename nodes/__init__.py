"""The built-in nodes. `NODES` is the `flowstudio.nodes` entry point, in the palette's order."""

from .exports.text import TextExport
from .fields.binning import Binning
from .fields.ensemble import Ensemble
from .fields.partition import PartitionNode
from .fields.type import Type
from .graphs.evaluation import Evaluation
from .graphs.overfitting import Overfitting
from .models.auto_classifier import AutoClassifier
from .models.c50 import C50
from .models.cart import Cart
from .models.id3 import Id3
from .models.naive_bayes import NaiveBayes
from .models.nugget import Nugget
from .models.prism import Prism
from .outputs.analysis import Analysis
from .outputs.table import TableOutput
from .records.balance import Balance
from .sources.text import TextSource

NODES = (
    TextSource,
    Balance,
    Type,
    PartitionNode,
    Binning,
    Ensemble,
    Evaluation,
    Overfitting,
    AutoClassifier,
    C50,
    Cart,
    Id3,
    Prism,
    NaiveBayes,
    Nugget,
    TableOutput,
    Analysis,
    TextExport,
)
