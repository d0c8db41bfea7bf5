"""The built-in nodes. `NODES` is the `flowstudio.nodes` entry point, in the palette's order."""

from .exports.database import DatabaseExport
from .exports.excel import ExcelExport
from .exports.parquet import ParquetExport
from .exports.spss import SpssExport
from .exports.text import TextExport
from .fields.binning import Binning
from .fields.derive import Derive
from .fields.ensemble import Ensemble
from .fields.filler import Filler
from .fields.filter import Filter
from .fields.partition import PartitionNode
from .fields.reclassify import Reclassify
from .fields.set_to_flag import SetToFlag
from .fields.type import Type
from .graphs.distribution import Distribution
from .graphs.evaluation import Evaluation
from .graphs.histogram import Histogram
from .graphs.overfitting import Overfitting
from .graphs.plot import Plot
from .models.auto_classifier import AutoClassifier
from .models.c50 import C50
from .models.cart import Cart
from .models.id3 import Id3
from .models.naive_bayes import NaiveBayes
from .models.nugget import Nugget
from .models.prism import Prism
from .outputs.analysis import Analysis
from .outputs.audit import DataAudit
from .outputs.matrix import Matrix
from .outputs.ranking import FieldRanking
from .outputs.statistics import Statistics
from .outputs.table import TableOutput
from .records.aggregate import Aggregate
from .records.append import Append
from .records.balance import Balance
from .records.distinct import Distinct
from .records.merge import Merge
from .records.sample import Sample
from .records.select import Select
from .records.sort import Sort
from .sources.arff import ArffSource
from .sources.c45 import C45Source
from .sources.database import DatabaseSource
from .sources.excel import ExcelSource
from .sources.parquet import ParquetSource
from .sources.spss import SpssSource
from .sources.text import TextSource
from .sources.typed import TypedTable

NODES = (
    *(TextSource, ExcelSource, SpssSource, ParquetSource, DatabaseSource, ArffSource, C45Source),
    *(TypedTable, Select, Sample, Balance, Sort, Distinct, Aggregate, Merge, Append),
    *(Type, Filter, Derive, Filler, Reclassify, SetToFlag, PartitionNode, Binning, Ensemble),
    *(Distribution, Histogram, Plot, Evaluation, Overfitting),
    *(AutoClassifier, C50, Cart, Id3, Prism, NaiveBayes, Nugget),
    *(TableOutput, Analysis, DataAudit, Statistics, Matrix, FieldRanking),
    *(TextExport, ExcelExport, SpssExport, ParquetExport, DatabaseExport),
)
